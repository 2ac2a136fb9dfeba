<?xml version="1.0" encoding="UTF-8"?>
<diorama version="1">
  <node id="48d1f6a29c0e73b5" name="Gate" position="0 2 0" scale="10 4 1">
    <model src="builtin:cube"/>
  </node>
</diorama>
