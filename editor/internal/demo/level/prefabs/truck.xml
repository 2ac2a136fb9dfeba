<?xml version="1.0" encoding="UTF-8"?>
<diorama version="1">
  <node id="cb3e9bd68badeb31" name="Body">
    <model src="../models/truck.ac"/>
    <material name="Glass" reflectivity="0.16"/>
  </node>
  <node id="c09a8e9a541647ad" name="Wheels">
    <node id="0c41ad961d91bffe" name="Front left" position="1.05 0.52 2.2">
      <model src="../models/wheel.ac"/>
    </node>
    <node id="f3a27998980fc590" name="Front right" position="-1.05 0.52 2.2" rotation="0 180 0">
      <model src="../models/wheel.ac"/>
    </node>
    <node id="d968e9a0f47edec1" name="Rear left" position="1.05 0.52 -1.8">
      <model src="../models/wheel.ac"/>
    </node>
    <node id="ae78e11eea1d03b2" name="Rear right" position="-1.05 0.52 -1.8" rotation="0 180 0">
      <model src="../models/wheel.ac"/>
    </node>
  </node>
</diorama>
