// One triangle that covers the picture, at the far plane.
layout(location = 0) in vec2 corner;
out vec2 vScreen;

void main() {
    vScreen = corner * 4.0 - 1.0;
    gl_Position = vec4(vScreen, 1.0, 1.0);
}
