// A square of the grid's plane, centred under the eye.
layout(location = 0) in vec2 corner;

uniform mat4 dClip;
uniform vec3 dRight, dUp, dCentre;
uniform float dReach;
out vec2 vPlace;

void main() {
    vPlace = (corner * 2.0 - 1.0) * dReach;
    gl_Position = dClip * vec4(dCentre + dRight * vPlace.x + dUp * vPlace.y, 1.0);
}
