<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" tiledversion="1.8.2" name="props" tilewidth="96" tileheight="144" tilecount="141" columns="13">
 <tileoffset x="-16" y="20" />
 <grid orientation="isometric" width="64" height="32" />
 <image source="props.png" width="1248" height="1584" />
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
   <property name="becomes" type="int" value="85" />
   <property name="name" value="parapet-x-1" />
   <property name="obstacle" value="parapet" />
   <property name="turned" type="int" value="19" />
  </properties>
 </tile>
 <tile id="17">
  <properties>
   <property name="becomes" type="int" value="85" />
   <property name="name" value="parapet-x-2" />
   <property name="obstacle" value="parapet" />
   <property name="turned" type="int" value="20" />
  </properties>
 </tile>
 <tile id="18">
  <properties>
   <property name="becomes" type="int" value="85" />
   <property name="name" value="parapet-x-3" />
   <property name="obstacle" value="parapet" />
   <property name="turned" type="int" value="21" />
  </properties>
 </tile>
 <tile id="19">
  <properties>
   <property name="becomes" type="int" value="85" />
   <property name="name" value="parapet-y-1" />
   <property name="obstacle" value="parapet" />
   <property name="turned" type="int" value="16" />
  </properties>
 </tile>
 <tile id="20">
  <properties>
   <property name="becomes" type="int" value="85" />
   <property name="name" value="parapet-y-2" />
   <property name="obstacle" value="parapet" />
   <property name="turned" type="int" value="17" />
  </properties>
 </tile>
 <tile id="21">
  <properties>
   <property name="becomes" type="int" value="85" />
   <property name="name" value="parapet-y-3" />
   <property name="obstacle" value="parapet" />
   <property name="turned" type="int" value="18" />
  </properties>
 </tile>
 <tile id="22">
  <properties>
   <property name="becomes" type="int" value="85" />
   <property name="name" value="parapet-x-end-right" />
   <property name="obstacle" value="parapet" />
   <property name="turned" type="int" value="24" />
  </properties>
 </tile>
 <tile id="23">
  <properties>
   <property name="becomes" type="int" value="85" />
   <property name="name" value="parapet-x-end-left" />
   <property name="obstacle" value="parapet" />
   <property name="turned" type="int" value="25" />
  </properties>
 </tile>
 <tile id="24">
  <properties>
   <property name="becomes" type="int" value="85" />
   <property name="name" value="parapet-y-end-left" />
   <property name="obstacle" value="parapet" />
   <property name="turned" type="int" value="23" />
  </properties>
 </tile>
 <tile id="25">
  <properties>
   <property name="becomes" type="int" value="85" />
   <property name="name" value="parapet-y-end-right" />
   <property name="obstacle" value="parapet" />
   <property name="turned" type="int" value="22" />
  </properties>
 </tile>
 <tile id="26">
  <properties>
   <property name="becomes" type="int" value="85" />
   <property name="name" value="parapet-corner-top" />
   <property name="obstacle" value="parapet" />
   <property name="turned" type="int" value="27" />
  </properties>
 </tile>
 <tile id="27">
  <properties>
   <property name="becomes" type="int" value="85" />
   <property name="name" value="parapet-corner-right" />
   <property name="obstacle" value="parapet" />
   <property name="turned" type="int" value="28" />
  </properties>
 </tile>
 <tile id="28">
  <properties>
   <property name="becomes" type="int" value="85" />
   <property name="name" value="parapet-corner-bottom" />
   <property name="obstacle" value="parapet" />
   <property name="turned" type="int" value="29" />
  </properties>
 </tile>
 <tile id="29">
  <properties>
   <property name="becomes" type="int" value="85" />
   <property name="name" value="parapet-corner-left" />
   <property name="obstacle" value="parapet" />
   <property name="turned" type="int" value="26" />
  </properties>
 </tile>
 <tile id="30">
  <properties>
   <property name="becomes" type="int" value="85" />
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
   <property name="becomes" type="int" value="86" />
   <property name="name" value="pillar-stump-1" />
   <property name="obstacle" value="parapet" />
  </properties>
 </tile>
 <tile id="35">
  <properties>
   <property name="becomes" type="int" value="86" />
   <property name="name" value="pillar-stump-2" />
   <property name="obstacle" value="parapet" />
  </properties>
 </tile>
 <tile id="36">
  <properties>
   <property name="becomes" type="int" value="87" />
   <property name="name" value="oak-1" />
   <property name="obstacle" value="tree" />
  </properties>
 </tile>
 <tile id="37">
  <properties>
   <property name="becomes" type="int" value="87" />
   <property name="name" value="oak-2" />
   <property name="obstacle" value="tree" />
  </properties>
 </tile>
 <tile id="38">
  <properties>
   <property name="becomes" type="int" value="87" />
   <property name="name" value="oak-3" />
   <property name="obstacle" value="tree" />
  </properties>
 </tile>
 <tile id="39">
  <properties>
   <property name="becomes" type="int" value="87" />
   <property name="name" value="pine-1" />
   <property name="obstacle" value="tree" />
  </properties>
 </tile>
 <tile id="40">
  <properties>
   <property name="becomes" type="int" value="87" />
   <property name="name" value="pine-2" />
   <property name="obstacle" value="tree" />
  </properties>
 </tile>
 <tile id="41">
  <properties>
   <property name="becomes" type="int" value="87" />
   <property name="name" value="pine-3" />
   <property name="obstacle" value="tree" />
  </properties>
 </tile>
 <tile id="42">
  <properties>
   <property name="becomes" type="int" value="87" />
   <property name="name" value="palm-1" />
   <property name="obstacle" value="tree" />
  </properties>
 </tile>
 <tile id="43">
  <properties>
   <property name="becomes" type="int" value="87" />
   <property name="name" value="palm-2" />
   <property name="obstacle" value="tree" />
  </properties>
 </tile>
 <tile id="44">
  <properties>
   <property name="becomes" type="int" value="87" />
   <property name="name" value="palm-3" />
   <property name="obstacle" value="tree" />
  </properties>
 </tile>
 <tile id="45">
  <properties>
   <property name="becomes" type="int" value="88" />
   <property name="name" value="snag-1" />
   <property name="obstacle" value="tree" />
  </properties>
 </tile>
 <tile id="46">
  <properties>
   <property name="becomes" type="int" value="88" />
   <property name="name" value="snag-2" />
   <property name="obstacle" value="tree" />
  </properties>
 </tile>
 <tile id="47">
  <properties>
   <property name="becomes" type="int" value="90" />
   <property name="name" value="beacon" />
   <property name="obstacle" value="beacon" />
  </properties>
  <animation>
   <frame tileid="47" duration="100" />
   <frame tileid="103" duration="100" />
   <frame tileid="104" duration="100" />
   <frame tileid="105" duration="100" />
   <frame tileid="106" duration="100" />
   <frame tileid="107" duration="100" />
   <frame tileid="108" duration="100" />
   <frame tileid="109" duration="100" />
  </animation>
 </tile>
 <tile id="48">
  <properties>
   <property name="name" value="monolith-1" />
   <property name="obstacle" value="monolith" />
  </properties>
 </tile>
 <tile id="49">
  <properties>
   <property name="name" value="monolith-2" />
   <property name="obstacle" value="monolith" />
  </properties>
 </tile>
 <tile id="50">
  <properties>
   <property name="name" value="monolith-3" />
   <property name="obstacle" value="monolith" />
  </properties>
 </tile>
 <tile id="51">
  <properties>
   <property name="light" value="cold" />
   <property name="name" value="monolith-star-ring" />
   <property name="obstacle" value="monolith" />
  </properties>
  <animation>
   <frame tileid="51" duration="180" />
   <frame tileid="110" duration="180" />
   <frame tileid="111" duration="180" />
   <frame tileid="112" duration="180" />
   <frame tileid="113" duration="180" />
   <frame tileid="114" duration="180" />
  </animation>
 </tile>
 <tile id="52">
  <properties>
   <property name="becomes" type="int" value="77" />
   <property name="name" value="boulder-1" />
   <property name="obstacle" value="boulder" />
  </properties>
 </tile>
 <tile id="53">
  <properties>
   <property name="becomes" type="int" value="77" />
   <property name="name" value="boulder-2" />
   <property name="obstacle" value="boulder" />
  </properties>
 </tile>
 <tile id="54">
  <properties>
   <property name="becomes" type="int" value="77" />
   <property name="name" value="boulder-3" />
   <property name="obstacle" value="boulder" />
  </properties>
 </tile>
 <tile id="55">
  <properties>
   <property name="becomes" type="int" value="89" />
   <property name="name" value="crate-1" />
   <property name="obstacle" value="crate" />
  </properties>
 </tile>
 <tile id="56">
  <properties>
   <property name="becomes" type="int" value="89" />
   <property name="name" value="crate-2" />
   <property name="obstacle" value="crate" />
  </properties>
 </tile>
 <tile id="57">
  <properties>
   <property name="becomes" type="int" value="89" />
   <property name="name" value="crate-3" />
   <property name="obstacle" value="crate" />
  </properties>
 </tile>
 <tile id="58">
  <properties>
   <property name="becomes" type="int" value="89" />
   <property name="name" value="keg-1" />
   <property name="obstacle" value="keg" />
  </properties>
 </tile>
 <tile id="59">
  <properties>
   <property name="becomes" type="int" value="89" />
   <property name="name" value="keg-2" />
   <property name="obstacle" value="keg" />
  </properties>
 </tile>
 <tile id="60">
  <properties>
   <property name="becomes" type="int" value="89" />
   <property name="name" value="fence-x-1" />
   <property name="obstacle" value="fence" />
   <property name="turned" type="int" value="62" />
  </properties>
 </tile>
 <tile id="61">
  <properties>
   <property name="becomes" type="int" value="89" />
   <property name="name" value="fence-x-2" />
   <property name="obstacle" value="fence" />
   <property name="turned" type="int" value="63" />
  </properties>
 </tile>
 <tile id="62">
  <properties>
   <property name="becomes" type="int" value="89" />
   <property name="name" value="fence-y-1" />
   <property name="obstacle" value="fence" />
   <property name="turned" type="int" value="60" />
  </properties>
 </tile>
 <tile id="63">
  <properties>
   <property name="becomes" type="int" value="89" />
   <property name="name" value="fence-y-2" />
   <property name="obstacle" value="fence" />
   <property name="turned" type="int" value="61" />
  </properties>
 </tile>
 <tile id="64">
  <properties>
   <property name="becomes" type="int" value="89" />
   <property name="name" value="fence-cross" />
   <property name="obstacle" value="fence" />
  </properties>
 </tile>
 <tile id="65">
  <properties>
   <property name="name" value="bridge-x-1" />
   <property name="obstacle" value="bridge" />
   <property name="turned" type="int" value="67" />
  </properties>
 </tile>
 <tile id="66">
  <properties>
   <property name="name" value="bridge-x-2" />
   <property name="obstacle" value="bridge" />
   <property name="turned" type="int" value="68" />
  </properties>
 </tile>
 <tile id="67">
  <properties>
   <property name="name" value="bridge-y-1" />
   <property name="obstacle" value="bridge" />
   <property name="turned" type="int" value="65" />
  </properties>
 </tile>
 <tile id="68">
  <properties>
   <property name="name" value="bridge-y-2" />
   <property name="obstacle" value="bridge" />
   <property name="turned" type="int" value="66" />
  </properties>
 </tile>
 <tile id="69">
  <properties>
   <property name="name" value="bush-1" />
  </properties>
 </tile>
 <tile id="70">
  <properties>
   <property name="name" value="bush-2" />
  </properties>
 </tile>
 <tile id="71">
  <properties>
   <property name="name" value="bush-3" />
  </properties>
 </tile>
 <tile id="72">
  <properties>
   <property name="name" value="flowers-1" />
  </properties>
 </tile>
 <tile id="73">
  <properties>
   <property name="name" value="flowers-2" />
  </properties>
 </tile>
 <tile id="74">
  <properties>
   <property name="name" value="flowers-3" />
  </properties>
 </tile>
 <tile id="75">
  <properties>
   <property name="name" value="reeds-1" />
  </properties>
 </tile>
 <tile id="76">
  <properties>
   <property name="name" value="reeds-2" />
  </properties>
 </tile>
 <tile id="77">
  <properties>
   <property name="name" value="pebbles-1" />
  </properties>
 </tile>
 <tile id="78">
  <properties>
   <property name="name" value="pebbles-2" />
  </properties>
 </tile>
 <tile id="79">
  <properties>
   <property name="name" value="mushrooms-1" />
  </properties>
 </tile>
 <tile id="80">
  <properties>
   <property name="name" value="mushrooms-2" />
  </properties>
 </tile>
 <tile id="81">
  <properties>
   <property name="name" value="driftwood-1" />
  </properties>
 </tile>
 <tile id="82">
  <properties>
   <property name="name" value="driftwood-2" />
  </properties>
 </tile>
 <tile id="83">
  <properties>
   <property name="name" value="bones-1" />
  </properties>
 </tile>
 <tile id="84">
  <properties>
   <property name="name" value="bones-2" />
  </properties>
 </tile>
 <tile id="85">
  <properties>
   <property name="name" value="rubble-1" />
  </properties>
 </tile>
 <tile id="86">
  <properties>
   <property name="name" value="rubble-2" />
  </properties>
 </tile>
 <tile id="87">
  <properties>
   <property name="name" value="stump-1" />
  </properties>
 </tile>
 <tile id="88">
  <properties>
   <property name="name" value="stump-2" />
  </properties>
 </tile>
 <tile id="89">
  <properties>
   <property name="name" value="splinters" />
  </properties>
 </tile>
 <tile id="90">
  <properties>
   <property name="name" value="beacon-wreck" />
  </properties>
 </tile>
 <tile id="91">
  <properties>
   <property name="name" value="sea-rocks-1" />
  </properties>
  <animation>
   <frame tileid="91" duration="260" />
   <frame tileid="115" duration="260" />
   <frame tileid="116" duration="260" />
   <frame tileid="117" duration="260" />
  </animation>
 </tile>
 <tile id="92">
  <properties>
   <property name="name" value="sea-rocks-2" />
  </properties>
  <animation>
   <frame tileid="92" duration="260" />
   <frame tileid="118" duration="260" />
   <frame tileid="119" duration="260" />
   <frame tileid="120" duration="260" />
  </animation>
 </tile>
 <tile id="93">
  <properties>
   <property name="name" value="sea-rocks-3" />
  </properties>
  <animation>
   <frame tileid="93" duration="260" />
   <frame tileid="121" duration="260" />
   <frame tileid="122" duration="260" />
   <frame tileid="123" duration="260" />
  </animation>
 </tile>
 <tile id="94">
  <properties>
   <property name="name" value="banner-blue" />
  </properties>
  <animation>
   <frame tileid="94" duration="130" />
   <frame tileid="124" duration="130" />
   <frame tileid="125" duration="130" />
   <frame tileid="126" duration="130" />
   <frame tileid="127" duration="130" />
   <frame tileid="128" duration="130" />
  </animation>
 </tile>
 <tile id="95">
  <properties>
   <property name="name" value="banner-orange" />
  </properties>
  <animation>
   <frame tileid="95" duration="130" />
   <frame tileid="129" duration="130" />
   <frame tileid="130" duration="130" />
   <frame tileid="131" duration="130" />
   <frame tileid="132" duration="130" />
   <frame tileid="133" duration="130" />
  </animation>
 </tile>
 <tile id="96">
  <properties>
   <property name="light" value="fire" />
   <property name="name" value="campfire" />
  </properties>
  <animation>
   <frame tileid="96" duration="100" />
   <frame tileid="134" duration="100" />
   <frame tileid="135" duration="100" />
   <frame tileid="136" duration="100" />
   <frame tileid="137" duration="100" />
   <frame tileid="138" duration="100" />
   <frame tileid="139" duration="100" />
   <frame tileid="140" duration="100" />
  </animation>
 </tile>
 <tile id="97">
  <properties>
   <property name="name" value="rowing-boat-x" />
   <property name="turned" type="int" value="98" />
  </properties>
 </tile>
 <tile id="98">
  <properties>
   <property name="name" value="rowing-boat-y" />
   <property name="turned" type="int" value="97" />
  </properties>
 </tile>
 <tile id="99">
  <properties>
   <property name="becomes" type="int" value="89" />
   <property name="name" value="fence-corner-top" />
   <property name="obstacle" value="fence" />
   <property name="turned" type="int" value="100" />
  </properties>
 </tile>
 <tile id="100">
  <properties>
   <property name="becomes" type="int" value="89" />
   <property name="name" value="fence-corner-right" />
   <property name="obstacle" value="fence" />
   <property name="turned" type="int" value="101" />
  </properties>
 </tile>
 <tile id="101">
  <properties>
   <property name="becomes" type="int" value="89" />
   <property name="name" value="fence-corner-bottom" />
   <property name="obstacle" value="fence" />
   <property name="turned" type="int" value="102" />
  </properties>
 </tile>
 <tile id="102">
  <properties>
   <property name="becomes" type="int" value="89" />
   <property name="name" value="fence-corner-left" />
   <property name="obstacle" value="fence" />
   <property name="turned" type="int" value="99" />
  </properties>
 </tile>
 <tile id="103">
  <properties>
   <property name="becomes" type="int" value="90" />
   <property name="name" value="beacon-frame-2" />
   <property name="obstacle" value="beacon" />
  </properties>
 </tile>
 <tile id="104">
  <properties>
   <property name="becomes" type="int" value="90" />
   <property name="name" value="beacon-frame-3" />
   <property name="obstacle" value="beacon" />
  </properties>
 </tile>
 <tile id="105">
  <properties>
   <property name="becomes" type="int" value="90" />
   <property name="name" value="beacon-frame-4" />
   <property name="obstacle" value="beacon" />
  </properties>
 </tile>
 <tile id="106">
  <properties>
   <property name="becomes" type="int" value="90" />
   <property name="name" value="beacon-frame-5" />
   <property name="obstacle" value="beacon" />
  </properties>
 </tile>
 <tile id="107">
  <properties>
   <property name="becomes" type="int" value="90" />
   <property name="name" value="beacon-frame-6" />
   <property name="obstacle" value="beacon" />
  </properties>
 </tile>
 <tile id="108">
  <properties>
   <property name="becomes" type="int" value="90" />
   <property name="name" value="beacon-frame-7" />
   <property name="obstacle" value="beacon" />
  </properties>
 </tile>
 <tile id="109">
  <properties>
   <property name="becomes" type="int" value="90" />
   <property name="name" value="beacon-frame-8" />
   <property name="obstacle" value="beacon" />
  </properties>
 </tile>
 <tile id="110">
  <properties>
   <property name="light" value="cold" />
   <property name="name" value="monolith-star-ring-frame-2" />
   <property name="obstacle" value="monolith" />
  </properties>
 </tile>
 <tile id="111">
  <properties>
   <property name="light" value="cold" />
   <property name="name" value="monolith-star-ring-frame-3" />
   <property name="obstacle" value="monolith" />
  </properties>
 </tile>
 <tile id="112">
  <properties>
   <property name="light" value="cold" />
   <property name="name" value="monolith-star-ring-frame-4" />
   <property name="obstacle" value="monolith" />
  </properties>
 </tile>
 <tile id="113">
  <properties>
   <property name="light" value="cold" />
   <property name="name" value="monolith-star-ring-frame-5" />
   <property name="obstacle" value="monolith" />
  </properties>
 </tile>
 <tile id="114">
  <properties>
   <property name="light" value="cold" />
   <property name="name" value="monolith-star-ring-frame-6" />
   <property name="obstacle" value="monolith" />
  </properties>
 </tile>
 <tile id="115">
  <properties>
   <property name="name" value="sea-rocks-1-frame-2" />
  </properties>
 </tile>
 <tile id="116">
  <properties>
   <property name="name" value="sea-rocks-1-frame-3" />
  </properties>
 </tile>
 <tile id="117">
  <properties>
   <property name="name" value="sea-rocks-1-frame-4" />
  </properties>
 </tile>
 <tile id="118">
  <properties>
   <property name="name" value="sea-rocks-2-frame-2" />
  </properties>
 </tile>
 <tile id="119">
  <properties>
   <property name="name" value="sea-rocks-2-frame-3" />
  </properties>
 </tile>
 <tile id="120">
  <properties>
   <property name="name" value="sea-rocks-2-frame-4" />
  </properties>
 </tile>
 <tile id="121">
  <properties>
   <property name="name" value="sea-rocks-3-frame-2" />
  </properties>
 </tile>
 <tile id="122">
  <properties>
   <property name="name" value="sea-rocks-3-frame-3" />
  </properties>
 </tile>
 <tile id="123">
  <properties>
   <property name="name" value="sea-rocks-3-frame-4" />
  </properties>
 </tile>
 <tile id="124">
  <properties>
   <property name="name" value="banner-blue-frame-2" />
  </properties>
 </tile>
 <tile id="125">
  <properties>
   <property name="name" value="banner-blue-frame-3" />
  </properties>
 </tile>
 <tile id="126">
  <properties>
   <property name="name" value="banner-blue-frame-4" />
  </properties>
 </tile>
 <tile id="127">
  <properties>
   <property name="name" value="banner-blue-frame-5" />
  </properties>
 </tile>
 <tile id="128">
  <properties>
   <property name="name" value="banner-blue-frame-6" />
  </properties>
 </tile>
 <tile id="129">
  <properties>
   <property name="name" value="banner-orange-frame-2" />
  </properties>
 </tile>
 <tile id="130">
  <properties>
   <property name="name" value="banner-orange-frame-3" />
  </properties>
 </tile>
 <tile id="131">
  <properties>
   <property name="name" value="banner-orange-frame-4" />
  </properties>
 </tile>
 <tile id="132">
  <properties>
   <property name="name" value="banner-orange-frame-5" />
  </properties>
 </tile>
 <tile id="133">
  <properties>
   <property name="name" value="banner-orange-frame-6" />
  </properties>
 </tile>
 <tile id="134">
  <properties>
   <property name="light" value="fire" />
   <property name="name" value="campfire-frame-2" />
  </properties>
 </tile>
 <tile id="135">
  <properties>
   <property name="light" value="fire" />
   <property name="name" value="campfire-frame-3" />
  </properties>
 </tile>
 <tile id="136">
  <properties>
   <property name="light" value="fire" />
   <property name="name" value="campfire-frame-4" />
  </properties>
 </tile>
 <tile id="137">
  <properties>
   <property name="light" value="fire" />
   <property name="name" value="campfire-frame-5" />
  </properties>
 </tile>
 <tile id="138">
  <properties>
   <property name="light" value="fire" />
   <property name="name" value="campfire-frame-6" />
  </properties>
 </tile>
 <tile id="139">
  <properties>
   <property name="light" value="fire" />
   <property name="name" value="campfire-frame-7" />
  </properties>
 </tile>
 <tile id="140">
  <properties>
   <property name="light" value="fire" />
   <property name="name" value="campfire-frame-8" />
  </properties>
 </tile>
</tileset>
