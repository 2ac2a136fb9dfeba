in vec3 vPosition;
#ifndef D_FLAT
centroid in vec3 vNormal;
#endif
#ifdef D_UV
in vec2 vUV;
#endif
#ifdef D_TANGENTS
in vec4 vTangent;
#endif
#ifdef D_PAINTED
in vec4 vColour;
#endif
#ifdef D_CUSTOM
in vec3 vLocal;
#endif
out vec4 dPixel;

uniform vec4 dDiffuse;
uniform vec3 dSpecular, dEmissive, dAmbientScale;
uniform vec3 dFinish; // roughness, metallic, reflectivity
uniform vec2 dKeep;   // the alphas between which a texel is drawn
uniform vec3 dStrengths; // of the normal map, of the occlusion map, and of transmission
uniform sampler2D dTexture, dNormalMap, dMetalMap, dEmissiveMap;
uniform sampler2D dRoughnessMap, dMetallicMap, dOcclusionMap, dTransmissionMap;

// The slots of a material's maps.
const int D_NORMAL_SLOT = 1, D_METAL_SLOT = 2, D_EMISSIVE_SLOT = 3;
const int D_ROUGHNESS_SLOT = 4, D_METALLIC_SLOT = 5, D_OCCLUSION_SLOT = 6, D_TRANSMISSION_SLOT = 7;

// dUV returns the texture coordinates of the map in a slot.
#if defined(D_SECOND_UV)
in vec2 vSecondUV;
uniform int dOnSecondUV; // a bit for each slot
vec2 dUV(int slot) { return (dOnSecondUV >> slot & 1) == 1 ? vSecondUV : vUV; }
#elif defined(D_UV)
vec2 dUV(int slot) { return vUV; }
#endif

#ifdef D_LAYERS
in vec4 vWeights;
uniform vec3 dLayerColours[4];
uniform float dTiling;
uniform sampler2D dLayer0, dLayer1, dLayer2, dLayer3;

vec3 dLayers() {
    vec2 uv = vUV / dTiling;
    mat4x3 layers = mat4x3(dLayerColours[0], dLayerColours[1], dLayerColours[2], dLayerColours[3]);
#ifdef D_LAYER_0
    layers[0] = texture(dLayer0, uv).rgb;
#endif
#ifdef D_LAYER_1
    layers[1] = texture(dLayer1, uv).rgb;
#endif
#ifdef D_LAYER_2
    layers[2] = texture(dLayer2, uv).rgb;
#endif
#ifdef D_LAYER_3
    layers[3] = texture(dLayer3, uv).rgb;
#endif
    return layers * vWeights;
}
#endif

#ifdef D_NORMAL_MAP
// Where a mesh has no tangents, they come from how position and UV change across the pixel.
vec3 dBend(vec3 normal) {
    vec2 uv = dUV(D_NORMAL_SLOT);
    vec3 bend = texture(dNormalMap, uv).rgb * 2.0 - 1.0;
    // A map of two channels, such as BC5, has no blue.
    if (bend.z == -1.0) bend.z = sqrt(max(0.0, 1.0 - dot(bend.xy, bend.xy)));
    bend.xy *= dStrengths.x;
    vec3 acrossY = cross(dFdy(vPosition), normal), acrossX = cross(normal, dFdx(vPosition));
    vec2 du = dFdx(uv), dv = dFdy(uv);
    float facing = sign(dot(dFdx(vPosition), acrossY));
    vec3 right = acrossY * du.x + acrossX * dv.x, down = acrossY * du.y + acrossX * dv.y;
    // Each has its own length, or a stretched texture would lose its relief in one direction.
    vec2 size = vec2(dot(right, right), dot(down, down));
#ifdef D_TANGENTS
    if (vTangent.w != 0.0) {
        // The back of a surface has all three axes reversed. That of normal is already.
        vec3 along = normalize(vTangent.xyz), across = cross(normal, along) * sign(vTangent.w);
        return normalize((gl_FrontFacing ? along : -along) * bend.x + across * bend.y + normal * bend.z);
    }
#endif
    if (min(size.x, size.y) == 0.0) return normal;
    bend.xy *= facing * inversesqrt(size);
    return normalize(right * bend.x - down * bend.y + normal * bend.z);
}
#endif

vec3 dShade(Surface s) {
    vec3 base = s.diffuse * (1.0 - s.metallic) * (1.0 - s.reflectivity);
    vec3 mirror = mix(mix(0.08 * s.specular, s.diffuse, s.metallic), mix(vec3(1.0), s.diffuse, 0.35), s.reflectivity);
    vec3 light = dIndirectLight(s, base * dAmbientScale, mirror);
#ifdef D_OCCLUSION_MAP
    light *= mix(1.0, texture(dOcclusionMap, dUV(D_OCCLUSION_SLOT)).r, dStrengths.y);
#endif
#ifdef D_OCCLUSION
    light *= dOpennessAt(vPosition);
#endif
    return light + s.emissive + dDirectLight(s, base, mirror, vPosition);
}

void main() {
    vec4 colour = dDiffuse;
#ifdef D_TEXTURE
    colour *= texture(dTexture, vUV);
#endif
#ifdef D_PAINTED
    colour *= vec4(dLinear(vColour.rgb), vColour.a);
#endif
#ifdef D_LAYERS
    colour.rgb *= dLayers();
#endif
    Surface s = Surface(vPosition + dEye.xyz, vec3(0.0), vec3(0.0), vec2(0.0), dEye.w, vec3(0.0),
        colour.rgb, dSpecular, dEmissive, colour.a, dFinish.x, dFinish.y, dFinish.z);
    s.view = dForward.w > 0.0 ? -dForward.xyz : -normalize(vPosition);
#ifdef D_FLAT
    s.normal = normalize(cross(dFdx(vPosition), dFdy(vPosition)));
#else
    s.normal = normalize(gl_FrontFacing ? vNormal : -vNormal);
#endif
#ifdef D_NORMAL_MAP
    s.normal = dBend(s.normal);
#endif
    vec2 finish = vec2(1.0);
#ifdef D_METAL_MAP
    finish = texture(dMetalMap, dUV(D_METAL_SLOT)).gb;
#endif
#ifdef D_ROUGHNESS_MAP
    finish.x = texture(dRoughnessMap, dUV(D_ROUGHNESS_SLOT)).g;
#endif
#ifdef D_METALLIC_MAP
    finish.y = texture(dMetallicMap, dUV(D_METALLIC_SLOT)).b;
#endif
    s.roughness *= finish.x;
    s.metallic *= finish.y;
    float clearness = dStrengths.z;
#if defined(D_METAL_MAP) || defined(D_METALLIC_MAP)
    clearness *= 1.0 - s.metallic;
#endif
#ifdef D_TRANSMISSION_MAP
    clearness *= texture(dTransmissionMap, dUV(D_TRANSMISSION_SLOT)).r;
#endif
    s.opacity *= 1.0 - clearness;
#ifdef D_EMISSIVE_MAP
    s.emissive *= texture(dEmissiveMap, dUV(D_EMISSIVE_SLOT)).rgb;
#endif
#ifdef D_CUSTOM
    s.local = vLocal;
    s.uv = vUV;
    surface(s);
#endif
#ifdef D_HOLES
    if (s.opacity < dKeep.x || s.opacity >= dKeep.y) discard;
#endif
#ifdef D_UNLIT
    vec3 light = s.diffuse + s.emissive;
#else
    vec3 light = dShade(s);
#endif
#ifdef D_FOG
    light = mix(dFog.rgb, light, dClearness(vPosition));
#endif
    dPixel = dExposed(light, s.opacity);
}
