// Shared by every fragment shader. Our names start with d or D_, to leave the rest to users' shaders.

layout(std140) uniform Frame {
    vec4 dEye;         // in the world; w is the time in seconds
    vec4 dForward;     // w is 1 in an orthographic view
    vec4 dAmbient;
    vec4 dZenith, dHorizon, dGround;
    vec4 dFog;         // w is 1 over the distance
    vec4 dCounts;      // suns, lamps, the sky cube's last mip level, and shadow maps
    vec4 dSunDirection[4], dSunColour[4];
    vec4 dLampPosition[32];  // w is 1 over the range squared
    vec4 dLampDirection[32]; // w is the outer cosine
    vec4 dLampColour[32];    // w is the inner cosine
    mat4 dShadowClip[4];
    vec4 dShadowTexel;
};

#ifdef D_CUBE
uniform samplerCube dSkyCube;
#endif

vec3 dLinear(vec3 c) {
    return mix(c / 12.92, pow((c + 0.055) / 1.055, vec3(2.4)), step(0.04045, c));
}

vec3 dEncode(vec3 c) {
    return mix(c * 12.92, 1.055 * pow(c, vec3(1.0 / 2.4)) - 0.055, step(0.0031308, c));
}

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
