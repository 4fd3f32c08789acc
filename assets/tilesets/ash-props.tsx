<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" tiledversion="1.8.2" name="ash-props" tilewidth="96" tileheight="144" tilecount="59" columns="10">
 <tileoffset x="-16" y="20" />
 <grid orientation="isometric" width="64" height="32" />
 <image source="ash-props.png" width="960" height="864" />
 <tile id="0">
  <properties>
   <property name="becomes" type="int" value="17" />
   <property name="name" value="wall-x-1" />
   <property name="obstacle" value="wall" />
   <property name="turned" type="int" value="3" />
  </properties>
 </tile>
 <tile id="1">
  <properties>
   <property name="becomes" type="int" value="17" />
   <property name="name" value="wall-x-2" />
   <property name="obstacle" value="wall" />
   <property name="turned" type="int" value="4" />
  </properties>
 </tile>
 <tile id="2">
  <properties>
   <property name="becomes" type="int" value="17" />
   <property name="name" value="wall-x-3" />
   <property name="obstacle" value="wall" />
   <property name="turned" type="int" value="5" />
  </properties>
 </tile>
 <tile id="3">
  <properties>
   <property name="becomes" type="int" value="20" />
   <property name="name" value="wall-y-1" />
   <property name="obstacle" value="wall" />
   <property name="turned" type="int" value="0" />
  </properties>
 </tile>
 <tile id="4">
  <properties>
   <property name="becomes" type="int" value="20" />
   <property name="name" value="wall-y-2" />
   <property name="obstacle" value="wall" />
   <property name="turned" type="int" value="1" />
  </properties>
 </tile>
 <tile id="5">
  <properties>
   <property name="becomes" type="int" value="20" />
   <property name="name" value="wall-y-3" />
   <property name="obstacle" value="wall" />
   <property name="turned" type="int" value="2" />
  </properties>
 </tile>
 <tile id="6">
  <properties>
   <property name="becomes" type="int" value="22" />
   <property name="name" value="wall-x-end-right" />
   <property name="obstacle" value="wall" />
   <property name="turned" type="int" value="8" />
  </properties>
 </tile>
 <tile id="7">
  <properties>
   <property name="becomes" type="int" value="23" />
   <property name="name" value="wall-x-end-left" />
   <property name="obstacle" value="wall" />
   <property name="turned" type="int" value="9" />
  </properties>
 </tile>
 <tile id="8">
  <properties>
   <property name="becomes" type="int" value="24" />
   <property name="name" value="wall-y-end-left" />
   <property name="obstacle" value="wall" />
   <property name="turned" type="int" value="7" />
  </properties>
 </tile>
 <tile id="9">
  <properties>
   <property name="becomes" type="int" value="25" />
   <property name="name" value="wall-y-end-right" />
   <property name="obstacle" value="wall" />
   <property name="turned" type="int" value="6" />
  </properties>
 </tile>
 <tile id="10">
  <properties>
   <property name="becomes" type="int" value="26" />
   <property name="name" value="wall-corner-top" />
   <property name="obstacle" value="wall" />
   <property name="turned" type="int" value="11" />
  </properties>
 </tile>
 <tile id="11">
  <properties>
   <property name="becomes" type="int" value="27" />
   <property name="name" value="wall-corner-right" />
   <property name="obstacle" value="wall" />
   <property name="turned" type="int" value="12" />
  </properties>
 </tile>
 <tile id="12">
  <properties>
   <property name="becomes" type="int" value="28" />
   <property name="name" value="wall-corner-bottom" />
   <property name="obstacle" value="wall" />
   <property name="turned" type="int" value="13" />
  </properties>
 </tile>
 <tile id="13">
  <properties>
   <property name="becomes" type="int" value="29" />
   <property name="name" value="wall-corner-left" />
   <property name="obstacle" value="wall" />
   <property name="turned" type="int" value="10" />
  </properties>
 </tile>
 <tile id="14">
  <properties>
   <property name="becomes" type="int" value="30" />
   <property name="name" value="wall-cross" />
   <property name="obstacle" value="wall" />
  </properties>
 </tile>
 <tile id="15">
  <properties>
   <property name="becomes" type="int" value="30" />
   <property name="name" value="wall-tower" />
   <property name="obstacle" value="wall" />
  </properties>
 </tile>
 <tile id="16">
  <properties>
   <property name="becomes" type="int" value="46" />
   <property name="name" value="parapet-x-1" />
   <property name="obstacle" value="parapet" />
   <property name="turned" type="int" value="19" />
  </properties>
 </tile>
 <tile id="17">
  <properties>
   <property name="becomes" type="int" value="46" />
   <property name="name" value="parapet-x-2" />
   <property name="obstacle" value="parapet" />
   <property name="turned" type="int" value="20" />
  </properties>
 </tile>
 <tile id="18">
  <properties>
   <property name="becomes" type="int" value="46" />
   <property name="name" value="parapet-x-3" />
   <property name="obstacle" value="parapet" />
   <property name="turned" type="int" value="21" />
  </properties>
 </tile>
 <tile id="19">
  <properties>
   <property name="becomes" type="int" value="46" />
   <property name="name" value="parapet-y-1" />
   <property name="obstacle" value="parapet" />
   <property name="turned" type="int" value="16" />
  </properties>
 </tile>
 <tile id="20">
  <properties>
   <property name="becomes" type="int" value="46" />
   <property name="name" value="parapet-y-2" />
   <property name="obstacle" value="parapet" />
   <property name="turned" type="int" value="17" />
  </properties>
 </tile>
 <tile id="21">
  <properties>
   <property name="becomes" type="int" value="46" />
   <property name="name" value="parapet-y-3" />
   <property name="obstacle" value="parapet" />
   <property name="turned" type="int" value="18" />
  </properties>
 </tile>
 <tile id="22">
  <properties>
   <property name="becomes" type="int" value="46" />
   <property name="name" value="parapet-x-end-right" />
   <property name="obstacle" value="parapet" />
   <property name="turned" type="int" value="24" />
  </properties>
 </tile>
 <tile id="23">
  <properties>
   <property name="becomes" type="int" value="46" />
   <property name="name" value="parapet-x-end-left" />
   <property name="obstacle" value="parapet" />
   <property name="turned" type="int" value="25" />
  </properties>
 </tile>
 <tile id="24">
  <properties>
   <property name="becomes" type="int" value="46" />
   <property name="name" value="parapet-y-end-left" />
   <property name="obstacle" value="parapet" />
   <property name="turned" type="int" value="23" />
  </properties>
 </tile>
 <tile id="25">
  <properties>
   <property name="becomes" type="int" value="46" />
   <property name="name" value="parapet-y-end-right" />
   <property name="obstacle" value="parapet" />
   <property name="turned" type="int" value="22" />
  </properties>
 </tile>
 <tile id="26">
  <properties>
   <property name="becomes" type="int" value="46" />
   <property name="name" value="parapet-corner-top" />
   <property name="obstacle" value="parapet" />
   <property name="turned" type="int" value="27" />
  </properties>
 </tile>
 <tile id="27">
  <properties>
   <property name="becomes" type="int" value="46" />
   <property name="name" value="parapet-corner-right" />
   <property name="obstacle" value="parapet" />
   <property name="turned" type="int" value="28" />
  </properties>
 </tile>
 <tile id="28">
  <properties>
   <property name="becomes" type="int" value="46" />
   <property name="name" value="parapet-corner-bottom" />
   <property name="obstacle" value="parapet" />
   <property name="turned" type="int" value="29" />
  </properties>
 </tile>
 <tile id="29">
  <properties>
   <property name="becomes" type="int" value="46" />
   <property name="name" value="parapet-corner-left" />
   <property name="obstacle" value="parapet" />
   <property name="turned" type="int" value="26" />
  </properties>
 </tile>
 <tile id="30">
  <properties>
   <property name="becomes" type="int" value="46" />
   <property name="name" value="parapet-cross" />
   <property name="obstacle" value="parapet" />
  </properties>
 </tile>
 <tile id="31">
  <properties>
   <property name="becomes" type="int" value="34" />
   <property name="name" value="pillar-1" />
   <property name="obstacle" value="pillar" />
  </properties>
 </tile>
 <tile id="32">
  <properties>
   <property name="becomes" type="int" value="34" />
   <property name="name" value="pillar-2" />
   <property name="obstacle" value="pillar" />
  </properties>
 </tile>
 <tile id="33">
  <properties>
   <property name="becomes" type="int" value="34" />
   <property name="name" value="pillar-3" />
   <property name="obstacle" value="pillar" />
  </properties>
 </tile>
 <tile id="34">
  <properties>
   <property name="becomes" type="int" value="47" />
   <property name="name" value="pillar-stump-1" />
   <property name="obstacle" value="parapet" />
  </properties>
 </tile>
 <tile id="35">
  <properties>
   <property name="becomes" type="int" value="47" />
   <property name="name" value="pillar-stump-2" />
   <property name="obstacle" value="parapet" />
  </properties>
 </tile>
 <tile id="36">
  <properties>
   <property name="becomes" type="int" value="48" />
   <property name="name" value="snag-1" />
   <property name="obstacle" value="tree" />
  </properties>
 </tile>
 <tile id="37">
  <properties>
   <property name="becomes" type="int" value="48" />
   <property name="name" value="snag-2" />
   <property name="obstacle" value="tree" />
  </properties>
 </tile>
 <tile id="38">
  <properties>
   <property name="becomes" type="int" value="44" />
   <property name="name" value="columns-1" />
   <property name="obstacle" value="pillar" />
  </properties>
 </tile>
 <tile id="39">
  <properties>
   <property name="becomes" type="int" value="44" />
   <property name="name" value="columns-2" />
   <property name="obstacle" value="pillar" />
  </properties>
 </tile>
 <tile id="40">
  <properties>
   <property name="becomes" type="int" value="44" />
   <property name="name" value="columns-3" />
   <property name="obstacle" value="pillar" />
  </properties>
 </tile>
 <tile id="41">
  <properties>
   <property name="becomes" type="int" value="44" />
   <property name="name" value="boulder-1" />
   <property name="obstacle" value="boulder" />
  </properties>
 </tile>
 <tile id="42">
  <properties>
   <property name="becomes" type="int" value="44" />
   <property name="name" value="boulder-2" />
   <property name="obstacle" value="boulder" />
  </properties>
 </tile>
 <tile id="43">
  <properties>
   <property name="becomes" type="int" value="44" />
   <property name="name" value="boulder-3" />
   <property name="obstacle" value="boulder" />
  </properties>
 </tile>
 <tile id="44">
  <properties>
   <property name="name" value="pebbles-1" />
  </properties>
 </tile>
 <tile id="45">
  <properties>
   <property name="name" value="pebbles-2" />
  </properties>
 </tile>
 <tile id="46">
  <properties>
   <property name="name" value="rubble-1" />
  </properties>
 </tile>
 <tile id="47">
  <properties>
   <property name="name" value="rubble-2" />
  </properties>
 </tile>
 <tile id="48">
  <properties>
   <property name="name" value="stump-1" />
  </properties>
 </tile>
 <tile id="49">
  <properties>
   <property name="name" value="sulphur-1" />
  </properties>
 </tile>
 <tile id="50">
  <properties>
   <property name="name" value="sulphur-2" />
  </properties>
 </tile>
 <tile id="51">
  <properties>
   <property name="light" value="fire" />
   <property name="name" value="fire-bowl" />
  </properties>
  <animation>
   <frame tileid="51" duration="100" />
   <frame tileid="52" duration="100" />
   <frame tileid="53" duration="100" />
   <frame tileid="54" duration="100" />
   <frame tileid="55" duration="100" />
   <frame tileid="56" duration="100" />
   <frame tileid="57" duration="100" />
   <frame tileid="58" duration="100" />
  </animation>
 </tile>
 <tile id="52">
  <properties>
   <property name="light" value="fire" />
   <property name="name" value="fire-bowl-frame-2" />
  </properties>
 </tile>
 <tile id="53">
  <properties>
   <property name="light" value="fire" />
   <property name="name" value="fire-bowl-frame-3" />
  </properties>
 </tile>
 <tile id="54">
  <properties>
   <property name="light" value="fire" />
   <property name="name" value="fire-bowl-frame-4" />
  </properties>
 </tile>
 <tile id="55">
  <properties>
   <property name="light" value="fire" />
   <property name="name" value="fire-bowl-frame-5" />
  </properties>
 </tile>
 <tile id="56">
  <properties>
   <property name="light" value="fire" />
   <property name="name" value="fire-bowl-frame-6" />
  </properties>
 </tile>
 <tile id="57">
  <properties>
   <property name="light" value="fire" />
   <property name="name" value="fire-bowl-frame-7" />
  </properties>
 </tile>
 <tile id="58">
  <properties>
   <property name="light" value="fire" />
   <property name="name" value="fire-bowl-frame-8" />
  </properties>
 </tile>
</tileset>
