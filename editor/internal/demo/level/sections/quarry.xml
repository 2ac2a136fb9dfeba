<?xml version="1.0" encoding="UTF-8"?>
<diorama version="1">
  <node id="6c1145c9b85a224d" name="Crane" position="9 0 2" rotation="0 -50 0">
    <model src="../models/crane.ac"/>
    <body/>
  </node>
  <node id="f9f5d4a25981a397" name="Cut stone" position="0 0 2" rotation="0 40 0">
    <node id="de9a7cdb9a729017" name="Block 1" position="-1.3 0.6 0" rotation="0 -2 0" scale="1.2 1.2 1.2">
      <model src="builtin:cube"/>
      <material diffuse="0.953 0.906 0.812"/>
      <body/>
    </node>
    <node id="1ae69d628c06ada4" name="Block 2" position="0 0.6 0" scale="1.2 1.2 1.2">
      <model src="builtin:cube"/>
      <material diffuse="0.953 0.906 0.812"/>
      <body/>
    </node>
    <node id="78203f89a59033d0" name="Block 3" position="1.3 0.6 0" rotation="0 2 0" scale="1.2 1.2 1.2">
      <model src="builtin:cube"/>
      <material diffuse="0.953 0.906 0.812"/>
      <body/>
    </node>
    <node id="50c5183b0afa3080" name="Block 4" position="-0.6 1.8 0" rotation="0 -2 0" scale="1.2 1.2 1.2">
      <model src="builtin:cube"/>
      <material diffuse="0.953 0.906 0.812"/>
      <body/>
    </node>
    <node id="9fd09b0eea41ecf6" name="Block 5" position="0.7 1.8 0" scale="1.2 1.2 1.2">
      <model src="builtin:cube"/>
      <material diffuse="0.953 0.906 0.812"/>
      <body/>
    </node>
  </node>
  <node id="e4df096a88e4d471" name="Boulders">
    <node id="a59b5a90f701d59d" name="Rock 1" position="-18.875 0.352 10.897" scale="2.686 2.686 2.686">
      <model src="../models/nature.ac" part="Rock"/>
      <body/>
    </node>
    <node id="a11fcd18fc06b0e2" name="Rock 2" position="-14.656 0.225 15.717" rotation="0 50 0" scale="3.356 3.356 3.356">
      <model src="../models/nature.ac" part="Rock"/>
      <body/>
    </node>
    <node id="9b1e10646d32d994" name="Rock 3" position="-8.007 0 16.417" rotation="0 100 0" scale="4.707 4.707 4.707">
      <model src="../models/nature.ac" part="Rock"/>
      <body/>
    </node>
    <node id="4713a1b0c2b5a66e" name="Rock 4" position="-2.955 0 18.656" rotation="0 150 0" scale="4.898 4.898 4.898">
      <model src="../models/nature.ac" part="Rock"/>
      <body/>
    </node>
    <node id="af8f1199957515b9" name="Rock 5" position="2.938 0.042 20.906" rotation="0 200 0" scale="3.348 3.348 3.348">
      <model src="../models/nature.ac" part="Rock"/>
      <body/>
    </node>
    <node id="cf6648631c5c00f8" name="Rock 6" position="8.433 0.206 18.086" rotation="0 250 0" scale="2.882 2.882 2.882">
      <model src="../models/nature.ac" part="Rock"/>
      <body/>
    </node>
    <node id="ceadc013c89f7a61" name="Rock 7" position="14.404 2.495 15.997" rotation="0 300 0" scale="4.895 4.895 4.895">
      <model src="../models/nature.ac" part="Rock"/>
      <body/>
    </node>
    <node id="0b7558dd39a4c3f9" name="Rock 8" position="16.588 0 9.967" rotation="0 350 0" scale="4.897 4.897 4.897">
      <model src="../models/nature.ac" part="Rock"/>
      <body/>
    </node>
    <node id="4d004ae5f5571af3" name="Rock 9" position="20.295 1.025 5.06" rotation="0 400 0" scale="2.286 2.286 2.286">
      <model src="../models/nature.ac" part="Rock"/>
      <body/>
    </node>
    <node id="2a6eee055cfd864c" name="Rock 10" position="20.314 0.491 -1.065" rotation="0 450 0" scale="3.067 3.067 3.067">
      <model src="../models/nature.ac" part="Rock"/>
      <body/>
    </node>
    <node id="12a46a88d94f35fd" name="Rock 11" position="18.767 0 -6.831" rotation="0 500 0" scale="3.147 3.147 3.147">
      <model src="../models/nature.ac" part="Rock"/>
      <body/>
    </node>
    <node id="715a76823da68053" name="Rock 12" position="16.829 0.363 -12.681" rotation="0 550 0" scale="2.357 2.357 2.357">
      <model src="../models/nature.ac" part="Rock"/>
      <body/>
    </node>
    <node id="daeb6edf566a71e5" name="Rock 13" position="11.006 0 -15.148" rotation="0 600 0" scale="4.675 4.675 4.675">
      <model src="../models/nature.ac" part="Rock"/>
      <body/>
    </node>
    <node id="220c218954c5cc10" name="Rock 14" position="7.128 0.484 -20.702" rotation="0 650 0" scale="2.095 2.095 2.095">
      <model src="../models/nature.ac" part="Rock"/>
      <body/>
    </node>
  </node>
  <node id="ef35e878ffe7564f" name="Hut" position="-13 0 3" rotation="0 100 0" scale="0.8 0.8 0.8">
    <model src="../models/cottage.ac"/>
    <material name="Plaster" diffuse="0.624 0.706 0.769"/>
    <body/>
  </node>
  <node id="6aedb96b886867c9" name="Barrels">
    <node id="4e0551124d4bb228" name="Barrel 1" position="-9 0 -1">
      <model src="../models/props.ac" part="Barrel"/>
      <body shape="hull" mass="25"/>
    </node>
    <node id="ada49594bd830018" name="Barrel 2" position="-9.6 0 -1.6">
      <model src="../models/props.ac" part="Barrel"/>
      <body shape="hull" mass="25"/>
    </node>
  </node>
  <node id="e563c6f9327fd5e9" name="Sign" position="-5 0 -18" rotation="0 -150 0">
    <model src="../models/props.ac" part="Sign post"/>
    <node id="bbad753fb1aa4e75" name="Front" position="0 2.55 0.055">
      <quad texture="../textures/sign-quarry.png" size="1.8 0.56"/>
    </node>
    <node id="87d61ffdd9a132cb" name="Back" position="0 2.55 -0.055" rotation="0 180 0">
      <quad texture="../textures/sign-quarry.png" size="1.8 0.56"/>
    </node>
  </node>
</diorama>
