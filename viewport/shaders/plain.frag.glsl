// One colour, for shadow maps, marks, wireframes and bounds. Or else the distance from a plane:
// as the colour for ambient occlusion, and as the depth for a lamp's shadow map.
#ifdef D_DISTANCE
in float vDistance;
#endif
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
#if defined(D_DISTANCE) && defined(D_OCCLUSION)
    dPixel.r = vDistance;
#elif defined(D_DISTANCE)
    gl_FragDepth = vDistance;
#endif
}
