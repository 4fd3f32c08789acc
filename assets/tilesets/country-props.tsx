<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" tiledversion="1.8.2" name="country-props" tilewidth="96" tileheight="144" tilecount="20" columns="10">
 <tileoffset x="-16" y="20" />
 <grid orientation="isometric" width="64" height="32" />
 <image source="country-props.png" width="960" height="288" />
 <tile id="0">
  <properties>
   <property name="becomes" type="int" value="5" />
   <property name="name" value="autumn-oak-1" />
   <property name="obstacle" value="tree" />
  </properties>
 </tile>
 <tile id="1">
  <properties>
   <property name="becomes" type="int" value="5" />
   <property name="name" value="autumn-oak-2" />
   <property name="obstacle" value="tree" />
  </properties>
 </tile>
 <tile id="2">
  <properties>
   <property name="becomes" type="int" value="5" />
   <property name="name" value="autumn-oak-3" />
   <property name="obstacle" value="tree" />
  </properties>
 </tile>
 <tile id="3">
  <properties>
   <property name="becomes" type="int" value="5" />
   <property name="name" value="willow-1" />
   <property name="obstacle" value="tree" />
  </properties>
 </tile>
 <tile id="4">
  <properties>
   <property name="becomes" type="int" value="5" />
   <property name="name" value="willow-2" />
   <property name="obstacle" value="tree" />
  </properties>
 </tile>
 <tile id="5">
  <properties>
   <property name="name" value="stump-1" />
  </properties>
 </tile>
 <tile id="6">
  <properties>
   <property name="name" value="gorse-1" />
  </properties>
 </tile>
 <tile id="7">
  <properties>
   <property name="name" value="gorse-2" />
  </properties>
 </tile>
 <tile id="8">
  <properties>
   <property name="name" value="marram-1" />
  </properties>
 </tile>
 <tile id="9">
  <properties>
   <property name="name" value="marram-2" />
  </properties>
 </tile>
 <tile id="10">
  <properties>
   <property name="name" value="wrack-1" />
  </properties>
 </tile>
 <tile id="11">
  <properties>
   <property name="name" value="wrack-2" />
  </properties>
 </tile>
 <tile id="12">
  <properties>
   <property name="name" value="wrack-3" />
  </properties>
 </tile>
 <tile id="13">
  <properties>
   <property name="name" value="wreck-1" />
   <property name="obstacle" value="wreck" />
  </properties>
 </tile>
 <tile id="14">
  <properties>
   <property name="name" value="wreck-2" />
   <property name="obstacle" value="wreck" />
  </properties>
 </tile>
 <tile id="15">
  <properties>
   <property name="name" value="tent-1" />
   <property name="obstacle" value="tent" />
  </properties>
 </tile>
 <tile id="16">
  <properties>
   <property name="name" value="tent-2" />
   <property name="obstacle" value="tent" />
  </properties>
 </tile>
 <tile id="17">
  <properties>
   <property name="name" value="tent-3" />
   <property name="obstacle" value="tent" />
  </properties>
 </tile>
 <tile id="18">
  <properties>
   <property name="name" value="haystack-1" />
   <property name="obstacle" value="haystack" />
  </properties>
 </tile>
 <tile id="19">
  <properties>
   <property name="light" value="lamp" />
   <property name="name" value="lantern" />
  </properties>
 </tile>
</tileset>
