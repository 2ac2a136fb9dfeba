<?xml version="1.0" encoding="UTF-8"?>
<diorama version="1">
  <node id="a4d2b9fb43f19092" name="Woods">
    <node id="ee03715572386b74" name="Pine 1" position="4.934 12.882 125.979" rotation="0 167 0" scale="1.071 1.071 1.071">
      <model src="../models/nature.ac" part="Pine"/>
    </node>
    <node id="2c95977f4d1be871" name="Pine 2" position="97.404 14.945 -91.44" rotation="0 321 0" scale="1.11 1.11 1.11">
      <model src="../models/nature.ac" part="Pine"/>
    </node>
    <node id="a5a27072ed6df4c3" name="Pine 3" position="-57.017 20.34 -99.031" rotation="0 158 0" scale="1.449 1.449 1.449">
      <model src="../models/nature.ac" part="Pine"/>
    </node>
    <node id="f1ec71490132f0a5" name="Pine 4" position="-50.557 17.214 -136.782" rotation="0 168 0" scale="1.183 1.183 1.183">
      <model src="../models/nature.ac" part="Pine"/>
    </node>
    <node id="fd8a7cf4c2ba8c85" name="Pine 5" position="82.359 12.878 -85.442" rotation="0 269 0" scale="1.433 1.433 1.433">
      <model src="../models/nature.ac" part="Pine"/>
    </node>
    <node id="41f9d0747449b9cf" name="Pine 6" position="52.94 28.306 -122.87" rotation="0 3 0" scale="1.023 1.023 1.023">
      <model src="../models/nature.ac" part="Pine"/>
    </node>
    <node id="fc5648e6c9dda8a7" name="Pine 7" position="-109.661 0.318 64.942" rotation="0 279 0" scale="1.357 1.357 1.357">
      <model src="../models/nature.ac" part="Pine"/>
    </node>
    <node id="98da4fc0e80ba853" name="Pine 8" position="-126.028 9.403 16.977" rotation="0 4 0" scale="0.982 0.982 0.982">
      <model src="../models/nature.ac" part="Pine"/>
    </node>
    <node id="c5ed51a9d7ca3da1" name="Pine 9" position="-101.522 24.768 -107.15" rotation="0 335 0" scale="1.306 1.306 1.306">
      <model src="../models/nature.ac" part="Pine"/>
    </node>
    <node id="931240447b78c4c6" name="Pine 10" position="-105.574 26.949 -104.975" rotation="0 101 0" scale="1.271 1.271 1.271">
      <model src="../models/nature.ac" part="Pine"/>
    </node>
    <node id="1f81b04f1310131f" name="Pine 11" position="45.914 28.628 -131.371" rotation="0 111 0" scale="1.005 1.005 1.005">
      <model src="../models/nature.ac" part="Pine"/>
    </node>
    <node id="3b4f86ae39081244" name="Pine 12" position="88.667 13.167 -86.481" rotation="0 310 0" scale="1.107 1.107 1.107">
      <model src="../models/nature.ac" part="Pine"/>
    </node>
    <node id="5196292b99f8218d" name="Pine 13" position="-3.542 10.091 119.055" rotation="0 270 0" scale="1.41 1.41 1.41">
      <model src="../models/nature.ac" part="Pine"/>
    </node>
    <node id="757cb68aa2e0076b" name="Pine 14" position="73.542 21.203 -107.355" rotation="0 181 0" scale="1.192 1.192 1.192">
      <model src="../models/nature.ac" part="Pine"/>
    </node>
    <node id="709fd7c31ca92b75" name="Pine 15" position="27.064 10.892 125.473" rotation="0 136 0" scale="1.211 1.211 1.211">
      <model src="../models/nature.ac" part="Pine"/>
    </node>
    <node id="5c4df0605cc9b5af" name="Pine 16" position="6.015 18.523 -133.16" rotation="0 232 0" scale="1.364 1.364 1.364">
      <model src="../models/nature.ac" part="Pine"/>
    </node>
    <node id="fc163ce8a56d45f4" name="Pine 17" position="-103.934 8.091 -60.482" rotation="0 129 0" scale="1.127 1.127 1.127">
      <model src="../models/nature.ac" part="Pine"/>
    </node>
    <node id="5610e20b92da401b" name="Pine 18" position="42.197 25.899 -128.318" rotation="0 17 0" scale="1.317 1.317 1.317">
      <model src="../models/nature.ac" part="Pine"/>
    </node>
    <node id="a9f4733cf8bab0e6" name="Pine 19" position="-51.302 17.92 -130.571" rotation="0 195 0" scale="1.072 1.072 1.072">
      <model src="../models/nature.ac" part="Pine"/>
    </node>
    <node id="2fb7cff19001a822" name="Pine 20" position="148.899 11.367 16.652" rotation="0 40 0" scale="1.412 1.412 1.412">
      <model src="../models/nature.ac" part="Pine"/>
    </node>
    <node id="6fed95f3045c3966" name="Pine 21" position="82.734 8.631 -29.622" rotation="0 301 0" scale="1.481 1.481 1.481">
      <model src="../models/nature.ac" part="Pine"/>
    </node>
    <node id="7025648a0758adf8" name="Pine 22" position="-120.129 32.104 -83.468" rotation="0 273 0" scale="1.422 1.422 1.422">
      <model src="../models/nature.ac" part="Pine"/>
    </node>
    <node id="835df86d8fb66917" name="Pine 23" position="-92.435 7.501 -22.42" rotation="0 82 0" scale="1.047 1.047 1.047">
      <model src="../models/nature.ac" part="Pine"/>
    </node>
    <node id="a8cdda5aaf79869a" name="Pine 24" position="15.914 23.714 -144.381" rotation="0 155 0" scale="1.06 1.06 1.06">
      <model src="../models/nature.ac" part="Pine"/>
    </node>
    <node id="34a104fb8a614e34" name="Pine 25" position="73.282 12.539 -85.42" rotation="0 337 0" scale="1.236 1.236 1.236">
      <model src="../models/nature.ac" part="Pine"/>
    </node>
    <node id="1d76b8c2ae661bb6" name="Pine 26" position="16.631 21.848 -137.735" rotation="0 340 0" scale="1.301 1.301 1.301">
      <model src="../models/nature.ac" part="Pine"/>
    </node>
    <node id="f7772c0c1d6bb8c9" name="Pine 27" position="-64.979 6.034 -12.423" rotation="0 63 0" scale="1.405 1.405 1.405">
      <model src="../models/nature.ac" part="Pine"/>
    </node>
    <node id="ee47adb8bafe8ec4" name="Pine 28" position="31.726 5.968 104.851" rotation="0 261 0" scale="1.242 1.242 1.242">
      <model src="../models/nature.ac" part="Pine"/>
    </node>
    <node id="b8fc7b60f507fa16" name="Pine 29" position="12.011 9.672 119.736" rotation="0 309 0" scale="0.927 0.927 0.927">
      <model src="../models/nature.ac" part="Pine"/>
    </node>
    <node id="7c863484123838f0" name="Pine 30" position="-75.475 16.083 -98.991" rotation="0 5 0" scale="1.328 1.328 1.328">
      <model src="../models/nature.ac" part="Pine"/>
    </node>
    <node id="83157b4daf75cf30" name="Oak 1" position="123.401 12.196 -29.524" rotation="0 37 0" scale="1.374 1.374 1.374">
      <model src="../models/nature.ac" part="Oak"/>
    </node>
    <node id="738529ddc2bd1558" name="Pine 31" position="30.387 14.824 135.321" rotation="0 208 0" scale="1.422 1.422 1.422">
      <model src="../models/nature.ac" part="Pine"/>
    </node>
    <node id="9be3ba69f6e4515b" name="Pine 32" position="134.035 20.12 49.241" rotation="0 280 0" scale="0.969 0.969 0.969">
      <model src="../models/nature.ac" part="Pine"/>
    </node>
    <node id="4cfd944c4dd24710" name="Pine 33" position="15.731 12.563 127.198" rotation="0 45 0" scale="1.323 1.323 1.323">
      <model src="../models/nature.ac" part="Pine"/>
    </node>
    <node id="90159590ff79ecf0" name="Pine 34" position="24.409 21.612 -133.084" rotation="0 208 0" scale="0.962 0.962 0.962">
      <model src="../models/nature.ac" part="Pine"/>
    </node>
    <node id="e85c719f20e90bae" name="Pine 35" position="-95.349 19.161 -90.606" rotation="0 85 0" scale="1.309 1.309 1.309">
      <model src="../models/nature.ac" part="Pine"/>
    </node>
    <node id="9445cb529659c334" name="Pine 36" position="143.372 13.272 -29.358" rotation="0 276 0" scale="1.401 1.401 1.401">
      <model src="../models/nature.ac" part="Pine"/>
    </node>
    <node id="1f179989851fe02b" name="Pine 37" position="136.724 19.338 -46.411" rotation="0 312 0" scale="0.937 0.937 0.937">
      <model src="../models/nature.ac" part="Pine"/>
    </node>
    <node id="ac8e26581a3ed8e5" name="Maple 1" position="64.668 0.365 40.822" rotation="0 356 0" scale="1.356 1.356 1.356">
      <model src="../models/nature.ac" part="Maple"/>
    </node>
    <node id="24348af84e370a49" name="Maple 2" position="56.099 4.71 86.958" rotation="0 285 0" scale="1.274 1.274 1.274">
      <model src="../models/nature.ac" part="Maple"/>
    </node>
    <node id="5fdd7d6b02c77034" name="Pine 38" position="20.697 23.623 -141.233" rotation="0 173 0" scale="1.107 1.107 1.107">
      <model src="../models/nature.ac" part="Pine"/>
    </node>
    <node id="536533f2efa6acf1" name="Pine 39" position="-85.204 19.148 -121.847" rotation="0 337 0" scale="1.353 1.353 1.353">
      <model src="../models/nature.ac" part="Pine"/>
    </node>
    <node id="581efa614f92c45d" name="Pine 40" position="-117.498 32.722 -91.08" rotation="0 353 0" scale="1.312 1.312 1.312">
      <model src="../models/nature.ac" part="Pine"/>
    </node>
    <node id="4c681e4530af38a4" name="Pine 41" position="-107.326 0.212 72.342" rotation="0 220 0" scale="1.135 1.135 1.135">
      <model src="../models/nature.ac" part="Pine"/>
    </node>
    <node id="712006baadb39090" name="Oak 2" position="135.312 7.751 16.111" rotation="0 161 0" scale="1.457 1.457 1.457">
      <model src="../models/nature.ac" part="Oak"/>
    </node>
    <node id="4fa6fba64d072a74" name="Pine 42" position="-14.429 9.891 -86.426" rotation="0 56 0" scale="1.459 1.459 1.459">
      <model src="../models/nature.ac" part="Pine"/>
    </node>
    <node id="97955359b40ea2d9" name="Poplar 1" position="-115.937 6.367 18.412" rotation="0 167 0" scale="1.206 1.206 1.206">
      <model src="../models/nature.ac" part="Poplar"/>
    </node>
    <node id="c19c91643006b934" name="Pine 43" position="-37.453 16.756 -139.902" rotation="0 253 0" scale="1.315 1.315 1.315">
      <model src="../models/nature.ac" part="Pine"/>
    </node>
    <node id="c5b1fbf5e18e84be" name="Pine 44" position="36.692 6.85 117.591" rotation="0 252 0" scale="1.272 1.272 1.272">
      <model src="../models/nature.ac" part="Pine"/>
    </node>
    <node id="394d074b307d7be9" name="Pine 45" position="85.182 13.69 -89.897" rotation="0 144 0" scale="1.49 1.49 1.49">
      <model src="../models/nature.ac" part="Pine"/>
    </node>
    <node id="eff30c1ce5db9cca" name="Pine 46" position="25.179 24.711 -143.678" rotation="0 163 0" scale="1.256 1.256 1.256">
      <model src="../models/nature.ac" part="Pine"/>
    </node>
    <node id="131a8019e121aa65" name="Pine 47" position="-121.512 7.806 23.459" rotation="0 34 0" scale="1.31 1.31 1.31">
      <model src="../models/nature.ac" part="Pine"/>
    </node>
    <node id="c2c758a65926e643" name="Maple 3" position="46.095 5.615 84.253" rotation="0 180 0" scale="1.314 1.314 1.314">
      <model src="../models/nature.ac" part="Maple"/>
    </node>
    <node id="95a306f81aa93cfa" name="Pine 48" position="-2.603 14.74 128.322" rotation="0 3 0" scale="1.108 1.108 1.108">
      <model src="../models/nature.ac" part="Pine"/>
    </node>
    <node id="985f999bc23af067" name="Pine 49" position="12.254 21.783 -139.332" rotation="0 277 0" scale="1.133 1.133 1.133">
      <model src="../models/nature.ac" part="Pine"/>
    </node>
    <node id="80183ef308eda54c" name="Pine 50" position="-10.445 21.444 139.166" rotation="0 154 0" scale="1.194 1.194 1.194">
      <model src="../models/nature.ac" part="Pine"/>
    </node>
    <node id="bd7834d732fec6f2" name="Pine 51" position="14.015 15.305 132.096" rotation="0 331 0" scale="1.07 1.07 1.07">
      <model src="../models/nature.ac" part="Pine"/>
    </node>
    <node id="03262b6364f641d2" name="Pine 52" position="-122.804 7.029 52.912" rotation="0 158 0" scale="1.056 1.056 1.056">
      <model src="../models/nature.ac" part="Pine"/>
    </node>
    <node id="a4a770119d9ec1fb" name="Pine 53" position="-55.146 19.578 -109.249" rotation="0 61 0" scale="1.368 1.368 1.368">
      <model src="../models/nature.ac" part="Pine"/>
    </node>
    <node id="495de2258e58fe38" name="Maple 4" position="-108.955 7.832 -39.988" rotation="0 209 0" scale="1.236 1.236 1.236">
      <model src="../models/nature.ac" part="Maple"/>
    </node>
    <node id="2c67109b132b79d5" name="Pine 54" position="-19.121 12.477 -93.236" rotation="0 353 0" scale="1.469 1.469 1.469">
      <model src="../models/nature.ac" part="Pine"/>
    </node>
    <node id="ed9f7a4d75d1ecb6" name="Pine 55" position="29.287 6.004 110.587" rotation="0 31 0" scale="1.455 1.455 1.455">
      <model src="../models/nature.ac" part="Pine"/>
    </node>
    <node id="c486be9fa2fee7ee" name="Pine 56" position="31.324 10.146 -110.6" rotation="0 330 0" scale="1.411 1.411 1.411">
      <model src="../models/nature.ac" part="Pine"/>
    </node>
    <node id="bfa74dcecedee35b" name="Pine 57" position="83.005 8.712 -8.133" rotation="0 293 0" scale="1.01 1.01 1.01">
      <model src="../models/nature.ac" part="Pine"/>
    </node>
    <node id="b4f208af7f4b1210" name="Oak 3" position="-101.326 0.18 66.2" rotation="0 160 0" scale="1.433 1.433 1.433">
      <model src="../models/nature.ac" part="Oak"/>
    </node>
    <node id="a9d701180a1fa739" name="Pine 58" position="138.339 16.614 -39.709" rotation="0 265 0" scale="1.399 1.399 1.399">
      <model src="../models/nature.ac" part="Pine"/>
    </node>
    <node id="6999d3480dcace3a" name="Pine 59" position="1.012 8.029 114.802" rotation="0 350 0" scale="0.917 0.917 0.917">
      <model src="../models/nature.ac" part="Pine"/>
    </node>
    <node id="aac521cd600dc689" name="Maple 5" position="-18.026 8.929 -77.055" rotation="0 320 0" scale="1.178 1.178 1.178">
      <model src="../models/nature.ac" part="Maple"/>
    </node>
    <node id="20c4de2c87abd4d5" name="Pine 60" position="122.937 6.87 -5.812" rotation="0 1 0" scale="0.958 0.958 0.958">
      <model src="../models/nature.ac" part="Pine"/>
    </node>
    <node id="86c545a6f7ebb010" name="Pine 61" position="131.123 20.987 52.97" rotation="0 243 0" scale="1.333 1.333 1.333">
      <model src="../models/nature.ac" part="Pine"/>
    </node>
    <node id="36770631763d9a1f" name="Pine 62" position="14.429 18.376 137.897" rotation="0 94 0" scale="1.243 1.243 1.243">
      <model src="../models/nature.ac" part="Pine"/>
    </node>
    <node id="3e2a0b487a534818" name="Oak 4" position="39.387 9.302 124.752" rotation="0 200 0" scale="1.341 1.341 1.341">
      <model src="../models/nature.ac" part="Oak"/>
    </node>
    <node id="c3f27400e377e8cb" name="Maple 6" position="47.424 6.561 78.138" rotation="0 238 0" scale="1.384 1.384 1.384">
      <model src="../models/nature.ac" part="Maple"/>
    </node>
    <node id="04155598f3c2d6a3" name="Pine 63" position="75.592 11.638 -78.995" rotation="0 207 0" scale="0.912 0.912 0.912">
      <model src="../models/nature.ac" part="Pine"/>
    </node>
    <node id="f82404c192c17546" name="Oak 5" position="81.92 8.35 -20.053" rotation="0 340 0" scale="1.432 1.432 1.432">
      <model src="../models/nature.ac" part="Oak"/>
    </node>
    <node id="28f3f812e01415ea" name="Pine 64" position="-22.447 13.812 -88.601" rotation="0 2 0" scale="1.408 1.408 1.408">
      <model src="../models/nature.ac" part="Pine"/>
    </node>
    <node id="0a794bb03fbc3000" name="Oak 6" position="-103.872 0.194 48" rotation="0 211 0" scale="1.332 1.332 1.332">
      <model src="../models/nature.ac" part="Oak"/>
    </node>
    <node id="021f69ff61c0612b" name="Pine 65" position="70.659 30.859 -125.596" rotation="0 223 0" scale="1.163 1.163 1.163">
      <model src="../models/nature.ac" part="Pine"/>
    </node>
    <node id="5e2d7af0379ecfbb" name="Oak 7" position="-47.589 1.637 73.102" rotation="0 92 0" scale="1.23 1.23 1.23">
      <model src="../models/nature.ac" part="Oak"/>
    </node>
    <node id="03361aa23a048225" name="Pine 66" position="23.788 18.276 140.772" rotation="0 66 0" scale="0.906 0.906 0.906">
      <model src="../models/nature.ac" part="Pine"/>
    </node>
    <node id="e5bcd6cd3d3b1eaa" name="Pine 67" position="-141.551 11.529 -17.705" rotation="0 122 0" scale="1.152 1.152 1.152">
      <model src="../models/nature.ac" part="Pine"/>
    </node>
    <node id="e7aff6609ca44fac" name="Pine 68" position="21.834 9.071 120.086" rotation="0 285 0" scale="1.32 1.32 1.32">
      <model src="../models/nature.ac" part="Pine"/>
    </node>
    <node id="54e767018267ebfb" name="Pine 69" position="-119.286 5.445 47.149" rotation="0 157 0" scale="1.262 1.262 1.262">
      <model src="../models/nature.ac" part="Pine"/>
    </node>
    <node id="962725ceb2f1a2ce" name="Pine 70" position="-70.198 16.755 -114.316" rotation="0 316 0" scale="1.015 1.015 1.015">
      <model src="../models/nature.ac" part="Pine"/>
    </node>
    <node id="a9bcdaacc47431c4" name="Pine 71" position="53.973 32.077 -132.466" rotation="0 71 0" scale="0.926 0.926 0.926">
      <model src="../models/nature.ac" part="Pine"/>
    </node>
    <node id="c367de9ad0353edc" name="Pine 72" position="-100.703 0.18 71.868" rotation="0 193 0" scale="1.269 1.269 1.269">
      <model src="../models/nature.ac" part="Pine"/>
    </node>
    <node id="c1d65c06efca1768" name="Poplar 2" position="83.519 0.356 18.788" rotation="0 28 0" scale="1.473 1.473 1.473">
      <model src="../models/nature.ac" part="Poplar"/>
    </node>
    <node id="e22d545e75607326" name="Poplar 3" position="-50.834 -0.203 95.655" rotation="0 30 0" scale="1.033 1.033 1.033">
      <model src="../models/nature.ac" part="Poplar"/>
    </node>
    <node id="5c6847066ed6cb2b" name="Oak 8" position="77.024 7.653 -17.946" rotation="0 160 0" scale="0.934 0.934 0.934">
      <model src="../models/nature.ac" part="Oak"/>
    </node>
    <node id="ddb21af9255e22b6" name="Pine 73" position="115.63 5.037 6.638" rotation="0 148 0" scale="0.999 0.999 0.999">
      <model src="../models/nature.ac" part="Pine"/>
    </node>
    <node id="c88a38ac039e13ea" name="Oak 9" position="85.578 2.489 7.577" rotation="0 357 0" scale="1.272 1.272 1.272">
      <model src="../models/nature.ac" part="Oak"/>
    </node>
    <node id="b3a5771af90b6e32" name="Pine 74" position="52.11 9.062 -66.267" rotation="0 250 0" scale="1.36 1.36 1.36">
      <model src="../models/nature.ac" part="Pine"/>
    </node>
    <node id="d8e0e54550712b68" name="Pine 75" position="139.088 9.588 20.842" rotation="0 85 0" scale="1.496 1.496 1.496">
      <model src="../models/nature.ac" part="Pine"/>
    </node>
    <node id="00aff2d4e573ebe3" name="Pine 76" position="-45.404 17.184 -137.427" rotation="0 185 0" scale="1.212 1.212 1.212">
      <model src="../models/nature.ac" part="Pine"/>
    </node>
    <node id="4c33ed31673e4952" name="Oak 10" position="7.177 7.677 114.498" rotation="0 39 0" scale="1.481 1.481 1.481">
      <model src="../models/nature.ac" part="Oak"/>
    </node>
    <node id="d3df3d5c2fa6667c" name="Pine 77" position="0.391 22.33 -147.188" rotation="0 77 0" scale="1.328 1.328 1.328">
      <model src="../models/nature.ac" part="Pine"/>
    </node>
    <node id="f9258c9940e37ec8" name="Pine 78" position="120.237 4.844 9.33" rotation="0 351 0" scale="1.076 1.076 1.076">
      <model src="../models/nature.ac" part="Pine"/>
    </node>
    <node id="f82f9d186eb1e102" name="Pine 79" position="-63.478 18.02 -111.822" rotation="0 191 0" scale="1.13 1.13 1.13">
      <model src="../models/nature.ac" part="Pine"/>
    </node>
    <node id="2f867779ba803aa1" name="Pine 80" position="33.376 12.766 131.703" rotation="0 126 0" scale="1.394 1.394 1.394">
      <model src="../models/nature.ac" part="Pine"/>
    </node>
    <node id="399c4a41b14ce222" name="Oak 11" position="130.246 6.462 15.408" rotation="0 101 0" scale="1.386 1.386 1.386">
      <model src="../models/nature.ac" part="Oak"/>
    </node>
    <node id="1f92655ec0186d79" name="Pine 81" position="8.891 13.983 128.454" rotation="0 318 0" scale="1.031 1.031 1.031">
      <model src="../models/nature.ac" part="Pine"/>
    </node>
    <node id="99ec1bf451dd063e" name="Pine 82" position="34.853 10.236 126.488" rotation="0 330 0" scale="1.276 1.276 1.276">
      <model src="../models/nature.ac" part="Pine"/>
    </node>
    <node id="af2ef1e7bc3e76c5" name="Pine 83" position="33.823 5.96 98.138" rotation="0 309 0" scale="1.219 1.219 1.219">
      <model src="../models/nature.ac" part="Pine"/>
    </node>
    <node id="a95b67be61e80667" name="Pine 84" position="-38.904 17.761 -131.695" rotation="0 205 0" scale="1.316 1.316 1.316">
      <model src="../models/nature.ac" part="Pine"/>
    </node>
    <node id="f43d40fd3bf01082" name="Pine 85" position="88.694 12.168 -79.932" rotation="0 311 0" scale="1.172 1.172 1.172">
      <model src="../models/nature.ac" part="Pine"/>
    </node>
    <node id="3c229f0aa42a85f5" name="Pine 86" position="-104.561 7.475 -33.532" rotation="0 332 0" scale="0.932 0.932 0.932">
      <model src="../models/nature.ac" part="Pine"/>
    </node>
    <node id="a676e56da4eeabeb" name="Pine 87" position="133.861 8.27 20.829" rotation="0 150 0" scale="1.047 1.047 1.047">
      <model src="../models/nature.ac" part="Pine"/>
    </node>
    <node id="62f6c3728555f652" name="Poplar 4" position="-45.161 2.899 66.615" rotation="0 326 0" scale="0.992 0.992 0.992">
      <model src="../models/nature.ac" part="Poplar"/>
    </node>
    <node id="da0d4d8fe8f54c65" name="Pine 88" position="141.426 14.809 -35.168" rotation="0 145 0" scale="1.312 1.312 1.312">
      <model src="../models/nature.ac" part="Pine"/>
    </node>
    <node id="2e07042ab8290fff" name="Pine 89" position="-42.333 16.03 -143.435" rotation="0 319 0" scale="1.351 1.351 1.351">
      <model src="../models/nature.ac" part="Pine"/>
    </node>
    <node id="06d86abb45f78f36" name="Oak 12" position="-2.09 7.481 -71.387" rotation="0 223 0" scale="1.268 1.268 1.268">
      <model src="../models/nature.ac" part="Oak"/>
    </node>
    <node id="edb59936ff46d6ed" name="Pine 90" position="58.784 27.523 -118.708" rotation="0 42 0" scale="1.074 1.074 1.074">
      <model src="../models/nature.ac" part="Pine"/>
    </node>
    <node id="e2c03c30b6a71272" name="Pine 91" position="-16.665 20.338 136.111" rotation="0 121 0" scale="1.476 1.476 1.476">
      <model src="../models/nature.ac" part="Pine"/>
    </node>
    <node id="4fbb27140f419121" name="Oak 13" position="65.025 0.193 34.664" rotation="0 74 0" scale="1.119 1.119 1.119">
      <model src="../models/nature.ac" part="Oak"/>
    </node>
    <node id="34dc43b460cffa2b" name="Pine 92" position="-123.244 30.129 -74.908" rotation="0 256 0" scale="1.391 1.391 1.391">
      <model src="../models/nature.ac" part="Pine"/>
    </node>
    <node id="18eddb94ff89ff05" name="Pine 93" position="-86.781 18.888 -116.531" rotation="0 16 0" scale="1.391 1.391 1.391">
      <model src="../models/nature.ac" part="Pine"/>
    </node>
    <node id="f050a7d1c282d359" name="Pine 94" position="28.134 19.125 143.939" rotation="0 198 0" scale="1.334 1.334 1.334">
      <model src="../models/nature.ac" part="Pine"/>
    </node>
    <node id="6d329f5a839f3b59" name="Oak 14" position="-103.068 0.18 59.98" rotation="0 327 0" scale="1.309 1.309 1.309">
      <model src="../models/nature.ac" part="Oak"/>
    </node>
    <node id="8acc56b484d2e921" name="Pine 95" position="-125.502 28.934 -70.359" rotation="0 342 0" scale="1.192 1.192 1.192">
      <model src="../models/nature.ac" part="Pine"/>
    </node>
    <node id="aab0d5e131ba980a" name="Pine 96" position="93.515 12.274 -77.227" rotation="0 205 0" scale="1.205 1.205 1.205">
      <model src="../models/nature.ac" part="Pine"/>
    </node>
    <node id="fcb94532080a47dc" name="Pine 97" position="60.74 9.86 -72.797" rotation="0 146 0" scale="1.273 1.273 1.273">
      <model src="../models/nature.ac" part="Pine"/>
    </node>
    <node id="56a90ee43959fb29" name="Pine 98" position="0.558 17.178 -131.824" rotation="0 80 0" scale="1.314 1.314 1.314">
      <model src="../models/nature.ac" part="Pine"/>
    </node>
    <node id="ca14c088e002a141" name="Pine 99" position="118.825 8.112 -10.317" rotation="0 230 0" scale="1.196 1.196 1.196">
      <model src="../models/nature.ac" part="Pine"/>
    </node>
    <node id="1fa0fe3ff1c6695a" name="Pine 100" position="75.778 13.874 -90.715" rotation="0 138 0" scale="1.253 1.253 1.253">
      <model src="../models/nature.ac" part="Pine"/>
    </node>
    <node id="15fe9a415bc1633c" name="Pine 101" position="31.352 17.158 140.458" rotation="0 27 0" scale="1.479 1.479 1.479">
      <model src="../models/nature.ac" part="Pine"/>
    </node>
    <node id="9cc27b0b09e9eaa0" name="Oak 15" position="-109.02 0.598 50.566" rotation="0 124 0" scale="1.358 1.358 1.358">
      <model src="../models/nature.ac" part="Oak"/>
    </node>
    <node id="9ea55b01bacc7660" name="Pine 102" position="-43.551 17.901 -131.84" rotation="0 24 0" scale="1.093 1.093 1.093">
      <model src="../models/nature.ac" part="Pine"/>
    </node>
    <node id="5bc57085e739d20a" name="Pine 103" position="130.809 20.377 -52.359" rotation="0 20 0" scale="1.334 1.334 1.334">
      <model src="../models/nature.ac" part="Pine"/>
    </node>
    <node id="6791dec869af4c4c" name="Oak 16" position="-105.716 0.199 53.693" rotation="0 5 0" scale="1.292 1.292 1.292">
      <model src="../models/nature.ac" part="Oak"/>
    </node>
    <node id="ee9d235885c6b338" name="Pine 104" position="-29.021 17.126 -145.502" rotation="0 96 0" scale="1.469 1.469 1.469">
      <model src="../models/nature.ac" part="Pine"/>
    </node>
    <node id="5ae61ef6fc52c722" name="Pine 105" position="25.855 18.667 -126.068" rotation="0 217 0" scale="1.263 1.263 1.263">
      <model src="../models/nature.ac" part="Pine"/>
    </node>
    <node id="6a5e803821c106c3" name="Pine 106" position="75.068 16.463 -98.389" rotation="0 207 0" scale="1.422 1.422 1.422">
      <model src="../models/nature.ac" part="Pine"/>
    </node>
    <node id="11c3a34a6473677d" name="Pine 107" position="142.642 18.337 -43.439" rotation="0 37 0" scale="1.022 1.022 1.022">
      <model src="../models/nature.ac" part="Pine"/>
    </node>
    <node id="aaec05ba4a790711" name="Pine 108" position="-66.074 18.243 -92.971" rotation="0 257 0" scale="1.248 1.248 1.248">
      <model src="../models/nature.ac" part="Pine"/>
    </node>
    <node id="7df61c353c1f5c61" name="Pine 109" position="38.488 12.014 130.742" rotation="0 223 0" scale="1.017 1.017 1.017">
      <model src="../models/nature.ac" part="Pine"/>
    </node>
    <node id="8dcfe747ca83664f" name="Pine 110" position="-9.537 2.784 -62.299" rotation="0 7 0" scale="1.188 1.188 1.188">
      <model src="../models/nature.ac" part="Pine"/>
    </node>
    <node id="46c429f99fe720e4" name="Pine 111" position="-109.948 25.491 -79.022" rotation="0 78 0" scale="0.949 0.949 0.949">
      <model src="../models/nature.ac" part="Pine"/>
    </node>
    <node id="5bb7bb1451f36ff0" name="Pine 112" position="-5.535 21.635 -147.47" rotation="0 277 0" scale="1.482 1.482 1.482">
      <model src="../models/nature.ac" part="Pine"/>
    </node>
    <node id="b1c2b55fa908b1b5" name="Pine 113" position="3.143 21.842 -143.317" rotation="0 49 0" scale="1.438 1.438 1.438">
      <model src="../models/nature.ac" part="Pine"/>
    </node>
    <node id="e8b711977691f67a" name="Pine 114" position="-9.049 7.921 -83.518" rotation="0 8 0" scale="1.288 1.288 1.288">
      <model src="../models/nature.ac" part="Pine"/>
    </node>
    <node id="d0a986b62d2e89bd" name="Oak 17" position="-48.821 0.895 79.246" rotation="0 152 0" scale="1.411 1.411 1.411">
      <model src="../models/nature.ac" part="Oak"/>
    </node>
    <node id="0307a8df4e26cfb2" name="Pine 115" position="7.221 8.813 -64.569" rotation="0 101 0" scale="1.251 1.251 1.251">
      <model src="../models/nature.ac" part="Pine"/>
    </node>
    <node id="22e2e42c732c454d" name="Pine 116" position="-32.538 17.325 -137.707" rotation="0 334 0" scale="1.307 1.307 1.307">
      <model src="../models/nature.ac" part="Pine"/>
    </node>
    <node id="e6f5ed02eb37626c" name="Maple 7" position="-110.629 0.428 59.5" rotation="0 131 0" scale="0.927 0.927 0.927">
      <model src="../models/nature.ac" part="Maple"/>
    </node>
    <node id="c477af1c65a4f25b" name="Pine 117" position="122.017 5.529 2.203" rotation="0 129 0" scale="1.068 1.068 1.068">
      <model src="../models/nature.ac" part="Pine"/>
    </node>
    <node id="3c2969a6724a9ec9" name="Pine 118" position="106.76 12.735 -51.895" rotation="0 321 0" scale="1.408 1.408 1.408">
      <model src="../models/nature.ac" part="Pine"/>
    </node>
    <node id="2ce739cf031aa138" name="Pine 119" position="-63.134 19.127 -88.188" rotation="0 62 0" scale="1.108 1.108 1.108">
      <model src="../models/nature.ac" part="Pine"/>
    </node>
    <node id="c5a9fab7f7dc0da6" name="Oak 18" position="-14.772 10.63 -95.487" rotation="0 287 0" scale="0.957 0.957 0.957">
      <model src="../models/nature.ac" part="Oak"/>
    </node>
    <node id="af1f46f0f8e477fa" name="Pine 120" position="118.705 12.619 -34.731" rotation="0 216 0" scale="1.283 1.283 1.283">
      <model src="../models/nature.ac" part="Pine"/>
    </node>
    <node id="ba87d78df3a34209" name="Pine 121" position="98.74 11.032 -48.898" rotation="0 97 0" scale="1.15 1.15 1.15">
      <model src="../models/nature.ac" part="Pine"/>
    </node>
    <node id="9536e5cfd1db3d8e" name="Pine 122" position="-16.414 10.104 -82.379" rotation="0 349 0" scale="1.024 1.024 1.024">
      <model src="../models/nature.ac" part="Pine"/>
    </node>
    <node id="a55c1af4e2114c42" name="Pine 123" position="35.208 14.611 135.86" rotation="0 131 0" scale="0.922 0.922 0.922">
      <model src="../models/nature.ac" part="Pine"/>
    </node>
    <node id="aa45388d3fc7b131" name="Pine 124" position="-132.779 8.625 -18.344" rotation="0 26 0" scale="1.421 1.421 1.421">
      <model src="../models/nature.ac" part="Pine"/>
    </node>
    <node id="4ad29acec9af9136" name="Maple 8" position="114.769 6.104 -1.633" rotation="0 273 0" scale="1.307 1.307 1.307">
      <model src="../models/nature.ac" part="Maple"/>
    </node>
    <node id="13e219b8647ee377" name="Pine 125" position="66.788 12.718 -90.887" rotation="0 170 0" scale="0.913 0.913 0.913">
      <model src="../models/nature.ac" part="Pine"/>
    </node>
    <node id="14f9cd378d1866b1" name="Maple 9" position="48.565 6.866 73.499" rotation="0 127 0" scale="1.174 1.174 1.174">
      <model src="../models/nature.ac" part="Maple"/>
    </node>
    <node id="fadb672ea473add4" name="Pine 126" position="138.289 21.796 53.02" rotation="0 241 0" scale="1.146 1.146 1.146">
      <model src="../models/nature.ac" part="Pine"/>
    </node>
    <node id="6c3d7069e8ef3623" name="Pine 127" position="63.814 32.844 -129.956" rotation="0 238 0" scale="0.957 0.957 0.957">
      <model src="../models/nature.ac" part="Pine"/>
    </node>
    <node id="7fea9ad6af4ca0c9" name="Poplar 5" position="128.255 11.976 -26.908" rotation="0 53 0" scale="1.367 1.367 1.367">
      <model src="../models/nature.ac" part="Poplar"/>
    </node>
    <node id="4f0b4e57751c9022" name="Oak 19" position="79.354 8.235 -11.386" rotation="0 180 0" scale="1.393 1.393 1.393">
      <model src="../models/nature.ac" part="Oak"/>
    </node>
    <node id="d21902288903d4b2" name="Pine 128" position="-114.215 25.522 -73.178" rotation="0 190 0" scale="1.24 1.24 1.24">
      <model src="../models/nature.ac" part="Pine"/>
    </node>
    <node id="3982fb10936d08ed" name="Pine 129" position="135.768 13.714 -31.899" rotation="0 255 0" scale="1.492 1.492 1.492">
      <model src="../models/nature.ac" part="Pine"/>
    </node>
    <node id="ea360dcba0303649" name="Pine 130" position="120.161 19.452 -70.371" rotation="0 287 0" scale="0.937 0.937 0.937">
      <model src="../models/nature.ac" part="Pine"/>
    </node>
    <node id="5e5af6165d8da75b" name="Maple 10" position="37.325 5.45 106.458" rotation="0 140 0" scale="1.332 1.332 1.332">
      <model src="../models/nature.ac" part="Maple"/>
    </node>
    <node id="79c2df3e21a53451" name="Pine 131" position="124.409 13.363 -34.606" rotation="0 150 0" scale="1.391 1.391 1.391">
      <model src="../models/nature.ac" part="Pine"/>
    </node>
    <node id="78f0954121ef03d3" name="Oak 20" position="-97.772 0.18 49.572" rotation="0 92 0" scale="1.168 1.168 1.168">
      <model src="../models/nature.ac" part="Oak"/>
    </node>
    <node id="88b1021aeba0ef70" name="Oak 21" position="-108.402 0.91 45.752" rotation="0 93 0" scale="1.18 1.18 1.18">
      <model src="../models/nature.ac" part="Oak"/>
    </node>
    <node id="dddc726eb5f18f4b" name="Pine 132" position="105.823 15.598 -82.786" rotation="0 5 0" scale="1.149 1.149 1.149">
      <model src="../models/nature.ac" part="Pine"/>
    </node>
    <node id="4a4d8e7e4eab80a2" name="Pine 133" position="-60.517 19.128 -106.956" rotation="0 51 0" scale="1.321 1.321 1.321">
      <model src="../models/nature.ac" part="Pine"/>
    </node>
    <node id="205ecb206acef168" name="Pine 134" position="20.737 12.9 128.465" rotation="0 331 0" scale="1.1 1.1 1.1">
      <model src="../models/nature.ac" part="Pine"/>
    </node>
    <node id="3d6abda6f5a093d6" name="Poplar 6" position="52.349 5.25 84.124" rotation="0 252 0" scale="1.124 1.124 1.124">
      <model src="../models/nature.ac" part="Poplar"/>
    </node>
    <node id="190d2532379c6912" name="Pine 135" position="29.189 8.32 119.365" rotation="0 245 0" scale="1.289 1.289 1.289">
      <model src="../models/nature.ac" part="Pine"/>
    </node>
    <node id="d2a514bc6c0198ac" name="Pine 136" position="26.973 10.412 -112.983" rotation="0 285 0" scale="1.013 1.013 1.013">
      <model src="../models/nature.ac" part="Pine"/>
    </node>
    <node id="6c4e343297894a8b" name="Pine 137" position="24.857 23.314 -137.664" rotation="0 355 0" scale="0.947 0.947 0.947">
      <model src="../models/nature.ac" part="Pine"/>
    </node>
    <node id="a0350cee97b33d67" name="Pine 138" position="58.88 9.416 -64.066" rotation="0 310 0" scale="1.099 1.099 1.099">
      <model src="../models/nature.ac" part="Pine"/>
    </node>
    <node id="373e645aaa9da3e9" name="Pine 139" position="-82.805 7.663 -15.888" rotation="0 165 0" scale="1.416 1.416 1.416">
      <model src="../models/nature.ac" part="Pine"/>
    </node>
    <node id="9f5cce44c09bc661" name="Maple 11" position="-50.389 1.085 69.486" rotation="0 56 0" scale="1.004 1.004 1.004">
      <model src="../models/nature.ac" part="Maple"/>
    </node>
    <node id="635c390cb9999353" name="Pine 140" position="50.448 29.795 -128.629" rotation="0 186 0" scale="1.299 1.299 1.299">
      <model src="../models/nature.ac" part="Pine"/>
    </node>
    <node id="fd42f7de61732565" name="Pine 141" position="144.946 10.071 13.619" rotation="0 234 0" scale="1.191 1.191 1.191">
      <model src="../models/nature.ac" part="Pine"/>
    </node>
    <node id="b480408a40130c2f" name="Maple 12" position="-123.175 8.792 10.004" rotation="0 321 0" scale="0.997 0.997 0.997">
      <model src="../models/nature.ac" part="Maple"/>
    </node>
    <node id="4750e9effebd7e58" name="Pine 142" position="-115.416 21.815 -64.024" rotation="0 59 0" scale="1.031 1.031 1.031">
      <model src="../models/nature.ac" part="Pine"/>
    </node>
    <node id="a73dc1fd123342b7" name="Pine 143" position="6.153 21.082 -139.553" rotation="0 70 0" scale="0.996 0.996 0.996">
      <model src="../models/nature.ac" part="Pine"/>
    </node>
    <node id="f2f511fa0935d790" name="Poplar 7" position="-117.266 3.265 57.359" rotation="0 84 0" scale="1.069 1.069 1.069">
      <model src="../models/nature.ac" part="Poplar"/>
    </node>
    <node id="597aa647184280f0" name="Pine 144" position="32.573 18.952 145.309" rotation="0 119 0" scale="0.935 0.935 0.935">
      <model src="../models/nature.ac" part="Pine"/>
    </node>
    <node id="61114d47e30549ce" name="Pine 145" position="72.792 27.834 -119.017" rotation="0 349 0" scale="0.947 0.947 0.947">
      <model src="../models/nature.ac" part="Pine"/>
    </node>
    <node id="3caeb34001dec72d" name="Pine 146" position="-76.014 7.649 -15.801" rotation="0 208 0" scale="1.119 1.119 1.119">
      <model src="../models/nature.ac" part="Pine"/>
    </node>
    <node id="88147034e333f482" name="Poplar 8" position="-45.558 1.299 85.151" rotation="0 323 0" scale="1.109 1.109 1.109">
      <model src="../models/nature.ac" part="Poplar"/>
    </node>
    <node id="cf9e289f9329136c" name="Pine 147" position="-42.346 18.077 -126.551" rotation="0 257 0" scale="1.249 1.249 1.249">
      <model src="../models/nature.ac" part="Pine"/>
    </node>
    <node id="69d3933fbfbb8a68" name="Pine 148" position="-88.792 0.18 44.685" rotation="0 201 0" scale="1.158 1.158 1.158">
      <model src="../models/nature.ac" part="Pine"/>
    </node>
    <node id="c60d57aebd28f0ff" name="Pine 149" position="6.94 8.016 64.929" rotation="0 240 0" scale="1.237 1.237 1.237">
      <model src="../models/nature.ac" part="Pine"/>
    </node>
    <node id="8d2b433869f3b741" name="Pine 150" position="98.62 13.818 -82.09" rotation="0 168 0" scale="1.418 1.418 1.418">
      <model src="../models/nature.ac" part="Pine"/>
    </node>
    <node id="1dbfaa5925e75093" name="Pine 151" position="-71.5 16.556 -108.297" rotation="0 4 0" scale="1.37 1.37 1.37">
      <model src="../models/nature.ac" part="Pine"/>
    </node>
    <node id="47a09eecbc61428f" name="Pine 152" position="65.212 28.83 -120.109" rotation="0 151 0" scale="1.453 1.453 1.453">
      <model src="../models/nature.ac" part="Pine"/>
    </node>
    <node id="28c4133c9c4a9233" name="Pine 153" position="67.625 17.501 -100.999" rotation="0 22 0" scale="1.495 1.495 1.495">
      <model src="../models/nature.ac" part="Pine"/>
    </node>
    <node id="784f48581485784c" name="Poplar 9" position="-69.019 7.432 -21.482" rotation="0 119 0" scale="0.918 0.918 0.918">
      <model src="../models/nature.ac" part="Poplar"/>
    </node>
    <node id="044ccb8dbbe30231" name="Maple 13" position="-50.296 0.247 88.962" rotation="0 350 0" scale="1.028 1.028 1.028">
      <model src="../models/nature.ac" part="Maple"/>
    </node>
    <node id="dc13353c24a92762" name="Oak 22" position="-118.315 7.677 6.528" rotation="0 198 0" scale="1.182 1.182 1.182">
      <model src="../models/nature.ac" part="Oak"/>
    </node>
    <node id="8007295c8efe95d2" name="Pine 154" position="-106.271 25.903 -91.253" rotation="0 29 0" scale="1.358 1.358 1.358">
      <model src="../models/nature.ac" part="Pine"/>
    </node>
    <node id="ab6a16530e63a433" name="Poplar 10" position="-12.471 7.395 -78.048" rotation="0 193 0" scale="1.275 1.275 1.275">
      <model src="../models/nature.ac" part="Poplar"/>
    </node>
    <node id="90ba9cbb1a0d04a9" name="Pine 155" position="8.214 23.583 -148.862" rotation="0 158 0" scale="1.014 1.014 1.014">
      <model src="../models/nature.ac" part="Pine"/>
    </node>
  </node>
  <node id="9aace1404dff4b4d" name="Garden">
    <node id="4139b6f2de9169c1" name="Oak 1" position="36 0.183 -20" rotation="0 44 0" scale="1.3 1.3 1.3">
      <model src="../models/nature.ac" part="Oak"/>
    </node>
    <node id="68807cd8db9c6ca0" name="Maple 1" position="33 0.18 -6" rotation="0 240 0" scale="1.1 1.1 1.1">
      <model src="../models/nature.ac" part="Maple"/>
    </node>
    <node id="429e72cc501f9945" name="Bush 1" position="30 0.18 -30" rotation="0 101 0" scale="1.6 1.6 1.6">
      <model src="../models/nature.ac" part="Bush"/>
    </node>
    <node id="d42924ebfed75abf" name="Oak 2" position="22 0.18 -37" rotation="0 254 0" scale="1.6 1.6 1.6">
      <model src="../models/nature.ac" part="Oak"/>
    </node>
    <node id="1142ae2d1955d0e9" name="Maple 2" position="15 0.18 -40" rotation="0 310 0" scale="1.3 1.3 1.3">
      <model src="../models/nature.ac" part="Maple"/>
    </node>
    <node id="ab1720a84d2126a3" name="Maple 3" position="-34 0.18 4" rotation="0 19 0">
      <model src="../models/nature.ac" part="Maple"/>
    </node>
    <node id="0385c22fcee1d92a" name="Bush 2" position="-30 0.18 -6" rotation="0 238 0" scale="1.6 1.6 1.6">
      <model src="../models/nature.ac" part="Bush"/>
    </node>
    <node id="acc8d3a4d7ce63f2" name="Poplar 1" position="-31 0.18 -23" rotation="0 66 0" scale="1.4 1.4 1.4">
      <model src="../models/nature.ac" part="Poplar"/>
    </node>
    <node id="5a9b43c078772fd8" name="Poplar 2" position="-31 0.18 -29" rotation="0 140 0" scale="1.2 1.2 1.2">
      <model src="../models/nature.ac" part="Poplar"/>
    </node>
    <node id="e072f15a31c3c5aa" name="Oak 3" position="-24 0.18 -38" rotation="0 55 0" scale="1.7 1.7 1.7">
      <model src="../models/nature.ac" part="Oak"/>
    </node>
    <node id="e78d75d466770f5b" name="Pine 1" position="-12 0.18 -40" rotation="0 114 0" scale="1.7 1.7 1.7">
      <model src="../models/nature.ac" part="Pine"/>
    </node>
    <node id="5cfdc6823e3a8cdf" name="Pine 2" position="4 0.18 -39" rotation="0 193 0" scale="1.5 1.5 1.5">
      <model src="../models/nature.ac" part="Pine"/>
    </node>
    <node id="53c1af373bb7f82a" name="Maple 4" position="-12 0.18 29" rotation="0 28 0">
      <model src="../models/nature.ac" part="Maple"/>
    </node>
    <node id="285e2a20a9f6add7" name="Oak 4" position="-27 0.182 25" rotation="0 343 0" scale="1.3 1.3 1.3">
      <model src="../models/nature.ac" part="Oak"/>
    </node>
    <node id="bd03c111b0fc02c5" name="Oak 5" position="34 0.184 25" rotation="0 106 0" scale="1.3 1.3 1.3">
      <model src="../models/nature.ac" part="Oak"/>
    </node>
    <node id="86082b45da8caef9" name="Bush 3" position="-30 0.18 7.5" rotation="0 173 0" scale="1.3 1.3 1.3">
      <model src="../models/nature.ac" part="Bush"/>
    </node>
    <node id="1a54776de20ba4d2" name="Bush 4" position="30 0.18 7" rotation="0 166 0" scale="1.4 1.4 1.4">
      <model src="../models/nature.ac" part="Bush"/>
    </node>
    <node id="d41c35c4bfed1068" name="Bush 5" position="31 0.18 4.5" rotation="0 20 0">
      <model src="../models/nature.ac" part="Bush"/>
    </node>
    <node id="a5cca6f7dffe205d" name="Bush 6" position="-3.5 0.125 21.5" rotation="0 267 0">
      <model src="../models/nature.ac" part="Bush"/>
    </node>
    <node id="26ddded360b92e00" name="Bush 7" position="20.5 0.18 20.6" rotation="0 241 0" scale="0.9 0.9 0.9">
      <model src="../models/nature.ac" part="Bush"/>
    </node>
    <node id="3abaf04c3ba4a21f" name="Bush 8" position="19.2 0.18 21" rotation="0 177 0" scale="0.55 0.55 0.55">
      <model src="../models/nature.ac" part="Bush"/>
    </node>
    <node id="b6bf2215a4812929" name="Rock 1" position="11.4 -0.037 23" rotation="0 263 0" scale="0.8 0.8 0.8">
      <model src="../models/nature.ac" part="Rock"/>
    </node>
    <node id="1056732a891c6f66" name="Rock 2" position="12.2 0.145 23.6" rotation="0 69 0" scale="0.4 0.4 0.4">
      <model src="../models/nature.ac" part="Rock"/>
    </node>
    <node id="9a87d2c2c32c401b" name="Rock 3" position="2 -0.307 20.6" rotation="0 306 0" scale="0.9 0.9 0.9">
      <model src="../models/nature.ac" part="Rock"/>
    </node>
    <node id="9998d3e6439ebd13" name="Rock 4" position="7 0.468 30" rotation="0 337 0">
      <model src="../models/nature.ac" part="Rock"/>
    </node>
    <node id="5192af54df755122" name="Reeds 1" position="10 -0.458 22" rotation="0 321 0">
      <model src="../models/nature.ac" part="Reeds"/>
    </node>
    <node id="f4dc71873a6cc99f" name="Reeds 2" position="9.2 -0.752 21.4" rotation="0 152 0" scale="0.8 0.8 0.8">
      <model src="../models/nature.ac" part="Reeds"/>
    </node>
    <node id="37cbe641d6a2d8b0" name="Reeds 3" position="3.2 -0.528 21" rotation="0 224 0" scale="0.9 0.9 0.9">
      <model src="../models/nature.ac" part="Reeds"/>
    </node>
    <node id="bf26d5ba90d6b29f" name="Reeds 4" position="1 -0.598 22" rotation="0 80 0" scale="1.1 1.1 1.1">
      <model src="../models/nature.ac" part="Reeds"/>
    </node>
    <node id="19075d834982b405" name="Reeds 5" position="-2 -0.633 24.4" rotation="0 109 0" scale="1.2 1.2 1.2">
      <model src="../models/nature.ac" part="Reeds"/>
    </node>
    <node id="6fdbeab2ff8ac2b9" name="Flowers 1" position="13.228 0.173 23.073" rotation="0 8 0" scale="0.79 0.79 0.79">
      <model src="../models/nature.ac" part="Flowers"/>
    </node>
    <node id="bdee87a57d936b12" name="Flowers 2" position="18.507 0.18 20.535" rotation="0 166 0" scale="0.787 0.787 0.787">
      <model src="../models/nature.ac" part="Flowers"/>
    </node>
    <node id="5bfed5484ef83ce9" name="Flowers 3" position="13.21 0.18 21.077" rotation="0 298 0" scale="0.855 0.855 0.855">
      <model src="../models/nature.ac" part="Flowers"/>
    </node>
    <node id="39ad4e27281cb732" name="Flowers 4" position="17.032 0.194 21.903" rotation="0 201 0" scale="0.961 0.961 0.961">
      <model src="../models/nature.ac" part="Flowers"/>
    </node>
    <node id="039c5a79696d5a28" name="Flowers 5" position="15.907 0.202 23.619" rotation="0 6 0" scale="0.968 0.968 0.968">
      <model src="../models/nature.ac" part="Flowers"/>
    </node>
    <node id="2028e688e2137805" name="Flowers 6" position="14.877 0.19 23.296" rotation="0 32 0" scale="0.721 0.721 0.721">
      <model src="../models/nature.ac" part="Flowers"/>
    </node>
    <node id="1c90d0445056cf8e" name="Flowers 7" position="15.861 0.2 23.44" rotation="0 265 0" scale="0.824 0.824 0.824">
      <model src="../models/nature.ac" part="Flowers"/>
    </node>
    <node id="161e68e89d9566d8" name="Flowers 8" position="12.77 0.715 25.948" rotation="0 262 0" scale="0.84 0.84 0.84">
      <model src="../models/nature.ac" part="Flowers"/>
    </node>
    <node id="086c75aa462f7502" name="Flowers 9" position="12.903 0.449 24.741" rotation="0 239 0" scale="0.849 0.849 0.849">
      <model src="../models/nature.ac" part="Flowers"/>
    </node>
    <node id="35408f22a74d8056" name="Flowers 10" position="19.817 0.245 23.528" rotation="0 114 0" scale="0.83 0.83 0.83">
      <model src="../models/nature.ac" part="Flowers"/>
    </node>
    <node id="5a9fa94bed1a7fc3" name="Flowers 11" position="12.916 0.168 23.008" rotation="0 279 0" scale="0.892 0.892 0.892">
      <model src="../models/nature.ac" part="Flowers"/>
    </node>
    <node id="edc83b84831708eb" name="Flowers 12" position="12.926 0.771 26.061" rotation="0 103 0" scale="0.866 0.866 0.866">
      <model src="../models/nature.ac" part="Flowers"/>
    </node>
    <node id="a2bd03c5bf82a34c" name="Flowers 13" position="13.459 0.181 21.302" rotation="0 334 0" scale="0.85 0.85 0.85">
      <model src="../models/nature.ac" part="Flowers"/>
    </node>
    <node id="27eed9fa62c06e15" name="Flowers 14" position="13.91 0.922 25.875" rotation="0 287 0" scale="0.876 0.876 0.876">
      <model src="../models/nature.ac" part="Flowers"/>
    </node>
    <node id="ae698adc4744f92a" name="Flowers 15" position="18.458 0.228 23.686" rotation="0 120 0" scale="0.84 0.84 0.84">
      <model src="../models/nature.ac" part="Flowers"/>
    </node>
    <node id="4741ba2819a261ae" name="Flowers 16" position="18.68 1.11 25.49" rotation="0 219 0" scale="0.855 0.855 0.855">
      <model src="../models/nature.ac" part="Flowers"/>
    </node>
    <node id="3697aa5ab4bfb053" name="Flowers 17" position="18.585 0.193 21.442" rotation="0 167 0" scale="0.751 0.751 0.751">
      <model src="../models/nature.ac" part="Flowers"/>
    </node>
    <node id="66cb7290577e700c" name="Flowers 18" position="13.13 0.188 24.077" rotation="0 29 0" scale="0.981 0.981 0.981">
      <model src="../models/nature.ac" part="Flowers"/>
    </node>
  </node>
</diorama>
