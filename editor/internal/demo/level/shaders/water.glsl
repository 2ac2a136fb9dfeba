// Water: three crossing waves bend the normal, so that the sky's reflection moves.
// Save a change to this file and the editor shows it at once.

uniform float ripple = 0.06; // how steep the waves are
uniform float speed = 1.0;

vec2 wave(Surface s, vec2 heading, float span) {
    float phase = dot(s.position.xz, heading) * 6.2832 / span + s.time * speed * 2.0 / sqrt(span);
    float clear = 1.0 - smoothstep(0.1, 1.2, fwidth(phase)); // Waves smaller than a pixel would only flicker.
    return clear * heading * cos(phase + 1.5 * sin(dot(s.position.zx, heading) * 0.9));
}

void surface(inout Surface s) {
    vec2 slope = wave(s, vec2(0.8, 0.6), 2.3) + wave(s, vec2(-0.5, 0.87), 1.4) + wave(s, vec2(0.1, -1.0), 0.8);
    s.normal = normalize(s.normal + ripple * vec3(slope.x, 0.0, slope.y));
    s.diffuse += 0.12 * smoothstep(1.5, 1.9, slope.y);
}
