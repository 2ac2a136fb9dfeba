// Fills one face of the sky's cube map.
in vec2 vScreen;
out vec4 dPixel;

uniform sampler2D dTexture;
uniform vec3 dRight, dUp, dAhead;

void main() {
#ifdef D_PANORAMA
    vec3 d = normalize(dAhead + dRight * vScreen.x + dUp * vScreen.y);
    dPixel = textureLod(dTexture, vec2(0.5 + atan(d.x, d.z) / 6.2831853, acos(d.y) / 3.1415927), 0.0);
#else
    dPixel = texture(dTexture, vScreen * 0.5 + 0.5);
#endif
    dPixel = min(dPixel, D_MOST_LIGHT);
}
