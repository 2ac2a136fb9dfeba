layout(location = 0) in vec4 place; // position and size
layout(location = 1) in vec4 colour;

uniform mat4 dClip;
uniform vec3 dRight, dUp;
out vec2 vUV;
out vec4 vColour;
out vec3 vPosition;

void main() {
    vec2 corner = vec2(gl_VertexID & 1, gl_VertexID >> 1);
    vUV = vec2(corner.x, 1.0 - corner.y);
    vColour = colour;
    vPosition = place.xyz + (dRight * (corner.x - 0.5) + dUp * (corner.y - 0.5)) * place.w;
    gl_Position = dClip * vec4(vPosition, 1.0);
}
