in vec2 vUV;
in vec4 vColour;
in vec3 vPosition;
out vec4 dPixel;

uniform sampler2D dTexture;

void main() {
#ifdef D_TEXTURE
    dPixel = vColour * texture(dTexture, vUV);
#else
    dPixel = vec4(vColour.rgb, vColour.a * smoothstep(0.0, 0.5, 0.5 - length(vUV - 0.5)));
#endif
    dPixel = dExposed(dPixel.rgb, dPixel.a * dClearness(vPosition));
}
