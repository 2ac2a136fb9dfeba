// Blurs one level of the bloom into the next smaller or larger one.
in vec2 vScreen;
out vec4 dPixel;

uniform sampler2D dTexture;
uniform float dReach; // of the blur, in the source's texels
uniform float dShare; // how much of the target it replaces

// A lone glint brighter than this would flicker as a blob.
const float D_BRIGHTEST = 32.0;

vec3 dGlowAt(vec2 uv) {
    vec3 light = textureLod(dTexture, uv, 0.0).rgb;
#ifdef D_BRIGHT
    float peak = max(light.r, max(light.g, light.b));
    light *= smoothstep(0.8, 1.4, peak) * D_BRIGHTEST / max(peak, D_BRIGHTEST);
#endif
    return light;
}

void main() {
    vec2 uv = vScreen * 0.5 + 0.5, by = dReach / vec2(textureSize(dTexture, 0));
    vec2 across = vec2(by.x, -by.y);
    dPixel = vec4((dGlowAt(uv + by) + dGlowAt(uv - by) + dGlowAt(uv + across) + dGlowAt(uv - across)) / 4.0, dShare);
}
