<?xml version="1.0" encoding="UTF-8"?>
<diorama version="1">
  <node id="1c6a0f3e8b27d945" name="Road" position="0 0 -50" scale="10 1 120">
    <model src="builtin:plane"/>
  </node>
  <node id="7be24d90a1f35c68" name="Guard" position="0 1 0">
    <patrol speed="20"/>
    <property name="motto" text="Keep walking"/>
    <property name="sight" type="number" number="15"/>
  </node>
  <node id="e9035b7c42d8a1f6" name="Outpost" position="0 0 -80">
    <section src="outpost.xml" load="30" unload="40"/>
  </node>
</diorama>
