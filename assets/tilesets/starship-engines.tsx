<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" tiledversion="1.8.2" name="starship-engines" tilewidth="224" tileheight="208" tilecount="12" columns="4">
 <tileoffset x="-80" y="36" />
 <grid orientation="isometric" width="64" height="32" />
 <image source="starship-engines.png" width="896" height="624" />
 <tile id="0">
  <properties>
   <property name="light" value="cold" />
   <property name="name" value="engine-se" />
   <property name="turned" type="int" value="1" />
  </properties>
  <animation>
   <frame tileid="0" duration="220" />
   <frame tileid="8" duration="220" />
  </animation>
 </tile>
 <tile id="1">
  <properties>
   <property name="light" value="cold" />
   <property name="name" value="engine-sw" />
   <property name="turned" type="int" value="2" />
  </properties>
  <animation>
   <frame tileid="1" duration="220" />
   <frame tileid="9" duration="220" />
  </animation>
 </tile>
 <tile id="2">
  <properties>
   <property name="light" value="cold" />
   <property name="name" value="engine-nw" />
   <property name="turned" type="int" value="3" />
  </properties>
  <animation>
   <frame tileid="2" duration="220" />
   <frame tileid="10" duration="220" />
  </animation>
 </tile>
 <tile id="3">
  <properties>
   <property name="light" value="cold" />
   <property name="name" value="engine-ne" />
   <property name="turned" type="int" value="0" />
  </properties>
  <animation>
   <frame tileid="3" duration="220" />
   <frame tileid="11" duration="220" />
  </animation>
 </tile>
 <tile id="4">
  <properties>
   <property name="name" value="cold-engine-se" />
   <property name="turned" type="int" value="5" />
  </properties>
 </tile>
 <tile id="5">
  <properties>
   <property name="name" value="cold-engine-sw" />
   <property name="turned" type="int" value="6" />
  </properties>
 </tile>
 <tile id="6">
  <properties>
   <property name="name" value="cold-engine-nw" />
   <property name="turned" type="int" value="7" />
  </properties>
 </tile>
 <tile id="7">
  <properties>
   <property name="name" value="cold-engine-ne" />
   <property name="turned" type="int" value="4" />
  </properties>
 </tile>
 <tile id="8">
  <properties>
   <property name="light" value="cold" />
   <property name="name" value="engine-se-frame-2" />
   <property name="turned" type="int" value="9" />
  </properties>
 </tile>
 <tile id="9">
  <properties>
   <property name="light" value="cold" />
   <property name="name" value="engine-sw-frame-2" />
   <property name="turned" type="int" value="10" />
  </properties>
 </tile>
 <tile id="10">
  <properties>
   <property name="light" value="cold" />
   <property name="name" value="engine-nw-frame-2" />
   <property name="turned" type="int" value="11" />
  </properties>
 </tile>
 <tile id="11">
  <properties>
   <property name="light" value="cold" />
   <property name="name" value="engine-ne-frame-2" />
   <property name="turned" type="int" value="8" />
  </properties>
 </tile>
</tileset>
