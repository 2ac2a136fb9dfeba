<?xml version="1.0" encoding="UTF-8"?>
<diorama version="1">
  <node id="6d8491dc113f7352" name="Windmill" position="11 0.002 4" rotation="0 -20 0">
    <model src="../models/windmill.ac"/>
    <body/>
  </node>
  <node id="bae8da01f34062eb" name="Barn" position="-3 0 -14" rotation="0 10 0">
    <model src="../models/barn.ac"/>
    <body/>
  </node>
  <node id="3c8d529290d799ca" name="Farmhouse" position="-14 0 2" rotation="0 80 0">
    <model src="../models/cottage.ac"/>
    <body/>
  </node>
  <node id="2c864fc37e919ea7" name="Hay">
    <node id="f49159d85122447d" name="Hay bale 1" position="-8 0.001 12" rotation="0 20 0">
      <model src="../models/props.ac" part="Hay bale"/>
      <body/>
    </node>
    <node id="e03c658e78c18fcd" name="Hay bale 2" position="-6.4 0.02 11.2" rotation="0 25 0">
      <model src="../models/props.ac" part="Hay bale"/>
      <body/>
    </node>
    <node id="ce94d93f81a772fd" name="Hay bale 3" position="-7 -0.008 15" rotation="0 100 0">
      <model src="../models/props.ac" part="Hay bale"/>
      <body/>
    </node>
  </node>
  <node id="29e1eb808afb326e" name="Flock">
    <node id="e6b4ae554c92aaab" name="Sheep 1" position="41 -0.812 39">
      <model src="../models/props.ac" part="Sheep"/>
    </node>
    <node id="57eafbc7fbb3e97a" name="Sheep 2" position="43.933 0.5 32.855" rotation="0 75 0">
      <model src="../models/props.ac" part="Sheep"/>
    </node>
    <node id="10c755c71d8a6117" name="Sheep 3" position="35.414 -1.898 36.391" rotation="0 150 0">
      <model src="../models/props.ac" part="Sheep"/>
    </node>
    <node id="f5961cc22bc76468" name="Sheep 4" position="46.362 0.042 40.342" rotation="0 225 0">
      <model src="../models/props.ac" part="Sheep"/>
    </node>
    <node id="946ee16578040c77" name="Sheep 5" position="39.859 0.332 27.88" rotation="0 300 0">
      <model src="../models/props.ac" part="Sheep"/>
    </node>
    <node id="e279f9867033f874" name="Sheep 6" position="35.551 -3.257 43.782" rotation="0 375 0">
      <model src="../models/props.ac" part="Sheep"/>
    </node>
    <node id="e020bdc148072be7" name="Sheep 7" position="51.564 1.062 33.755" rotation="0 450 0">
      <model src="../models/props.ac" part="Sheep"/>
    </node>
  </node>
  <node id="1e884ec42d8534ad" name="Sign" position="10 -0.552 20" rotation="0 30 0">
    <model src="../models/props.ac" part="Sign post"/>
    <node id="48d204f4257c6cc7" name="Front" position="0 2.55 0.055">
      <quad texture="../textures/sign-farm.png" size="1.8 0.56"/>
    </node>
    <node id="ea2d088bc3af8de5" name="Back" position="0 2.55 -0.055" rotation="0 180 0">
      <quad texture="../textures/sign-farm.png" size="1.8 0.56"/>
    </node>
  </node>
</diorama>
