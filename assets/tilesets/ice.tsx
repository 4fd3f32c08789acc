<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" tiledversion="1.8.2" name="ice" tilewidth="64" tileheight="48" tilecount="20" columns="4">
 <tileoffset x="0" y="16" />
 <grid orientation="isometric" width="64" height="32" />
 <properties>
  <property name="landscape" type="bool" value="true" />
 </properties>
 <image source="ice.png" width="256" height="240" />
 <tile id="0">
  <properties>
   <property name="terrain" value="snow" />
  </properties>
 </tile>
 <tile id="1">
  <properties>
   <property name="terrain" value="snow" />
  </properties>
 </tile>
 <tile id="2">
  <properties>
   <property name="terrain" value="snow" />
  </properties>
 </tile>
 <tile id="3">
  <properties>
   <property name="terrain" value="snow" />
  </properties>
 </tile>
 <tile id="4">
  <properties>
   <property name="terrain" value="drift" />
  </properties>
 </tile>
 <tile id="5">
  <properties>
   <property name="terrain" value="drift" />
  </properties>
 </tile>
 <tile id="6">
  <properties>
   <property name="terrain" value="drift" />
  </properties>
 </tile>
 <tile id="7">
  <properties>
   <property name="terrain" value="drift" />
  </properties>
 </tile>
 <tile id="8">
  <properties>
   <property name="terrain" value="glaze" />
  </properties>
 </tile>
 <tile id="9">
  <properties>
   <property name="terrain" value="glaze" />
  </properties>
 </tile>
 <tile id="10">
  <properties>
   <property name="terrain" value="glaze" />
  </properties>
 </tile>
 <tile id="11">
  <properties>
   <property name="terrain" value="glaze" />
  </properties>
 </tile>
 <tile id="12">
  <properties>
   <property name="terrain" value="floe" />
  </properties>
 </tile>
 <tile id="13">
  <properties>
   <property name="terrain" value="floe" />
  </properties>
 </tile>
 <tile id="14">
  <properties>
   <property name="terrain" value="floe" />
  </properties>
 </tile>
 <tile id="15">
  <properties>
   <property name="terrain" value="floe" />
  </properties>
 </tile>
 <tile id="16">
  <properties>
   <property name="terrain" value="cracked_floe" />
  </properties>
 </tile>
 <tile id="17">
  <properties>
   <property name="terrain" value="cracked_floe" />
  </properties>
 </tile>
 <tile id="18">
  <properties>
   <property name="terrain" value="cracked_floe" />
  </properties>
 </tile>
 <tile id="19">
  <properties>
   <property name="terrain" value="cracked_floe" />
  </properties>
 </tile>
 <wangsets>
  <wangset name="Terrain (hold Ctrl)" type="corner" tile="0">
   <wangcolor name="snow" color="#909db4" tile="0" probability="1" />
   <wangcolor name="drift" color="#939fb4" tile="4" probability="1" />
   <wangcolor name="glaze" color="#6eb5ce" tile="8" probability="1" />
   <wangcolor name="floe" color="#74b2c7" tile="12" probability="1" />
   <wangcolor name="cracked_floe" color="#4c8aa7" tile="16" probability="1" />
   <wangtile tileid="0" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="1" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="2" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="3" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="4" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="5" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="6" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="7" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="8" wangid="0,3,0,3,0,3,0,3" />
   <wangtile tileid="9" wangid="0,3,0,3,0,3,0,3" />
   <wangtile tileid="10" wangid="0,3,0,3,0,3,0,3" />
   <wangtile tileid="11" wangid="0,3,0,3,0,3,0,3" />
   <wangtile tileid="12" wangid="0,4,0,4,0,4,0,4" />
   <wangtile tileid="13" wangid="0,4,0,4,0,4,0,4" />
   <wangtile tileid="14" wangid="0,4,0,4,0,4,0,4" />
   <wangtile tileid="15" wangid="0,4,0,4,0,4,0,4" />
   <wangtile tileid="16" wangid="0,5,0,5,0,5,0,5" />
   <wangtile tileid="17" wangid="0,5,0,5,0,5,0,5" />
   <wangtile tileid="18" wangid="0,5,0,5,0,5,0,5" />
   <wangtile tileid="19" wangid="0,5,0,5,0,5,0,5" />
  </wangset>
 </wangsets>
</tileset>
