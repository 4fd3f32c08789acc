<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" tiledversion="1.8.2" name="starship" tilewidth="64" tileheight="48" tilecount="24" columns="4">
 <tileoffset x="0" y="16" />
 <grid orientation="isometric" width="64" height="32" />
 <properties>
  <property name="landscape" type="bool" value="true" />
 </properties>
 <image source="starship.png" width="256" height="288" />
 <tile id="0">
  <properties>
   <property name="terrain" value="deck" />
  </properties>
 </tile>
 <tile id="1">
  <properties>
   <property name="terrain" value="deck" />
  </properties>
 </tile>
 <tile id="2">
  <properties>
   <property name="terrain" value="deck" />
  </properties>
 </tile>
 <tile id="3">
  <properties>
   <property name="terrain" value="deck" />
  </properties>
 </tile>
 <tile id="4">
  <properties>
   <property name="terrain" value="grating" />
  </properties>
 </tile>
 <tile id="5">
  <properties>
   <property name="terrain" value="grating" />
  </properties>
 </tile>
 <tile id="6">
  <properties>
   <property name="terrain" value="grating" />
  </properties>
 </tile>
 <tile id="7">
  <properties>
   <property name="terrain" value="grating" />
  </properties>
 </tile>
 <tile id="8">
  <properties>
   <property name="terrain" value="command_deck" />
  </properties>
 </tile>
 <tile id="9">
  <properties>
   <property name="terrain" value="command_deck" />
  </properties>
 </tile>
 <tile id="10">
  <properties>
   <property name="terrain" value="command_deck" />
  </properties>
 </tile>
 <tile id="11">
  <properties>
   <property name="terrain" value="command_deck" />
  </properties>
 </tile>
 <tile id="12">
  <properties>
   <property name="terrain" value="plating" />
  </properties>
 </tile>
 <tile id="13">
  <properties>
   <property name="terrain" value="plating" />
  </properties>
 </tile>
 <tile id="14">
  <properties>
   <property name="terrain" value="plating" />
  </properties>
 </tile>
 <tile id="15">
  <properties>
   <property name="terrain" value="plating" />
  </properties>
 </tile>
 <tile id="16">
  <properties>
   <property name="terrain" value="space" />
  </properties>
 </tile>
 <tile id="17">
  <properties>
   <property name="terrain" value="space" />
  </properties>
 </tile>
 <tile id="18">
  <properties>
   <property name="terrain" value="space" />
  </properties>
 </tile>
 <tile id="19">
  <properties>
   <property name="terrain" value="space" />
  </properties>
 </tile>
 <tile id="20">
  <properties>
   <property name="terrain" value="breach" />
  </properties>
 </tile>
 <tile id="21">
  <properties>
   <property name="terrain" value="breach" />
  </properties>
 </tile>
 <tile id="22">
  <properties>
   <property name="terrain" value="breach" />
  </properties>
 </tile>
 <tile id="23">
  <properties>
   <property name="terrain" value="breach" />
  </properties>
 </tile>
 <wangsets>
  <wangset name="Terrain (hold Ctrl)" type="corner" tile="0">
   <wangcolor name="deck" color="#3f5b79" tile="0" probability="1" />
   <wangcolor name="grating" color="#254262" tile="4" probability="1" />
   <wangcolor name="command_deck" color="#777064" tile="8" probability="1" />
   <wangcolor name="plating" color="#9199aa" tile="12" probability="1" />
   <wangcolor name="space" color="#42495d" tile="16" probability="1" />
   <wangcolor name="breach" color="#42495d" tile="20" probability="1" />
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
  </wangset>
 </wangsets>
</tileset>
