// Finds how open each point is to the light from all around, given the depths of the points about it.
out vec4 dPixel;

uniform sampler2D dTexture;

const int D_SAMPLES = 12;
// Each texel of a square of four by four turns its samples differently. The blur then averages the square.
const int D_TURNS[16] = int[](0, 8, 2, 10, 12, 4, 14, 6, 3, 11, 1, 9, 15, 7, 13, 5);

// dPointAt returns the point that a texel shows: to the right, up, and ahead of the eye.
vec3 dPointAt(ivec2 texel, ivec2 size) {
    texel = clamp(texel, ivec2(0), size - 1);
    float depth = texelFetch(dTexture, texel, 0).r;
    vec2 share = (vec2(texel) + 0.5) / vec2(size) - 0.5;
    return vec3(share / dPixelSize.xy * dMetresPerPixel(depth), depth);
}

// dSlope returns the step to the next texel's point, from the side that is more likely the same surface.
vec3 dSlope(vec3 point, ivec2 texel, ivec2 by, ivec2 size) {
    vec3 after = dPointAt(texel + by, size) - point, before = point - dPointAt(texel - by, size);
    bool isAfterBetter = abs(after.z) < abs(before.z) ? after != vec3(0.0) : before == vec3(0.0);
    return isAfterBetter ? after : before;
}

void main() {
    ivec2 texel = ivec2(gl_FragCoord.xy), size = textureSize(dTexture, 0);
    vec3 point = dPointAt(texel, size);
    vec3 normal = normalize(cross(dSlope(point, texel, ivec2(0, 1), size), dSlope(point, texel, ivec2(1, 0), size)));
    // A texel is two of the picture's pixels.
    float texels = min(dOcclusionReach / (2.0 * dMetresPerPixel(point.z)), 0.25 * float(size.y));
    float turn = (float(D_TURNS[(texel.y & 3) * 4 + (texel.x & 3)]) + 0.5) / 16.0;

    float hidden = 0.0;
    vec2 direction = vec2(cos(6.2831853 * turn), sin(6.2831853 * turn));
    for (int i = 0; i < D_SAMPLES; i++) {
        // Each sample is a golden angle on from the last.
        direction = mat2(-0.7373689, 0.6754903, -0.6754903, -0.7373689) * direction;
        float away = (float(i) + fract(5.0 * turn)) / float(D_SAMPLES) * texels + 1.0;
        vec3 to = dPointAt(texel + ivec2(round(direction * away)), size) - point;
        float apart = max(length(to), 1e-9), gone = apart / (1.4 * dOcclusionReach);
        hidden += max(dot(normal, to) / apart - 0.1, 0.0) * max(1.0 - gone * gone, 0.0);
    }
    dPixel = vec4(clamp(1.0 - 2.6 * hidden / float(D_SAMPLES), 0.1, 1.0), point.z, 0.0, 1.0);
}
