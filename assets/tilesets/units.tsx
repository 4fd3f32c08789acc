<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" tiledversion="1.8.2" name="units" tilewidth="96" tileheight="96" tilecount="76" columns="6" objectalignment="bottom">
 <tileoffset x="0" y="16" />
 <grid orientation="isometric" width="64" height="32" />
 <image source="units.png" width="576" height="1248" />
 <tile id="0" type="unit">
  <properties>
   <property name="kind" value="knight" />
   <property name="side" type="int" value="1" />
  </properties>
 </tile>
 <tile id="1" type="unit">
  <properties>
   <property name="kind" value="knight" />
   <property name="side" type="int" value="2" />
  </properties>
 </tile>
 <tile id="2" type="unit">
  <properties>
   <property name="kind" value="ranger" />
   <property name="side" type="int" value="1" />
  </properties>
 </tile>
 <tile id="3" type="unit">
  <properties>
   <property name="kind" value="ranger" />
   <property name="side" type="int" value="2" />
  </properties>
 </tile>
 <tile id="4" type="unit">
  <properties>
   <property name="kind" value="mage" />
   <property name="side" type="int" value="1" />
  </properties>
 </tile>
 <tile id="5" type="unit">
  <properties>
   <property name="kind" value="mage" />
   <property name="side" type="int" value="2" />
  </properties>
 </tile>
 <tile id="6" type="unit">
  <properties>
   <property name="kind" value="alchemist" />
   <property name="side" type="int" value="1" />
  </properties>
 </tile>
 <tile id="7" type="unit">
  <properties>
   <property name="kind" value="alchemist" />
   <property name="side" type="int" value="2" />
  </properties>
 </tile>
 <tile id="8" type="unit">
  <properties>
   <property name="kind" value="duelist" />
   <property name="side" type="int" value="1" />
  </properties>
 </tile>
 <tile id="9" type="unit">
  <properties>
   <property name="kind" value="duelist" />
   <property name="side" type="int" value="2" />
  </properties>
 </tile>
 <tile id="10" type="unit">
  <properties>
   <property name="kind" value="tidecaller" />
   <property name="side" type="int" value="1" />
  </properties>
 </tile>
 <tile id="11" type="unit">
  <properties>
   <property name="kind" value="tidecaller" />
   <property name="side" type="int" value="2" />
  </properties>
 </tile>
 <tile id="12" type="unit">
  <properties>
   <property name="kind" value="breaker" />
   <property name="side" type="int" value="1" />
  </properties>
 </tile>
 <tile id="13" type="unit">
  <properties>
   <property name="kind" value="breaker" />
   <property name="side" type="int" value="2" />
  </properties>
 </tile>
 <tile id="14" type="unit">
  <properties>
   <property name="kind" value="raider" />
   <property name="side" type="int" value="1" />
  </properties>
 </tile>
 <tile id="15" type="unit">
  <properties>
   <property name="kind" value="raider" />
   <property name="side" type="int" value="2" />
  </properties>
 </tile>
 <tile id="16" type="unit">
  <properties>
   <property name="kind" value="archer" />
   <property name="side" type="int" value="1" />
  </properties>
 </tile>
 <tile id="17" type="unit">
  <properties>
   <property name="kind" value="archer" />
   <property name="side" type="int" value="2" />
  </properties>
 </tile>
 <tile id="18" type="unit">
  <properties>
   <property name="kind" value="pikeman" />
   <property name="side" type="int" value="1" />
  </properties>
 </tile>
 <tile id="19" type="unit">
  <properties>
   <property name="kind" value="pikeman" />
   <property name="side" type="int" value="2" />
  </properties>
 </tile>
 <tile id="20" type="unit">
  <properties>
   <property name="kind" value="cutthroat" />
   <property name="side" type="int" value="1" />
  </properties>
 </tile>
 <tile id="21" type="unit">
  <properties>
   <property name="kind" value="cutthroat" />
   <property name="side" type="int" value="2" />
  </properties>
 </tile>
 <tile id="22" type="unit">
  <properties>
   <property name="kind" value="sapper" />
   <property name="side" type="int" value="1" />
  </properties>
 </tile>
 <tile id="23" type="unit">
  <properties>
   <property name="kind" value="sapper" />
   <property name="side" type="int" value="2" />
  </properties>
 </tile>
 <tile id="24" type="unit">
  <properties>
   <property name="kind" value="pyromancer" />
   <property name="side" type="int" value="1" />
  </properties>
 </tile>
 <tile id="25" type="unit">
  <properties>
   <property name="kind" value="pyromancer" />
   <property name="side" type="int" value="2" />
  </properties>
 </tile>
 <tile id="26" type="unit">
  <properties>
   <property name="kind" value="hexer" />
   <property name="side" type="int" value="1" />
  </properties>
 </tile>
 <tile id="27" type="unit">
  <properties>
   <property name="kind" value="hexer" />
   <property name="side" type="int" value="2" />
  </properties>
 </tile>
 <tile id="28" type="unit">
  <properties>
   <property name="kind" value="warlord" />
   <property name="side" type="int" value="1" />
  </properties>
 </tile>
 <tile id="29" type="unit">
  <properties>
   <property name="kind" value="warlord" />
   <property name="side" type="int" value="2" />
  </properties>
 </tile>
 <tile id="30" type="unit">
  <properties>
   <property name="kind" value="hound" />
   <property name="side" type="int" value="1" />
  </properties>
 </tile>
 <tile id="31" type="unit">
  <properties>
   <property name="kind" value="hound" />
   <property name="side" type="int" value="2" />
  </properties>
 </tile>
 <tile id="32" type="unit">
  <properties>
   <property name="kind" value="crab" />
   <property name="side" type="int" value="1" />
  </properties>
 </tile>
 <tile id="33" type="unit">
  <properties>
   <property name="kind" value="crab" />
   <property name="side" type="int" value="2" />
  </properties>
 </tile>
 <tile id="34" type="unit">
  <properties>
   <property name="kind" value="harpy" />
   <property name="side" type="int" value="1" />
  </properties>
 </tile>
 <tile id="35" type="unit">
  <properties>
   <property name="kind" value="harpy" />
   <property name="side" type="int" value="2" />
  </properties>
 </tile>
 <tile id="36" type="unit">
  <properties>
   <property name="kind" value="wisp" />
   <property name="side" type="int" value="1" />
  </properties>
 </tile>
 <tile id="37" type="unit">
  <properties>
   <property name="kind" value="wisp" />
   <property name="side" type="int" value="2" />
  </properties>
 </tile>
 <tile id="38" type="unit">
  <properties>
   <property name="kind" value="ogre" />
   <property name="side" type="int" value="1" />
  </properties>
 </tile>
 <tile id="39" type="unit">
  <properties>
   <property name="kind" value="ogre" />
   <property name="side" type="int" value="2" />
  </properties>
 </tile>
 <tile id="40" type="unit">
  <properties>
   <property name="kind" value="golem" />
   <property name="side" type="int" value="1" />
  </properties>
 </tile>
 <tile id="41" type="unit">
  <properties>
   <property name="kind" value="golem" />
   <property name="side" type="int" value="2" />
  </properties>
 </tile>
 <tile id="42" type="unit">
  <properties>
   <property name="kind" value="marshal" />
   <property name="side" type="int" value="1" />
  </properties>
 </tile>
 <tile id="43" type="unit">
  <properties>
   <property name="kind" value="marshal" />
   <property name="side" type="int" value="2" />
  </properties>
 </tile>
 <tile id="44" type="unit">
  <properties>
   <property name="kind" value="dikemaster" />
   <property name="side" type="int" value="1" />
  </properties>
 </tile>
 <tile id="45" type="unit">
  <properties>
   <property name="kind" value="dikemaster" />
   <property name="side" type="int" value="2" />
  </properties>
 </tile>
 <tile id="46" type="unit">
  <properties>
   <property name="kind" value="mudlark" />
   <property name="side" type="int" value="1" />
  </properties>
 </tile>
 <tile id="47" type="unit">
  <properties>
   <property name="kind" value="mudlark" />
   <property name="side" type="int" value="2" />
  </properties>
 </tile>
 <tile id="48" type="unit">
  <properties>
   <property name="kind" value="matriarch" />
   <property name="side" type="int" value="1" />
  </properties>
 </tile>
 <tile id="49" type="unit">
  <properties>
   <property name="kind" value="matriarch" />
   <property name="side" type="int" value="2" />
  </properties>
 </tile>
 <tile id="50" type="unit">
  <properties>
   <property name="kind" value="shieldbearer" />
   <property name="side" type="int" value="1" />
  </properties>
 </tile>
 <tile id="51" type="unit">
  <properties>
   <property name="kind" value="shieldbearer" />
   <property name="side" type="int" value="2" />
  </properties>
 </tile>
 <tile id="52" type="unit">
  <properties>
   <property name="kind" value="surgeon" />
   <property name="side" type="int" value="1" />
  </properties>
 </tile>
 <tile id="53" type="unit">
  <properties>
   <property name="kind" value="surgeon" />
   <property name="side" type="int" value="2" />
  </properties>
 </tile>
 <tile id="54" type="unit">
  <properties>
   <property name="kind" value="houndmaster" />
   <property name="side" type="int" value="1" />
  </properties>
 </tile>
 <tile id="55" type="unit">
  <properties>
   <property name="kind" value="houndmaster" />
   <property name="side" type="int" value="2" />
  </properties>
 </tile>
 <tile id="56" type="unit">
  <properties>
   <property name="kind" value="keg_runner" />
   <property name="side" type="int" value="1" />
  </properties>
 </tile>
 <tile id="57" type="unit">
  <properties>
   <property name="kind" value="keg_runner" />
   <property name="side" type="int" value="2" />
  </properties>
 </tile>
 <tile id="58" type="unit">
  <properties>
   <property name="kind" value="ensign" />
   <property name="side" type="int" value="1" />
  </properties>
 </tile>
 <tile id="59" type="unit">
  <properties>
   <property name="kind" value="ensign" />
   <property name="side" type="int" value="2" />
  </properties>
 </tile>
 <tile id="60" type="unit">
  <properties>
   <property name="kind" value="fencer" />
   <property name="side" type="int" value="1" />
  </properties>
 </tile>
 <tile id="61" type="unit">
  <properties>
   <property name="kind" value="fencer" />
   <property name="side" type="int" value="2" />
  </properties>
 </tile>
 <tile id="62" type="unit">
  <properties>
   <property name="kind" value="harpooner" />
   <property name="side" type="int" value="1" />
  </properties>
 </tile>
 <tile id="63" type="unit">
  <properties>
   <property name="kind" value="harpooner" />
   <property name="side" type="int" value="2" />
  </properties>
 </tile>
 <tile id="64" type="unit">
  <properties>
   <property name="kind" value="bombardier" />
   <property name="side" type="int" value="1" />
  </properties>
 </tile>
 <tile id="65" type="unit">
  <properties>
   <property name="kind" value="bombardier" />
   <property name="side" type="int" value="2" />
  </properties>
 </tile>
 <tile id="66" type="unit">
  <properties>
   <property name="kind" value="ram" />
   <property name="side" type="int" value="1" />
  </properties>
 </tile>
 <tile id="67" type="unit">
  <properties>
   <property name="kind" value="ram" />
   <property name="side" type="int" value="2" />
  </properties>
 </tile>
 <tile id="68" type="unit">
  <properties>
   <property name="kind" value="lugworm" />
   <property name="side" type="int" value="1" />
  </properties>
 </tile>
 <tile id="69" type="unit">
  <properties>
   <property name="kind" value="lugworm" />
   <property name="side" type="int" value="2" />
  </properties>
 </tile>
 <tile id="70" type="unit">
  <properties>
   <property name="kind" value="jelly" />
   <property name="side" type="int" value="1" />
  </properties>
 </tile>
 <tile id="71" type="unit">
  <properties>
   <property name="kind" value="jelly" />
   <property name="side" type="int" value="2" />
  </properties>
 </tile>
 <tile id="72" type="unit">
  <properties>
   <property name="kind" value="hulk" />
   <property name="side" type="int" value="1" />
  </properties>
 </tile>
 <tile id="73" type="unit">
  <properties>
   <property name="kind" value="hulk" />
   <property name="side" type="int" value="2" />
  </properties>
 </tile>
 <tile id="74" type="unit">
  <properties>
   <property name="kind" value="smelter" />
   <property name="side" type="int" value="1" />
  </properties>
 </tile>
 <tile id="75" type="unit">
  <properties>
   <property name="kind" value="smelter" />
   <property name="side" type="int" value="2" />
  </properties>
 </tile>
</tileset>
