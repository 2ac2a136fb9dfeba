layout(location = 0) in vec3 position;
layout(location = 1) in vec3 normal;
layout(location = 2) in vec2 uv;
layout(location = 3) in vec4 colour;
layout(location = 4) in vec4 weights;
layout(location = 5) in vec2 secondUV;
layout(location = 6) in vec4 tangent;
// The rows of the instance's matrix, relative to the eye.
layout(location = 7) in vec4 row0;
layout(location = 8) in vec4 row1;
layout(location = 9) in vec4 row2;

uniform mat4 dClip;
// -1 for mirrored instances, whose cofactors point inwards.
uniform float dHandedness;
// Bounds mode stretches a unit box over the mesh.
uniform vec3 dBoxMin = vec3(0.0);
uniform vec3 dBoxSize = vec3(1.0);

#ifndef D_PLAIN
out vec3 vPosition;
#ifndef D_FLAT
// With multisampling, a pixel's centre may lie far outside a small triangle, where its normals would run wild.
centroid out vec3 vNormal;
#endif
#endif
#ifdef D_DISTANCE
uniform vec4 dPlane;
out float vDistance;
#endif
#ifdef D_UV
out vec2 vUV;
#endif
#ifdef D_SECOND_UV
out vec2 vSecondUV;
#endif
#ifdef D_TANGENTS
out vec4 vTangent;
#endif
#ifdef D_PAINTED
out vec4 vColour;
#endif
#ifdef D_LAYERS
out vec4 vWeights;
#endif
#ifdef D_CUSTOM
out vec3 vLocal;
#endif

void main() {
#ifdef D_PLAIN
    vec4 p = vec4(dBoxMin + position * dBoxSize, 1.0);
#else
    vec4 p = vec4(position, 1.0);
#endif
    vec3 world = vec3(dot(row0, p), dot(row1, p), dot(row2, p));
    gl_Position = dClip * vec4(world, 1.0);
#ifndef D_PLAIN
    vPosition = world;
#ifndef D_FLAT
    vNormal = dHandedness * normalize(vec3(
        dot(cross(row1.xyz, row2.xyz), normal),
        dot(cross(row2.xyz, row0.xyz), normal),
        dot(cross(row0.xyz, row1.xyz), normal)));
#endif
#endif
#ifdef D_DISTANCE
    vDistance = dot(dPlane, vec4(world, 1.0));
#endif
#ifdef D_UV
    vUV = uv;
#endif
#ifdef D_SECOND_UV
    vSecondUV = secondUV;
#endif
#ifdef D_TANGENTS
    vec3 along = tangent.xyz * mat3(row0.xyz, row1.xyz, row2.xyz);
    vTangent = vec4(along / max(length(along), 1e-30), tangent.w * dHandedness);
#endif
#ifdef D_PAINTED
    vColour = colour;
#endif
#ifdef D_LAYERS
    vWeights = weights;
#endif
#ifdef D_CUSTOM
    vLocal = position;
#endif
}
