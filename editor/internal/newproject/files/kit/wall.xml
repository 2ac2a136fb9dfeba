<?xml version="1.0" encoding="UTF-8"?>
<diorama version="1">
  <node id="0c5c7fd0a6a3a450" name="Plinth" position="0 0.25 0" scale="1.8 0.5 0.26">
    <model src="builtin:cube"/>
    <material diffuse="0.4 0.38 0.36"/>
  </node>
  <node id="d23f0824128b2f33" name="Plaster" position="0 1.4 0" scale="1.8 1.8 0.2">
    <model src="builtin:cube"/>
    <material diffuse="0.86 0.8 0.68"/>
  </node>
  <node id="1818e811892f902b" name="Left post" position="-0.95 1.15 0" scale="0.1 2.3 0.28">
    <model src="builtin:cube"/>
    <material diffuse="0.42 0.28 0.18"/>
  </node>
  <node id="9531985d5d9dc9f8" name="Right post" position="0.95 1.15 0" scale="0.1 2.3 0.28">
    <model src="builtin:cube"/>
    <material diffuse="0.42 0.28 0.18"/>
  </node>
  <node id="e8e25d940ed90475" name="Beam" position="0 2.4 0" scale="2 0.2 0.32">
    <model src="builtin:cube"/>
    <material diffuse="0.42 0.28 0.18"/>
  </node>
</diorama>
