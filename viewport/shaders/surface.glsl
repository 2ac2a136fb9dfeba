// What a user's shader may read and change. Colours are in linear light.
struct Surface {
    vec3 position; // in the world
    vec3 local;    // in the mesh
    vec3 view;     // towards the eye
    vec2 uv;
    float time;
    vec3 normal;
    vec3 diffuse;
    vec3 specular;
    vec3 emissive;
    float opacity;
    float roughness;
    float metallic;
    float reflectivity;
};
