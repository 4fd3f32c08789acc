<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" tiledversion="1.8.2" name="harbour-houses" tilewidth="224" tileheight="208" tilecount="24" columns="4">
 <tileoffset x="-80" y="36" />
 <grid orientation="isometric" width="64" height="32" />
 <image source="harbour-houses.png" width="896" height="1248" />
 <tile id="0">
  <properties>
   <property name="light" value="lamp" />
   <property name="name" value="house-x-1" />
   <property name="turned" type="int" value="1" />
  </properties>
 </tile>
 <tile id="1">
  <properties>
   <property name="light" value="lamp" />
   <property name="name" value="house-y-1" />
   <property name="turned" type="int" value="0" />
  </properties>
 </tile>
 <tile id="2">
  <properties>
   <property name="light" value="lamp" />
   <property name="name" value="house-x-2" />
   <property name="turned" type="int" value="3" />
  </properties>
 </tile>
 <tile id="3">
  <properties>
   <property name="light" value="lamp" />
   <property name="name" value="house-y-2" />
   <property name="turned" type="int" value="2" />
  </properties>
 </tile>
 <tile id="4">
  <properties>
   <property name="light" value="lamp" />
   <property name="name" value="house-x-3" />
   <property name="turned" type="int" value="5" />
  </properties>
 </tile>
 <tile id="5">
  <properties>
   <property name="light" value="lamp" />
   <property name="name" value="house-y-3" />
   <property name="turned" type="int" value="4" />
  </properties>
 </tile>
 <tile id="6">
  <properties>
   <property name="light" value="lamp" />
   <property name="name" value="house-x-4" />
   <property name="turned" type="int" value="7" />
  </properties>
 </tile>
 <tile id="7">
  <properties>
   <property name="light" value="lamp" />
   <property name="name" value="house-y-4" />
   <property name="turned" type="int" value="6" />
  </properties>
 </tile>
 <tile id="8">
  <properties>
   <property name="name" value="sunken-house-x-1" />
   <property name="turned" type="int" value="9" />
  </properties>
  <animation>
   <frame tileid="8" duration="260" />
   <frame tileid="12" duration="260" />
   <frame tileid="13" duration="260" />
   <frame tileid="14" duration="260" />
  </animation>
 </tile>
 <tile id="9">
  <properties>
   <property name="name" value="sunken-house-y-1" />
   <property name="turned" type="int" value="8" />
  </properties>
  <animation>
   <frame tileid="9" duration="260" />
   <frame tileid="15" duration="260" />
   <frame tileid="16" duration="260" />
   <frame tileid="17" duration="260" />
  </animation>
 </tile>
 <tile id="10">
  <properties>
   <property name="name" value="sunken-house-x-2" />
   <property name="turned" type="int" value="11" />
  </properties>
  <animation>
   <frame tileid="10" duration="260" />
   <frame tileid="18" duration="260" />
   <frame tileid="19" duration="260" />
   <frame tileid="20" duration="260" />
  </animation>
 </tile>
 <tile id="11">
  <properties>
   <property name="name" value="sunken-house-y-2" />
   <property name="turned" type="int" value="10" />
  </properties>
  <animation>
   <frame tileid="11" duration="260" />
   <frame tileid="21" duration="260" />
   <frame tileid="22" duration="260" />
   <frame tileid="23" duration="260" />
  </animation>
 </tile>
 <tile id="12">
  <properties>
   <property name="name" value="sunken-house-x-1-frame-2" />
   <property name="turned" type="int" value="15" />
  </properties>
 </tile>
 <tile id="13">
  <properties>
   <property name="name" value="sunken-house-x-1-frame-3" />
   <property name="turned" type="int" value="16" />
  </properties>
 </tile>
 <tile id="14">
  <properties>
   <property name="name" value="sunken-house-x-1-frame-4" />
   <property name="turned" type="int" value="17" />
  </properties>
 </tile>
 <tile id="15">
  <properties>
   <property name="name" value="sunken-house-y-1-frame-2" />
   <property name="turned" type="int" value="12" />
  </properties>
 </tile>
 <tile id="16">
  <properties>
   <property name="name" value="sunken-house-y-1-frame-3" />
   <property name="turned" type="int" value="13" />
  </properties>
 </tile>
 <tile id="17">
  <properties>
   <property name="name" value="sunken-house-y-1-frame-4" />
   <property name="turned" type="int" value="14" />
  </properties>
 </tile>
 <tile id="18">
  <properties>
   <property name="name" value="sunken-house-x-2-frame-2" />
   <property name="turned" type="int" value="21" />
  </properties>
 </tile>
 <tile id="19">
  <properties>
   <property name="name" value="sunken-house-x-2-frame-3" />
   <property name="turned" type="int" value="22" />
  </properties>
 </tile>
 <tile id="20">
  <properties>
   <property name="name" value="sunken-house-x-2-frame-4" />
   <property name="turned" type="int" value="23" />
  </properties>
 </tile>
 <tile id="21">
  <properties>
   <property name="name" value="sunken-house-y-2-frame-2" />
   <property name="turned" type="int" value="18" />
  </properties>
 </tile>
 <tile id="22">
  <properties>
   <property name="name" value="sunken-house-y-2-frame-3" />
   <property name="turned" type="int" value="19" />
  </properties>
 </tile>
 <tile id="23">
  <properties>
   <property name="name" value="sunken-house-y-2-frame-4" />
   <property name="turned" type="int" value="20" />
  </properties>
 </tile>
</tileset>
