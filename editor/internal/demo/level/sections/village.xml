<?xml version="1.0" encoding="UTF-8"?>
<diorama version="1">
  <node id="fe8f1bac2d4b2e9b" name="Church" position="-12 0 -13" rotation="0 20 0">
    <model src="../models/church.ac"/>
    <body/>
  </node>
  <node id="c4f1c25165c7b971" name="Cottages">
    <node id="09b94d3a01e45b04" name="Cottage 1" position="16 0 -4" rotation="0 -70 0">
      <model src="../models/cottage.ac"/>
      <material name="Plaster" diffuse="0.965 0.827 0.42"/>
      <body/>
    </node>
    <node id="67927d03dc8656a5" name="Cottage 2" position="8 0 -16" rotation="0 -20 0">
      <model src="../models/cottage.ac"/>
      <material name="Plaster" diffuse="0.949 0.702 0.643"/>
      <body/>
    </node>
    <node id="4db95429b6d55e89" name="Cottage 3" position="2 -0.026 17" rotation="0 185 0">
      <model src="../models/cottage.ac"/>
      <material name="Plaster" diffuse="0.663 0.827 0.91"/>
      <body/>
    </node>
    <node id="699553afce61c975" name="Cottage 4" position="-10 0 15" rotation="0 150 0">
      <model src="../models/cottage.ac"/>
      <material name="Plaster" diffuse="0.953 0.906 0.812"/>
      <body/>
    </node>
    <node id="10838c2f9803f8ab" name="Cottage 5" position="-18 0 5" rotation="0 105 0">
      <model src="../models/cottage.ac"/>
      <material name="Plaster" diffuse="0.725 0.859 0.659"/>
      <body/>
    </node>
  </node>
  <node id="7acbd8a403d2fbbc" name="Well" position="-1 -0.03 -1" rotation="0 30 0">
    <model src="../models/props.ac" part="Well"/>
    <body/>
  </node>
  <node id="d680013d507d264e" name="Bench" position="-6 -0.017 2" rotation="0 110 0">
    <model src="../models/props.ac" part="Bench"/>
  </node>
  <node id="a7a81fc9c21d745d" name="Lamp post" position="6 -0.026 -5" rotation="0 -50 0">
    <model src="../models/props.ac" part="Lamp post"/>
  </node>
  <node id="4a16fd46552ba312" name="Sign" position="19 -0.681 14" rotation="0 45 0">
    <model src="../models/props.ac" part="Sign post"/>
    <node id="26f78a466157b2ea" name="Front" position="0 2.55 0.055">
      <quad texture="../textures/sign-village.png" size="1.8 0.56"/>
    </node>
    <node id="286ac2e05eff4b21" name="Back" position="0 2.55 -0.055" rotation="0 180 0">
      <quad texture="../textures/sign-village.png" size="1.8 0.56"/>
    </node>
  </node>
</diorama>
