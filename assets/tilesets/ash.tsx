<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" tiledversion="1.8.2" name="ash" tilewidth="64" tileheight="48" tilecount="32" columns="4">
 <tileoffset x="0" y="16" />
 <grid orientation="isometric" width="64" height="32" />
 <properties>
  <property name="landscape" type="bool" value="true" />
 </properties>
 <image source="ash.png" width="256" height="384" />
 <tile id="0">
  <properties>
   <property name="terrain" value="cinders" />
  </properties>
 </tile>
 <tile id="1">
  <properties>
   <property name="terrain" value="cinders" />
  </properties>
 </tile>
 <tile id="2">
  <properties>
   <property name="terrain" value="cinders" />
  </properties>
 </tile>
 <tile id="3">
  <properties>
   <property name="terrain" value="cinders" />
  </properties>
 </tile>
 <tile id="4">
  <properties>
   <property name="terrain" value="obsidian" />
  </properties>
 </tile>
 <tile id="5">
  <properties>
   <property name="terrain" value="obsidian" />
  </properties>
 </tile>
 <tile id="6">
  <properties>
   <property name="terrain" value="obsidian" />
  </properties>
 </tile>
 <tile id="7">
  <properties>
   <property name="terrain" value="obsidian" />
  </properties>
 </tile>
 <tile id="8">
  <properties>
   <property name="terrain" value="flagstones" />
  </properties>
 </tile>
 <tile id="9">
  <properties>
   <property name="terrain" value="flagstones" />
  </properties>
 </tile>
 <tile id="10">
  <properties>
   <property name="terrain" value="flagstones" />
  </properties>
 </tile>
 <tile id="11">
  <properties>
   <property name="terrain" value="flagstones" />
  </properties>
 </tile>
 <tile id="12">
  <properties>
   <property name="terrain" value="scrub" />
  </properties>
 </tile>
 <tile id="13">
  <properties>
   <property name="terrain" value="scrub" />
  </properties>
 </tile>
 <tile id="14">
  <properties>
   <property name="terrain" value="scrub" />
  </properties>
 </tile>
 <tile id="15">
  <properties>
   <property name="terrain" value="scrub" />
  </properties>
 </tile>
 <tile id="16">
  <properties>
   <property name="terrain" value="crust" />
  </properties>
 </tile>
 <tile id="17">
  <properties>
   <property name="terrain" value="crust" />
  </properties>
 </tile>
 <tile id="18">
  <properties>
   <property name="terrain" value="crust" />
  </properties>
 </tile>
 <tile id="19">
  <properties>
   <property name="terrain" value="crust" />
  </properties>
 </tile>
 <tile id="20">
  <properties>
   <property name="terrain" value="cracked_crust" />
  </properties>
 </tile>
 <tile id="21">
  <properties>
   <property name="terrain" value="cracked_crust" />
  </properties>
 </tile>
 <tile id="22">
  <properties>
   <property name="terrain" value="cracked_crust" />
  </properties>
 </tile>
 <tile id="23">
  <properties>
   <property name="terrain" value="cracked_crust" />
  </properties>
 </tile>
 <tile id="24">
  <properties>
   <property name="terrain" value="lava" />
  </properties>
 </tile>
 <tile id="25">
  <properties>
   <property name="terrain" value="lava" />
  </properties>
 </tile>
 <tile id="26">
  <properties>
   <property name="terrain" value="lava" />
  </properties>
 </tile>
 <tile id="27">
  <properties>
   <property name="terrain" value="lava" />
  </properties>
 </tile>
 <tile id="28">
  <properties>
   <property name="terrain" value="vent" />
  </properties>
 </tile>
 <tile id="29">
  <properties>
   <property name="terrain" value="vent" />
  </properties>
 </tile>
 <tile id="30">
  <properties>
   <property name="terrain" value="vent" />
  </properties>
 </tile>
 <tile id="31">
  <properties>
   <property name="terrain" value="vent" />
  </properties>
 </tile>
 <wangsets>
  <wangset name="Terrain (hold Ctrl)" type="corner" tile="0">
   <wangcolor name="cinders" color="#76676a" tile="0" probability="1" />
   <wangcolor name="obsidian" color="#393359" tile="4" probability="1" />
   <wangcolor name="flagstones" color="#485273" tile="8" probability="1" />
   <wangcolor name="scrub" color="#685152" tile="12" probability="1" />
   <wangcolor name="crust" color="#3e2a3c" tile="16" probability="1" />
   <wangcolor name="cracked_crust" color="#60463b" tile="20" probability="1" />
   <wangcolor name="lava" color="#de6b28" tile="24" probability="1" />
   <wangcolor name="vent" color="#786f4f" tile="28" probability="1" />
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
   <wangtile tileid="20" wangid="0,6,0,6,0,6,0,6" />
   <wangtile tileid="21" wangid="0,6,0,6,0,6,0,6" />
   <wangtile tileid="22" wangid="0,6,0,6,0,6,0,6" />
   <wangtile tileid="23" wangid="0,6,0,6,0,6,0,6" />
   <wangtile tileid="24" wangid="0,7,0,7,0,7,0,7" />
   <wangtile tileid="25" wangid="0,7,0,7,0,7,0,7" />
   <wangtile tileid="26" wangid="0,7,0,7,0,7,0,7" />
   <wangtile tileid="27" wangid="0,7,0,7,0,7,0,7" />
   <wangtile tileid="28" wangid="0,8,0,8,0,8,0,8" />
   <wangtile tileid="29" wangid="0,8,0,8,0,8,0,8" />
   <wangtile tileid="30" wangid="0,8,0,8,0,8,0,8" />
   <wangtile tileid="31" wangid="0,8,0,8,0,8,0,8" />
  </wangset>
 </wangsets>
</tileset>
