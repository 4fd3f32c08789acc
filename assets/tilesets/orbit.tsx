<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" tiledversion="1.8.2" name="orbit" tilewidth="152" tileheight="102" tilecount="9" columns="3">
 <image source="orbit.png" width="456" height="306" />
 <tile id="0">
  <properties>
   <property name="terrain" value="space" />
  </properties>
 </tile>
 <tile id="1">
  <properties>
   <property name="terrain" value="space" />
  </properties>
 </tile>
 <tile id="2">
  <properties>
   <property name="terrain" value="space" />
  </properties>
 </tile>
 <tile id="3">
  <properties>
   <property name="terrain" value="nebula" />
  </properties>
 </tile>
 <tile id="4">
  <properties>
   <property name="terrain" value="nebula" />
  </properties>
 </tile>
 <tile id="5">
  <properties>
   <property name="terrain" value="nebula" />
  </properties>
 </tile>
 <tile id="6">
  <properties>
   <property name="terrain" value="asteroids" />
  </properties>
 </tile>
 <tile id="7">
  <properties>
   <property name="terrain" value="asteroids" />
  </properties>
 </tile>
 <tile id="8">
  <properties>
   <property name="terrain" value="asteroids" />
  </properties>
 </tile>
</tileset>
