<?xml version="1.0" encoding="UTF-8"?>
<diorama version="1" camera="1c90a1048412212f">
  <node id="1c90a1048412212f" name="Camera" position="8 3 16" rotation="-4 25 0">
    <camera/>
  </node>
  <node id="e86b84ef0ff61fc1" name="Sun" rotation="-28 -35 0">
    <light type="sun"/>
  </node>
  <node id="e4e0fcad922f2e1d" name="Sky">
    <environment/>
  </node>
  <node id="deb5530a8017be59" name="Yard" scale="60 60 60">
    <model src="builtin:plane"/>
  </node>
  <node id="8e9be12819d1a176" name="Vehicles">
    <node id="ac94da9c5644ffa6" name="Bus 1" position="-5 0 0">
      <prefab src="prefabs/bus.xml"/>
    </node>
    <node id="38bd47ca0f97f8a1" name="Bus 2">
      <prefab src="prefabs/bus.xml"/>
    </node>
    <node id="e0435e4cd670bf4a" name="Bus 3" position="5 0 0">
      <prefab src="prefabs/bus.xml"/>
    </node>
    <node id="6ed2751333e21553" name="Truck" position="-9 0 4" rotation="0 40 0">
      <prefab src="prefabs/truck.xml"/>
    </node>
  </node>
</diorama>
