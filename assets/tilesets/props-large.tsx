<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" tiledversion="1.8.2" name="props-large" tilewidth="224" tileheight="208" tilecount="16" columns="4">
 <tileoffset x="-80" y="36" />
 <grid orientation="isometric" width="64" height="32" />
 <image source="props-large.png" width="896" height="832" />
 <tile id="0">
  <properties>
   <property name="name" value="ship-blue-x" />
   <property name="turned" type="int" value="1" />
  </properties>
  <animation>
   <frame tileid="0" duration="260" />
   <frame tileid="4" duration="260" />
   <frame tileid="5" duration="260" />
   <frame tileid="6" duration="260" />
  </animation>
 </tile>
 <tile id="1">
  <properties>
   <property name="name" value="ship-blue-y" />
   <property name="turned" type="int" value="0" />
  </properties>
  <animation>
   <frame tileid="1" duration="260" />
   <frame tileid="7" duration="260" />
   <frame tileid="8" duration="260" />
   <frame tileid="9" duration="260" />
  </animation>
 </tile>
 <tile id="2">
  <properties>
   <property name="name" value="ship-orange-x" />
   <property name="turned" type="int" value="3" />
  </properties>
  <animation>
   <frame tileid="2" duration="260" />
   <frame tileid="10" duration="260" />
   <frame tileid="11" duration="260" />
   <frame tileid="12" duration="260" />
  </animation>
 </tile>
 <tile id="3">
  <properties>
   <property name="name" value="ship-orange-y" />
   <property name="turned" type="int" value="2" />
  </properties>
  <animation>
   <frame tileid="3" duration="260" />
   <frame tileid="13" duration="260" />
   <frame tileid="14" duration="260" />
   <frame tileid="15" duration="260" />
  </animation>
 </tile>
 <tile id="4">
  <properties>
   <property name="name" value="ship-blue-x-frame-2" />
   <property name="turned" type="int" value="7" />
  </properties>
 </tile>
 <tile id="5">
  <properties>
   <property name="name" value="ship-blue-x-frame-3" />
   <property name="turned" type="int" value="8" />
  </properties>
 </tile>
 <tile id="6">
  <properties>
   <property name="name" value="ship-blue-x-frame-4" />
   <property name="turned" type="int" value="9" />
  </properties>
 </tile>
 <tile id="7">
  <properties>
   <property name="name" value="ship-blue-y-frame-2" />
   <property name="turned" type="int" value="4" />
  </properties>
 </tile>
 <tile id="8">
  <properties>
   <property name="name" value="ship-blue-y-frame-3" />
   <property name="turned" type="int" value="5" />
  </properties>
 </tile>
 <tile id="9">
  <properties>
   <property name="name" value="ship-blue-y-frame-4" />
   <property name="turned" type="int" value="6" />
  </properties>
 </tile>
 <tile id="10">
  <properties>
   <property name="name" value="ship-orange-x-frame-2" />
   <property name="turned" type="int" value="13" />
  </properties>
 </tile>
 <tile id="11">
  <properties>
   <property name="name" value="ship-orange-x-frame-3" />
   <property name="turned" type="int" value="14" />
  </properties>
 </tile>
 <tile id="12">
  <properties>
   <property name="name" value="ship-orange-x-frame-4" />
   <property name="turned" type="int" value="15" />
  </properties>
 </tile>
 <tile id="13">
  <properties>
   <property name="name" value="ship-orange-y-frame-2" />
   <property name="turned" type="int" value="10" />
  </properties>
 </tile>
 <tile id="14">
  <properties>
   <property name="name" value="ship-orange-y-frame-3" />
   <property name="turned" type="int" value="11" />
  </properties>
 </tile>
 <tile id="15">
  <properties>
   <property name="name" value="ship-orange-y-frame-4" />
   <property name="turned" type="int" value="12" />
  </properties>
 </tile>
</tileset>
