<?xml version="1.0" encoding="UTF-8"?>
<diorama version="1">
  <node id="f2a74de452e6b438" name="Bed" position="0 -0.04 0" scale="2 0.1 2">
    <model src="builtin:cube"/>
    <material diffuse="0.4 0.38 0.36"/>
  </node>
  <node id="6513270e269e0d37" name="Flagstone" position="0 0.02 0" scale="1.9 0.02 1.9">
    <model src="builtin:cube"/>
    <material diffuse="0.62 0.6 0.56"/>
  </node>
</diorama>
