<?xml version="1.0" encoding="UTF-8"?>
<diorama version="1">
  <node id="a0c3b713ffd75987" name="Lighthouse" position="-15 -0.104 20" rotation="0 150 0">
    <model src="../models/lighthouse.ac"/>
    <body/>
    <node id="0f4929c3196ddd2f" name="Beacon" position="0 11.9 0">
      <light colour="1 0.784 0.471" range="12" local-shadows="true"/>
    </node>
  </node>
  <node id="c6c5998a9c75535f" name="Camp">
    <node id="f38c43b560cfef95" name="Tent 1" position="16 0 2" rotation="0 -70 0">
      <model src="../models/props.ac" part="Tent"/>
      <body/>
    </node>
    <node id="ccff99214b868840" name="Tent 2" position="13 0 -4" rotation="0 -30 0">
      <model src="../models/props.ac" part="Tent"/>
      <body/>
      <material name="Orange" diffuse="0.165 0.561 0.58"/>
    </node>
    <node id="913d77a898791645" name="Campfire" position="10.5 0 3">
      <model src="../models/props.ac" part="Campfire"/>
      <node id="f6b4b32c272cabd5" name="Flames" position="0 0.3 0">
        <emitter rate="24" life="0.9" speed="1.3" spread="14" size="0.7" end-size="0.15" colour="1 0.69 0.188" end-colour="0.878 0.188 0.063" opacity="0.5" additive="true"/>
        <light colour="1 0.784 0.471" range="6" local-shadows="true"/>
      </node>
    </node>
    <node id="38c8252d9212e2ba" name="Bench" position="10.5 0 6" rotation="0 180 0">
      <model src="../models/props.ac" part="Bench"/>
    </node>
  </node>
  <node id="c9197390fc67b78b" name="Jetty" position="3 -0.141 11">
    <model src="../models/props.ac" part="Jetty"/>
    <body/>
  </node>
  <node id="a813bd957cc19eb1" name="Boat" position="8 -0.43 24" rotation="0 50 0">
    <model src="../models/props.ac" part="Boat"/>
  </node>
  <node id="038ac1408d44d3ad" name="Sign" position="-3 0 -10" rotation="0 170 0">
    <model src="../models/props.ac" part="Sign post"/>
    <node id="025facbf422306b6" name="Front" position="0 2.55 0.055">
      <quad texture="../textures/sign-lakeside.png" size="1.8 0.56"/>
    </node>
    <node id="3d8dd16805b6c594" name="Back" position="0 2.55 -0.055" rotation="0 180 0">
      <quad texture="../textures/sign-lakeside.png" size="1.8 0.56"/>
    </node>
  </node>
</diorama>
