<?xml version="1.0" encoding="UTF-8"?>
<diorama version="1">
  <node id="36f675cc81e74ef5" name="Left jamb" position="-0.85 1.15 0" scale="0.3 2.3 0.28">
    <model src="builtin:cube"/>
    <material diffuse="0.42 0.28 0.18"/>
  </node>
  <node id="1600a35a099950d8" name="Right jamb" position="0.85 1.15 0" scale="0.3 2.3 0.28">
    <model src="builtin:cube"/>
    <material diffuse="0.42 0.28 0.18"/>
  </node>
  <node id="6b0d549b6f03675a" name="Beam" position="0 2.4 0" scale="2 0.2 0.32">
    <model src="builtin:cube"/>
    <material diffuse="0.42 0.28 0.18"/>
  </node>
</diorama>
