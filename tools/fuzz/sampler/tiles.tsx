<?xml version="1.0" encoding="UTF-8"?>
<tileset name="tiles" tilewidth="16" tileheight="16" spacing="2" margin="2" objectalignment="bottom">
 <tileoffset x="1" y="2"/>
 <image source="tiles.png" trans="ff00ff" width="56" height="20"/>
 <tile id="0">
  <properties>
   <property name="terrain" value="grass"/>
  </properties>
  <animation>
   <frame tileid="0" duration="100"/>
   <frame tileid="1" duration="200"/>
  </animation>
 </tile>
 <tile id="1">
  <properties>
   <property name="terrain" value="sand"/>
   <property name="height" type="int" value="1"/>
  </properties>
 </tile>
 <tile id="2">
  <properties>
   <property name="obstacle" value="crate"/>
   <property name="hp" type="int" value="4"/>
   <property name="becomes" type="int" value="0"/>
  </properties>
 </tile>
</tileset>
