<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" name="tiles" tilewidth="16" tileheight="16">
 <image source="tiles.png" width="64" height="32"/>
 <tile id="2">
  <properties><property name="collides" type="bool" value="true"/></properties>
 </tile>
 <tile id="3">
  <objectgroup><object id="1" x="0" y="0" width="3" height="16"/></objectgroup>
 </tile>
 <tile id="4">
  <animation><frame tileid="4" duration="100"/><frame tileid="5" duration="100"/></animation>
 </tile>
 <tile id="6" type="Key"/>
</tileset>
