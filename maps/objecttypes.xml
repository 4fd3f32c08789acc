<?xml version="1.0" encoding="UTF-8"?>
<objecttypes>
 <objecttype name="ground tile" color="#a0a0a4">
  <property name="terrain" type="string" propertytype="GroundTerrain" default="" />
  <property name="obstacle" type="string" propertytype="Obstacle" default="" />
  <property name="elevation" type="string" propertytype="Elevation" default="" />
  <property name="light" type="string" propertytype="Light" default="" />
  <property name="hp" type="string" default="" />
  <property name="becomes" type="string" default="" />
  <property name="light_radius" type="string" default="" />
  <property name="turned" type="string" default="" />
 </objecttype>
 <objecttype name="fleet tile" color="#a0a0a4">
  <property name="terrain" type="string" propertytype="FleetTerrain" default="" />
 </objecttype>
 <objecttype name="sea tile" color="#a0a0a4">
  <property name="terrain" type="string" propertytype="SeaTerrain" default="" />
  <property name="improvement" type="string" propertytype="Improvements" default="" />
  <property name="resource" type="string" propertytype="Resource" default="" />
  <property name="river" type="bool" default="false" />
  <property name="pollution" type="bool" default="false" />
 </objecttype>
 <objecttype name="unit" color="#e8553f">
  <property name="kind" type="string" propertytype="UnitKind" default="" />
  <property name="side" type="string" propertytype="Side" default="" />
  <property name="level" type="string" default="" />
  <property name="role" type="string" propertytype="Role" default="" />
 </objecttype>
 <objecttype name="deploy" color="#72b8ff">
  <property name="side" type="string" propertytype="Side" default="" />
 </objecttype>
 <objecttype name="goal" color="#ffe066">
  <property name="side" type="string" propertytype="Side" default="" />
 </objecttype>
 <objecttype name="device" color="#5fd4c4">
  <property name="kind" type="string" propertytype="Obstacle" default="" />
  <property name="works" type="string" default="" />
 </objecttype>
 <objecttype name="side_goal" color="#b8f0a0">
  <property name="task" type="string" propertytype="Task" default="" />
  <property name="side" type="string" propertytype="Side" default="" />
  <property name="who" type="string" default="" />
  <property name="count" type="string" default="" />
  <property name="by_round" type="string" default="" />
  <property name="experience" type="string" default="" />
  <property name="gold" type="string" default="" />
  <property name="gear" type="string" default="" />
 </objecttype>
 <objecttype name="town" color="#ffba3a">
  <property name="side" type="string" propertytype="Side" default="" />
  <property name="capital" type="bool" default="false" />
  <property name="citizens" type="string" default="" />
  <property name="buildings" type="string" propertytype="Buildings" default="" />
  <property name="exports" type="string" propertytype="Goods" default="" />
  <property name="imports" type="string" propertytype="Goods" default="" />
  <property name="garrison" type="string" default="" />
  <property name="map" type="string" default="" />
  <property name="loot" type="string" default="" />
  <property name="recruit" type="string" propertytype="Hero" default="" />
  <property name="sky_lift" type="bool" default="false" />
  <property name="land" type="string" propertytype="Land" default="" />
 </objecttype>
 <objecttype name="spawn" color="#b76ef0">
  <property name="kind" type="string" propertytype="WildKind" default="" />
  <property name="aggressive" type="bool" default="false" />
  <property name="every" type="string" default="" />
 </objecttype>
 <objecttype name="safe" color="#6fdc8c" />
 <objecttype name="site" color="#f08ac0">
  <property name="map" type="string" default="" />
  <property name="loot" type="string" default="" />
  <property name="recruit" type="string" propertytype="Hero" default="" />
 </objecttype>
 <objecttype name="relay" color="#6fdcd0">
  <property name="side" type="string" propertytype="Side" default="" />
  <property name="percent" type="string" default="" />
 </objecttype>
 <objecttype name="station" color="#ffe066">
  <property name="percent" type="string" default="" />
 </objecttype>
 <objecttype name="convoy" color="#ffba3a">
  <property name="side" type="string" propertytype="Side" default="" />
  <property name="to" type="string" default="" />
  <property name="percent" type="string" default="" />
 </objecttype>
 <objecttype name="storm" color="#72b8ff">
  <property name="drift" type="string" propertytype="Drift" default="" />
 </objecttype>
 <objecttype name="breach" color="#c98f5a" />
</objecttypes>
