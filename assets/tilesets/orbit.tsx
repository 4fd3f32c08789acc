<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" tiledversion="1.8.2" name="orbit" tilewidth="152" tileheight="102" tilecount="15" columns="3">
 <image source="orbit.png" width="456" height="510" />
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
 <tile id="9">
  <properties>
   <property name="terrain" value="debris" />
  </properties>
 </tile>
 <tile id="10">
  <properties>
   <property name="terrain" value="debris" />
  </properties>
 </tile>
 <tile id="11">
  <properties>
   <property name="terrain" value="debris" />
  </properties>
 </tile>
 <tile id="12">
  <properties>
   <property name="terrain" value="gravity_well" />
  </properties>
 </tile>
 <tile id="13">
  <properties>
   <property name="terrain" value="gravity_well" />
  </properties>
 </tile>
 <tile id="14">
  <properties>
   <property name="terrain" value="gravity_well" />
  </properties>
 </tile>
 <wangsets>
  <wangset name="Terrain (hold Ctrl)" type="corner" tile="0">
   <wangcolor name="space" color="#5b6589" tile="0" probability="1" />
   <wangcolor name="nebula" color="#5c3182" tile="3" probability="1" />
   <wangcolor name="asteroids" color="#595567" tile="6" probability="1" />
   <wangcolor name="debris" color="#494354" tile="9" probability="1" />
   <wangcolor name="gravity_well" color="#583f38" tile="12" probability="1" />
   <wangtile tileid="0" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="1" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="2" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="3" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="4" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="5" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="6" wangid="0,3,0,3,0,3,0,3" />
   <wangtile tileid="7" wangid="0,3,0,3,0,3,0,3" />
   <wangtile tileid="8" wangid="0,3,0,3,0,3,0,3" />
   <wangtile tileid="9" wangid="0,4,0,4,0,4,0,4" />
   <wangtile tileid="10" wangid="0,4,0,4,0,4,0,4" />
   <wangtile tileid="11" wangid="0,4,0,4,0,4,0,4" />
   <wangtile tileid="12" wangid="0,5,0,5,0,5,0,5" />
   <wangtile tileid="13" wangid="0,5,0,5,0,5,0,5" />
   <wangtile tileid="14" wangid="0,5,0,5,0,5,0,5" />
  </wangset>
 </wangsets>
</tileset>
