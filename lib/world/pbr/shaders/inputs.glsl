#version 330
// What both stages of the physically based program know. Positions and directions are in eye space.

const int kMostCoordinates = 12;
const int kMostLights = 32;
const int kNoMap = -1;
const float kPi = 3.14159265;

// Each bool and int becomes a constant before a draw, so that a material pays only for what it uses.
uniform bool hasColors;
uniform bool hasNormals;
uniform bool hasTangents;
uniform bool isUnlit;
uniform bool isDoubleSided;
uniform bool masks;
uniform bool blends;
uniform bool isSpecularGlossiness;
uniform bool hasSheen;
uniform bool hasClearcoat;
uniform bool transmits;
uniform bool hasVolume;
uniform bool hasLights;
uniform bool baseColorMapIsSmall;
uniform bool emissiveMapIsSmall;
uniform int fogMode;  // None, linear, exponential or squared.

// Which of the coordinates each map is sampled at, or kNoMap.
uniform int baseColorMapAt;
uniform int metallicRoughnessMapAt;
uniform int normalMapAt;
uniform int occlusionMapAt;
uniform int emissiveMapAt;
uniform int specularMapAt;
uniform int specularColorMapAt;
uniform int sheenColorMapAt;
uniform int sheenRoughnessMapAt;
uniform int clearcoatMapAt;
uniform int clearcoatRoughnessMapAt;
uniform int clearcoatNormalMapAt;
uniform int transmissionMapAt;
uniform int thicknessMapAt;

// What follows from the draw's place in the scene. Traces leave these out.
struct Situation {
    mat4 modelView, projection;
    mat3 normalMatrix;
    float handedness;   // -1 if the model is mirrored.
    float scale;        // From the model's lengths to the world's.
    float perspective;  // 0 for an orthographic camera, and otherwise 1.
    vec3 environment;   // Multiplies the built-in one.
    vec3 fogColor, fogStartEndDensity;
    vec4 backdropWindow;  // The scale and offset from device coordinates to the backdrop's.
    float backdropFill;   // 1 if the background is transparent.
    float lightCount;
    vec4 lights[4 * kMostLights];
};
uniform Situation dailies;

float saturate(float x) { return clamp(x, 0.0, 1.0); }

float largest(vec3 v) { return max(v.x, max(v.y, v.z)); }

// Leaves a vector without a direction at zero.
vec3 unit(vec3 v) { return v * inversesqrt(dot(v, v) + 1e-36); }
