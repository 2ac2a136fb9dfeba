// Shared by every fragment shader. Our names start with d or D_, to leave the rest to users' shaders.

layout(std140) uniform Frame {
    vec4 dEye;         // in the world; w is the time in seconds
    vec4 dForward;     // w is 1 in an orthographic view
    vec4 dAmbient;
    vec4 dZenith, dHorizon, dGround;
    vec4 dFog;         // w is 1 over the distance
    vec4 dCounts;      // suns, lamps, the sky cube's last mip level, and shadow maps
    vec4 dSunDirection[4], dSunColour[4];
    mat4 dShadowClip[4];
    vec4 dShadowTexel;
    vec4 dClusterCounts; // across, up and deep
    vec4 dSlicing;       // the clusters' start, stretch and scale in depth
    vec4 dPixelSize;     // as shares of the picture; in metres at the eye; and its growth with each metre of depth
    vec4 dSkyLighting;   // its strength, and its last mip level
    float dExposure;
    float dOcclusionReach;
};

// Half floats hold little more than this.
const float D_MOST_LIGHT = 60000.0;

#ifdef D_CUBE
uniform samplerCube dSkyCube;
#endif

vec3 dLinear(vec3 c) {
    // Multisampling can carry a vertex colour below 0, where pow is undefined.
    c = max(c, 0.0);
    return mix(c / 12.92, pow((c + 0.055) / 1.055, vec3(2.4)), step(0.04045, c));
}

vec3 dEncode(vec3 c) {
    c = max(c, 0.0);
    return mix(c * 12.92, 1.055 * pow(c, vec3(1.0 / 2.4)) - 0.055, step(0.0031308, c));
}

// dExposed returns a pixel for the picture. A floating-point one clamps nothing itself,
// and its bloom would spread one pixel that is not a number over all the others.
vec4 dExposed(vec3 light, float alpha) {
#ifdef D_FLOAT
    light = mix(light, vec3(0.0), isnan(light));
    return vec4(clamp(light * dExposure, 0.0, D_MOST_LIGHT), clamp(alpha, 0.0, 1.0));
#else
    return vec4(light, alpha);
#endif
}

float dMetresPerPixel(float depth) { return dPixelSize.z + dPixelSize.w * depth; }

// How far in depth two points near each other in the picture may lie, and count as one surface for ambient occlusion.
float dSameSurface(float depth) { return 0.1 * dOcclusionReach + 24.0 * dMetresPerPixel(depth); }

// The sky in a direction, as a surface of some roughness mirrors it.
vec3 dSky(vec3 direction, float roughness) {
#ifdef D_CUBE
    // Cube maps are left-handed.
    return textureLod(dSkyCube, vec3(direction.xy, -direction.z), roughness * dCounts.z).rgb;
#else
    float up = 1.0 - max(direction.y, 0.0);
    vec3 above = mix(dZenith.rgb, dHorizon.rgb, up * up * up * up);
    float blur = roughness * roughness;
    return mix(dGround.rgb, above, smoothstep(-0.12 - blur, blur, direction.y));
#endif
}

// How much of what lies at a point the fog leaves.
float dClearness(vec3 position) {
    float depth = length(position) * dFog.w;
    return exp(-3.5 * depth * depth);
}
