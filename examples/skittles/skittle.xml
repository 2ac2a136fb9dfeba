<?xml version="1.0" encoding="UTF-8"?>
<diorama version="1">
  <node id="67014c5f2fb037de" name="Skittle" position="0 0.6 0" scale="0.35 1.2 0.35">
    <model src="builtin:cylinder"/>
    <material diffuse="0.97 0.95 0.9"/>
    <body mass="1.5"/>
    <skittle/>
    <node id="04149535e6d136a4" name="Band" position="0 0.25 0" scale="1.03 0.12 1.03">
      <model src="builtin:cylinder"/>
      <material diffuse="0.85 0.15 0.12"/>
    </node>
  </node>
</diorama>
