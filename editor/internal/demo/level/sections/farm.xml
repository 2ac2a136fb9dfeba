<?xml version="1.0" encoding="UTF-8"?>
<diorama version="1">
  <node id="6d8491dc113f7352" name="Windmill" position="-8 0 13" rotation="0 10 0">
    <model src="../models/windmill.ac"/>
    <body/>
  </node>
  <node id="bae8da01f34062eb" name="Barn" position="11 0 -8" rotation="0 -25 0">
    <model src="../models/barn.ac"/>
    <body/>
  </node>
  <node id="3c8d529290d799ca" name="Farmhouse" position="-11 0 -9" rotation="0 45 0">
    <model src="../models/cottage.ac"/>
    <body/>
  </node>
  <node id="2c864fc37e919ea7" name="Hay">
    <node id="f49159d85122447d" name="Hay bale 1" position="14 0 6" rotation="0 20 0">
      <model src="../models/props.ac" part="Hay bale"/>
      <body/>
    </node>
    <node id="e03c658e78c18fcd" name="Hay bale 2" position="15.6 0 5.2" rotation="0 25 0">
      <model src="../models/props.ac" part="Hay bale"/>
      <body/>
    </node>
    <node id="ce94d93f81a772fd" name="Hay bale 3" position="15 0 9" rotation="0 100 0">
      <model src="../models/props.ac" part="Hay bale"/>
      <body/>
    </node>
  </node>
  <node id="29e1eb808afb326e" name="Flock">
    <node id="e6b4ae554c92aaab" name="Sheep 1" position="36 0.15 35">
      <model src="../models/props.ac" part="Sheep"/>
    </node>
    <node id="57eafbc7fbb3e97a" name="Sheep 2" position="38.933 1.003 28.855" rotation="0 75 0">
      <model src="../models/props.ac" part="Sheep"/>
    </node>
    <node id="10c755c71d8a6117" name="Sheep 3" position="30.414 -0.602 32.391" rotation="0 150 0">
      <model src="../models/props.ac" part="Sheep"/>
    </node>
    <node id="f5961cc22bc76468" name="Sheep 4" position="41.362 0.707 36.342" rotation="0 225 0">
      <model src="../models/props.ac" part="Sheep"/>
    </node>
    <node id="946ee16578040c77" name="Sheep 5" position="34.859 0.797 23.88" rotation="0 300 0">
      <model src="../models/props.ac" part="Sheep"/>
    </node>
    <node id="e279f9867033f874" name="Sheep 6" position="30.551 -1.931 39.782" rotation="0 375 0">
      <model src="../models/props.ac" part="Sheep"/>
    </node>
    <node id="e020bdc148072be7" name="Sheep 7" position="46.564 1.407 29.755" rotation="0 450 0">
      <model src="../models/props.ac" part="Sheep"/>
    </node>
  </node>
  <node id="1e884ec42d8534ad" name="Sign" position="11 -0.508 20" rotation="0 15 0">
    <model src="../models/props.ac" part="Sign post"/>
    <node id="48d204f4257c6cc7" name="Front" position="0 2.55 0.055">
      <quad texture="../textures/sign-farm.png" size="1.8 0.56"/>
    </node>
    <node id="ea2d088bc3af8de5" name="Back" position="0 2.55 -0.055" rotation="0 180 0">
      <quad texture="../textures/sign-farm.png" size="1.8 0.56"/>
    </node>
  </node>
</diorama>
