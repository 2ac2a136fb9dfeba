<?xml version="1.0" encoding="UTF-8"?>
<diorama version="1">
  <node id="127e9fd9246674ce" name="Body">
    <model src="../models/bus.ac"/>
    <material name="Glass" reflectivity="0.16"/>
  </node>
  <node id="2a630f96234a0837" name="Wheels">
    <node id="6f900ed946e32285" name="Front left" position="1.13 0.52 2.7">
      <model src="../models/wheel.ac"/>
    </node>
    <node id="e243e3e1a29b2174" name="Front right" position="-1.13 0.52 2.7" rotation="0 180 0">
      <model src="../models/wheel.ac"/>
    </node>
    <node id="2d549b1022697522" name="Rear left" position="1.13 0.52 -2.5">
      <model src="../models/wheel.ac"/>
    </node>
    <node id="dea9af6434f372ae" name="Rear right" position="-1.13 0.52 -2.5" rotation="0 180 0">
      <model src="../models/wheel.ac"/>
    </node>
  </node>
</diorama>
