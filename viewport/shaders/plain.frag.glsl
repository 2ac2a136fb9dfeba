// One colour, for shadow maps, marks, wireframes and bounds.
#ifdef D_UV
in vec2 vUV;
#endif
out vec4 dPixel;

uniform vec4 dDiffuse;
uniform vec2 dKeep;
uniform sampler2D dTexture;

void main() {
#ifdef D_UV
    if (texture(dTexture, vUV).a * dDiffuse.a < dKeep.x) discard;
#endif
    dPixel = vec4(dDiffuse.rgb, 1.0);
}
