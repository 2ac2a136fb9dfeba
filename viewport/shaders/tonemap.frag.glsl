// Brings the floating-point picture into the screen's range, over the plain background.
in vec2 vScreen;
out vec4 dPixel;

uniform sampler2D dTexture; // the exposed light; its alpha is how much of the background is hidden
uniform sampler2D dBloom;
uniform float dBloomStrength;
uniform vec3 dTop, dBottom;

#if defined(D_NEUTRAL)
// Khronos PBR Neutral.
vec3 dTonemap(vec3 light) {
    const float highlight = 0.04, knee = 0.76, paling = 0.15;
    // Taking off the highlight that every dielectric has leaves the colour that its author chose.
    float least = min(light.r, min(light.g, light.b));
    light -= least < 2.0 * highlight ? least - least * least / (4.0 * highlight) : highlight;
    float peak = max(light.r, max(light.g, light.b));
    if (peak < knee) return light;
    float shown = 1.0 - (1.0 - knee) * (1.0 - knee) / (peak + 1.0 - 2.0 * knee);
    return mix(vec3(shown), light * (shown / peak), 1.0 / (paling * (peak - shown) + 1.0));
}
#elif defined(D_AGX)
// AgX, with the primaries and the curve that three.js and Filament use. Each matrix is written row by row.
vec3 dTonemap(vec3 light) {
    const mat3 toRec2020 = mat3(0.6274, 0.3293, 0.0433, 0.0691, 0.9195, 0.0113, 0.0164, 0.0880, 0.8956);
    const mat3 inset = mat3(0.85663, 0.09512, 0.04825, 0.13732, 0.76124, 0.10144, 0.11190, 0.07680, 0.81130);
    const mat3 outset = mat3(1.12710, -0.11061, -0.01649, -0.14133, 1.15782, -0.01649, -0.14133, -0.11061, 1.25194);
    const mat3 toSRGB = mat3(1.6605, -0.5876, -0.0728, -0.1246, 1.1329, -0.0083, -0.0182, -0.1006, 1.1187);
    // The curve runs from 10 stops under middle grey to 6.5 above.
    vec3 x = clamp((log2(max(light * toRec2020 * inset, 1e-9) / 0.18) + 10.0) / 16.5, 0.0, 1.0);
    vec3 curve = (((((15.5 * x - 40.14) * x + 31.96) * x - 6.868) * x + 0.4298) * x + 0.1191) * x - 0.00232;
    return pow(max(curve * outset, 0.0), vec3(2.2)) * toSRGB;
}
#else
vec3 dTonemap(vec3 light) { return light; }
#endif

void main() {
    vec4 light = texelFetch(dTexture, ivec2(gl_FragCoord.xy), 0);
    vec2 uv = vScreen * 0.5 + 0.5;
#ifdef D_BLOOM
    light.rgb += dBloomStrength * textureLod(dBloom, uv, 0.0).rgb;
#endif
    // Particles that add light may have summed to infinity.
    vec3 shown = max(dTonemap(min(light.rgb, D_MOST_LIGHT)), 0.0);
    dPixel = vec4(shown + mix(dBottom, dTop, uv.y) * (1.0 - light.a), 1.0);
}
