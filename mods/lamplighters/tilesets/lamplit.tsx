<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" tiledversion="1.8.2" name="lamplit" tilewidth="64" tileheight="48" tilecount="8" columns="4">
 <tileoffset x="0" y="16" />
 <grid orientation="isometric" width="64" height="32" />
 <properties>
  <property name="landscape" type="bool" value="true" />
 </properties>
 <image source="lamplit.png" width="256" height="96" />
 <tile id="0">
  <properties>
   <property name="terrain" value="glowmoss" />
  </properties>
 </tile>
 <tile id="1">
  <properties>
   <property name="terrain" value="glowmoss" />
  </properties>
 </tile>
 <tile id="2">
  <properties>
   <property name="terrain" value="glowmoss" />
  </properties>
 </tile>
 <tile id="3">
  <properties>
   <property name="terrain" value="glowmoss" />
  </properties>
 </tile>
 <tile id="4">
  <properties>
   <property name="terrain" value="coals" />
  </properties>
 </tile>
 <tile id="5">
  <properties>
   <property name="terrain" value="coals" />
  </properties>
 </tile>
 <tile id="6">
  <properties>
   <property name="terrain" value="coals" />
  </properties>
 </tile>
 <tile id="7">
  <properties>
   <property name="terrain" value="coals" />
  </properties>
 </tile>
 <wangsets>
  <wangset name="Terrain (hold Ctrl)" type="corner" tile="0">
   <wangcolor name="glowmoss" color="#7e4f67" tile="0" probability="1" />
   <wangcolor name="coals" color="#7c5341" tile="4" probability="1" />
   <wangtile tileid="0" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="1" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="2" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="3" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="4" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="5" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="6" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="7" wangid="0,2,0,2,0,2,0,2" />
  </wangset>
 </wangsets>
</tileset>
