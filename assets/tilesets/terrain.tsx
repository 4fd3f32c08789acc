<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" tiledversion="1.8.2" name="terrain" tilewidth="64" tileheight="48" tilecount="52" columns="4">
 <tileoffset x="0" y="16" />
 <grid orientation="isometric" width="64" height="32" />
 <properties>
  <property name="landscape" type="bool" value="true" />
 </properties>
 <image source="terrain.png" width="256" height="624" />
 <tile id="0">
  <properties>
   <property name="terrain" value="grass" />
  </properties>
 </tile>
 <tile id="1">
  <properties>
   <property name="terrain" value="grass" />
  </properties>
 </tile>
 <tile id="2">
  <properties>
   <property name="terrain" value="grass" />
  </properties>
 </tile>
 <tile id="3">
  <properties>
   <property name="terrain" value="grass" />
  </properties>
 </tile>
 <tile id="4">
  <properties>
   <property name="terrain" value="grass" />
  </properties>
 </tile>
 <tile id="5">
  <properties>
   <property name="terrain" value="grass" />
  </properties>
 </tile>
 <tile id="6">
  <properties>
   <property name="terrain" value="grass" />
  </properties>
 </tile>
 <tile id="7">
  <properties>
   <property name="terrain" value="grass" />
  </properties>
 </tile>
 <tile id="8">
  <properties>
   <property name="terrain" value="grass" />
  </properties>
 </tile>
 <tile id="9">
  <properties>
   <property name="terrain" value="grass" />
  </properties>
 </tile>
 <tile id="10">
  <properties>
   <property name="terrain" value="grass" />
  </properties>
 </tile>
 <tile id="11">
  <properties>
   <property name="terrain" value="grass" />
  </properties>
 </tile>
 <tile id="12">
  <properties>
   <property name="terrain" value="grass" />
  </properties>
 </tile>
 <tile id="13">
  <properties>
   <property name="terrain" value="grass" />
  </properties>
 </tile>
 <tile id="14">
  <properties>
   <property name="terrain" value="grass" />
  </properties>
 </tile>
 <tile id="15">
  <properties>
   <property name="terrain" value="grass" />
  </properties>
 </tile>
 <tile id="16">
  <properties>
   <property name="terrain" value="grass" />
  </properties>
 </tile>
 <tile id="17">
  <properties>
   <property name="terrain" value="grass" />
  </properties>
 </tile>
 <tile id="18">
  <properties>
   <property name="terrain" value="grass" />
  </properties>
 </tile>
 <tile id="19">
  <properties>
   <property name="terrain" value="grass" />
  </properties>
 </tile>
 <tile id="20">
  <properties>
   <property name="terrain" value="brush" />
  </properties>
 </tile>
 <tile id="21">
  <properties>
   <property name="terrain" value="brush" />
  </properties>
 </tile>
 <tile id="22">
  <properties>
   <property name="terrain" value="brush" />
  </properties>
 </tile>
 <tile id="23">
  <properties>
   <property name="terrain" value="brush" />
  </properties>
 </tile>
 <tile id="24">
  <properties>
   <property name="terrain" value="earth" />
  </properties>
 </tile>
 <tile id="25">
  <properties>
   <property name="terrain" value="earth" />
  </properties>
 </tile>
 <tile id="26">
  <properties>
   <property name="terrain" value="earth" />
  </properties>
 </tile>
 <tile id="27">
  <properties>
   <property name="terrain" value="earth" />
  </properties>
 </tile>
 <tile id="28">
  <properties>
   <property name="terrain" value="sand" />
  </properties>
 </tile>
 <tile id="29">
  <properties>
   <property name="terrain" value="sand" />
  </properties>
 </tile>
 <tile id="30">
  <properties>
   <property name="terrain" value="sand" />
  </properties>
 </tile>
 <tile id="31">
  <properties>
   <property name="terrain" value="sand" />
  </properties>
 </tile>
 <tile id="32">
  <properties>
   <property name="terrain" value="stone" />
  </properties>
 </tile>
 <tile id="33">
  <properties>
   <property name="terrain" value="stone" />
  </properties>
 </tile>
 <tile id="34">
  <properties>
   <property name="terrain" value="stone" />
  </properties>
 </tile>
 <tile id="35">
  <properties>
   <property name="terrain" value="stone" />
  </properties>
 </tile>
 <tile id="36">
  <properties>
   <property name="terrain" value="bedrock" />
  </properties>
 </tile>
 <tile id="37">
  <properties>
   <property name="terrain" value="bedrock" />
  </properties>
 </tile>
 <tile id="38">
  <properties>
   <property name="terrain" value="bedrock" />
  </properties>
 </tile>
 <tile id="39">
  <properties>
   <property name="terrain" value="bedrock" />
  </properties>
 </tile>
 <tile id="40">
  <properties>
   <property name="terrain" value="swamp" />
  </properties>
 </tile>
 <tile id="41">
  <properties>
   <property name="terrain" value="swamp" />
  </properties>
 </tile>
 <tile id="42">
  <properties>
   <property name="terrain" value="swamp" />
  </properties>
 </tile>
 <tile id="43">
  <properties>
   <property name="terrain" value="swamp" />
  </properties>
 </tile>
 <tile id="44">
  <properties>
   <property name="terrain" value="shallows" />
  </properties>
 </tile>
 <tile id="45">
  <properties>
   <property name="terrain" value="shallows" />
  </properties>
 </tile>
 <tile id="46">
  <properties>
   <property name="terrain" value="shallows" />
  </properties>
 </tile>
 <tile id="47">
  <properties>
   <property name="terrain" value="shallows" />
  </properties>
 </tile>
 <tile id="48">
  <properties>
   <property name="terrain" value="deep" />
  </properties>
 </tile>
 <tile id="49">
  <properties>
   <property name="terrain" value="deep" />
  </properties>
 </tile>
 <tile id="50">
  <properties>
   <property name="terrain" value="deep" />
  </properties>
 </tile>
 <tile id="51">
  <properties>
   <property name="terrain" value="deep" />
  </properties>
 </tile>
 <wangsets>
  <wangset name="Terrain (hold Ctrl)" type="corner" tile="0">
   <wangcolor name="grass of level 0" color="#506647" tile="0" probability="1" />
   <wangcolor name="grass of level 1" color="#5a7147" tile="4" probability="1" />
   <wangcolor name="grass of level 2" color="#6e814d" tile="8" probability="1" />
   <wangcolor name="grass of level 3" color="#7b8b4c" tile="12" probability="1" />
   <wangcolor name="grass of level 4" color="#959a58" tile="16" probability="1" />
   <wangcolor name="brush" color="#8c7d4e" tile="20" probability="1" />
   <wangcolor name="earth" color="#a47655" tile="24" probability="1" />
   <wangcolor name="sand" color="#dbb883" tile="28" probability="1" />
   <wangcolor name="stone" color="#878fa6" tile="32" probability="1" />
   <wangcolor name="bedrock" color="#3f4a6e" tile="36" probability="1" />
   <wangcolor name="swamp" color="#4e5746" tile="40" probability="1" />
   <wangcolor name="shallows" color="#56b7bf" tile="44" probability="1" />
   <wangcolor name="deep" color="#3f8da6" tile="48" probability="1" />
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
   <wangtile tileid="32" wangid="0,9,0,9,0,9,0,9" />
   <wangtile tileid="33" wangid="0,9,0,9,0,9,0,9" />
   <wangtile tileid="34" wangid="0,9,0,9,0,9,0,9" />
   <wangtile tileid="35" wangid="0,9,0,9,0,9,0,9" />
   <wangtile tileid="36" wangid="0,10,0,10,0,10,0,10" />
   <wangtile tileid="37" wangid="0,10,0,10,0,10,0,10" />
   <wangtile tileid="38" wangid="0,10,0,10,0,10,0,10" />
   <wangtile tileid="39" wangid="0,10,0,10,0,10,0,10" />
   <wangtile tileid="40" wangid="0,11,0,11,0,11,0,11" />
   <wangtile tileid="41" wangid="0,11,0,11,0,11,0,11" />
   <wangtile tileid="42" wangid="0,11,0,11,0,11,0,11" />
   <wangtile tileid="43" wangid="0,11,0,11,0,11,0,11" />
   <wangtile tileid="44" wangid="0,12,0,12,0,12,0,12" />
   <wangtile tileid="45" wangid="0,12,0,12,0,12,0,12" />
   <wangtile tileid="46" wangid="0,12,0,12,0,12,0,12" />
   <wangtile tileid="47" wangid="0,12,0,12,0,12,0,12" />
   <wangtile tileid="48" wangid="0,13,0,13,0,13,0,13" />
   <wangtile tileid="49" wangid="0,13,0,13,0,13,0,13" />
   <wangtile tileid="50" wangid="0,13,0,13,0,13,0,13" />
   <wangtile tileid="51" wangid="0,13,0,13,0,13,0,13" />
  </wangset>
 </wangsets>
</tileset>
