<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" tiledversion="1.8.2" name="harbour-props" tilewidth="96" tileheight="144" tilecount="18" columns="8">
 <tileoffset x="-16" y="20" />
 <grid orientation="isometric" width="64" height="32" />
 <image source="harbour-props.png" width="768" height="432" />
 <tile id="0">
  <properties>
   <property name="name" value="lamp" />
   <property name="obstacle" value="lamp" />
  </properties>
 </tile>
 <tile id="1">
  <properties>
   <property name="name" value="stall-x-1" />
   <property name="obstacle" value="stall" />
   <property name="turned" type="int" value="2" />
  </properties>
 </tile>
 <tile id="2">
  <properties>
   <property name="name" value="stall-y-1" />
   <property name="obstacle" value="stall" />
   <property name="turned" type="int" value="1" />
  </properties>
 </tile>
 <tile id="3">
  <properties>
   <property name="name" value="stall-x-2" />
   <property name="obstacle" value="stall" />
   <property name="turned" type="int" value="4" />
  </properties>
 </tile>
 <tile id="4">
  <properties>
   <property name="name" value="stall-y-2" />
   <property name="obstacle" value="stall" />
   <property name="turned" type="int" value="3" />
  </properties>
 </tile>
 <tile id="5">
  <properties>
   <property name="name" value="barrels" />
   <property name="obstacle" value="crate" />
  </properties>
 </tile>
 <tile id="6">
  <properties>
   <property name="name" value="bales" />
   <property name="obstacle" value="crate" />
  </properties>
 </tile>
 <tile id="7">
  <properties>
   <property name="name" value="well" />
   <property name="obstacle" value="boulder" />
  </properties>
 </tile>
 <tile id="8">
  <properties>
   <property name="name" value="belfry" />
   <property name="obstacle" value="building" />
  </properties>
 </tile>
 <tile id="9">
  <properties>
   <property name="light" value="lamp" />
   <property name="name" value="townhouse-x" />
   <property name="obstacle" value="building" />
   <property name="turned" type="int" value="10" />
  </properties>
 </tile>
 <tile id="10">
  <properties>
   <property name="light" value="lamp" />
   <property name="name" value="townhouse-y" />
   <property name="obstacle" value="building" />
   <property name="turned" type="int" value="9" />
  </properties>
 </tile>
 <tile id="11">
  <properties>
   <property name="name" value="bollard" />
  </properties>
 </tile>
 <tile id="12">
  <properties>
   <property name="name" value="catch" />
  </properties>
 </tile>
 <tile id="13">
  <properties>
   <property name="name" value="anchor" />
  </properties>
 </tile>
 <tile id="14">
  <properties>
   <property name="name" value="chimney" />
  </properties>
 </tile>
 <tile id="15">
  <properties>
   <property name="light" value="lamp" />
   <property name="name" value="dormer-x" />
   <property name="turned" type="int" value="16" />
  </properties>
 </tile>
 <tile id="16">
  <properties>
   <property name="light" value="lamp" />
   <property name="name" value="dormer-y" />
   <property name="turned" type="int" value="15" />
  </properties>
 </tile>
 <tile id="17">
  <properties>
   <property name="name" value="stack" />
   <property name="obstacle" value="parapet" />
  </properties>
 </tile>
</tileset>
