// Fills one face of one level of the sky's light: the sky, blurred as GGX of some roughness mirrors it head on.
in vec2 vScreen;
out vec4 dPixel;

uniform vec3 dRight, dUp, dAhead;
uniform float dLevel; // from 0 for the first to 1 for the last
uniform float dSide;  // of this level, in texels
uniform int dSamples;

const float D_PI = 3.14159265;

// dSkyOver returns the mean of the sky over a solid angle. A small, bright sun is then not missed between samples.
vec3 dSkyOver(vec3 direction, float solidAngle) {
#ifdef D_CUBE
    float side = float(textureSize(dSkyCube, 0).x);
    return textureLod(dSkyCube, direction, 0.5 * log2(solidAngle * 6.0 * side * side / (4.0 * D_PI))).rgb;
#else
    return dSky(direction, 0.0);
#endif
}

void main() {
    vec3 normal = normalize(dAhead + dRight * vScreen.x + dUp * vScreen.y);
    float texel = 4.0 * D_PI / (6.0 * dSide * dSide);
    vec3 right = normalize(cross(normal, dUp));
    vec3 up = cross(right, normal);
    float roughness = (1.6 - sqrt(2.56 - 2.4 * dLevel)) / 1.2;
    float aSquared = max(pow(max(roughness, 0.0), 4.0), 1e-7);
    // This share of the facets mirrors what is above the surface.
    float useful = 1.0 / (1.0 + aSquared);

    vec4 sum = vec4(0.0);
    for (int i = 0; i < dSamples; i++) {
        // The facets lie on a spiral, as densely as GGX has them.
        float share = useful * (float(i) + 0.5) / float(dSamples), turn = 2.39996323 * float(i);
        float cosSquared = (1.0 - share) / (1.0 + (aSquared - 1.0) * share);
        float facing = 2.0 * cosSquared - 1.0;
        vec3 aside = (right * cos(turn) + up * sin(turn)) * sqrt(max(1.0 - facing * facing, 0.0));

        // The last few lie so far apart that blurring them to match would haze the whole sky.
        float spread = aSquared / (1.0 + (aSquared - 1.0) * min(share, 0.93));
        float solidAngle = 4.0 * D_PI * spread * spread / aSquared * useful / float(dSamples);
        sum += facing * vec4(dSkyOver(normal * facing + aside, max(solidAngle, texel)), 1.0);
    }
    dPixel = vec4(sum.rgb / sum.a, 1.0);
}
