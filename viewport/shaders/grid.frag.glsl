in vec2 vPlace;
out vec4 dPixel;

uniform float dReach;
uniform vec2 dSpacing; // between the finest lines, and how far they have faded
uniform vec2 dPhase;   // of the centre in the coarsest cell
uniform vec2 dOrigin;  // where the world's origin is from the centre
uniform vec3 dColour, dRightColour, dUpColour;

// How much of a pixel lines cover. They fade out before they are close enough to shimmer.
float dLines(vec2 pixel, float spacing) {
    vec2 cell = pixel / spacing;
    vec2 near = 1.0 - min(abs(fract((vPlace + dPhase) / spacing - 0.5) - 0.5) / cell, 1.0);
    near *= 1.0 - smoothstep(0.06, 0.35, cell);
    return max(near.x, near.y);
}

void main() {
    vec2 pixel = max(fwidth(vPlace), 1e-12);
    float lines = max(dLines(pixel, dSpacing.x) * 0.22 * (1.0 - dSpacing.y),
        max(dLines(pixel, dSpacing.x * 10.0) * mix(0.5, 0.22, dSpacing.y), dLines(pixel, dSpacing.x * 100.0) * 0.5));
    vec2 axis = 1.0 - min(abs(vPlace - dOrigin) / (1.2 * pixel), 1.0);
    vec4 colour = mix(vec4(dColour, lines), vec4(dUpColour, 0.8), axis.x);
    colour = mix(colour, vec4(dRightColour, 0.8), axis.y);
    float fade = 1.0 - smoothstep(0.05, 1.0, length(vPlace) / dReach);
    dPixel = vec4(colour.rgb, colour.a * fade * fade);
}
