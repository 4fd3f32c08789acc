<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" tiledversion="1.8.2" name="starship-props" tilewidth="96" tileheight="144" tilecount="31" columns="10">
 <tileoffset x="-16" y="20" />
 <grid orientation="isometric" width="64" height="32" />
 <image source="starship-props.png" width="960" height="576" />
 <tile id="0">
  <properties>
   <property name="name" value="hull-x-1" />
   <property name="obstacle" value="hull" />
   <property name="turned" type="int" value="1" />
  </properties>
 </tile>
 <tile id="1">
  <properties>
   <property name="name" value="hull-y-1" />
   <property name="obstacle" value="hull" />
   <property name="turned" type="int" value="0" />
  </properties>
 </tile>
 <tile id="2">
  <properties>
   <property name="name" value="hull-x-2" />
   <property name="obstacle" value="hull" />
   <property name="turned" type="int" value="3" />
  </properties>
 </tile>
 <tile id="3">
  <properties>
   <property name="name" value="hull-y-2" />
   <property name="obstacle" value="hull" />
   <property name="turned" type="int" value="2" />
  </properties>
 </tile>
 <tile id="4">
  <properties>
   <property name="name" value="rib-x-1" />
   <property name="obstacle" value="hull_rib" />
   <property name="turned" type="int" value="5" />
  </properties>
 </tile>
 <tile id="5">
  <properties>
   <property name="name" value="rib-y-1" />
   <property name="obstacle" value="hull_rib" />
   <property name="turned" type="int" value="4" />
  </properties>
 </tile>
 <tile id="6">
  <properties>
   <property name="name" value="bulkhead-x-1" />
   <property name="obstacle" value="bulkhead" />
   <property name="turned" type="int" value="7" />
  </properties>
 </tile>
 <tile id="7">
  <properties>
   <property name="name" value="bulkhead-y-1" />
   <property name="obstacle" value="bulkhead" />
   <property name="turned" type="int" value="6" />
  </properties>
 </tile>
 <tile id="8">
  <properties>
   <property name="name" value="bulkhead-x-2" />
   <property name="obstacle" value="bulkhead" />
   <property name="turned" type="int" value="9" />
  </properties>
 </tile>
 <tile id="9">
  <properties>
   <property name="name" value="bulkhead-y-2" />
   <property name="obstacle" value="bulkhead" />
   <property name="turned" type="int" value="8" />
  </properties>
 </tile>
 <tile id="10">
  <properties>
   <property name="name" value="port-x-1" />
   <property name="obstacle" value="hull_port" />
   <property name="turned" type="int" value="11" />
  </properties>
 </tile>
 <tile id="11">
  <properties>
   <property name="name" value="port-y-1" />
   <property name="obstacle" value="hull_port" />
   <property name="turned" type="int" value="10" />
  </properties>
 </tile>
 <tile id="12">
  <properties>
   <property name="name" value="console-x-1" />
   <property name="obstacle" value="console" />
   <property name="turned" type="int" value="13" />
  </properties>
 </tile>
 <tile id="13">
  <properties>
   <property name="name" value="console-y-1" />
   <property name="obstacle" value="console" />
   <property name="turned" type="int" value="12" />
  </properties>
 </tile>
 <tile id="14">
  <properties>
   <property name="light" value="cold" />
   <property name="name" value="hull-cross" />
   <property name="obstacle" value="hull" />
  </properties>
 </tile>
 <tile id="15">
  <properties>
   <property name="name" value="rib-cross" />
   <property name="obstacle" value="hull_rib" />
  </properties>
 </tile>
 <tile id="16">
  <properties>
   <property name="light" value="cold" />
   <property name="name" value="bulkhead-cross" />
   <property name="obstacle" value="bulkhead" />
  </properties>
 </tile>
 <tile id="17">
  <properties>
   <property name="name" value="cargo-1" />
   <property name="obstacle" value="cargo" />
  </properties>
 </tile>
 <tile id="18">
  <properties>
   <property name="name" value="cargo-2" />
   <property name="obstacle" value="cargo" />
  </properties>
 </tile>
 <tile id="19">
  <properties>
   <property name="name" value="cargo-3" />
   <property name="obstacle" value="cargo" />
  </properties>
 </tile>
 <tile id="20">
  <properties>
   <property name="name" value="conduit" />
   <property name="obstacle" value="conduit" />
  </properties>
  <animation>
   <frame tileid="20" duration="220" />
   <frame tileid="24" duration="220" />
   <frame tileid="25" duration="220" />
  </animation>
 </tile>
 <tile id="21">
  <properties>
   <property name="name" value="reactor" />
   <property name="obstacle" value="reactor" />
  </properties>
  <animation>
   <frame tileid="21" duration="220" />
   <frame tileid="26" duration="220" />
   <frame tileid="27" duration="220" />
   <frame tileid="28" duration="220" />
   <frame tileid="29" duration="220" />
   <frame tileid="30" duration="220" />
  </animation>
 </tile>
 <tile id="22">
  <properties>
   <property name="name" value="letters" />
  </properties>
 </tile>
 <tile id="23">
  <properties>
   <property name="name" value="hatch" />
  </properties>
 </tile>
 <tile id="24">
  <properties>
   <property name="name" value="conduit-frame-2" />
   <property name="obstacle" value="conduit" />
  </properties>
 </tile>
 <tile id="25">
  <properties>
   <property name="name" value="conduit-frame-3" />
   <property name="obstacle" value="conduit" />
  </properties>
 </tile>
 <tile id="26">
  <properties>
   <property name="name" value="reactor-frame-2" />
   <property name="obstacle" value="reactor" />
  </properties>
 </tile>
 <tile id="27">
  <properties>
   <property name="name" value="reactor-frame-3" />
   <property name="obstacle" value="reactor" />
  </properties>
 </tile>
 <tile id="28">
  <properties>
   <property name="name" value="reactor-frame-4" />
   <property name="obstacle" value="reactor" />
  </properties>
 </tile>
 <tile id="29">
  <properties>
   <property name="name" value="reactor-frame-5" />
   <property name="obstacle" value="reactor" />
  </properties>
 </tile>
 <tile id="30">
  <properties>
   <property name="name" value="reactor-frame-6" />
   <property name="obstacle" value="reactor" />
  </properties>
 </tile>
</tileset>
