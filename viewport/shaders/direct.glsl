// The light that comes straight from suns and lamps, and their shadows.
// Positions are relative to the eye. face is the normal of the triangle itself, which no map or shader has bent.

// Lambert plus GGX, scaled so that a white surface facing a light of 1 is white.
vec3 dReflect(Surface s, vec3 base, vec3 mirror, vec3 toLight) {
    float facing = max(dot(s.normal, toLight), 0.0);
    vec3 between = normalize(toLight + s.view);
    float a = max(s.roughness * s.roughness, 0.004), nh = max(dot(s.normal, between), 0.0), lh = dot(toLight, between);
    float spread = nh * nh * (a * a - 1.0) + 1.0;
    return facing * (base + mirror * (a * a / (spread * spread * max(lh * lh, 0.1) * (4.0 * a + 2.0))));
}

#ifdef D_SHADOWS
uniform sampler2DArrayShadow dShadowMap;

// dSunLookup returns one of dSunFiltered's nine parts, with its weight. Each number of side is -1, 0 or 1.
float dSunLookup(vec4 p, vec2 slope, float size, vec2 side) {
    vec2 f = fract(p.xy * size - 0.5);
    vec2 weight = 7.0 - 4.5 * abs(side) + side * (3.0 * f - 1.5);
    // The lookup lies between two texels, nearer to the one that weighs more.
    vec2 second = mix(mix(3.0 + f, 3.0 - 2.0 * f, lessThan(side, vec2(0.0))), f, greaterThan(side, vec2(0.0)));
    vec2 aside = (2.0 * side + second / weight - f) / size;
    // It follows the surface towards the sun. Away from it, that could lead behind the next surface.
    float nearer = min(dot(slope, aside), 0.0);
    return weight.x * weight.y * texture(dShadowMap, p + vec4(aside, 0.0, nearer));
}

// dSunFiltered returns how much of the sun passes its map at p, which holds u, v, the layer and the depth.
// slope is how the surface's own depth changes with u and v.
//
// On a surface that slants from the sun, the steps of a map's texels are drawn out into streaks. To hide them it weighs
// six by six texels, by 1 3 4 3 1 blended with its neighbour. Each lookup blends two by two, so nine are enough.
// Where the corners and the centre agree, no shadow's edge is near, and the other four are spared.
float dSunFiltered(vec4 p, vec2 slope) {
    const float weightOfFive = 74.0, weightOfNine = 144.0;
    float size = float(textureSize(dShadowMap, 0).x);
    float lit = dSunLookup(p, slope, size, vec2(-1, -1)) + dSunLookup(p, slope, size, vec2(1, -1))
        + dSunLookup(p, slope, size, vec2(-1, 1)) + dSunLookup(p, slope, size, vec2(1, 1));

    // Software OpenGL runs both sides of an if, and a loop at least once. So the centre is the loop's first turn.
    vec2 side = vec2(0.0);
    int turns = 1;
    for (int i = 0; i < turns; i++) {
        lit += dSunLookup(p, slope, size, side);
        if (i == 0 && lit > 0.0 && lit < weightOfFive - 0.01) turns = 5;
        side = i == 0 ? vec2(1, 0) : vec2(-side.y, side.x);
    }
    return lit / (turns == 1 ? weightOfFive : weightOfNine);
}

float dSunlit(vec3 position, vec3 face, vec3 normal) {
    vec3 turned = mat3(dShadowClip[0]) * face;
    turned /= max(length(turned), 1e-30);
    // Stepping out, by more texels the more it slants, keeps a surface from shadowing itself.
    // The part along the shading normal lifts a terrain's skirts, whose faces are upright, out of the ground.
    vec3 stepOut = face * (0.3 + length(turned.xy)) + normal * (3.5 - 2.8 * max(dot(face, normal), 0.0));
    vec4 p = vec4(0.0);
    float edge = 1.0;
    for (int i = 0; i < int(dCounts.w) && edge >= 0.99; i++) {
        vec3 at = (dShadowClip[i] * vec4(position + stepOut * dShadowTexel[i], 1.0)).xyz;
        edge = max(max(abs(at.x), abs(at.y)), abs(at.z));
        p = vec4(at.xy * 0.5 + 0.5, float(i), at.z * 0.5 + 0.5 - 0.0004);
    }
    float lit = dSunFiltered(p, turned.xy / max(-turned.z, 0.02));
    // Where the last map ends, shadows fade instead of being cut off.
    return mix(lit, 1.0, p.z == 3.0 ? smoothstep(0.9, 0.99, edge) : step(0.99, edge));
}
#endif

#ifdef D_LAMPS
// A lamp is four rows of numbers.
const int D_PLACE = 0;     // w is 1 over the range squared
const int D_DIRECTION = 1; // w is the outer cosine
const int D_COLOUR = 2;    // w is the inner cosine
const int D_SHADOW = 3;    // the strength, the first layer, the zoom, and 1 if there is a single map

uniform samplerBuffer dLamps;
uniform usamplerBuffer dClusters;

