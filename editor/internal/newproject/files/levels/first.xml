<?xml version="1.0" encoding="UTF-8"?>
<diorama version="1">
  <node id="5b1f0c7e2a94d301" name="Camera" position="6 12 9" rotation="-49 27 0">
    <camera/>
  </node>
  <node id="c83e6a15f07b2d42" name="Sun" position="-5 3 -9" rotation="-50 30 0">
    <light type="sun"/>
  </node>
  <node id="f2a7d40c81e59b36" name="Environment" position="-8 3 -9">
    <environment zenith="0.55 0.62 0.74" sky-light="true" ambient-occlusion="0.8" tonemap="neutral"/>
  </node>
  <node id="1d97b4e03c5a8f63" name="Floor" scale="24 1 24">
    <model src="builtin:plane"/>
    <material diffuse="0.3 0.33 0.32"/>
  </node>
  <node id="7a2c58d9e6f01b84" name="Start" position="1 0 6">
    <start/>
  </node>
  <node id="e4068fb1739dc2a5" name="Gate" position="1 1.25 2">
    <trigger size="3 2.5 1"/>
  </node>
  <node id="39d5c0a7b82e64f6" name="Guard" position="1 0 -4" rotation="0 180 0">
    <spawner health="250" route="96b3e1f4d05c7a27"/>
  </node>
  <node id="96b3e1f4d05c7a27" name="Patrol" position="7 0 -4">
    <node id="2f7d9a6c41e8b038" name="Stop 1"/>
    <node id="b0e45c28a7f3d919" name="Stop 2" position="2 0 3"/>
    <node id="68a1f3b5c9d2e70a" name="Stop 3" position="0 0 6"/>
  </node>
</diorama>
