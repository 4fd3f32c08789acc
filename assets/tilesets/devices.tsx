<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" tiledversion="1.8.2" name="devices" tilewidth="96" tileheight="124" tilecount="17" columns="7" objectalignment="bottom">
 <tileoffset x="0" y="16" />
 <grid orientation="isometric" width="64" height="32" />
 <image source="devices.png" width="672" height="372" />
 <tile id="0" type="device">
  <properties>
   <property name="kind" value="chest" />
  </properties>
 </tile>
 <tile id="1" type="device">
  <properties>
   <property name="kind" value="open_chest" />
  </properties>
 </tile>
 <tile id="2" type="device">
  <properties>
   <property name="kind" value="captives" />
  </properties>
 </tile>
 <tile id="3" type="device">
  <properties>
   <property name="kind" value="stores" />
  </properties>
 </tile>
 <tile id="4" type="device">
  <properties>
   <property name="kind" value="brazier" />
  </properties>
 </tile>
 <tile id="5" type="device">
  <properties>
   <property name="kind" value="cold_brazier" />
  </properties>
 </tile>
 <tile id="6" type="device">
  <properties>
   <property name="kind" value="swivel_gun" />
  </properties>
 </tile>
 <tile id="7" type="device">
  <properties>
   <property name="kind" value="mortar" />
  </properties>
 </tile>
 <tile id="8" type="device">
  <properties>
   <property name="kind" value="lever" />
  </properties>
 </tile>
 <tile id="9" type="device">
  <properties>
   <property name="kind" value="pulled_lever" />
  </properties>
 </tile>
 <tile id="10" type="device">
  <properties>
   <property name="kind" value="gate" />
  </properties>
 </tile>
 <tile id="11" type="device">
  <properties>
   <property name="kind" value="open_gate" />
  </properties>
 </tile>
 <tile id="12" type="device">
  <properties>
   <property name="kind" value="blasting_charge" />
  </properties>
 </tile>
 <tile id="13" type="device">
  <properties>
   <property name="kind" value="crane" />
  </properties>
 </tile>
 <tile id="14" type="device">
  <properties>
   <property name="kind" value="idle_crane" />
  </properties>
 </tile>
 <tile id="15" type="device">
  <properties>
   <property name="kind" value="door" />
  </properties>
 </tile>
 <tile id="16" type="device">
  <properties>
   <property name="kind" value="open_door" />
  </properties>
 </tile>
</tileset>
