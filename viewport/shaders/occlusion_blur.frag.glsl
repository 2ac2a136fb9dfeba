// Averages how open points are over a square of four by four, within each surface.
out vec4 dPixel;

uniform sampler2D dTexture;

void main() {
    ivec2 texel = ivec2(gl_FragCoord.xy), last = textureSize(dTexture, 0) - 1;
    float depth = texelFetch(dTexture, texel, 0).g, same = dSameSurface(depth);
    vec2 sum = vec2(0.0);
    for (int i = 0; i < 16; i++) {
        vec2 other = texelFetch(dTexture, clamp(texel + ivec2(i & 3, i >> 2) - 2, ivec2(0), last), 0).rg;
        sum += vec2(other.r, 1.0) * step(abs(other.g - depth), same);
    }
    dPixel = vec4(sum.x / sum.y, depth, 0.0, 1.0);
}
