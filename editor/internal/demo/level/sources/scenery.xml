<?xml version="1.0" encoding="UTF-8"?>
<diorama version="1">
  <node id="a4d2b9fb43f19092" name="Woods">
    <node id="83157b4daf75cf30" name="Oak 1" position="35.248 4.276 45.054" rotation="0 247 0" scale="1.058 1.058 1.058">
      <model src="../models/nature.ac" part="Oak"/>
    </node>
    <node id="ee03715572386b74" name="Pine 1" position="-7.009 12.473 123.519" rotation="0 246 0" scale="1.101 1.101 1.101">
      <model src="../models/nature.ac" part="Pine"/>
    </node>
    <node id="2c95977f4d1be871" name="Pine 2" position="145.375 12.93 -24.049" rotation="0 360 0" scale="1.233 1.233 1.233">
      <model src="../models/nature.ac" part="Pine"/>
    </node>
    <node id="ac8e26581a3ed8e5" name="Maple 1" position="4.58 6.767 97.837" rotation="0 183 0" scale="1.107 1.107 1.107">
      <model src="../models/nature.ac" part="Maple"/>
    </node>
    <node id="a5a27072ed6df4c3" name="Pine 3" position="-53.487 17.002 -67.777" rotation="0 226 0" scale="1.059 1.059 1.059">
      <model src="../models/nature.ac" part="Pine"/>
    </node>
    <node id="f1ec71490132f0a5" name="Pine 4" position="-95.593 7.572 -59.966" rotation="0 98 0" scale="1.051 1.051 1.051">
      <model src="../models/nature.ac" part="Pine"/>
    </node>
    <node id="fd8a7cf4c2ba8c85" name="Pine 5" position="-51.583 13.671 -59.96" rotation="0 193 0" scale="1.201 1.201 1.201">
      <model src="../models/nature.ac" part="Pine"/>
    </node>
    <node id="712006baadb39090" name="Oak 2" position="-4.594 6.219 97.052" rotation="0 228 0" scale="0.992 0.992 0.992">
      <model src="../models/nature.ac" part="Oak"/>
    </node>
    <node id="41f9d0747449b9cf" name="Pine 6" position="98.715 17.109 -108.871" rotation="0 224 0" scale="1.069 1.069 1.069">
      <model src="../models/nature.ac" part="Pine"/>
    </node>
    <node id="fc5648e6c9dda8a7" name="Pine 7" position="19.696 9.178 -111.125" rotation="0 179 0" scale="1.231 1.231 1.231">
      <model src="../models/nature.ac" part="Pine"/>
    </node>
    <node id="98da4fc0e80ba853" name="Pine 8" position="15.972 8.158 -107.21" rotation="0 245 0" scale="1.34 1.34 1.34">
      <model src="../models/nature.ac" part="Pine"/>
    </node>
    <node id="97955359b40ea2d9" name="Poplar 1" position="52.505 8.513 -57.891" rotation="0 191 0" scale="1.1 1.1 1.1">
      <model src="../models/nature.ac" part="Poplar"/>
    </node>
    <node id="b4f208af7f4b1210" name="Oak 3" position="36.554 6.546 55.197" rotation="0 113 0" scale="1.154 1.154 1.154">
      <model src="../models/nature.ac" part="Oak"/>
    </node>
    <node id="24348af84e370a49" name="Maple 2" position="65.561 9.688 -70.617" rotation="0 59 0" scale="0.979 0.979 0.979">
      <model src="../models/nature.ac" part="Maple"/>
    </node>
    <node id="c5ed51a9d7ca3da1" name="Pine 9" position="54.705 18.493 -111.49" rotation="0 94 0" scale="1.374 1.374 1.374">
      <model src="../models/nature.ac" part="Pine"/>
    </node>
    <node id="931240447b78c4c6" name="Pine 10" position="-18.501 13.13 121.005" rotation="0 147 0" scale="1.164 1.164 1.164">
      <model src="../models/nature.ac" part="Pine"/>
    </node>
    <node id="1f81b04f1310131f" name="Pine 11" position="-14.94 12.6 -114.33" rotation="0 22 0" scale="1.064 1.064 1.064">
      <model src="../models/nature.ac" part="Pine"/>
    </node>
    <node id="3b4f86ae39081244" name="Pine 12" position="52.94 28.299 -122.87" rotation="0 3 0" scale="1.023 1.023 1.023">
      <model src="../models/nature.ac" part="Pine"/>
    </node>
    <node id="5196292b99f8218d" name="Pine 13" position="45.914 28.628 -131.371" rotation="0 111 0" scale="1.005 1.005 1.005">
      <model src="../models/nature.ac" part="Pine"/>
    </node>
    <node id="757cb68aa2e0076b" name="Pine 14" position="-144.965 12.263 -36.541" rotation="0 113 0" scale="1.232 1.232 1.232">
      <model src="../models/nature.ac" part="Pine"/>
    </node>
    <node id="709fd7c31ca92b75" name="Pine 15" position="36.193 14.347 -116.187" rotation="0 308 0" scale="1.356 1.356 1.356">
      <model src="../models/nature.ac" part="Pine"/>
    </node>
    <node id="3e2a0b487a534818" name="Oak 4" position="-4.969 7.808 112.325" rotation="0 251 0" scale="1.283 1.283 1.283">
      <model src="../models/nature.ac" part="Oak"/>
    </node>
    <node id="5c4df0605cc9b5af" name="Pine 16" position="90.867 18.587 -108.769" rotation="0 35 0" scale="1.132 1.132 1.132">
      <model src="../models/nature.ac" part="Pine"/>
    </node>
    <node id="fc163ce8a56d45f4" name="Pine 17" position="-6.044 15.737 -130.141" rotation="0 85 0" scale="1.171 1.171 1.171">
      <model src="../models/nature.ac" part="Pine"/>
    </node>
    <node id="f82404c192c17546" name="Oak 5" position="123.143 5.066 70.321" rotation="0 135 0" scale="1.276 1.276 1.276">
      <model src="../models/nature.ac" part="Oak"/>
    </node>
    <node id="5610e20b92da401b" name="Pine 18" position="-103.934 14.472 -60.482" rotation="0 129 0" scale="1.127 1.127 1.127">
      <model src="../models/nature.ac" part="Pine"/>
    </node>
    <node id="a9f4733cf8bab0e6" name="Pine 19" position="113.988 17.991 -93.753" rotation="0 308 0" scale="1.363 1.363 1.363">
      <model src="../models/nature.ac" part="Pine"/>
    </node>
    <node id="2fb7cff19001a822" name="Pine 20" position="42.197 25.899 -128.318" rotation="0 17 0" scale="1.317 1.317 1.317">
      <model src="../models/nature.ac" part="Pine"/>
    </node>
    <node id="6fed95f3045c3966" name="Pine 21" position="82.648 27.791 -123.052" rotation="0 279 0" scale="1.018 1.018 1.018">
      <model src="../models/nature.ac" part="Pine"/>
    </node>
    <node id="c1d65c06efca1768" name="Poplar 2" position="0.639 6.286 -102.634" rotation="0 282 0" scale="0.909 0.909 0.909">
      <model src="../models/nature.ac" part="Poplar"/>
    </node>
    <node id="7025648a0758adf8" name="Pine 22" position="-23.718 16.64 127.103" rotation="0 133 0" scale="1.325 1.325 1.325">
      <model src="../models/nature.ac" part="Pine"/>
    </node>
    <node id="835df86d8fb66917" name="Pine 23" position="20.179 24.219 -144.941" rotation="0 287 0" scale="0.945 0.945 0.945">
      <model src="../models/nature.ac" part="Pine"/>
    </node>
    <node id="c2c758a65926e643" name="Maple 3" position="-121.793 9.175 -37.162" rotation="0 282 0" scale="1.247 1.247 1.247">
      <model src="../models/nature.ac" part="Maple"/>
    </node>
    <node id="a8cdda5aaf79869a" name="Pine 24" position="-36.082 13.729 114.586" rotation="0 110 0" scale="1.465 1.465 1.465">
      <model src="../models/nature.ac" part="Pine"/>
    </node>
    <node id="e22d545e75607326" name="Poplar 3" position="141.385 11.44 -17.039" rotation="0 258 0" scale="1.339 1.339 1.339">
      <model src="../models/nature.ac" part="Poplar"/>
    </node>
    <node id="34a104fb8a614e34" name="Pine 25" position="-40.589 16.545 -140.546" rotation="0 305 0" scale="1.247 1.247 1.247">
      <model src="../models/nature.ac" part="Pine"/>
    </node>
    <node id="1d76b8c2ae661bb6" name="Pine 26" position="50.708 8.857 -62.205" rotation="0 266 0" scale="1.037 1.037 1.037">
      <model src="../models/nature.ac" part="Pine"/>
    </node>
    <node id="62f6c3728555f652" name="Poplar 4" position="24.933 4.493 49.722" rotation="0 54 0" scale="0.927 0.927 0.927">
      <model src="../models/nature.ac" part="Poplar"/>
    </node>
    <node id="0a794bb03fbc3000" name="Oak 6" position="-28.929 4.608 -58.573" rotation="0 139 0" scale="1.019 1.019 1.019">
      <model src="../models/nature.ac" part="Oak"/>
    </node>
    <node id="495de2258e58fe38" name="Maple 4" position="-84.394 6.768 -61.216" rotation="0 67 0" scale="1.05 1.05 1.05">
      <model src="../models/nature.ac" part="Maple"/>
    </node>
    <node id="f7772c0c1d6bb8c9" name="Pine 27" position="-71.585 10.146 -61.877" rotation="0 204 0" scale="1.183 1.183 1.183">
      <model src="../models/nature.ac" part="Pine"/>
    </node>
    <node id="ee47adb8bafe8ec4" name="Pine 28" position="-47.236 17.584 -69.346" rotation="0 159 0" scale="1.063 1.063 1.063">
      <model src="../models/nature.ac" part="Pine"/>
    </node>
    <node id="b8fc7b60f507fa16" name="Pine 29" position="57.393 28.947 -121.824" rotation="0 76 0" scale="1.081 1.081 1.081">
      <model src="../models/nature.ac" part="Pine"/>
    </node>
    <node id="7c863484123838f0" name="Pine 30" position="44.361 29.265 -138.139" rotation="0 158 0" scale="1.17 1.17 1.17">
      <model src="../models/nature.ac" part="Pine"/>
    </node>
    <node id="738529ddc2bd1558" name="Pine 31" position="-12.695 10.518 116.961" rotation="0 117 0" scale="1.23 1.23 1.23">
      <model src="../models/nature.ac" part="Pine"/>
    </node>
    <node id="7fea9ad6af4ca0c9" name="Poplar 5" position="23.951 9.011 -106.508" rotation="0 75 0" scale="1.044 1.044 1.044">
      <model src="../models/nature.ac" part="Poplar"/>
    </node>
    <node id="5e2d7af0379ecfbb" name="Oak 7" position="42.048 1.182 38.269" rotation="0 318 0" scale="1.07 1.07 1.07">
      <model src="../models/nature.ac" part="Oak"/>
    </node>
    <node id="5c6847066ed6cb2b" name="Oak 8" position="-43.058 10.167 -58.487" rotation="0 282 0" scale="0.955 0.955 0.955">
      <model src="../models/nature.ac" part="Oak"/>
    </node>
    <node id="9be3ba69f6e4515b" name="Pine 32" position="-109.995 6 -26.419" rotation="0 141 0" scale="1.422 1.422 1.422">
      <model src="../models/nature.ac" part="Pine"/>
    </node>
    <node id="c88a38ac039e13ea" name="Oak 9" position="-118.004 5.922 -24.625" rotation="0 210 0" scale="1.475 1.475 1.475">
      <model src="../models/nature.ac" part="Oak"/>
    </node>
    <node id="4cfd944c4dd24710" name="Pine 33" position="-26.137 17.315 -135.189" rotation="0 250 0" scale="1.029 1.029 1.029">
      <model src="../models/nature.ac" part="Pine"/>
    </node>
    <node id="90159590ff79ecf0" name="Pine 34" position="-124.554 15.737 -50.844" rotation="0 293 0" scale="1.425 1.425 1.425">
      <model src="../models/nature.ac" part="Pine"/>
    </node>
    <node id="e85c719f20e90bae" name="Pine 35" position="-23.298 16.314 -126.615" rotation="0 95 0" scale="1.464 1.464 1.464">
      <model src="../models/nature.ac" part="Pine"/>
    </node>
    <node id="9445cb529659c334" name="Pine 36" position="26.512 8.486 -54.374" rotation="0 166 0" scale="1.103 1.103 1.103">
      <model src="../models/nature.ac" part="Pine"/>
    </node>
    <node id="1f179989851fe02b" name="Pine 37" position="28.201 24.19 -138.398" rotation="0 137 0" scale="0.92 0.92 0.92">
      <model src="../models/nature.ac" part="Pine"/>
    </node>
    <node id="5fdd7d6b02c77034" name="Pine 38" position="78.777 22.238 -110.267" rotation="0 319 0" scale="1.363 1.363 1.363">
      <model src="../models/nature.ac" part="Pine"/>
    </node>
    <node id="536533f2efa6acf1" name="Pine 39" position="147.821 12.502 -18.239" rotation="0 140 0" scale="0.929 0.929 0.929">
      <model src="../models/nature.ac" part="Pine"/>
    </node>
    <node id="4c33ed31673e4952" name="Oak 10" position="-47.34 7.587 -50.118" rotation="0 79 0" scale="1.245 1.245 1.245">
      <model src="../models/nature.ac" part="Oak"/>
    </node>
    <node id="581efa614f92c45d" name="Pine 40" position="35.437 26.208 -140.522" rotation="0 145 0" scale="1.293 1.293 1.293">
      <model src="../models/nature.ac" part="Pine"/>
    </node>
    <node id="4c681e4530af38a4" name="Pine 41" position="-7.066 9.638 -112.315" rotation="0 357 0" scale="1.016 1.016 1.016">
      <model src="../models/nature.ac" part="Pine"/>
    </node>
    <node id="4fa6fba64d072a74" name="Pine 42" position="8.004 17.941 -131.487" rotation="0 1 0" scale="1.153 1.153 1.153">
      <model src="../models/nature.ac" part="Pine"/>
    </node>
    <node id="c19c91643006b934" name="Pine 43" position="-12.646 13.413 -121.215" rotation="0 38 0" scale="1.426 1.426 1.426">
      <model src="../models/nature.ac" part="Pine"/>
    </node>
    <node id="c5b1fbf5e18e84be" name="Pine 44" position="25.179 24.711 -143.678" rotation="0 163 0" scale="1.256 1.256 1.256">
      <model src="../models/nature.ac" part="Pine"/>
    </node>
    <node id="394d074b307d7be9" name="Pine 45" position="-92.415 6.002 -54.41" rotation="0 235 0" scale="1.051 1.051 1.051">
      <model src="../models/nature.ac" part="Pine"/>
    </node>
    <node id="eff30c1ce5db9cca" name="Pine 46" position="-2.554 14.116 -126.165" rotation="0 158 0" scale="1.442 1.442 1.442">
      <model src="../models/nature.ac" part="Pine"/>
    </node>
    <node id="131a8019e121aa65" name="Pine 47" position="-114.216 15.607 -53.854" rotation="0 34 0" scale="1.115 1.115 1.115">
      <model src="../models/nature.ac" part="Pine"/>
    </node>
    <node id="95a306f81aa93cfa" name="Pine 48" position="18.447 7.659 64.695" rotation="0 266 0" scale="1.127 1.127 1.127">
      <model src="../models/nature.ac" part="Pine"/>
    </node>
    <node id="985f999bc23af067" name="Pine 49" position="-139.701 12.155 -38.288" rotation="0 188 0" scale="1.033 1.033 1.033">
      <model src="../models/nature.ac" part="Pine"/>
    </node>
    <node id="80183ef308eda54c" name="Pine 50" position="1.241 7.436 81.554" rotation="0 269 0" scale="1.481 1.481 1.481">
      <model src="../models/nature.ac" part="Pine"/>
    </node>
    <node id="bd7834d732fec6f2" name="Pine 51" position="8.163 13.044 -122.59" rotation="0 42 0" scale="0.93 0.93 0.93">
      <model src="../models/nature.ac" part="Pine"/>
    </node>
    <node id="aac521cd600dc689" name="Maple 5" position="115.373 1.457 63.276" rotation="0 166 0" scale="1.17 1.17 1.17">
      <model src="../models/nature.ac" part="Maple"/>
    </node>
    <node id="03262b6364f641d2" name="Pine 52" position="36.492 23.949 -129.4" rotation="0 352 0" scale="1.313 1.313 1.313">
      <model src="../models/nature.ac" part="Pine"/>
    </node>
    <node id="a4a770119d9ec1fb" name="Pine 53" position="128.613 12.471 58.053" rotation="0 3 0" scale="1.008 1.008 1.008">
      <model src="../models/nature.ac" part="Pine"/>
    </node>
    <node id="2c67109b132b79d5" name="Pine 54" position="138.339 16.614 -39.709" rotation="0 265 0" scale="1.399 1.399 1.399">
      <model src="../models/nature.ac" part="Pine"/>
    </node>
    <node id="ed9f7a4d75d1ecb6" name="Pine 55" position="70.624 10.364 -71.235" rotation="0 295 0" scale="1.369 1.369 1.369">
      <model src="../models/nature.ac" part="Pine"/>
    </node>
    <node id="c486be9fa2fee7ee" name="Pine 56" position="1.012 8.029 114.802" rotation="0 350 0" scale="0.917 0.917 0.917">
      <model src="../models/nature.ac" part="Pine"/>
    </node>
    <node id="bfa74dcecedee35b" name="Pine 57" position="44.045 25.1 -124.203" rotation="0 329 0" scale="1.055 1.055 1.055">
      <model src="../models/nature.ac" part="Pine"/>
    </node>
    <node id="c3f27400e377e8cb" name="Maple 6" position="120.082 5.115 57.819" rotation="0 240 0" scale="1.388 1.388 1.388">
      <model src="../models/nature.ac" part="Maple"/>
    </node>
    <node id="a9d701180a1fa739" name="Pine 58" position="-10.252 9.905 -108.828" rotation="0 236 0" scale="1.229 1.229 1.229">
      <model src="../models/nature.ac" part="Pine"/>
    </node>
    <node id="6999d3480dcace3a" name="Pine 59" position="-128.713 13.52 -45.955" rotation="0 12 0" scale="0.981 0.981 0.981">
      <model src="../models/nature.ac" part="Pine"/>
    </node>
    <node id="20c4de2c87abd4d5" name="Pine 60" position="-20.941 18.547 -144.322" rotation="0 324 0" scale="1.095 1.095 1.095">
      <model src="../models/nature.ac" part="Pine"/>
    </node>
    <node id="86c545a6f7ebb010" name="Pine 61" position="70.659 30.859 -125.596" rotation="0 223 0" scale="1.163 1.163 1.163">
      <model src="../models/nature.ac" part="Pine"/>
    </node>
    <node id="399c4a41b14ce222" name="Oak 11" position="7.683 7.416 86.036" rotation="0 213 0" scale="1.422 1.422 1.422">
      <model src="../models/nature.ac" part="Oak"/>
    </node>
    <node id="06d86abb45f78f36" name="Oak 12" position="112.993 0.529 69.022" rotation="0 344 0" scale="1.367 1.367 1.367">
      <model src="../models/nature.ac" part="Oak"/>
    </node>
    <node id="36770631763d9a1f" name="Pine 62" position="-128.682 11.629 -41.434" rotation="0 41 0" scale="0.995 0.995 0.995">
      <model src="../models/nature.ac" part="Pine"/>
    </node>
    <node id="04155598f3c2d6a3" name="Pine 63" position="-13.805 18.097 -136.632" rotation="0 216 0" scale="1.167 1.167 1.167">
      <model src="../models/nature.ac" part="Pine"/>
    </node>
    <node id="28f3f812e01415ea" name="Pine 64" position="89.315 23.687 -118.92" rotation="0 140 0" scale="0.948 0.948 0.948">
      <model src="../models/nature.ac" part="Pine"/>
    </node>
    <node id="021f69ff61c0612b" name="Pine 65" position="-61.106 16.099 -68.845" rotation="0 105 0" scale="1.174 1.174 1.174">
      <model src="../models/nature.ac" part="Pine"/>
    </node>
    <node id="03361aa23a048225" name="Pine 66" position="-29.146 15.384 122.169" rotation="0 18 0" scale="1.126 1.126 1.126">
      <model src="../models/nature.ac" part="Pine"/>
    </node>
    <node id="e5bcd6cd3d3b1eaa" name="Pine 67" position="40.215 26.672 -133.44" rotation="0 65 0" scale="1.481 1.481 1.481">
      <model src="../models/nature.ac" part="Pine"/>
    </node>
    <node id="4fbb27140f419121" name="Oak 13" position="-71.964 12.702 -66.45" rotation="0 219 0" scale="1.081 1.081 1.081">
      <model src="../models/nature.ac" part="Oak"/>
    </node>
    <node id="e7aff6609ca44fac" name="Pine 68" position="-142.289 10.598 -23.515" rotation="0 255 0" scale="1.221 1.221 1.221">
      <model src="../models/nature.ac" part="Pine"/>
    </node>
    <node id="3d6abda6f5a093d6" name="Poplar 6" position="10.164 10.95 -117.898" rotation="0 78 0" scale="1.328 1.328 1.328">
      <model src="../models/nature.ac" part="Poplar"/>
    </node>
    <node id="e6f5ed02eb37626c" name="Maple 7" position="59.113 9.078 -81.291" rotation="0 110 0" scale="1.228 1.228 1.228">
      <model src="../models/nature.ac" part="Maple"/>
    </node>
    <node id="54e767018267ebfb" name="Pine 69" position="-18.911 17.522 -135.592" rotation="0 261 0" scale="1.465 1.465 1.465">
      <model src="../models/nature.ac" part="Pine"/>
    </node>
    <node id="962725ceb2f1a2ce" name="Pine 70" position="-23.91 13.831 120.812" rotation="0 87 0" scale="1.039 1.039 1.039">
      <model src="../models/nature.ac" part="Pine"/>
    </node>
    <node id="a9bcdaacc47431c4" name="Pine 71" position="65.785 9.744 -64.951" rotation="0 278 0" scale="1.309 1.309 1.309">
      <model src="../models/nature.ac" part="Pine"/>
    </node>
    <node id="6d329f5a839f3b59" name="Oak 14" position="1.542 10.599 -118.766" rotation="0 154 0" scale="1.443 1.443 1.443">
      <model src="../models/nature.ac" part="Oak"/>
    </node>
    <node id="c367de9ad0353edc" name="Pine 72" position="-145.255 11.457 -30.71" rotation="0 139 0" scale="1.23 1.23 1.23">
      <model src="../models/nature.ac" part="Pine"/>
    </node>
    <node id="4ad29acec9af9136" name="Maple 8" position="-109 6.026 -40.201" rotation="0 272 0" scale="1.301 1.301 1.301">
      <model src="../models/nature.ac" part="Maple"/>
    </node>
    <node id="ddb21af9255e22b6" name="Pine 73" position="-30.423 17.257 -138.62" rotation="0 103 0" scale="1.374 1.374 1.374">
      <model src="../models/nature.ac" part="Pine"/>
    </node>
    <node id="b3a5771af90b6e32" name="Pine 74" position="70.234 29.045 -120.962" rotation="0 245 0" scale="0.945 0.945 0.945">
      <model src="../models/nature.ac" part="Pine"/>
    </node>
    <node id="d8e0e54550712b68" name="Pine 75" position="65.003 33.215 -131.217" rotation="0 325 0" scale="0.935 0.935 0.935">
      <model src="../models/nature.ac" part="Pine"/>
    </node>
    <node id="00aff2d4e573ebe3" name="Pine 76" position="-16.75 16.566 -130.948" rotation="0 290 0" scale="1.047 1.047 1.047">
      <model src="../models/nature.ac" part="Pine"/>
    </node>
    <node id="d3df3d5c2fa6667c" name="Pine 77" position="111.437 17.538 -98.953" rotation="0 147 0" scale="1.012 1.012 1.012">
      <model src="../models/nature.ac" part="Pine"/>
    </node>
    <node id="f9258c9940e37ec8" name="Pine 78" position="-139.513 10.102 -28.782" rotation="0 237 0" scale="1.234 1.234 1.234">
      <model src="../models/nature.ac" part="Pine"/>
    </node>
    <node id="f82f9d186eb1e102" name="Pine 79" position="118.153 4.749 50.462" rotation="0 45 0" scale="0.914 0.914 0.914">
      <model src="../models/nature.ac" part="Pine"/>
    </node>
    <node id="14f9cd378d1866b1" name="Maple 9" position="1.997 6.754 -108.494" rotation="0 251 0" scale="1.141 1.141 1.141">
      <model src="../models/nature.ac" part="Maple"/>
    </node>
    <node id="2f867779ba803aa1" name="Pine 80" position="53.03 30.913 -129.255" rotation="0 88 0" scale="1.117 1.117 1.117">
      <model src="../models/nature.ac" part="Pine"/>
    </node>
    <node id="5e5af6165d8da75b" name="Maple 10" position="61.458 3.834 -22.339" rotation="0 203 0" scale="1.236 1.236 1.236">
      <model src="../models/nature.ac" part="Maple"/>
    </node>
    <node id="1f92655ec0186d79" name="Pine 81" position="-9.136 13.937 -124.844" rotation="0 329 0" scale="1.309 1.309 1.309">
      <model src="../models/nature.ac" part="Pine"/>
    </node>
    <node id="99ec1bf451dd063e" name="Pine 82" position="60.74 9.195 -72.797" rotation="0 146 0" scale="1.273 1.273 1.273">
      <model src="../models/nature.ac" part="Pine"/>
    </node>
    <node id="af2ef1e7bc3e76c5" name="Pine 83" position="0.558 17.178 -131.824" rotation="0 80 0" scale="1.314 1.314 1.314">
      <model src="../models/nature.ac" part="Pine"/>
    </node>
    <node id="9f5cce44c09bc661" name="Maple 11" position="6.404 8.799 117.754" rotation="0 301 0" scale="1.058 1.058 1.058">
      <model src="../models/nature.ac" part="Maple"/>
    </node>
    <node id="9cc27b0b09e9eaa0" name="Oak 15" position="37.188 1.04 37.591" rotation="0 158 0" scale="1.062 1.062 1.062">
      <model src="../models/nature.ac" part="Oak"/>
    </node>
    <node id="a95b67be61e80667" name="Pine 84" position="30.752 23.494 -134.002" rotation="0 70 0" scale="1.098 1.098 1.098">
      <model src="../models/nature.ac" part="Pine"/>
    </node>
    <node id="f43d40fd3bf01082" name="Pine 85" position="17.786 11.227 -116.676" rotation="0 199 0" scale="1.215 1.215 1.215">
      <model src="../models/nature.ac" part="Pine"/>
    </node>
    <node id="b480408a40130c2f" name="Maple 12" position="-125.916 7.001 -28.673" rotation="0 51 0" scale="0.921 0.921 0.921">
      <model src="../models/nature.ac" part="Maple"/>
    </node>
    <node id="6791dec869af4c4c" name="Oak 16" position="-21.739 10.707 113.961" rotation="0 88 0" scale="1.474 1.474 1.474">
      <model src="../models/nature.ac" part="Oak"/>
    </node>
    <node id="3c229f0aa42a85f5" name="Pine 86" position="43.875 16.965 -115.583" rotation="0 267 0" scale="1.287 1.287 1.287">
      <model src="../models/nature.ac" part="Pine"/>
    </node>
    <node id="a676e56da4eeabeb" name="Pine 87" position="142.642 18.337 -43.439" rotation="0 37 0" scale="1.022 1.022 1.022">
      <model src="../models/nature.ac" part="Pine"/>
    </node>
    <node id="da0d4d8fe8f54c65" name="Pine 88" position="-133.446 12.04 -41.09" rotation="0 114 0" scale="1.315 1.315 1.315">
      <model src="../models/nature.ac" part="Pine"/>
    </node>
    <node id="2e07042ab8290fff" name="Pine 89" position="-120.242 11.311 -43.198" rotation="0 116 0" scale="1.24 1.24 1.24">
      <model src="../models/nature.ac" part="Pine"/>
    </node>
    <node id="edb59936ff46d6ed" name="Pine 90" position="-5.284 10.223 118.933" rotation="0 211 0" scale="1.119 1.119 1.119">
      <model src="../models/nature.ac" part="Pine"/>
    </node>
    <node id="e2c03c30b6a71272" name="Pine 91" position="18.06 20.674 -134.078" rotation="0 293 0" scale="1.295 1.295 1.295">
      <model src="../models/nature.ac" part="Pine"/>
    </node>
    <node id="34dc43b460cffa2b" name="Pine 92" position="141.627 13.327 -30.303" rotation="0 346 0" scale="0.975 0.975 0.975">
      <model src="../models/nature.ac" part="Pine"/>
    </node>
    <node id="18eddb94ff89ff05" name="Pine 93" position="29.76 9.325 -107.532" rotation="0 253 0" scale="1.096 1.096 1.096">
      <model src="../models/nature.ac" part="Pine"/>
    </node>
    <node id="f050a7d1c282d359" name="Pine 94" position="25.064 13.517 -118.69" rotation="0 22 0" scale="1.418 1.418 1.418">
      <model src="../models/nature.ac" part="Pine"/>
    </node>
    <node id="8acc56b484d2e921" name="Pine 95" position="-36.778 16.715 120.424" rotation="0 59 0" scale="1.317 1.317 1.317">
      <model src="../models/nature.ac" part="Pine"/>
    </node>
    <node id="aab0d5e131ba980a" name="Pine 96" position="-57.115 8.408 -49.858" rotation="0 122 0" scale="1.397 1.397 1.397">
      <model src="../models/nature.ac" part="Pine"/>
    </node>
    <node id="f2f511fa0935d790" name="Poplar 7" position="41.148 5.362 50.392" rotation="0 172 0" scale="1.449 1.449 1.449">
      <model src="../models/nature.ac" part="Poplar"/>
    </node>
    <node id="fcb94532080a47dc" name="Pine 97" position="138.92 12.592 -26.473" rotation="0 276 0" scale="1.259 1.259 1.259">
      <model src="../models/nature.ac" part="Pine"/>
    </node>
    <node id="56a90ee43959fb29" name="Pine 98" position="14.973 8.427 -61.058" rotation="0 321 0" scale="0.984 0.984 0.984">
      <model src="../models/nature.ac" part="Pine"/>
    </node>
    <node id="ca14c088e002a141" name="Pine 99" position="-17.696 15.419 -125.028" rotation="0 56 0" scale="0.965 0.965 0.965">
      <model src="../models/nature.ac" part="Pine"/>
    </node>
    <node id="1fa0fe3ff1c6695a" name="Pine 100" position="-147.942 12.719 -19.849" rotation="0 132 0" scale="1.487 1.487 1.487">
      <model src="../models/nature.ac" part="Pine"/>
    </node>
    <node id="88147034e333f482" name="Poplar 8" position="-81.669 6 -55.979" rotation="0 80 0" scale="1.027 1.027 1.027">
      <model src="../models/nature.ac" part="Poplar"/>
    </node>
    <node id="15fe9a415bc1633c" name="Pine 101" position="-0.636 6.554 105.358" rotation="0 178 0" scale="1.049 1.049 1.049">
      <model src="../models/nature.ac" part="Pine"/>
    </node>
    <node id="9ea55b01bacc7660" name="Pine 102" position="17.38 17.609 -127.388" rotation="0 179 0" scale="1.463 1.463 1.463">
      <model src="../models/nature.ac" part="Pine"/>
    </node>
    <node id="5bc57085e739d20a" name="Pine 103" position="69.217 22.995 -110.063" rotation="0 256 0" scale="1.355 1.355 1.355">
      <model src="../models/nature.ac" part="Pine"/>
    </node>
    <node id="ee9d235885c6b338" name="Pine 104" position="-115.881 6.392 -32.625" rotation="0 233 0" scale="1.279 1.279 1.279">
      <model src="../models/nature.ac" part="Pine"/>
    </node>
    <node id="5ae61ef6fc52c722" name="Pine 105" position="-46.938 15.294 -64.851" rotation="0 6 0" scale="1.1 1.1 1.1">
      <model src="../models/nature.ac" part="Pine"/>
    </node>
    <node id="d0a986b62d2e89bd" name="Oak 17" position="7.184 7.164 112.373" rotation="0 11 0" scale="0.957 0.957 0.957">
      <model src="../models/nature.ac" part="Oak"/>
    </node>
    <node id="6a5e803821c106c3" name="Pine 106" position="-22.281 3.353 -60.457" rotation="0 25 0" scale="0.958 0.958 0.958">
      <model src="../models/nature.ac" part="Pine"/>
    </node>
    <node id="11c3a34a6473677d" name="Pine 107" position="135.768 13.714 -31.899" rotation="0 255 0" scale="1.492 1.492 1.492">
      <model src="../models/nature.ac" part="Pine"/>
    </node>
    <node id="aaec05ba4a790711" name="Pine 108" position="-53.856 6.418 -42.575" rotation="0 227 0" scale="1.141 1.141 1.141">
      <model src="../models/nature.ac" part="Pine"/>
    </node>
    <node id="7df61c353c1f5c61" name="Pine 109" position="85.095 23.363 -114.922" rotation="0 325 0" scale="1.155 1.155 1.155">
      <model src="../models/nature.ac" part="Pine"/>
    </node>
    <node id="8dcfe747ca83664f" name="Pine 110" position="116.694 19.098 -85.151" rotation="0 143 0" scale="1.403 1.403 1.403">
      <model src="../models/nature.ac" part="Pine"/>
    </node>
    <node id="46c429f99fe720e4" name="Pine 111" position="1.08 6.632 100.9" rotation="0 84 0" scale="1.403 1.403 1.403">
      <model src="../models/nature.ac" part="Pine"/>
    </node>
    <node id="5bb7bb1451f36ff0" name="Pine 112" position="47.076 15.103 -112.232" rotation="0 16 0" scale="1.056 1.056 1.056">
      <model src="../models/nature.ac" part="Pine"/>
    </node>
    <node id="b1c2b55fa908b1b5" name="Pine 113" position="63.255 9.4 -78.479" rotation="0 230 0" scale="1.168 1.168 1.168">
      <model src="../models/nature.ac" part="Pine"/>
    </node>
    <node id="e8b711977691f67a" name="Pine 114" position="-35.984 17.589 -131.834" rotation="0 261 0" scale="0.943 0.943 0.943">
      <model src="../models/nature.ac" part="Pine"/>
    </node>
    <node id="0307a8df4e26cfb2" name="Pine 115" position="-1.4 11.691 122.953" rotation="0 263 0" scale="0.998 0.998 0.998">
      <model src="../models/nature.ac" part="Pine"/>
    </node>
    <node id="22e2e42c732c454d" name="Pine 116" position="-107.897 15.527 -58.214" rotation="0 34 0" scale="1.337 1.337 1.337">
      <model src="../models/nature.ac" part="Pine"/>
    </node>
    <node id="c477af1c65a4f25b" name="Pine 117" position="-131.023 9.877 -35.397" rotation="0 302 0" scale="1.142 1.142 1.142">
      <model src="../models/nature.ac" part="Pine"/>
    </node>
    <node id="3c2969a6724a9ec9" name="Pine 118" position="-84.333 22.228 119.203" rotation="0 279 0" scale="1.007 1.007 1.007">
      <model src="../models/nature.ac" part="Pine"/>
    </node>
    <node id="2ce739cf031aa138" name="Pine 119" position="-65.348 13.439 -63.27" rotation="0 160 0" scale="1.418 1.418 1.418">
      <model src="../models/nature.ac" part="Pine"/>
    </node>
    <node id="c5a9fab7f7dc0da6" name="Oak 18" position="-91.045 7.258 -60.829" rotation="0 333 0" scale="1.201 1.201 1.201">
      <model src="../models/nature.ac" part="Oak"/>
    </node>
    <node id="af1f46f0f8e477fa" name="Pine 120" position="42.03 11.085 -109.276" rotation="0 30 0" scale="0.946 0.946 0.946">
      <model src="../models/nature.ac" part="Pine"/>
    </node>
    <node id="ba87d78df3a34209" name="Pine 121" position="147.748 11.932 -12.961" rotation="0 239 0" scale="1.464 1.464 1.464">
      <model src="../models/nature.ac" part="Pine"/>
    </node>
    <node id="4f0b4e57751c9022" name="Oak 19" position="107.489 0.181 58.767" rotation="0 133 0" scale="1.101 1.101 1.101">
      <model src="../models/nature.ac" part="Oak"/>
    </node>
    <node id="9536e5cfd1db3d8e" name="Pine 122" position="-112.669 8.859 -46.07" rotation="0 154 0" scale="1.161 1.161 1.161">
      <model src="../models/nature.ac" part="Pine"/>
    </node>
    <node id="a55c1af4e2114c42" name="Pine 123" position="143.412 14.802 -35.051" rotation="0 158 0" scale="1.144 1.144 1.144">
      <model src="../models/nature.ac" part="Pine"/>
    </node>
    <node id="aa45388d3fc7b131" name="Pine 124" position="26.973 10.571 -112.983" rotation="0 285 0" scale="1.013 1.013 1.013">
      <model src="../models/nature.ac" part="Pine"/>
    </node>
    <node id="784f48581485784c" name="Poplar 9" position="-3.885 7.118 -103.837" rotation="0 166 0" scale="1.131 1.131 1.131">
      <model src="../models/nature.ac" part="Poplar"/>
    </node>
    <node id="13e219b8647ee377" name="Pine 125" position="2.905 8.227 -113.347" rotation="0 54 0" scale="0.995 0.995 0.995">
      <model src="../models/nature.ac" part="Pine"/>
    </node>
    <node id="78f0954121ef03d3" name="Oak 20" position="56.323 2.947 -25.359" rotation="0 94 0" scale="0.914 0.914 0.914">
      <model src="../models/nature.ac" part="Oak"/>
    </node>
    <node id="ab6a16530e63a433" name="Poplar 10" position="-10.81 5.698 98.863" rotation="0 26 0" scale="0.944 0.944 0.944">
      <model src="../models/nature.ac" part="Poplar"/>
    </node>
    <node id="fadb672ea473add4" name="Pine 126" position="-37.748 8.302 -58.96" rotation="0 342 0" scale="1.337 1.337 1.337">
      <model src="../models/nature.ac" part="Pine"/>
    </node>
    <node id="6c3d7069e8ef3623" name="Pine 127" position="-16.454 19.218 -142.456" rotation="0 116 0" scale="0.997 0.997 0.997">
      <model src="../models/nature.ac" part="Pine"/>
    </node>
    <node id="d21902288903d4b2" name="Pine 128" position="-11.673 14.964 127.053" rotation="0 341 0" scale="1.153 1.153 1.153">
      <model src="../models/nature.ac" part="Pine"/>
    </node>
    <node id="3982fb10936d08ed" name="Pine 129" position="51.681 31.618 -133.669" rotation="0 348 0" scale="1.165 1.165 1.165">
      <model src="../models/nature.ac" part="Pine"/>
    </node>
    <node id="ea360dcba0303649" name="Pine 130" position="84.167 19.987 -108.16" rotation="0 166 0" scale="0.932 0.932 0.932">
      <model src="../models/nature.ac" part="Pine"/>
    </node>
    <node id="79c2df3e21a53451" name="Pine 131" position="-80.751 11.157 -68.742" rotation="0 251 0" scale="1.371 1.371 1.371">
      <model src="../models/nature.ac" part="Pine"/>
    </node>
    <node id="88b1021aeba0ef70" name="Oak 21" position="-89.008 10.829 -67.01" rotation="0 228 0" scale="0.97 0.97 0.97">
      <model src="../models/nature.ac" part="Oak"/>
    </node>
    <node id="dddc726eb5f18f4b" name="Pine 132" position="18.824 22.868 -139.664" rotation="0 81 0" scale="0.939 0.939 0.939">
      <model src="../models/nature.ac" part="Pine"/>
    </node>
    <node id="4a4d8e7e4eab80a2" name="Pine 133" position="-31.906 13.654 116.968" rotation="0 90 0" scale="0.956 0.956 0.956">
      <model src="../models/nature.ac" part="Pine"/>
    </node>
    <node id="dc13353c24a92762" name="Oak 22" position="-123.662 5.946 -24.137" rotation="0 95 0" scale="1.256 1.256 1.256">
      <model src="../models/nature.ac" part="Oak"/>
    </node>
    <node id="63bf18b8650ee619" name="Oak 23" position="-3.287 7.309 79.98" rotation="0 158 0" scale="0.912 0.912 0.912">
      <model src="../models/nature.ac" part="Oak"/>
    </node>
    <node id="205ecb206acef168" name="Pine 134" position="65.212 28.83 -120.109" rotation="0 151 0" scale="1.453 1.453 1.453">
      <model src="../models/nature.ac" part="Pine"/>
    </node>
    <node id="190d2532379c6912" name="Pine 135" position="77.521 28.676 -122.586" rotation="0 27 0" scale="0.902 0.902 0.902">
      <model src="../models/nature.ac" part="Pine"/>
    </node>
    <node id="044ccb8dbbe30231" name="Maple 13" position="126.536 9.725 65.423" rotation="0 50 0" scale="1.482 1.482 1.482">
      <model src="../models/nature.ac" part="Maple"/>
    </node>
    <node id="d7d254812171cd09" name="Poplar 11" position="124.557 9.443 54.854" rotation="0 311 0" scale="1.012 1.012 1.012">
      <model src="../models/nature.ac" part="Poplar"/>
    </node>
    <node id="d2a514bc6c0198ac" name="Pine 136" position="-105.172 6.334 -51.094" rotation="0 68 0" scale="0.95 0.95 0.95">
      <model src="../models/nature.ac" part="Pine"/>
    </node>
    <node id="6c4e343297894a8b" name="Pine 137" position="20.915 14.288 -120.631" rotation="0 14 0" scale="1.472 1.472 1.472">
      <model src="../models/nature.ac" part="Pine"/>
    </node>
    <node id="a0350cee97b33d67" name="Pine 138" position="-21.869 15.529 -120.662" rotation="0 327 0" scale="1.372 1.372 1.372">
      <model src="../models/nature.ac" part="Pine"/>
    </node>
    <node id="373e645aaa9da3e9" name="Pine 139" position="-31.042 16.849 -145.297" rotation="0 234 0" scale="1.48 1.48 1.48">
      <model src="../models/nature.ac" part="Pine"/>
    </node>
    <node id="8117eff6e546f212" name="Poplar 12" position="-101.177 6 -48.472" rotation="0 202 0" scale="1.084 1.084 1.084">
      <model src="../models/nature.ac" part="Poplar"/>
    </node>
    <node id="635c390cb9999353" name="Pine 140" position="-66.758 6.123 -53.612" rotation="0 334 0" scale="1.031 1.031 1.031">
      <model src="../models/nature.ac" part="Pine"/>
    </node>
    <node id="fd42f7de61732565" name="Pine 141" position="10.026 7.593 -110.11" rotation="0 72 0" scale="0.947 0.947 0.947">
      <model src="../models/nature.ac" part="Pine"/>
    </node>
    <node id="4750e9effebd7e58" name="Pine 142" position="35.116 7.641 62.849" rotation="0 207 0" scale="1.41 1.41 1.41">
      <model src="../models/nature.ac" part="Pine"/>
    </node>
    <node id="a73dc1fd123342b7" name="Pine 143" position="-3.785 11.977 -121.04" rotation="0 5 0" scale="1.259 1.259 1.259">
      <model src="../models/nature.ac" part="Pine"/>
    </node>
    <node id="597aa647184280f0" name="Pine 144" position="34.445 9.258 -106.336" rotation="0 281 0" scale="1.252 1.252 1.252">
      <model src="../models/nature.ac" part="Pine"/>
    </node>
    <node id="61114d47e30549ce" name="Pine 145" position="-116.52 8.551 -39.985" rotation="0 349 0" scale="1.329 1.329 1.329">
      <model src="../models/nature.ac" part="Pine"/>
    </node>
    <node id="a4ae6053e88425ec" name="Maple 14" position="20.64 7.827 -54.748" rotation="0 130 0" scale="1.317 1.317 1.317">
      <model src="../models/nature.ac" part="Maple"/>
    </node>
    <node id="3caeb34001dec72d" name="Pine 146" position="70.884 26.342 -115.836" rotation="0 95 0" scale="0.946 0.946 0.946">
      <model src="../models/nature.ac" part="Pine"/>
    </node>
    <node id="cf9e289f9329136c" name="Pine 147" position="56.078 9.011 -72.322" rotation="0 219 0" scale="1.343 1.343 1.343">
      <model src="../models/nature.ac" part="Pine"/>
    </node>
    <node id="6b7755f0d925393e" name="Oak 24" position="25.779 7.397 61.465" rotation="0 43 0" scale="1.482 1.482 1.482">
      <model src="../models/nature.ac" part="Oak"/>
    </node>
    <node id="69d3933fbfbb8a68" name="Pine 148" position="67.99 9.946 -75.333" rotation="0 284 0" scale="0.951 0.951 0.951">
      <model src="../models/nature.ac" part="Pine"/>
    </node>
    <node id="c60d57aebd28f0ff" name="Pine 149" position="39.456 22.002 -123.119" rotation="0 195 0" scale="1.481 1.481 1.481">
      <model src="../models/nature.ac" part="Pine"/>
    </node>
    <node id="8d2b433869f3b741" name="Pine 150" position="32.395 20.897 -125.998" rotation="0 122 0" scale="1.316 1.316 1.316">
      <model src="../models/nature.ac" part="Pine"/>
    </node>
    <node id="1dbfaa5925e75093" name="Pine 151" position="61.562 9.363 -85.31" rotation="0 85 0" scale="0.963 0.963 0.963">
      <model src="../models/nature.ac" part="Pine"/>
    </node>
    <node id="15cd9b6862d76259" name="Maple 15" position="114.008 1.716 54.554" rotation="0 45 0" scale="1.185 1.185 1.185">
      <model src="../models/nature.ac" part="Maple"/>
    </node>
    <node id="47a09eecbc61428f" name="Pine 152" position="-38.474 6 -54.282" rotation="0 280 0" scale="1.456 1.456 1.456">
      <model src="../models/nature.ac" part="Pine"/>
    </node>
    <node id="28c4133c9c4a9233" name="Pine 153" position="8.526 20.894 -138.171" rotation="0 224 0" scale="0.906 0.906 0.906">
      <model src="../models/nature.ac" part="Pine"/>
    </node>
    <node id="8007295c8efe95d2" name="Pine 154" position="-141.568 13.654 -43.551" rotation="0 312 0" scale="1.427 1.427 1.427">
      <model src="../models/nature.ac" part="Pine"/>
    </node>
    <node id="90ba9cbb1a0d04a9" name="Pine 155" position="-55.918 15.417 -63.526" rotation="0 290 0" scale="1.038 1.038 1.038">
      <model src="../models/nature.ac" part="Pine"/>
    </node>
    <node id="ded094c8f8474b5d" name="Pine 156" position="18.105 6.161 57.987" rotation="0 90 0" scale="1.21 1.21 1.21">
      <model src="../models/nature.ac" part="Pine"/>
    </node>
    <node id="618f717853924f77" name="Pine 157" position="-8.809 7.528 109.672" rotation="0 247 0" scale="1.224 1.224 1.224">
      <model src="../models/nature.ac" part="Pine"/>
    </node>
    <node id="2fe4de03c0d463e5" name="Oak 25" position="-111.235 6.004 -33.006" rotation="0 270 0" scale="1.226 1.226 1.226">
      <model src="../models/nature.ac" part="Oak"/>
    </node>
    <node id="fee30349746b8704" name="Pine 158" position="120.538 20.476 -88.506" rotation="0 356 0" scale="1.075 1.075 1.075">
      <model src="../models/nature.ac" part="Pine"/>
    </node>
    <node id="e7a89ff2afd9284e" name="Pine 159" position="-125.035 8.09 -33.089" rotation="0 320 0" scale="0.985 0.985 0.985">
      <model src="../models/nature.ac" part="Pine"/>
    </node>
    <node id="bbfe9618ed32656d" name="Oak 26" position="55.089 3.534 -33.461" rotation="0 331 0" scale="1.198 1.198 1.198">
      <model src="../models/nature.ac" part="Oak"/>
    </node>
    <node id="a85c373656f7790e" name="Pine 160" position="-105.943 6.019 -45.23" rotation="0 92 0" scale="1.136 1.136 1.136">
      <model src="../models/nature.ac" part="Pine"/>
    </node>
    <node id="172d33f1df6ba1b0" name="Oak 27" position="60.036 4.202 -29.746" rotation="0 229 0" scale="1.35 1.35 1.35">
      <model src="../models/nature.ac" part="Oak"/>
    </node>
    <node id="210188d88c567f2a" name="Pine 161" position="-116.477 13.765 -49.74" rotation="0 20 0" scale="1.369 1.369 1.369">
      <model src="../models/nature.ac" part="Pine"/>
    </node>
    <node id="4357934c716114e1" name="Pine 162" position="-9.234 16.949 -133.416" rotation="0 225 0" scale="1.232 1.232 1.232">
      <model src="../models/nature.ac" part="Pine"/>
    </node>
    <node id="35e6bf854a0d005b" name="Pine 163" position="-14.476 20.755 -148.835" rotation="0 70 0" scale="1.163 1.163 1.163">
      <model src="../models/nature.ac" part="Pine"/>
    </node>
    <node id="6b9ee2fd2fb2c269" name="Pine 164" position="-1.866 8.023 -111.215" rotation="0 139 0" scale="1.26 1.26 1.26">
      <model src="../models/nature.ac" part="Pine"/>
    </node>
    <node id="d20a638f7004486c" name="Pine 165" position="-5.628 6.701 84.557" rotation="0 253 0" scale="1.366 1.366 1.366">
      <model src="../models/nature.ac" part="Pine"/>
    </node>
    <node id="fc3d5c022d43618c" name="Pine 166" position="-137.56 9.544 -20.892" rotation="0 59 0">
      <model src="../models/nature.ac" part="Pine"/>
    </node>
    <node id="201a8a2e7ddfb1a4" name="Oak 28" position="-108.436 6 -21.853" rotation="0 261 0" scale="0.9 0.9 0.9">
      <model src="../models/nature.ac" part="Oak"/>
    </node>
    <node id="8da37976825e082a" name="Pine 167" position="-6.037 18.461 -136.886" rotation="0 28 0" scale="1.391 1.391 1.391">
      <model src="../models/nature.ac" part="Pine"/>
    </node>
    <node id="1a28006a06303c72" name="Pine 168" position="27.994 19.845 -127.142" rotation="0 208 0" scale="1.364 1.364 1.364">
      <model src="../models/nature.ac" part="Pine"/>
    </node>
    <node id="5f1aa066af4404cb" name="Pine 169" position="22.919 19.993 -130.123" rotation="0 85 0" scale="1.216 1.216 1.216">
      <model src="../models/nature.ac" part="Pine"/>
    </node>
    <node id="32dafc3ddd5c423f" name="Pine 170" position="-49.989 6.493 -44.993" rotation="0 281 0" scale="0.953 0.953 0.953">
      <model src="../models/nature.ac" part="Pine"/>
    </node>
    <node id="861b74daa7b51814" name="Pine 171" position="4.896 6.614 105.87" rotation="0 126 0" scale="1.046 1.046 1.046">
      <model src="../models/nature.ac" part="Pine"/>
    </node>
    <node id="1ae7b959bbef7c8f" name="Pine 172" position="111.364 17.286 -85.859" rotation="0 184 0" scale="1.376 1.376 1.376">
      <model src="../models/nature.ac" part="Pine"/>
    </node>
    <node id="b57064e0690d3d30" name="Pine 173" position="-130.764 7.639 -26.741" rotation="0 25 0" scale="1.415 1.415 1.415">
      <model src="../models/nature.ac" part="Pine"/>
    </node>
    <node id="9520f4637469eb3e" name="Poplar 13" position="-73.926 6.288 -57.998" rotation="0 321 0" scale="1.02 1.02 1.02">
      <model src="../models/nature.ac" part="Poplar"/>
    </node>
    <node id="7403bab72698e541" name="Pine 174" position="-78.879 6.836 -60.913" rotation="0 92 0" scale="1.199 1.199 1.199">
      <model src="../models/nature.ac" part="Pine"/>
    </node>
  </node>
  <node id="9aace1404dff4b4d" name="Garden">
    <node id="4139b6f2de9169c1" name="Oak 1" position="33 0.18 -20" rotation="0 224 0" scale="1.5 1.5 1.5">
      <model src="../models/nature.ac" part="Oak"/>
    </node>
    <node id="68807cd8db9c6ca0" name="Maple 1" position="32 0.18 -6" rotation="0 342 0" scale="1.2 1.2 1.2">
      <model src="../models/nature.ac" part="Maple"/>
    </node>
    <node id="acc8d3a4d7ce63f2" name="Poplar 1" position="31 0.18 -30" rotation="0 135 0" scale="1.3 1.3 1.3">
      <model src="../models/nature.ac" part="Poplar"/>
    </node>
    <node id="d42924ebfed75abf" name="Oak 2" position="22 0.18 -37" rotation="0 254 0" scale="1.6 1.6 1.6">
      <model src="../models/nature.ac" part="Oak"/>
    </node>
    <node id="e78d75d466770f5b" name="Pine 1" position="30 1.519 -40" rotation="0 202 0" scale="1.5 1.5 1.5">
      <model src="../models/nature.ac" part="Pine"/>
    </node>
    <node id="1142ae2d1955d0e9" name="Maple 2" position="-33 0.18 2" rotation="0 152 0" scale="1.3 1.3 1.3">
      <model src="../models/nature.ac" part="Maple"/>
    </node>
    <node id="e072f15a31c3c5aa" name="Oak 3" position="-35 0.18 -9" rotation="0 287 0" scale="1.6 1.6 1.6">
      <model src="../models/nature.ac" part="Oak"/>
    </node>
    <node id="5a9b43c078772fd8" name="Poplar 2" position="-32 0.18 -18" rotation="0 305 0" scale="1.4 1.4 1.4">
      <model src="../models/nature.ac" part="Poplar"/>
    </node>
    <node id="1fa9fb1829c566f6" name="Poplar 3" position="-33 0.18 -24" rotation="0 305 0" scale="1.2 1.2 1.2">
      <model src="../models/nature.ac" part="Poplar"/>
    </node>
    <node id="285e2a20a9f6add7" name="Oak 4" position="-24 0.18 -38" rotation="0 55 0" scale="1.7 1.7 1.7">
      <model src="../models/nature.ac" part="Oak"/>
    </node>
    <node id="5cfdc6823e3a8cdf" name="Pine 2" position="-12 0.18 -40" rotation="0 114 0" scale="1.7 1.7 1.7">
      <model src="../models/nature.ac" part="Pine"/>
    </node>
    <node id="5039e4dcea4498e7" name="Pine 3" position="4 0.18 -39" rotation="0 193 0" scale="1.5 1.5 1.5">
      <model src="../models/nature.ac" part="Pine"/>
    </node>
    <node id="ab1720a84d2126a3" name="Maple 3" position="-16 0.18 27" rotation="0 84 0" scale="1.1 1.1 1.1">
      <model src="../models/nature.ac" part="Maple"/>
    </node>
    <node id="bd03c111b0fc02c5" name="Oak 5" position="-27 0.182 25" rotation="0 343 0" scale="1.3 1.3 1.3">
      <model src="../models/nature.ac" part="Oak"/>
    </node>
    <node id="7bb39578281f9fe8" name="Oak 6" position="34 0.184 25" rotation="0 106 0" scale="1.3 1.3 1.3">
      <model src="../models/nature.ac" part="Oak"/>
    </node>
    <node id="429e72cc501f9945" name="Bush 1" position="-30 0.18 7.5" rotation="0 173 0" scale="1.3 1.3 1.3">
      <model src="../models/nature.ac" part="Bush"/>
    </node>
    <node id="0385c22fcee1d92a" name="Bush 2" position="30 0.18 7" rotation="0 166 0" scale="1.4 1.4 1.4">
      <model src="../models/nature.ac" part="Bush"/>
    </node>
    <node id="86082b45da8caef9" name="Bush 3" position="31 0.18 4.5" rotation="0 20 0">
      <model src="../models/nature.ac" part="Bush"/>
    </node>
    <node id="1a54776de20ba4d2" name="Bush 4" position="-11.5 0.18 25.5" rotation="0 236 0" scale="1.2 1.2 1.2">
      <model src="../models/nature.ac" part="Bush"/>
    </node>
    <node id="d41c35c4bfed1068" name="Bush 5" position="-10 0.18 27.5" rotation="0 200 0" scale="0.8 0.8 0.8">
      <model src="../models/nature.ac" part="Bush"/>
    </node>
    <node id="b6bf2215a4812929" name="Rock 1" position="9.2 0.007 24" rotation="0 248 0" scale="0.9 0.9 0.9">
      <model src="../models/nature.ac" part="Rock"/>
    </node>
    <node id="1056732a891c6f66" name="Rock 2" position="9.9 0.244 25.2" rotation="0 336 0" scale="0.5 0.5 0.5">
      <model src="../models/nature.ac" part="Rock"/>
    </node>
    <node id="9a87d2c2c32c401b" name="Rock 3" position="-3 -0.444 22.2" rotation="0 45 0" scale="1.1 1.1 1.1">
      <model src="../models/nature.ac" part="Rock"/>
    </node>
    <node id="9998d3e6439ebd13" name="Rock 4" position="5.5 -0.106 31" rotation="0 133 0">
      <model src="../models/nature.ac" part="Rock"/>
    </node>
    <node id="5192af54df755122" name="Reeds 1" position="7.6 -0.286 23" rotation="0 76 0">
      <model src="../models/nature.ac" part="Reeds"/>
    </node>
    <node id="f4dc71873a6cc99f" name="Reeds 2" position="6.8 -0.34 22.2" rotation="0 44 0" scale="0.8 0.8 0.8">
      <model src="../models/nature.ac" part="Reeds"/>
    </node>
    <node id="37cbe641d6a2d8b0" name="Reeds 3" position="8.3 -0.167 27.4" rotation="0 158 0">
      <model src="../models/nature.ac" part="Reeds"/>
    </node>
    <node id="bf26d5ba90d6b29f" name="Reeds 4" position="-1.4 -0.769 22.6" rotation="0 254 0" scale="1.1 1.1 1.1">
      <model src="../models/nature.ac" part="Reeds"/>
    </node>
    <node id="19075d834982b405" name="Reeds 5" position="-4.6 -0.577 24.4" rotation="0 272 0" scale="1.2 1.2 1.2">
      <model src="../models/nature.ac" part="Reeds"/>
    </node>
    <node id="6fdbeab2ff8ac2b9" name="Flowers 1" position="11.41 0.149 23.931" rotation="0 197 0" scale="0.79 0.79 0.79">
      <model src="../models/nature.ac" part="Flowers"/>
    </node>
    <node id="bdee87a57d936b12" name="Flowers 2" position="18.008 0.18 20.546" rotation="0 105 0" scale="0.787 0.787 0.787">
      <model src="../models/nature.ac" part="Flowers"/>
    </node>
    <node id="5bfed5484ef83ce9" name="Flowers 3" position="11.387 0.18 21.27" rotation="0 20 0" scale="0.855 0.855 0.855">
      <model src="../models/nature.ac" part="Flowers"/>
    </node>
    <node id="39ad4e27281cb732" name="Flowers 4" position="16.165 0.199 22.371" rotation="0 12 0" scale="0.961 0.961 0.961">
      <model src="../models/nature.ac" part="Flowers"/>
    </node>
    <node id="039c5a79696d5a28" name="Flowers 5" position="14.759 0.455 24.659" rotation="0 60 0" scale="0.968 0.968 0.968">
      <model src="../models/nature.ac" part="Flowers"/>
    </node>
    <node id="2028e688e2137805" name="Flowers 6" position="13.471 0.278 24.228" rotation="0 18 0" scale="0.721 0.721 0.721">
      <model src="../models/nature.ac" part="Flowers"/>
    </node>
    <node id="1c90d0445056cf8e" name="Flowers 7" position="14.701 0.36 24.42" rotation="0 323 0" scale="0.824 0.824 0.824">
      <model src="../models/nature.ac" part="Flowers"/>
    </node>
    <node id="161e68e89d9566d8" name="Flowers 8" position="10.838 0.838 27.765" rotation="0 164 0" scale="0.84 0.84 0.84">
      <model src="../models/nature.ac" part="Flowers"/>
    </node>
    <node id="086c75aa462f7502" name="Flowers 9" position="11.003 0.53 26.155" rotation="0 81 0" scale="0.849 0.849 0.849">
      <model src="../models/nature.ac" part="Flowers"/>
    </node>
    <node id="35408f22a74d8056" name="Flowers 10" position="19.646 0.583 24.537" rotation="0 355 0" scale="0.83 0.83 0.83">
      <model src="../models/nature.ac" part="Flowers"/>
    </node>
    <node id="5a9fa94bed1a7fc3" name="Flowers 11" position="11.02 0.13 23.844" rotation="0 325 0" scale="0.892 0.892 0.892">
      <model src="../models/nature.ac" part="Flowers"/>
    </node>
    <node id="edc83b84831708eb" name="Flowers 12" position="11.033 0.944 27.914" rotation="0 232 0" scale="0.866 0.866 0.866">
      <model src="../models/nature.ac" part="Flowers"/>
    </node>
    <node id="a2bd03c5bf82a34c" name="Flowers 13" position="11.699 0.18 21.57" rotation="0 332 0" scale="0.85 0.85 0.85">
      <model src="../models/nature.ac" part="Flowers"/>
    </node>
    <node id="27eed9fa62c06e15" name="Flowers 14" position="12.263 1.078 27.667" rotation="0 81 0" scale="0.876 0.876 0.876">
      <model src="../models/nature.ac" part="Flowers"/>
    </node>
    <node id="ae698adc4744f92a" name="Flowers 15" position="17.947 0.644 24.748" rotation="0 144 0" scale="0.84 0.84 0.84">
      <model src="../models/nature.ac" part="Flowers"/>
    </node>
    <node id="4741ba2819a261ae" name="Flowers 16" position="18.225 1.923 27.153" rotation="0 249 0" scale="0.855 0.855 0.855">
      <model src="../models/nature.ac" part="Flowers"/>
    </node>
    <node id="3697aa5ab4bfb053" name="Flowers 17" position="18.107 0.193 21.756" rotation="0 166 0" scale="0.751 0.751 0.751">
      <model src="../models/nature.ac" part="Flowers"/>
    </node>
    <node id="66cb7290577e700c" name="Flowers 18" position="11.288 0.394 25.27" rotation="0 348 0" scale="0.981 0.981 0.981">
      <model src="../models/nature.ac" part="Flowers"/>
    </node>
    <node id="f67312fdba88f53c" name="Flowers 19" position="13.085 0.185 22.509" rotation="0 169 0" scale="0.76 0.76 0.76">
      <model src="../models/nature.ac" part="Flowers"/>
    </node>
    <node id="1169a2c6d68649cf" name="Flowers 20" position="18.59 0.21 22.37" rotation="0 326 0" scale="0.787 0.787 0.787">
      <model src="../models/nature.ac" part="Flowers"/>
    </node>
    <node id="1b42093f4509d4ad" name="Flowers 21" position="11.046 0.18 20.588" rotation="0 226 0" scale="0.961 0.961 0.961">
      <model src="../models/nature.ac" part="Flowers"/>
    </node>
    <node id="53903eb7d025f554" name="Flowers 22" position="19.715 1.35 25.778" rotation="0 249 0" scale="0.999 0.999 0.999">
      <model src="../models/nature.ac" part="Flowers"/>
    </node>
  </node>
  <node id="ddf6d570eda52d0b" name="Fences">
    <node id="695ec0f53b74c573" name="Fence 1" position="70 7.149 -33" rotation="-13.6 96 0" scale="1 1 1.075">
      <model src="../models/nature.ac" part="Fence"/>
    </node>
    <node id="e605b9bfdd43acff" name="Fence 2" position="73.119 7.906 -33.328" rotation="-10.9 108 0" scale="1 1 1.065">
      <model src="../models/nature.ac" part="Fence"/>
    </node>
    <node id="79af3503ecf1e674" name="Fence 3" position="76.101 8.512 -34.297" rotation="-6.3 120 0" scale="1 1 1.052">
      <model src="../models/nature.ac" part="Fence"/>
    </node>
    <node id="738fe92ac23f605b" name="Fence 4" position="78.817 8.859 -35.865" rotation="-7 132 0" scale="1 1 1.053">
      <model src="../models/nature.ac" part="Fence"/>
    </node>
    <node id="b06d1ff3f9b7a4f9" name="Fence 5" position="81.147 9.246 -37.963" rotation="-5.9 144 0" scale="1 1 1.051">
      <model src="../models/nature.ac" part="Fence"/>
    </node>
    <node id="6135043500e13133" name="Fence 6" position="82.99 9.57 -40.5" rotation="-4.3 156 0" scale="1 1 1.048">
      <model src="../models/nature.ac" part="Fence"/>
    </node>
    <node id="2ae8937b1e3ab4ff" name="Fence 7" position="84.266 9.805 -43.365" rotation="-5.1 168 0" scale="1 1 1.049">
      <model src="../models/nature.ac" part="Fence"/>
    </node>
    <node id="4973127ca473f57f" name="Fence 8" position="84.918 10.084 -46.432" rotation="-4.9 180 0" scale="1 1 1.049">
      <model src="../models/nature.ac" part="Fence"/>
    </node>
    <node id="aafc4df7bce880f9" name="Fence 9" position="84.918 10.354 -49.568" rotation="-5.3 -168 0" scale="1 1 1.05">
      <model src="../models/nature.ac" part="Fence"/>
    </node>
    <node id="7928b59d2bded004" name="Fence 10" position="84.266 10.643 -52.635" rotation="-3.8 -156 0" scale="1 1 1.048">
      <model src="../models/nature.ac" part="Fence"/>
    </node>
    <node id="a2d6937669855759" name="Fence 11" position="82.99 10.852 -55.5" rotation="-2.8 -144 0" scale="1 1 1.047">
      <model src="../models/nature.ac" part="Fence"/>
    </node>
    <node id="42cf8f4c282fb981" name="Fence 12" position="81.147 11.008 -58.037" rotation="-1.9 -132 0" scale="1 1 1.046">
      <model src="../models/nature.ac" part="Fence"/>
    </node>
    <node id="f799a3825da84a62" name="Fence 13" position="78.817 11.113 -60.135" rotation="1.7 -120 0" scale="1 1 1.046">
      <model src="../models/nature.ac" part="Fence"/>
    </node>
    <node id="bf9a90dd366dcc68" name="Fence 14" position="76.101 11.02 -61.703" rotation="5.7 -108 0" scale="1 1 1.051">
      <model src="../models/nature.ac" part="Fence"/>
    </node>
    <node id="3bdac498bbf9cf8c" name="Fence 15" position="73.119 10.705 -62.672" rotation="8.1 -96 0" scale="1 1 1.056">
      <model src="../models/nature.ac" part="Fence"/>
    </node>
    <node id="dfcc89a046bf1d9d" name="Fence 16" position="70 10.26 -63" rotation="7.6 -84 0" scale="1 1 1.055">
      <model src="../models/nature.ac" part="Fence"/>
    </node>
    <node id="d8c192f33923ba5e" name="Fence 17" position="66.881 9.841 -62.672" rotation="6.3 -72 0" scale="1 1 1.052">
      <model src="../models/nature.ac" part="Fence"/>
    </node>
    <node id="ad80795ed7171c04" name="Fence 18" position="63.899 9.495 -61.703" rotation="5 -60 0" scale="1 1 1.049">
      <model src="../models/nature.ac" part="Fence"/>
    </node>
    <node id="9f8187543b0b10d1" name="Fence 19" position="61.183 9.221 -60.135" rotation="4.6 -48 0" scale="1 1 1.049">
      <model src="../models/nature.ac" part="Fence"/>
    </node>
    <node id="b795edc9e1a8092b" name="Fence 20" position="58.853 8.969 -58.037" rotation="6.7 -36 0" scale="1 1 1.052">
      <model src="../models/nature.ac" part="Fence"/>
    </node>
    <node id="bc414c2c29ef0940" name="Fence 21" position="57.01 8.603 -55.5" rotation="11.1 -24 0" scale="1 1 1.065">
      <model src="../models/nature.ac" part="Fence"/>
    </node>
    <node id="bdd176a9bd9d8aca" name="Fence 22" position="55.734 7.986 -52.635" rotation="19.8 -12 0" scale="1 1 1.111">
      <model src="../models/nature.ac" part="Fence"/>
    </node>
    <node id="98a386e57bc5ef21" name="Fence 23" position="55.082 6.855 -49.568" rotation="17.9 0 0" scale="1 1 1.099">
      <model src="../models/nature.ac" part="Fence"/>
    </node>
    <node id="fce1df824ca5ccd3" name="Fence 24" position="55.082 5.84 -46.432" rotation="13.1 12 0" scale="1 1 1.073">
      <model src="../models/nature.ac" part="Fence"/>
    </node>
    <node id="bcb86a334aec2c87" name="Fence 25" position="55.734 5.109 -43.365" rotation="6.7 24 0" scale="1 1 1.052">
      <model src="../models/nature.ac" part="Fence"/>
    </node>
    <node id="57973bbf42bf502b" name="Fence 26" position="57.01 4.742 -40.5" rotation="-2.1 36 0" scale="1 1 1.046">
      <model src="../models/nature.ac" part="Fence"/>
    </node>
    <node id="8b66be3d313a333d" name="Fence 27" position="58.853 4.859 -37.963" rotation="-7.4 48 0" scale="1 1 1.054">
      <model src="../models/nature.ac" part="Fence"/>
    </node>
    <node id="928ac8ecc14fbb3c" name="Fence 28" position="61.183 5.266 -35.865" rotation="-9.3 60 0" scale="1 1 1.059">
      <model src="../models/nature.ac" part="Fence"/>
    </node>
    <node id="3df6b4697a81a25b" name="Fence 29" position="63.899 5.782 -34.297" rotation="-10.8 72 0" scale="1 1 1.064">
      <model src="../models/nature.ac" part="Fence"/>
    </node>
    <node id="5d087fbbd9f33f58" name="Fence 30" position="66.881 6.379 -33.328" rotation="-13.8 84 0" scale="1 1 1.076">
      <model src="../models/nature.ac" part="Fence"/>
    </node>
    <node id="b43cf2021409d8d1" name="Fence 31" position="39.149 0.182 4.816" rotation="-0.5 168.481 0" scale="1 1 0.785">
      <model src="../models/nature.ac" part="Fence"/>
    </node>
    <node id="85da4f5e16e9235d" name="Fence 32" position="39.619 0.202 2.509" rotation="-3.1 168.66 0" scale="1 1 0.876">
      <model src="../models/nature.ac" part="Fence"/>
    </node>
    <node id="e694196a3ed960e6" name="Fence 33" position="40.136 0.344 -0.065" rotation="-1.7 169.084 0" scale="1 1 0.941">
      <model src="../models/nature.ac" part="Fence"/>
    </node>
    <node id="cdaf6ab3aa796c5a" name="Fence 34" position="40.67 0.429 -2.834" rotation="-2.3 169.732 0" scale="1 1 0.98">
      <model src="../models/nature.ac" part="Fence"/>
    </node>
    <node id="d670d3b94677140a" name="Fence 35" position="41.193 0.547 -5.725" rotation="-3.4 170.625 0" scale="1 1 0.994">
      <model src="../models/nature.ac" part="Fence"/>
    </node>
    <node id="b23f65a4db4b9e49" name="Fence 36" position="41.678 0.723 -8.66" rotation="-4.4 171.819 0" scale="1 1 0.98">
      <model src="../models/nature.ac" part="Fence"/>
    </node>
    <node id="0cd81c6c485eb22b" name="Fence 37" position="42.095 0.95 -11.562" rotation="-5.3 173.424 0" scale="1 1 0.951">
      <model src="../models/nature.ac" part="Fence"/>
    </node>
    <node id="cffdd7c4bda152f4" name="Fence 38" position="42.42 1.216 -14.383" rotation="-6.4 174.419 0" scale="1 1 0.875">
      <model src="../models/nature.ac" part="Fence"/>
    </node>
    <node id="66e4f2ef0625827c" name="Fence 39" position="42.674 1.507 -16.978" rotation="-6.5 174.595 0" scale="1 1 0.929">
      <model src="../models/nature.ac" part="Fence"/>
    </node>
    <node id="11a85a0013df4b70" name="Fence 40" position="42.935 1.821 -19.735" rotation="-7.1 174.983 0" scale="1 1 0.96">
      <model src="../models/nature.ac" part="Fence"/>
    </node>
    <node id="98969ab62db6a49f" name="Fence 41" position="43.185 2.175 -22.581" rotation="-7.1 175.574 0" scale="1 1 0.976">
      <model src="../models/nature.ac" part="Fence"/>
    </node>
    <node id="74025186add6dc8a" name="Fence 42" position="43.409 2.535 -25.476" rotation="-7.6 176.379 0" scale="1 1 0.979">
      <model src="../models/nature.ac" part="Fence"/>
    </node>
    <node id="845ad0934ee78e57" name="Fence 43" position="43.593 2.925 -28.382" rotation="-8.5 177.425 0" scale="1 1 0.97">
      <model src="../models/nature.ac" part="Fence"/>
    </node>
    <node id="f931c77b62fb1ab2" name="Fence 44" position="43.722 3.356 -31.256" rotation="-9.2 178.76 0" scale="1 1 0.945">
      <model src="../models/nature.ac" part="Fence"/>
    </node>
    <node id="eb80a1ade047c32c" name="Fence 45" position="43.783 3.807 -34.056" rotation="-9.3 -179.544 0" scale="1 1 0.906">
      <model src="../models/nature.ac" part="Fence"/>
    </node>
    <node id="5526b1c08d3cf5db" name="Fence 46" position="43.761 4.247 -36.737" rotation="-10.4 -177.38 0" scale="1 1 0.853">
      <model src="../models/nature.ac" part="Fence"/>
    </node>
    <node id="ffa5febf3224fc82" name="Fence 47" position="43.646 4.709 -39.251" rotation="-12.2 -174.617 0" scale="1 1 0.775">
      <model src="../models/nature.ac" part="Fence"/>
    </node>
    <node id="640bb6ac7d51cc6e" name="Fence 48" position="43.433 5.202 -41.513" rotation="-13.7 -170.246 0" scale="1 1 0.913">
      <model src="../models/nature.ac" part="Fence"/>
    </node>
    <node id="0a30f6f75c2e5739" name="Fence 49" position="42.982 5.852 -44.137" rotation="-13.4 -165.267 0" scale="1 1 0.864">
      <model src="../models/nature.ac" part="Fence"/>
    </node>
    <node id="e6ed91145fd4fe86" name="Fence 50" position="42.341 6.454 -46.574" rotation="-13.1 -161.192 0" scale="1 1 0.85">
      <model src="../models/nature.ac" part="Fence"/>
    </node>
    <node id="1983fd5cad979f35" name="Fence 51" position="41.54 7.03 -48.927" rotation="-11.6 -158.199 0" scale="1 1 0.847">
      <model src="../models/nature.ac" part="Fence"/>
    </node>
    <node id="25ca4fe66d4349b3" name="Fence 52" position="40.615 7.54 -51.238" rotation="-10.1 -156.443 0" scale="1 1 0.853">
      <model src="../models/nature.ac" part="Fence"/>
    </node>
    <node id="0ef1529396ce789d" name="Fence 53" position="39.608 7.989 -53.548" rotation="-7.3 -156.029 0" scale="1 1 0.863">
      <model src="../models/nature.ac" part="Fence"/>
    </node>
  </node>
</diorama>
