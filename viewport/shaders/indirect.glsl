// The light that comes from all around: the ambient light or the sky's, and how corners dim it.
// base is the colour that a surface scatters, and mirror the colour that it reflects head on.

#ifdef D_SKY_LIGHT
uniform samplerCube dSkyLight;

// dBlurredSky returns the sky as a surface of some roughness mirrors it. At 1 that is also the light that a matte
// surface takes. sky_light.frag.glsl has the inverse of this choice of level.
vec3 dBlurredSky(vec3 direction, float roughness) {
    float level = roughness * (1.6 - 0.6 * roughness) * dSkyLighting.y;
    return textureLod(dSkyLight, vec3(direction.xy, -direction.z), level).rgb * dSkyLighting.x;
}

// dReflectance returns what GGX reflects of an even sky after one bounce, as a scale for the colour head on and
// another for the colour edge on. The second is Karis's fit. His first loses light even on smooth surfaces,
// which would haze a mirror, so their sum has a fit of its own.
vec2 dReflectance(float roughness, float facing) {
    float a = roughness * roughness, gloss = 1.0 - roughness;
    float whole = 1.0 - 1.15 * a * a / (a * a + 0.66) * (0.6 + 0.4 * facing);
    float edgeOn = 1.04 * gloss * min(gloss * gloss, exp2(-9.28 * facing)) + 0.0042 - 0.0066 * roughness;
    edgeOn = clamp(edgeOn, 0.0, whole);
    return vec2(whole - edgeOn, edgeOn);
}

vec3 dIndirectLight(Surface s, vec3 base, vec3 mirror) {
    // Where the normal turns quickly from pixel to pixel, a sharp reflection would sparkle.
    float least = min(length(fwidth(s.normal)), 0.5);
    float roughness = clamp(s.roughness * (1.0 - s.reflectivity), least, 1.0);
    vec2 reflectance = dReflectance(roughness, clamp(dot(s.normal, s.view), 0.0, 1.0));
    // A surface with no highlight at all has none at its edges either.
    float edgeOn = min(1.0, 50.0 * max(mirror.r, max(mirror.g, mirror.b)));
    vec3 once = max(mirror * reflectance.x + edgeOn * reflectance.y, 0.0);
    // What bounces between facets before it leaves is spread all around. Without it, rough metal would be too dark.
    float trapped = 1.0 - reflectance.x - reflectance.y;
    vec3 mean = min(mirror + (edgeOn - mirror) / 21.0, 1.0);
    vec3 often = once * mean * trapped / (1.0 - trapped * mean);

    // A rough surface's reflection leans towards its normal.
    float a = roughness * roughness;
    vec3 lobe = mix(s.normal, reflect(-s.view, s.normal), (1.0 - a) * (sqrt(1.0 - a) + a));
    vec3 scattered = often + base * max(1.0 - once - often, 0.0);
    return once * dBlurredSky(lobe, roughness) + scattered * dBlurredSky(s.normal, 1.0);
}
#else
vec3 dIndirectLight(Surface s, vec3 base, vec3 mirror) {
    vec3 light = base * dAmbient.rgb * (0.75 + 0.25 * s.normal.y);
#ifdef D_SHINY
    float slant = 1.0 - clamp(dot(s.normal, s.view), 0.0, 1.0);
    float grazing = pow(slant, 5.0) * (1.0 - s.roughness) * min(1.0, 50.0 * mirror.g);
    vec3 sky = dSky(reflect(-s.view, s.normal), s.roughness * (1.0 - s.reflectivity));
    return light + mix(mirror, vec3(1.0), grazing) * sky;
#else
    return light + mirror * dAmbient.rgb;
#endif
}
#endif

#ifdef D_OCCLUSION
// dOpenness holds how open each point is, and its depth, at half the picture's size.
uniform sampler2D dOpenness;

// dOpennessAt blends those of the four nearest texels that lie at a position's depth.
// What has none, such as glass far in front of a wall, is wholly open.
float dOpennessAt(vec3 position) {
    vec2 size = vec2(textureSize(dOpenness, 0));
    vec2 place = gl_FragCoord.xy * dPixelSize.xy * size - 0.5;
    vec2 within = fract(place), corner = (floor(place) + 1.0) / size;
    vec4 weights = vec4(1.0 - within.x, within.x, within.x, 1.0 - within.x) * vec4(within.yy, 1.0 - within.yy);
    float depth = dot(position, dForward.xyz);
    weights *= max(1.0 - abs(textureGather(dOpenness, corner, 1) - depth) / dSameSurface(depth), 0.0);
    return (dot(weights, textureGather(dOpenness, corner, 0)) + 1e-4) / (dot(weights, vec4(1.0)) + 1e-4);
}
#endif
