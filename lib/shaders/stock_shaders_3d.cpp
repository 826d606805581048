// The sources of the stock programs for meshes and skies, put together from a few pieces.
#include "dailies/shaders/stock_shaders.h"

namespace cocos2d {

// The rigid and the skinned piece each define `pose` and `posed`. Call `pose` first, and then `posed` to transform a
// point or a direction.
#define DAILIES_RIGID  \
    "void pose() {}\n" \
    "vec3 posed(vec4 stored) { return stored.xyz; }\n"

#define DAILIES_SKINNED                                                          \
    "attribute vec4 a_blendWeight, a_blendIndex;\n"                              \
    "uniform vec4 u_matrixPalette[180];\n"                                       \
    "vec4 rowX, rowY, rowZ;\n"                                                   \
    "void addBone(float index, float weight) {\n"                                \
    "    int first = 3 * int(index);\n"                                          \
    "    rowX += weight * u_matrixPalette[first];\n"                             \
    "    rowY += weight * u_matrixPalette[first + 1];\n"                         \
    "    rowZ += weight * u_matrixPalette[first + 2];\n"                         \
    "}\n"                                                                        \
    "void pose() {\n"                                                            \
    "    rowX = rowY = rowZ = vec4(0.0);\n"                                      \
    "    addBone(a_blendIndex.x, a_blendWeight.x);\n"                            \
    "    if (a_blendWeight.y <= 0.0) return;\n"                                  \
    "    addBone(a_blendIndex.y, a_blendWeight.y);\n"                            \
    "    if (a_blendWeight.z <= 0.0) return;\n"                                  \
    "    addBone(a_blendIndex.z, a_blendWeight.z);\n"                            \
    "    if (a_blendWeight.w > 0.0) addBone(a_blendIndex.w, a_blendWeight.w);\n" \
    "}\n"                                                                        \
    "vec3 posed(vec4 stored) { return vec3(dot(rowX, stored), dot(rowY, stored), dot(rowZ, stored)); }\n"

#define DAILIES_UNLIT_VERT                                                        \
    "attribute vec3 a_position; attribute vec2 a_texCoord;\n"                     \
    "varying vec2 TextureCoordOut;\n"                                             \
    "void main() {\n"                                                             \
    "    pose();\n"                                                               \
    "    TextureCoordOut = vec2(a_texCoord.x, 1.0 - a_texCoord.y);\n"             \
    "    gl_Position = CC_MVPMatrix * vec4(posed(vec4(a_position, 1.0)), 1.0);\n" \
    "}\n"

// The engine lights a mesh with one light of each kind. With a normal map, directions are in tangent space.
#define DAILIES_LIT_VARYINGS                                                            \
    "varying vec2 TextureCoordOut;\n"                                                   \
    "varying vec3 v_normal, v_dirLightDirection[1], v_spotLightDirection[1];\n"         \
    "varying vec3 v_vertexToPointLightDirection[1], v_vertexToSpotLightDirection[1];\n" \
    "vec3 unit(vec3 direction) { return direction * inversesqrt(max(dot(direction, direction), 1e-30)); }\n"

#define DAILIES_LIT_VERT                                                                           \
    DAILIES_LIT_VARYINGS                                                                           \
    "attribute vec3 a_position, a_normal, a_tangent, a_binormal; attribute vec2 a_texCoord;\n"     \
    "uniform vec3 u_DirLightSourceDirection[1], u_PointLightSourcePosition[1];\n"                  \
    "uniform vec3 u_SpotLightSourcePosition[1], u_SpotLightSourceDirection[1];\n"                  \
    "vec3 turned(vec3 direction) { return CC_NormalMatrix * posed(vec4(direction, 0.0)); }\n"      \
    "void main() {\n"                                                                              \
    "    pose();\n"                                                                                \
    "    vec4 world = CC_MVMatrix * vec4(posed(vec4(a_position, 1.0)), 1.0);\n"                    \
    "    v_normal = turned(a_normal);\n"                                                           \
    "#ifdef USE_NORMAL_MAPPING\n"                                                                  \
    "    mat3 axes = mat3(unit(turned(a_tangent)), unit(turned(a_binormal)), unit(v_normal));\n"   \
    "#else\n"                                                                                      \
    "    float axes = 1.0;\n"                                                                      \
    "#endif\n"                                                                                     \
    "    v_dirLightDirection[0] = u_DirLightSourceDirection[0] * axes;\n"                          \
    "    v_spotLightDirection[0] = u_SpotLightSourceDirection[0] * axes;\n"                        \
    "    v_vertexToPointLightDirection[0] = (u_PointLightSourcePosition[0] - world.xyz) * axes;\n" \
    "    v_vertexToSpotLightDirection[0] = (u_SpotLightSourcePosition[0] - world.xyz) * axes;\n"   \
    "    TextureCoordOut = vec2(a_texCoord.x, 1.0 - a_texCoord.y);\n"                              \
    "    gl_Position = CC_PMatrix * world;\n"                                                      \
    "}\n"

// Defines `litColor`.
#define DAILIES_LIGHTING                                                                                  \
    DAILIES_LIT_VARYINGS                                                                                  \
    "uniform vec4 u_color;\n"                                                                             \
    "uniform vec3 u_AmbientLightSourceColor, u_DirLightSourceColor[1];\n"                                 \
    "uniform vec3 u_PointLightSourceColor[1], u_SpotLightSourceColor[1];\n"                               \
    "uniform float u_PointLightSourceRangeInverse[1], u_SpotLightSourceRangeInverse[1];\n"                \
    "uniform float u_SpotLightSourceInnerAngleCos[1], u_SpotLightSourceOuterAngleCos[1];\n"               \
    "uniform sampler2D u_normalTex;\n"                                                                    \
    "float lambert(vec3 normal, vec3 toLight) { return max(0.0, dot(normal, unit(toLight))); }\n"         \
    "float falloff(vec3 share) { return max(0.0, 1.0 - dot(share, share)); }\n"                           \
    "vec4 litColor() {\n"                                                                                 \
    "#ifdef USE_NORMAL_MAPPING\n"                                                                         \
    "    vec3 normal = unit(2.0 * texture2D(u_normalTex, TextureCoordOut).xyz - 1.0);\n"                  \
    "#else\n"                                                                                             \
    "    vec3 normal = unit(v_normal);\n"                                                                 \
    "#endif\n"                                                                                            \
    "    vec3 toPoint = v_vertexToPointLightDirection[0], toSpot = v_vertexToSpotLightDirection[0];\n"    \
    "    vec3 sum = u_AmbientLightSourceColor + u_DirLightSourceColor[0] * lambert(normal, "              \
    "-v_dirLightDirection[0]);\n"                                                                         \
    "    if (u_PointLightSourceRangeInverse[0] > 0.0) {\n"                                                \
    "        float reach = falloff(toPoint * u_PointLightSourceRangeInverse[0]);\n"                       \
    "        sum += u_PointLightSourceColor[0] * lambert(normal, toPoint) * reach;\n"                     \
    "    }\n"                                                                                             \
    "    if (u_SpotLightSourceRangeInverse[0] > 0.0) {\n"                                                 \
    "        float outer = u_SpotLightSourceOuterAngleCos[0];\n"                                          \
    "        float inner = max(u_SpotLightSourceInnerAngleCos[0], outer + 1e-6);\n"                       \
    "        float cone = smoothstep(outer, inner, -dot(unit(v_spotLightDirection[0]), unit(toSpot)));\n" \
    "        float reach = falloff(toSpot * u_SpotLightSourceRangeInverse[0]);\n"                         \
    "        sum += u_SpotLightSourceColor[0] * lambert(normal, toSpot) * reach * cone;\n"                \
    "    }\n"                                                                                             \
    "    return u_color * vec4(sum, 1.0);\n"                                                              \
    "}\n"

const GLchar* const cc3D_PositionTex_vert = DAILIES_RIGID DAILIES_UNLIT_VERT;
const GLchar* const cc3D_SkinPositionTex_vert = DAILIES_SKINNED DAILIES_UNLIT_VERT;
const GLchar* const cc3D_PositionNormalTex_vert = DAILIES_RIGID DAILIES_LIT_VERT;
const GLchar* const cc3D_SkinPositionNormalTex_vert = DAILIES_SKINNED DAILIES_LIT_VERT;

const GLchar* const cc3D_ColorNormal_frag = DAILIES_LIGHTING "void main() { gl_FragColor = litColor(); }\n";
const GLchar* const cc3D_ColorNormalTex_frag =
    DAILIES_LIGHTING "void main() { gl_FragColor = litColor() * texture2D(CC_Texture0, TextureCoordOut); }\n";

#undef DAILIES_RIGID
#undef DAILIES_SKINNED
#undef DAILIES_UNLIT_VERT
#undef DAILIES_LIT_VARYINGS
#undef DAILIES_LIT_VERT
#undef DAILIES_LIGHTING

const GLchar* const cc3D_Color_frag = R"(
uniform vec4 u_color;
void main() { gl_FragColor = u_color; }
)";

const GLchar* const cc3D_ColorTex_frag = R"(
uniform vec4 u_color;
varying vec2 TextureCoordOut;
void main() { gl_FragColor = u_color * texture2D(CC_Texture0, TextureCoordOut); }
)";

// Its vertices are the corners of the view, which it puts on the far plane.
const GLchar* const cc3D_Skybox_vert = R"(
attribute vec2 a_position;
uniform mat4 u_cameraRot;
varying vec3 v_reflect;
void main() {
    v_reflect = (u_cameraRot * vec4(a_position, -1.0, 0.0)).xyz;
    gl_Position = vec4(a_position, 1.0, 1.0);
}
)";

const GLchar* const cc3D_Skybox_frag = R"(
uniform samplerCube u_Env;
uniform vec4 u_color;
varying vec3 v_reflect;
void main() { gl_FragColor = u_color * textureCube(u_Env, v_reflect); }
)";

}  // namespace cocos2d
