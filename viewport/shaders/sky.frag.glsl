in vec2 vScreen;
out vec4 dPixel;

uniform vec3 dRight, dUp; // to the edges of the picture, one unit ahead
uniform vec3 dTop, dBottom;

void main() {
#ifdef D_SKY
    vec3 direction = normalize(dForward.xyz + dRight * vScreen.x + dUp * vScreen.y);
    vec3 colour = dSky(direction, 0.0);
#ifdef D_FOG
    // What is far and low vanishes in the fog, so the horizon must too.
    colour = mix(dFog.rgb, colour, smoothstep(0.0, 0.2, direction.y));
#endif
    dPixel = vec4(min(colour * dExposure, D_MOST_LIGHT), 1.0);
#elif defined(D_FLOAT)
    // The plain background keeps its colours, so it is put in after the tone map.
    dPixel = vec4(0.0);
#else
    dPixel = vec4(mix(dBottom, dTop, vScreen.y * 0.5 + 0.5), 1.0);
#endif
}
