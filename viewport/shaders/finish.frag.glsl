// Encodes the picture as sRGB, and draws the marks' outlines over it.
out vec4 dPixel;

uniform sampler2D dTexture, dMask;
uniform vec4 dMarks[8]; // colour and fill; 0 is none
uniform float dWidth;

void main() {
    ivec2 at = ivec2(gl_FragCoord.xy);
    vec3 colour = dEncode(texelFetch(dTexture, at, 0).rgb);
#ifdef D_MARKS
    vec2 pixel = 1.0 / vec2(textureSize(dMask, 0));
    vec2 centre = gl_FragCoord.xy * pixel, reach = dWidth * pixel;
    float own = texelFetch(dMask, at, 0).r;
    vec4 near = vec4(texture(dMask, centre + vec2(reach.x, 0)).r, texture(dMask, centre - vec2(reach.x, 0)).r,
        texture(dMask, centre + vec2(0, reach.y)).r, texture(dMask, centre - vec2(0, reach.y)).r);
    reach *= 0.6;
    vec4 slant = vec4(texture(dMask, centre + reach).r, texture(dMask, centre - reach).r,
        texture(dMask, centre + vec2(reach.x, -reach.y)).r, texture(dMask, centre + vec2(-reach.x, reach.y)).r);
    vec4 most = max(near, slant);
    float other = max(max(most.x, most.y), max(most.z, most.w));
    vec4 inside = dMarks[int(own * 255.0 + 0.5)];
    colour = mix(colour, inside.rgb, inside.a);
    if (other > own) {
        // The more of the neighbours are inside, the nearer the edge: that smooths the line.
        float cover = dot(step(other, near), vec4(1.0)) + dot(step(other, slant), vec4(1.0));
        colour = mix(colour, dMarks[int(other * 255.0 + 0.5)].rgb, min(cover * 0.6, 1.0));
    }
#endif
    dPixel = vec4(colour, 1.0);
}
