<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" tiledversion="1.8.2" name="chart" tilewidth="48" tileheight="48" tilecount="9" columns="3">
 <properties>
  <property name="landscape" type="bool" value="true" />
 </properties>
 <image source="chart.png" width="144" height="144" />
 <tile id="0">
  <properties>
   <property name="terrain" value="ocean" />
  </properties>
 </tile>
 <tile id="1">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="2">
  <properties>
   <property name="terrain" value="coast" />
  </properties>
 </tile>
 <tile id="3">
  <properties>
   <property name="terrain" value="plains" />
  </properties>
 </tile>
 <tile id="4">
  <properties>
   <property name="terrain" value="forest" />
  </properties>
 </tile>
 <tile id="5">
  <properties>
   <property name="terrain" value="hills" />
  </properties>
 </tile>
 <tile id="6">
  <properties>
   <property name="terrain" value="mountains" />
  </properties>
 </tile>
 <tile id="7">
  <properties>
   <property name="terrain" value="marsh" />
  </properties>
 </tile>
 <tile id="8">
  <properties>
   <property name="terrain" value="desert" />
  </properties>
 </tile>
</tileset>
