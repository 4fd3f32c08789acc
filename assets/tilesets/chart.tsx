<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" tiledversion="1.8.2" name="chart" tilewidth="48" tileheight="48" tilecount="22" columns="3">
 <properties>
  <property name="landscape" type="bool" value="true" />
 </properties>
 <image source="chart.png" width="144" height="384" />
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
 <tile id="9">
  <properties>
   <property name="improvement" value="road" />
  </properties>
 </tile>
 <tile id="10">
  <properties>
   <property name="improvement" value="rail" />
  </properties>
 </tile>
 <tile id="11">
  <properties>
   <property name="improvement" value="mine" />
  </properties>
 </tile>
 <tile id="12">
  <properties>
   <property name="improvement" value="irrigation" />
  </properties>
 </tile>
 <tile id="13">
  <properties>
   <property name="improvement" value="fortress" />
  </properties>
 </tile>
 <tile id="14">
  <properties>
   <property name="improvement" value="barricade" />
  </properties>
 </tile>
 <tile id="15">
  <properties>
   <property name="resource" value="iron" />
  </properties>
 </tile>
 <tile id="16">
  <properties>
   <property name="resource" value="saltpetre" />
  </properties>
 </tile>
 <tile id="17">
  <properties>
   <property name="resource" value="horses" />
  </properties>
 </tile>
 <tile id="18">
  <properties>
   <property name="resource" value="timber" />
  </properties>
 </tile>
 <tile id="19">
  <properties>
   <property name="resource" value="coal" />
  </properties>
 </tile>
 <tile id="20">
  <properties>
   <property name="river" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="21">
  <properties>
   <property name="pollution" type="bool" value="true" />
  </properties>
 </tile>
 <wangsets>
  <wangset name="Terrain (hold Ctrl)" type="corner" tile="0">
   <wangcolor name="ocean" color="#16416d" tile="0" probability="1" />
   <wangcolor name="sea" color="#1a5d8b" tile="1" probability="1" />
   <wangcolor name="coast" color="#2589a7" tile="2" probability="1" />
   <wangcolor name="plains" color="#5c9e4c" tile="3" probability="1" />
   <wangcolor name="forest" color="#3c7849" tile="4" probability="1" />
   <wangcolor name="hills" color="#65a34f" tile="5" probability="1" />
   <wangcolor name="mountains" color="#649365" tile="6" probability="1" />
   <wangcolor name="marsh" color="#436547" tile="7" probability="1" />
   <wangcolor name="desert" color="#dcc38c" tile="8" probability="1" />
   <wangtile tileid="0" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="1" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="2" wangid="0,3,0,3,0,3,0,3" />
   <wangtile tileid="3" wangid="0,4,0,4,0,4,0,4" />
   <wangtile tileid="4" wangid="0,5,0,5,0,5,0,5" />
   <wangtile tileid="5" wangid="0,6,0,6,0,6,0,6" />
   <wangtile tileid="6" wangid="0,7,0,7,0,7,0,7" />
   <wangtile tileid="7" wangid="0,8,0,8,0,8,0,8" />
   <wangtile tileid="8" wangid="0,9,0,9,0,9,0,9" />
  </wangset>
 </wangsets>
</tileset>
