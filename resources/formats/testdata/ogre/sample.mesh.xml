<?xml version="1.0" encoding="UTF-8"?>
<mesh>
  <sharedgeometry vertexcount="4">
    <vertexbuffer positions="true" normals="true" colours_diffuse="true">
      <vertex><position x="0" y="0" z="0"/><normal x="0" y="0" z="1"/><colour_diffuse value="1 0 0 1"/></vertex>
      <vertex><position x="2.5" y="0" z="0"/><normal x="0" y="0" z="1"/><colour_diffuse value="0 1 0 1"/></vertex>
      <vertex><position x="0" y="1" z="0"/><normal x="0" y="0" z="1"/><colour_diffuse value="0 0 1 1"/></vertex>
      <vertex><position x="2.5" y="1" z="0"/><normal x="0" y="0" z="1"/><colour_diffuse value="1 1 1 0"/></vertex>
    </vertexbuffer>
    <vertexbuffer texture_coords="2">
      <vertex><texcoord u="0" v="1"/><texcoord u="9" v="9"/></vertex>
      <vertex><texcoord u="1" v="1"/><texcoord u="9" v="9"/></vertex>
      <vertex><texcoord u="0" v="0"/><texcoord u="9" v="9"/></vertex>
      <vertex><texcoord u="1" v="0"/><texcoord u="9" v="9"/></vertex>
    </vertexbuffer>
  </sharedgeometry>
  <submeshes>
    <submesh material="wall" usesharedvertices="true" operationtype="triangle_strip">
      <faces count="2"><face v1="0" v2="1" v3="2"/><face v1="3"/></faces>
    </submesh>
    <submesh material="roof" usesharedvertices="true" use32bitindexes="true" operationtype="triangle_fan">
      <faces count="2"><face v1="0" v2="1" v3="3"/><face v1="2"/></faces>
    </submesh>
    <submesh material="door" usesharedvertices="false">
      <faces count="1"><face v1="0" v2="1" v3="2"/></faces>
      <geometry vertexcount="3">
        <vertexbuffer positions="true">
          <vertex><position x="0" y="0" z="1"/></vertex>
          <vertex><position x="2" y="0" z="1"/></vertex>
          <vertex><position x="0" y="1" z="1"/></vertex>
        </vertexbuffer>
      </geometry>
    </submesh>
  </submeshes>
</mesh>
