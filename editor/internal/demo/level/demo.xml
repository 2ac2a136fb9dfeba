<?xml version="1.0" encoding="UTF-8"?>
<diorama version="1" camera="1e2fe2506ae2244d">
  <node id="85eea8adfa6ef8f6" name="Cameras">
    <node id="1e2fe2506ae2244d" name="Lookout" position="19 4.2 33" rotation="1 24 0">
      <camera fov="46" near="0.25" far="1200"/>
    </node>
    <node id="a662d96b96e6d17b" name="Aerial" position="62 46 78" rotation="-22 36 0">
      <camera fov="46" near="0.25" far="1200"/>
    </node>
    <node id="e4d30108304c3fd7" name="Forecourt" position="-15 2 11" rotation="5 -42 0">
      <camera fov="46" near="0.25" far="1200"/>
    </node>
  </node>
  <node id="852c0bb6dd29d02f" name="Atmosphere">
    <node id="110e19d3d054c59c" name="Sky" position="0 30 0">
      <environment ambient="0.69 0.729 0.831" sky="panorama" panorama="textures/sky.png" fog="1000" fog-colour="0.812 0.878 0.941" sky-light="true" ambient-occlusion="1" tonemap="neutral"/>
    </node>
    <node id="a53a04293fa056f2" name="Sun" position="20 26 10" rotation="-26 -27 0">
      <light type="sun" colour="1 0.906 0.761" intensity="1.5"/>
    </node>
  </node>
  <node id="f250c99fe4530e50" name="Landscape">
    <node id="115a412441c185bb" name="Ground">
      <terrain size="336" resolution="113" source="noise" height="14" seed="7" roughness="0.4" layer1="textures/grass.png" layer2="textures/dirt.png" layer3="textures/rock.png" layer4="textures/meadow.png" tiling="18" cliff="38" file="demo.terrain"/>
    </node>
    <node id="cd9fb6fc3cd1fcaf" name="Woods">
      <model src="compiled/scenery.forest"/>
    </node>
    <node id="b699457fafa74695" name="Road" position="-82 0.18 56">
      <path/>
      <grade width="9" falloff="3"/>
      <sweep width="7" height="0.12" material="Asphalt"/>
      <sweep width="7.8" height="0.06" material="Stone"/>
      <sweep width="0.13" offset="3.15 0.12" material="White"/>
      <repeat src="builtin:plane" spacing="5.6" fit="between" offset="0 0.14 0" scale="0.16 1 2.8"/>
      <material diffuse="0.945 0.941 0.918"/>
      <material name="Asphalt" diffuse="0.365 0.384 0.431"/>
      <material name="Stone" diffuse="0.663 0.647 0.624"/>
      <body/>
      <node id="b1eb3a2e7e86dbfc" name="Point 1"/>
      <node id="5ee842a32c0655c1" name="Point 2" position="4 0 -18"/>
      <node id="8915a6091b74ed2f" name="Point 3" position="16 0 -35"/>
      <node id="eb60faff7f63cf93" name="Point 4" position="36 0 -42.5"/>
      <node id="2f29af359911fa4b" name="Point 5" position="54 0 -42.5"/>
      <node id="9bd626c6692c521a" name="Point 6" position="82 0 -42.5"/>
      <node id="9e49e3ea4e73298f" name="Point 7" position="110 0 -42.5"/>
      <node id="6e708075ad9c7035" name="Point 8" position="128 0 -42.5"/>
      <node id="e83fad0c9160ea67" name="Point 9" position="148 0 -35"/>
      <node id="00e7ed0f59381567" name="Point 10" position="164 0 -18"/>
      <node id="d7b8b18426ef37af" name="Point 11" position="174 0 -2"/>
    </node>
    <node id="eb97bde8d59b0876" name="Fences">
      <node id="3c5738a6797989f3" name="Paddock fence" position="68 5.928 -29">
        <path closed="true"/>
        <repeat src="models/nature.ac" part="Post" spacing="3" fit="even" upright="true" ground="true"/>
        <repeat src="models/nature.ac" part="Rails" spacing="3" fit="between" ground="true"/>
        <body/>
        <node id="3cbd34ffdecfaef1" name="Point 1"/>
        <node id="7db9041901a2e78a" name="Point 2" position="10.607 2.693 -4.393"/>
        <node id="a091b8839fa69ef7" name="Point 3" position="15 3.957 -15"/>
        <node id="b4383b4d1b4bddd7" name="Point 4" position="10.607 4.813 -25.607"/>
        <node id="472f5a33fe16d84e" name="Point 5" position="0 4.089 -30"/>
        <node id="fe3af8edeb9963e5" name="Point 6" position="-10.607 2.313 -25.607"/>
        <node id="6124b7da1266db83" name="Point 7" position="-15 -1.287 -15"/>
        <node id="7d750160b9a19663" name="Point 8" position="-10.607 -2.074 -4.393"/>
      </node>
      <node id="0bd8a0306d684646" name="Lane fence" position="39.248 0.182 4.717">
        <path/>
        <repeat src="models/nature.ac" part="Post" spacing="3" fit="even" upright="true" ground="true"/>
        <repeat src="models/nature.ac" part="Rails" spacing="3" fit="between" ground="true"/>
        <body/>
        <node id="e4e15ded1dc385e5" name="Point 1"/>
        <node id="7f55bb9978a0aae0" name="Point 2" position="2.689 0.585 -13.307"/>
        <node id="684a845118680228" name="Point 3" position="3.054 1.989 -26.875"/>
        <node id="5946e42e3ae455cf" name="Point 4" position="1.51 4.026 -40.908"/>
        <node id="5ee27d03efc4b3f9" name="Point 5" position="-3.358 6.701 -52.392"/>
      </node>
      <node id="4fe32d8ebd2222bc" name="Pond fence" position="13 0.18 19.4">
        <path/>
        <repeat src="models/nature.ac" part="Post" spacing="3" fit="even" upright="true" ground="true"/>
        <repeat src="models/nature.ac" part="Rails" spacing="3" fit="between" ground="true"/>
        <body/>
        <node id="33484f72664ca20d" name="Point 1"/>
        <node id="4047c0f86c945918" name="Point 2" position="14 0 0"/>
      </node>
    </node>
    <node id="1d1c053a388f591b" name="Pond" position="6.5 -0.25 24.5" scale="22 22 22">
      <model src="builtin:plane"/>
      <material diffuse="0.122 0.561 0.682" shininess="8000" reflectivity="0.2" shader="shaders/water.glsl" parameters="ripple 0.05"/>
    </node>
    <node id="3db90375da77ba5a" name="Ducks" position="7 -0.25 23.5">
      <node id="df297e535e0ed8c6" name="Duck 1" rotation="0 100 0">
        <model src="models/props.ac" part="Duck"/>
      </node>
      <node id="3962db45b9d224b0" name="Duck 2" position="-0.7 0 0.2" rotation="0 90 0" scale="0.5 0.5 0.5">
        <model src="models/props.ac" part="Duck"/>
      </node>
      <node id="a60a9fb9f9961f25" name="Duck 3" position="-1.2 0 0.1" rotation="0 110 0" scale="0.5 0.5 0.5">
        <model src="models/props.ac" part="Duck"/>
      </node>
    </node>
    <node id="ce3dd8d5bcb53444" name="Lake" position="-80 -0.25 98" scale="68 68 68">
      <model src="builtin:plane"/>
      <material diffuse="0.122 0.561 0.682" shininess="8000" reflectivity="0.2" shader="shaders/water.glsl" parameters="ripple 0.05"/>
    </node>
    <node id="063c936c7401db4c" name="Backdrop">
      <node id="7ca7aeaea8995470" name="Mountains" locked="true">
        <model src="models/backdrop.ac" part="Mountains"/>
        <body/>
      </node>
      <node id="94fd6adb0d9b73c1" name="Cloud 1" position="-258.962 128 -250.077" rotation="0 406 0" scale="1.2 1.2 1.2" locked="true">
        <model src="models/backdrop.ac" part="Cloud"/>
      </node>
      <node id="a9c5441c7a466c12" name="Cloud 2" position="-140.663 116 -331.382" rotation="0 203 0" scale="1.5 1.5 1.5" locked="true">
        <model src="models/backdrop.ac" part="Cloud"/>
      </node>
      <node id="b4a00138456c983a" name="Cloud 3" position="-196.07 84 -301.921" rotation="0 393 0" scale="0.7 0.7 0.7" locked="true">
        <model src="models/backdrop.ac" part="Cloud"/>
      </node>
      <node id="f50a303742451c7c" name="Cloud 4" position="25.112 132 -359.123" rotation="0 176 0" locked="true">
        <model src="models/backdrop.ac" part="Cloud"/>
      </node>
      <node id="0f410ee225457e0d" name="Cloud 5" position="231.404 125 -275.776" rotation="0 320 0" scale="1.5 1.5 1.5" locked="true">
        <model src="models/backdrop.ac" part="Cloud"/>
      </node>
      <node id="29ae23ddf48ca873" name="Cloud 6" position="358.63 140 -31.376" rotation="0 95 0" scale="1.3 1.3 1.3" locked="true">
        <model src="models/backdrop.ac" part="Cloud"/>
      </node>
      <node id="f9ca90af0ebbeafd" name="Cloud 7" position="254.558 125 254.558" rotation="0 225 0" scale="1.6 1.6 1.6" locked="true">
        <model src="models/backdrop.ac" part="Cloud"/>
      </node>
      <node id="7fd688c1a3a429aa" name="Cloud 8" position="-359.781 135 -12.564" rotation="0 268 0" scale="1.5 1.5 1.5" locked="true">
        <model src="models/backdrop.ac" part="Cloud"/>
      </node>
    </node>
  </node>
  <node id="6e805b2596c46490" name="Depot" position="0 0.3 0">
    <property name="operator" text="Diorama Transit"/>
    <property name="open" type="bool" bool="true"/>
    <property name="tour" type="node" node="3fb1b3a38d157299"/>
    <node id="005f37aeaa3de68c" name="Yard">
      <model src="models/yard.ac"/>
      <body/>
    </node>
    <node id="0641ed501d281df3" name="Hall" position="0 0 -10">
      <model src="models/hall.ac"/>
      <material name="Glass" reflectivity="0.16"/>
      <body/>
      <node id="024a0a5fd096d181" name="Name board" position="0 7.15 0.28">
        <quad texture="textures/sign-depot.png" size="16 1.5"/>
      </node>
      <node id="a51b1103d2c2c293" name="Hall light" position="0 5 -8">
        <light colour="1 0.784 0.471" range="16" local-shadows="true"/>
      </node>
    </node>
    <node id="0ce5d1d101902745" name="Office" position="-18.2 0 -12">
      <model src="models/office.ac"/>
      <material name="Glass" reflectivity="0.16"/>
      <body/>
    </node>
    <node id="fcc63a7f15b55fd0" name="Boiler house" position="16 0 -26">
      <model src="models/boiler-house.ac"/>
      <material name="Glass" reflectivity="0.16"/>
      <body/>
      <node id="438509cd23943eb4" name="Smoke" position="0 18 0">
        <emitter rate="5" life="8" speed="1.3" spread="16" gravity="-0.3 -0.08 0" size="1.5" end-size="6" end-colour="0.902 0.886 0.918" opacity="0.75"/>
      </node>
    </node>
    <node id="0eb0e90f4bd8f104" name="Water tower" position="22 0 -11.5">
      <model src="models/water-tower.ac"/>
      <material name="Chrome" reflectivity="0.9"/>
      <body/>
    </node>
    <node id="416a11272a13bcc5" name="Fuel stand" position="-21 0 2">
      <model src="models/fuel-stand.ac"/>
      <body/>
      <node id="6cc40e82b13eab6d" name="Fuel sign" position="0 4.5 2.44">
        <quad texture="textures/sign-fuel.png" size="2.4 0.9"/>
      </node>
    </node>
    <node id="3e44b6ab471fa424" name="Lamps">
      <node id="c0b42f03f9f671d9" name="Lamp post 1" position="-26.5 0 -4" rotation="0 90 0">
        <model src="models/props.ac" part="Lamp post"/>
        <node id="1fa29508f10f19a0" name="Light" position="0 4.95 1.3" rotation="-90 0 0">
          <light type="spot" colour="1 0.784 0.471" range="9" angle="90" softness="0.7" local-shadows="true"/>
        </node>
      </node>
      <node id="116410de5eab54cb" name="Lamp post 2" position="26.5 0 7" rotation="0 -90 0">
        <model src="models/props.ac" part="Lamp post"/>
        <node id="c2c8503769463ca0" name="Light" position="0 4.95 1.3" rotation="-90 0 0">
          <light type="spot" colour="1 0.784 0.471" range="9" angle="90" softness="0.7" local-shadows="true"/>
        </node>
      </node>
    </node>
    <node id="cb7f76e6a27924ea" name="Loading dock" position="-20 0.6 -28">
      <node id="99f75a0171a3f34c" name="Platform">
        <block size="9 1.2 4"/>
        <node id="e4c5f45217eec44e" name="Truck bay" position="2 0 2">
          <block size="3 2.4 4" cut="true"/>
        </node>
      </node>
      <node id="31d998c6082d6f9a" name="Steps" position="-3 0 2.9">
        <block shape="stairs" size="2 1.2 1.8"/>
      </node>
    </node>
  </node>
  <node id="8e9be12819d1a176" name="Vehicles" position="0 0.3 0">
    <node id="a7b780215a9fe021" name="Red bus" position="4.5 0 8.5" rotation="0 62 0">
      <prefab src="prefabs/bus.xml"/>
      <material name="Livery" diffuse="0.898 0.282 0.231"/>
      <body shape="box"/>
      <property name="line" type="number" number="1"/>
      <node id="ec3e2a05dee9fbbb" name="Destination" position="0 2.8 4.57">
        <quad texture="textures/blind-village.png" size="1.5 0.33" unlit="true"/>
      </node>
    </node>
    <node id="41774451fd9fbf82" name="Yellow bus" position="-9.5 0 -0.5" rotation="0 -16 0">
      <prefab src="prefabs/bus.xml"/>
      <material name="Livery" diffuse="0.969 0.725 0.18"/>
      <body shape="box"/>
      <property name="line" type="number" number="2"/>
      <node id="2ca7b2e2ed985612" name="Destination" position="0 2.8 4.57">
        <quad texture="textures/blind-quarry.png" size="1.5 0.33" unlit="true"/>
      </node>
    </node>
    <node id="238ebe6695aa65bf" name="Blue bus" position="8 0 -7.5">
      <prefab src="prefabs/bus.xml"/>
      <material name="Livery" diffuse="0.184 0.525 0.839"/>
      <body shape="box"/>
      <property name="line" type="number" number="3"/>
      <node id="9672a03fde3a0721" name="Destination" position="0 2.8 4.57">
        <quad texture="textures/blind-lakeside.png" size="1.5 0.33" unlit="true"/>
      </node>
    </node>
    <node id="6ed2751333e21553" name="Truck" position="19.5 0 0" rotation="0 -38 0">
      <prefab src="prefabs/truck.xml"/>
      <body shape="mesh"/>
      <override node="0c41ad961d91bffe" field="rotation" value="0 25 0"/>
      <override node="f3a27998980fc590" field="rotation" value="0 205 0"/>
    </node>
  </node>
  <node id="06362bc0e542c673" name="Cargo" position="0 0.3 0">
    <node id="8008038562c792c2" name="Crates" position="12.6 0 1" rotation="0 10 0">
      <node id="b80946798d8c28c2" name="Crate 1" position="-1 0.45 0" rotation="0 -4 0">
        <model src="compiled/crate.brush"/>
        <body shape="box" mass="12"/>
      </node>
      <node id="d15ad437a191b282" name="Crate 2" position="0 0.45 0">
        <model src="compiled/crate.brush"/>
        <body shape="box" mass="12"/>
      </node>
      <node id="0212ce065e28591b" name="Crate 3" position="1 0.45 0" rotation="0 4 0">
        <model src="compiled/crate.brush"/>
        <body shape="box" mass="12"/>
      </node>
      <node id="dd189c28deb1a6c5" name="Crate 4" position="-0.5 1.35 0" rotation="0 4 0">
        <model src="compiled/crate.brush"/>
        <body shape="box" mass="12"/>
      </node>
      <node id="44f3e4e17ff14104" name="Crate 5" position="0.5 1.35 0" rotation="0 -4 0">
        <model src="compiled/crate.brush"/>
        <body shape="box" mass="12"/>
      </node>
      <node id="7e02046e8da3d394" name="Crate 6" position="0 2.25 0">
        <model src="compiled/crate.brush"/>
        <body shape="box" mass="12"/>
      </node>
      <node id="008f402986d124b5" name="Crate 7" position="2.3 0.45 1" rotation="0 30 0">
        <model src="compiled/crate.brush"/>
        <body shape="box" mass="12"/>
      </node>
    </node>
    <node id="fc3d15741e5b45d7" name="Load" position="19.5 1.75 0" rotation="0 -38 0">
      <node id="3bab3cb07c7fe2f1" name="Crate 1" position="-0.55 0 0.3">
        <model src="compiled/crate.brush"/>
        <body shape="box" mass="12"/>
      </node>
      <node id="9d2f3b8e98639ee8" name="Crate 2" position="0.55 0 0.2">
        <model src="compiled/crate.brush"/>
        <body shape="box" mass="12"/>
      </node>
      <node id="0a33bfb802e8cfd7" name="Crate 3" position="0 0.9 0.2" rotation="0 15 0">
        <model src="compiled/crate.brush"/>
        <body shape="box" mass="12"/>
      </node>
      <node id="bb16f3aea49dfbd4" name="Crate 4" position="0.3 0 -1.9" rotation="0 25 0">
        <model src="compiled/crate.brush"/>
        <body shape="box" mass="12"/>
      </node>
    </node>
    <node id="3362187a76618a00" name="Barrels" position="13.3 0 -8.5">
      <node id="6a0960abca01c045" name="Barrel 1">
        <model src="models/props.ac" part="Barrel"/>
        <body shape="hull" mass="25"/>
      </node>
      <node id="4b445e3399420707" name="Barrel 2" position="0.75 0 0.1">
        <model src="models/props.ac" part="Barrel"/>
        <body shape="hull" mass="25"/>
      </node>
      <node id="afc4de3539cec633" name="Barrel 3" position="0.3 0 0.75">
        <model src="models/props.ac" part="Barrel"/>
        <body shape="hull" mass="25"/>
      </node>
    </node>
    <node id="69c26befc83d628e" name="Cones" position="12.5 0 7">
      <node id="de5d658437d46d47" name="Cone 1" position="-1.5 0 0">
        <model src="models/props.ac" part="Cone"/>
        <body shape="hull" mass="2"/>
      </node>
      <node id="cc5737fb2b8e66b7" name="Cone 2" position="0 0 0.3">
        <model src="models/props.ac" part="Cone"/>
        <body shape="hull" mass="2"/>
      </node>
      <node id="2935f4991b759d03" name="Cone 3" position="1.5 0 0">
        <model src="models/props.ac" part="Cone"/>
        <body shape="hull" mass="2"/>
      </node>
    </node>
  </node>
  <node id="649e05430dce92d1" name="Roadside">
    <node id="14b3cef45d04738e" name="Shelter" position="-9 0.18 19.2" rotation="0 180 0">
      <model src="models/props.ac" part="Shelter"/>
      <body/>
    </node>
    <node id="7d4e3e247f70f72d" name="Bus stop" position="-4.5 0.18 18.2" rotation="0 50 0">
      <model src="models/props.ac" part="Sign post"/>
      <node id="a82739a3d2957960" name="Front" position="0 2.55 0.055">
        <quad texture="textures/sign-stop.png" size="0.8 0.8"/>
      </node>
      <node id="a9bc3e445be60f99" name="Back" position="0 2.55 -0.055" rotation="0 180 0">
        <quad texture="textures/sign-stop.png" size="0.8 0.8"/>
      </node>
    </node>
    <node id="4fc9b3a6e86de29f" name="Lamp post" position="-14 0.18 18.2" rotation="0 180 0">
      <model src="models/props.ac" part="Lamp post"/>
      <node id="14ea8ddda7c80c22" name="Light" position="0 4.95 1.3" rotation="-90 0 0">
        <light type="spot" colour="1 0.784 0.471" range="9" angle="90" softness="0.7" local-shadows="true"/>
      </node>
    </node>
    <node id="deaa2eed3073195f" name="To the village" position="-39 0.18 7" rotation="0 40 0">
      <model src="models/props.ac" part="Sign post"/>
      <node id="93f5556bbd9185dc" name="Front" position="0 2.55 0.055">
        <quad texture="textures/sign-village.png" size="1.8 0.56"/>
      </node>
      <node id="59d8e7105c4aa221" name="Back" position="0 2.55 -0.055" rotation="0 180 0">
        <quad texture="textures/sign-village.png" size="1.8 0.56"/>
      </node>
    </node>
    <node id="6e0aa943b907d7fa" name="To the farm" position="37 0.18 7" rotation="0 -30 0">
      <model src="models/props.ac" part="Sign post"/>
      <node id="e6f78f92fc09153a" name="Front" position="0 2.55 0.055">
        <quad texture="textures/sign-farm.png" size="1.8 0.56"/>
      </node>
      <node id="5566131f06c3aa01" name="Back" position="0 2.55 -0.055" rotation="0 180 0">
        <quad texture="textures/sign-farm.png" size="1.8 0.56"/>
      </node>
    </node>
  </node>
  <node id="388b35d9a2dcbc6a" name="Sections">
    <node id="9f7aa03cdc197eb9" name="Village" position="-78 7.5 -46">
      <section src="sections/village.xml" load="140" unload="160"/>
    </node>
    <node id="5d2c8fb20a4c11b6" name="Farm" position="27 9 -80">
      <section src="sections/farm.xml" load="135" unload="155"/>
    </node>
    <node id="e79432ed70752de4" name="Quarry" position="100 0.18 66">
      <section src="sections/quarry.xml" load="75" unload="95"/>
    </node>
    <node id="ca7da270f68b649c" name="Lakeside" position="-84 0.18 62">
      <section src="sections/lakeside.xml" load="55" unload="75"/>
    </node>
  </node>
  <node id="3fb1b3a38d157299" name="Route">
    <node id="a8443ad35847351a" name="Start" position="14 1.98 15.5"/>
    <node id="260b1ac4ca27dd43" name="West junction 1" position="-42 1.98 13.5"/>
    <node id="637830341dd6ef77" name="Village track 1" position="-53.495 6.088 -15.368"/>
    <node id="8035581d1c4c57ea" name="Village square" position="-73.67 9.251 -43.5"/>
    <node id="0a4e1048afc094ee" name="Village track 2" position="-53.495 6.088 -15.368"/>
    <node id="8c4e42f428a11a59" name="West junction 2" position="-42 1.98 13.5"/>
    <node id="f639dabe1a4c1d33" name="West bend 1" position="-66 1.98 21"/>
    <node id="930861fa6f36a07a" name="Lake shore" position="-84 1.98 62"/>
    <node id="c27ae750ab5eb018" name="West bend 2" position="-66 1.98 21"/>
    <node id="7362ccb2cd3c9a25" name="West junction 3" position="-42 1.98 13.5"/>
    <node id="97b00f30d1ad185b" name="East junction 1" position="41 1.98 13.5"/>
    <node id="09a2ebfa13d6a4ac" name="East bend 1" position="66 1.98 21"/>
    <node id="edada5e2df3a8d0f" name="Quarry floor" position="92 1.98 54"/>
    <node id="1e72db1189763f19" name="East bend 2" position="66 1.98 21"/>
    <node id="7077fdc49c3eff65" name="East junction 2" position="41 1.98 13.5"/>
    <node id="514e17fa608c1e1e" name="Farm track 1" position="43.696 6.569 -39.542"/>
    <node id="16bc17d70b0d1c01" name="Farmyard" position="27 10.805 -80"/>
    <node id="382f6b2bf463deb1" name="Farm track 2" position="43.696 6.569 -39.542"/>
    <node id="89ae62465454a0fe" name="East junction 3" position="41 1.98 13.5"/>
    <node id="7f99a652bd1e6cbf" name="Finish" position="16 1.98 15.5"/>
  </node>
  <node id="3a7feb812a71fa04" name="Gameplay">
    <layer name="Gameplay"/>
    <node id="60ff09bfa98ff3c3" name="Player" position="19 2.2 33" rotation="0 24 0">
      <start/>
    </node>
    <node id="6eab4949ed6dfa97" name="Hall doors" position="0 2.8 -11">
      <trigger size="24 5 2"/>
    </node>
  </node>
</diorama>
