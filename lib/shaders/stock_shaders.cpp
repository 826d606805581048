// The sources of the 2D stock programs.
#include "dailies/shaders/stock_shaders.h"

namespace cocos2d {

#define DAILIES_TEXTURE_COLOR_INPUTS "varying vec4 v_fragmentColor; varying vec2 v_texCoord;\n"

// The vertex shader for textured, coloured vertices, given the name of its matrix.
#define DAILIES_TEXTURE_COLOR_VERT(matrix)                             \
    DAILIES_TEXTURE_COLOR_INPUTS                                       \
    "attribute vec4 a_position, a_color; attribute vec2 a_texCoord;\n" \
    "void main() { v_fragmentColor = a_color; v_texCoord = a_texCoord; gl_Position = " matrix " * a_position; }\n"

const GLchar* const ccPositionTextureColor_vert = DAILIES_TEXTURE_COLOR_VERT("CC_MVPMatrix");
const GLchar* const ccPositionTextureColor_noMVP_vert = DAILIES_TEXTURE_COLOR_VERT("CC_PMatrix");
const GLchar* const ccPositionTextureA8Color_vert = ccPositionTextureColor_vert;
const GLchar* const ccLabel_vert = ccPositionTextureColor_vert;

const GLchar* const ccPositionTextureColor_frag = DAILIES_TEXTURE_COLOR_INPUTS R"(
void main() { gl_FragColor = v_fragmentColor * texture2D(CC_Texture0, v_texCoord); }
)";
const GLchar* const ccPositionTextureColor_noMVP_frag = ccPositionTextureColor_frag;

const GLchar* const ccPositionTexture_GrayScale_frag = DAILIES_TEXTURE_COLOR_INPUTS R"(
void main() {
    vec4 tinted = v_fragmentColor * texture2D(CC_Texture0, v_texCoord);
    gl_FragColor = vec4(vec3(dot(tinted.rgb, vec3(0.2126, 0.7152, 0.0722))), tinted.a);
}
)";

const GLchar* const ccPositionTextureColorAlphaTest_frag = DAILIES_TEXTURE_COLOR_INPUTS R"(
uniform float CC_alpha_value;
void main() {
    vec4 texel = texture2D(CC_Texture0, v_texCoord);
    if (texel.a <= CC_alpha_value) discard;
    gl_FragColor = v_fragmentColor * texel;
}
)";

const GLchar* const ccPositionTextureA8Color_frag = DAILIES_TEXTURE_COLOR_INPUTS R"(
void main() { gl_FragColor = v_fragmentColor * vec4(vec3(1.0), texture2D(CC_Texture0, v_texCoord).a); }
)";

const GLchar* const ccLabelNormal_frag = DAILIES_TEXTURE_COLOR_INPUTS R"(
uniform vec4 u_textColor;
void main() { gl_FragColor = v_fragmentColor * u_textColor * vec4(vec3(1.0), texture2D(CC_Texture0, v_texCoord).a); }
)";

// A glyph with an outline has its fill in alpha, and its whole silhouette in the other channels.
const GLchar* const ccLabelOutline_frag = DAILIES_TEXTURE_COLOR_INPUTS R"(
uniform vec4 u_textColor, u_effectColor;
uniform int u_effectType;  // 0 draws the text, 1 the outline and 2 the shadow.
void main() {
    vec4 glyph = texture2D(CC_Texture0, v_texCoord);
    float coverage = u_effectType == 0 ? glyph.a : u_effectType == 1 ? glyph.r * (1.0 - glyph.a) : glyph.r;
    gl_FragColor = v_fragmentColor * (u_effectType == 0 ? u_textColor : u_effectColor) * vec4(vec3(1.0), coverage);
}
)";

const GLchar* const ccLabelDistanceFieldNormal_frag = DAILIES_TEXTURE_COLOR_INPUTS R"(
uniform vec4 u_textColor;
void main() {
    float coverage = smoothstep(0.46, 0.54, texture2D(CC_Texture0, v_texCoord).a);
    gl_FragColor = v_fragmentColor * u_textColor * vec4(vec3(1.0), coverage);
}
)";

const GLchar* const ccLabelDistanceFieldGlow_frag = DAILIES_TEXTURE_COLOR_INPUTS R"(
uniform vec4 u_textColor, u_effectColor;
void main() {
    float field = texture2D(CC_Texture0, v_texCoord).a;
    float coverage = smoothstep(0.46, 0.54, field);
    float reach = max(coverage, smoothstep(0.5, 1.0, sqrt(field)));
    gl_FragColor = v_fragmentColor * mix(u_effectColor, u_textColor, coverage) * vec4(vec3(1.0), reach);
}
)";

#undef DAILIES_TEXTURE_COLOR_VERT
#undef DAILIES_TEXTURE_COLOR_INPUTS

const GLchar* const ccPositionColor_vert = R"(
attribute vec4 a_position, a_color;
varying vec4 v_fragmentColor;
void main() { v_fragmentColor = a_color; gl_Position = CC_MVPMatrix * a_position; }
)";

const GLchar* const ccPositionColor_frag = R"(
varying vec4 v_fragmentColor;
void main() { gl_FragColor = v_fragmentColor; }
)";

const GLchar* const ccPosition_uColor_vert = R"(
attribute vec4 a_position;
uniform vec4 u_color;
uniform float u_pointSize;
varying vec4 v_fragmentColor;
void main() { v_fragmentColor = u_color; gl_PointSize = u_pointSize; gl_Position = CC_MVPMatrix * a_position; }
)";
const GLchar* const ccPosition_uColor_frag = ccPositionColor_frag;

const GLchar* const ccPositionColorTextureAsPointsize_vert = R"(
attribute vec4 a_position, a_color;
attribute vec2 a_texCoord;
uniform float u_alpha;
varying vec4 v_fragmentColor;
void main() {
    v_fragmentColor = vec4(a_color.rgb, 1.0) * a_color.a * u_alpha;
    gl_PointSize = a_texCoord.x;
    gl_Position = CC_MVPMatrix * a_position;
}
)";

const GLchar* const ccPositionTexture_vert = R"(
attribute vec4 a_position;
attribute vec2 a_texCoord;
varying vec2 v_texCoord;
void main() { v_texCoord = a_texCoord; gl_Position = CC_MVPMatrix * a_position; }
)";
const GLchar* const ccPositionTexture_uColor_vert = ccPositionTexture_vert;

const GLchar* const ccPositionTexture_frag = R"(
varying vec2 v_texCoord;
void main() { gl_FragColor = texture2D(CC_Texture0, v_texCoord); }
)";

const GLchar* const ccPositionTexture_uColor_frag = R"(
uniform vec4 u_color;
varying vec2 v_texCoord;
void main() { gl_FragColor = u_color * texture2D(CC_Texture0, v_texCoord); }
)";

const GLchar* const ccPositionColorLengthTexture_vert = R"(
attribute vec4 a_position, a_color;
attribute vec2 a_texCoord;
uniform float u_alpha;
varying vec4 v_color;
varying vec2 v_texcoord;
void main() {
    v_color = vec4(a_color.rgb, 1.0) * a_color.a * u_alpha;
    v_texcoord = a_texCoord;
    gl_Position = CC_MVPMatrix * a_position;
}
)";

const GLchar* const ccPositionColorLengthTexture_frag = R"(
varying vec4 v_color;
varying vec2 v_texcoord;
void main() { gl_FragColor = length(v_texcoord) <= 1.0 ? v_color : vec4(0.0); }
)";

}  // namespace cocos2d
