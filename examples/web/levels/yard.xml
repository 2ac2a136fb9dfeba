<?xml version="1.0" encoding="UTF-8"?>
<diorama version="1">
  <node id="5b1c07e2a94d3f60" name="Environment" position="-4 4 4">
    <environment fog="90"/>
  </node>
  <node id="c83f5a1d6e027b94" name="Sun" position="4 6 4" rotation="-50 30 0">
    <light type="sun" colour="1 0.96 0.88" intensity="0.8"/>
  </node>
  <node id="17ad90c4f3b8e265" name="Start" position="0 0 6">
    <start/>
  </node>
  <node id="e4096b7c21d5a8f3" name="Ground" position="0 -0.25 -2">
    <block size="16 0.5 24"/>
  </node>
  <node id="9f62d8e0b5471c3a" name="Wall" position="0 2.5 -2">
    <block size="16 5 0.4"/>
    <node id="3a7e41f9c60d82b5" name="Doorway" position="0 -1.3 0">
      <block size="1.6 2.4 1" cut="true"/>
    </node>
  </node>
  <node id="d05b3c86e79a14f2" name="Door" position="0 1.2 -2" scale="1.6 2.4 0.15">
    <model src="builtin:cube"/>
    <material diffuse="0.75 0.4 0.15"/>
    <door trigger="68c4f7a3092be5d1"/>
  </node>
  <node id="68c4f7a3092be5d1" name="Doorstep" position="0 1 -2">
    <trigger size="3 2 5"/>
  </node>
  <node id="b29e0d57a8c1643f" name="Far wall" position="0 1 -10">
    <block size="16 2 0.4"/>
  </node>
  <node id="41f8a6b2d3e07c95" name="Crate" position="-3 0.5 1" rotation="0 25 0">
    <model src="builtin:cube"/>
    <material diffuse="0.55 0.45 0.3"/>
    <body shape="box"/>
  </node>
  <node id="7c3d92e5f1a06b48" name="Posts" position="5 0 0">
    <path smooth="false"/>
    <repeat src="builtin:cylinder" spacing="1" offset="0 0.5 0" scale="0.2 1 0.2"/>
    <node id="f6a15c08b4d7e923" name="From" position="0 0 8"/>
    <node id="2e87b4d19c5f30a6" name="To" position="0 0 -1"/>
  </node>
</diorama>