// dLampRun returns where in dClusters the lamps that may reach a position start and end.
ivec2 dLampRun(vec3 position) {
    float beyond = max(dot(position, dForward.xyz) - dSlicing.x, 0.0);
    float slice = log2(1.0 + beyond * dSlicing.y) * dSlicing.z;
    vec3 place = vec3(gl_FragCoord.xy * dPixelSize.xy * dClusterCounts.xy, slice);
    ivec3 at = ivec3(min(place, dClusterCounts.xyz - 1.0));
    int cluster = (at.z * int(dClusterCounts.y) + at.y) * int(dClusterCounts.x) + at.x;
    return ivec2(texelFetch(dClusters, cluster).r, texelFetch(dClusters, cluster + 1).r);
}

vec4 dLampRow(int lamp, int row) { return texelFetch(dLamps, 4 * lamp + row); }

#ifdef D_LAMP_SHADOWS
uniform sampler2DArrayShadow dLampMaps;

// dLampFiltered is like dSunFiltered. Many lamps may reach a pixel, so it weighs only four by four texels, by 1 2 1.
float dLampFiltered(vec4 p, float size) {
    vec2 f = fract(p.xy * size - 0.5);
    vec2 lowWeight = 3.0 - 2.0 * f, highWeight = 1.0 + 2.0 * f;
    vec2 low = p.xy + ((2.0 - f) / lowWeight - 1.0 - f) / size, high = p.xy + (f / highWeight + 1.0 - f) / size;
    return (lowWeight.x * lowWeight.y * texture(dLampMaps, vec4(low, p.zw))
        + highWeight.x * lowWeight.y * texture(dLampMaps, vec4(high.x, low.y, p.zw))
        + lowWeight.x * highWeight.y * texture(dLampMaps, vec4(low.x, high.y, p.zw))
        + highWeight.x * highWeight.y * texture(dLampMaps, vec4(high, p.zw))) / 16.0;
}

// dLampLit returns how much of a lamp's light gets to a point. The maps' axes are as addLampMap makes them.
float dLampLit(vec4 shadow, vec3 direction, float inverseRange, vec3 fromLamp, vec3 face) {
    float size = float(textureSize(dLampMaps, 0).x);
    float texel = 2.0 * length(fromLamp) / (shadow.z * size);
    // The point steps out far enough for the whole filter to miss its own surface.
    vec3 p = fromLamp + face * texel * (0.6 + 2.2 * length(cross(face, normalize(fromLamp))));

    vec3 ahead = direction;
    float layer = shadow.y;
    if (shadow.w == 0.0) {
        vec3 extent = abs(p);
        vec3 axis = extent.y >= extent.z ? vec3(0, 1, 0) : vec3(0, 0, 1);
        axis = extent.x >= max(extent.y, extent.z) ? vec3(1, 0, 0) : axis;
        bool backwards = dot(axis, p) < 0.0;
        ahead = backwards ? -axis : axis;
        layer += dot(axis, vec3(0, 2, 4)) + float(backwards);
    }
    vec3 right = normalize(cross(ahead, abs(ahead.y) < 0.9 ? vec3(0, 1, 0) : vec3(1, 0, 0)));
    float depth = dot(p, ahead);
    vec2 uv = vec2(dot(p, right), dot(p, cross(right, ahead))) * (0.5 * shadow.z / depth) + 0.5;
    return mix(1.0, dLampFiltered(vec4(uv, layer, depth * inverseRange - 0.00003), size), shadow.x);
}
#endif

vec3 dLampLight(Surface s, vec3 base, vec3 mirror, vec3 position, vec3 face) {
    vec3 light = vec3(0.0);
    ivec2 run = dLampRun(position);
    for (int entry = run.x; entry < run.y; entry++) {
        int lamp = int(texelFetch(dClusters, entry).r);
        vec4 place = dLampRow(lamp, D_PLACE);
        vec3 fromLamp = position - place.xyz;
        float gone = dot(fromLamp, fromLamp) * place.w;
        if (gone < 1.0) {
            vec4 direction = dLampRow(lamp, D_DIRECTION), colour = dLampRow(lamp, D_COLOUR);
            vec3 toLight = -normalize(fromLamp);
            float fade = (1.0 - gone) * (1.0 - gone) / (1.0 + 4.0 * gone);
            fade *= smoothstep(direction.w, colour.w, -dot(toLight, direction.xyz));
#ifdef D_LAMP_SHADOWS
            vec4 shadow = dLampRow(lamp, D_SHADOW);
            if (shadow.x * fade > 0.0) fade *= dLampLit(shadow, direction.xyz, sqrt(place.w), fromLamp, face);
#endif
            light += fade * colour.rgb * dReflect(s, base, mirror, toLight);
        }
    }
    return light;
}
#endif

vec3 dDirectLight(Surface s, vec3 base, vec3 mirror, vec3 position) {
    // A line has no face, and gets none.
    vec3 face = cross(dFdx(position), dFdy(position));
    face *= inversesqrt(max(dot(face, face), 1e-36));

    vec3 light = vec3(0.0);
    for (int i = 0; i < D_SUNS; i++) {
        vec3 sun = dSunColour[i].rgb * dReflect(s, base, mirror, -dSunDirection[i].xyz);
#ifdef D_SHADOWS
        if (i == 0) sun *= dSunlit(position, face, s.normal);
#endif
        light += sun;
    }
#ifdef D_LAMPS
    light += dLampLight(s, base, mirror, position, face);
#endif
    return light;
}
