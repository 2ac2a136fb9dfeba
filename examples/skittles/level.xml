<?xml version="1.0" encoding="UTF-8"?>
<diorama version="1">
  <node id="2bee37410d7c179a" name="Camera" position="0 1.65 4" rotation="-15 0 0">
    <camera/>
  </node>
  <node id="c968cb410ef9a4ac" name="Sun" rotation="-50 40 0">
    <light type="sun"/>
  </node>
  <node id="77eabcc4ee860d05" name="Sky">
    <environment/>
  </node>
  <node id="179208f70655e912" name="Lawn" position="0 -0.52 0" scale="60 1 60">
    <model src="builtin:cube"/>
    <material diffuse="0.36 0.55 0.28"/>
  </node>
  <node id="b6ab61c59051a511" name="Lane" position="0 -0.1 -1" scale="4 0.2 12">
    <model src="builtin:cube"/>
    <material diffuse="0.8 0.64 0.42"/>
  </node>
  <node id="85118babfdb65f92" name="Wall" position="0 1 -7.2" scale="6 2 0.4">
    <model src="builtin:cube"/>
    <material diffuse="0.55 0.3 0.24"/>
  </node>
  <node id="59de353161e9e107" name="Stand" position="0 0.4 2" scale="2.2 0.8 0.5">
    <model src="builtin:cube"/>
    <material diffuse="0.35 0.27 0.2"/>
  </node>
  <node id="7dd88fc5750a6997" name="Ball 1" position="0 1.025 2" scale="0.45 0.45 0.45">
    <model src="builtin:sphere"/>
    <material diffuse="0.12 0.3 0.8"/>
    <body shape="sphere" mass="7" bounce="0.2"/>
  </node>
  <node id="08094ccca1123aa3" name="Ball 2" position="-0.75 1.025 2" scale="0.45 0.45 0.45">
    <model src="builtin:sphere"/>
    <material diffuse="0.12 0.3 0.8"/>
    <body shape="sphere" mass="7" bounce="0.2"/>
  </node>
  <node id="885b5691b5b8e9b9" name="Ball 3" position="0.75 1.025 2" scale="0.45 0.45 0.45">
    <model src="builtin:sphere"/>
    <material diffuse="0.12 0.3 0.8"/>
    <body shape="sphere" mass="7" bounce="0.2"/>
  </node>
  <node id="2c957d2fbd20f234" name="Skittle 1" position="0 0 -3.5">
    <prefab src="skittle.xml"/>
  </node>
  <node id="83ae5c6b0fc584ef" name="Skittle 2" position="-0.3 0 -4.1">
    <prefab src="skittle.xml"/>
  </node>
  <node id="9f08df946e5a320e" name="Skittle 3" position="0.3 0 -4.1">
    <prefab src="skittle.xml"/>
  </node>
  <node id="fb45d33aa0cad976" name="Skittle 4" position="-0.6 0 -4.7">
    <prefab src="skittle.xml"/>
  </node>
  <node id="e47aa37846a39aaf" name="Kingpin" position="0 0.7 -4.7" scale="0.35 1.4 0.35">
    <model src="builtin:cylinder"/>
    <material diffuse="0.95 0.72 0.15"/>
    <body mass="2"/>
    <skittle points="5" lean="60"/>
  </node>
  <node id="da739454eb67267a" name="Skittle 5" position="0.6 0 -4.7">
    <prefab src="skittle.xml"/>
    <override node="67014c5f2fb037de" component="skittle" field="points" value="2"/>
    <override node="04149535e6d136a4" component="material" field="diffuse" value="0.12 0.3 0.8"/>
  </node>
</diorama>
