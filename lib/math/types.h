// The engine's small records: vertices, quads, blending and text settings.
#pragma once

#include <string>

#include "dailies/base/gl_types.h"
#include "dailies/base/ref.h"
#include "dailies/math/color.h"
#include "dailies/math/geometry.h"
#include "dailies/math/vec3.h"

namespace cocos2d {

struct Tex2F {
    GLfloat u = 0, v = 0;

    constexpr Tex2F() = default;
    constexpr Tex2F(float u, float v) : u(u), v(v) {}
};

struct PointSprite {
    Vec2 pos;
    Color4B color;
    GLfloat size;
};

struct V2F_C4B_T2F {
    Vec2 vertices;
    Color4B colors;
    Tex2F texCoords;
};

struct V2F_C4B_PF {
    Vec2 vertices;
    Color4B colors;
    float pointSize;
};

struct V2F_C4F_T2F {
    Vec2 vertices;
    Color4F colors;
    Tex2F texCoords;
};

struct V3F_C4B_T2F {
    Vec3 vertices;
    Color4B colors;
    Tex2F texCoords;
};

struct V3F_T2F {
    Vec3 vertices;
    Tex2F texCoords;
};

struct V2F_C4B_T2F_Triangle {
    V2F_C4B_T2F a, b, c;
};

struct Quad2 {
    Vec2 tl, tr, bl, br;
};

struct Quad3 {
    Vec3 bl, br, tl, tr;
};

struct V2F_C4B_T2F_Quad {
    V2F_C4B_T2F bl, br, tl, tr;
};

struct V2F_C4F_T2F_Quad {
    V2F_C4F_T2F bl, br, tl, tr;
};

struct V3F_C4B_T2F_Quad {
    V3F_C4B_T2F tl, bl, tr, br;
};

struct V3F_T2F_Quad {
    V3F_T2F bl, br, tl, tr;
};

struct T2F_Quad {
    Tex2F bl, br, tl, tr;
};

struct AnimationFrameData {
    T2F_Quad texCoords;
    float delay;
    Size size;
};

struct BlendFunc {
    GLenum src, dst;

    bool operator==(const BlendFunc& other) const { return src == other.src && dst == other.dst; }
    bool operator!=(const BlendFunc& other) const { return !(*this == other); }
    bool operator<(const BlendFunc& other) const { return src == other.src ? dst < other.dst : src < other.src; }

    static const BlendFunc DISABLE, ALPHA_PREMULTIPLIED, ALPHA_NON_PREMULTIPLIED, ADDITIVE;
};

inline constexpr BlendFunc BlendFunc::DISABLE{GL_ONE, GL_ZERO};
inline constexpr BlendFunc BlendFunc::ALPHA_PREMULTIPLIED{GL_ONE, GL_ONE_MINUS_SRC_ALPHA};
inline constexpr BlendFunc BlendFunc::ALPHA_NON_PREMULTIPLIED{GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA};
inline constexpr BlendFunc BlendFunc::ADDITIVE{GL_SRC_ALPHA, GL_ONE};

enum class TextVAlignment { TOP, CENTER, BOTTOM };
enum class TextHAlignment { LEFT, CENTER, RIGHT };
enum class GlyphCollection { DYNAMIC, NEHE, ASCII, CUSTOM };

struct FontShadow {
    bool _shadowEnabled = false;
    Size _shadowOffset;
    float _shadowBlur = 0;
    float _shadowOpacity = 0;
};

struct FontStroke {
    bool _strokeEnabled = false;
    Color3B _strokeColor = Color3B::BLACK;
    GLubyte _strokeAlpha = 255;
    float _strokeSize = 0;
};

struct FontDefinition {
    std::string _fontName;
    int _fontSize = 0;
    TextHAlignment _alignment = TextHAlignment::CENTER;
    TextVAlignment _vertAlignment = TextVAlignment::TOP;
    Size _dimensions;
    Color3B _fontFillColor = Color3B::WHITE;
    GLubyte _fontAlpha = 255;
    FontShadow _shadow;
    FontStroke _stroke;
    bool _enableWrap = true;
    int _overflow = 0;
};

class Acceleration : public Ref {
public:
    double x = 0, y = 0, z = 0;
    double timestamp = 0;
};

namespace experimental {

/// Part of a render target, in fractions of its size.
struct Viewport {
    float _left = 0, _bottom = 0, _width = 1, _height = 1;

    Viewport() = default;
    Viewport(float left, float bottom, float width, float height)
        : _left(left), _bottom(bottom), _width(width), _height(height) {}
};

}  // namespace experimental

inline const std::string STD_STRING_EMPTY;

}  // namespace cocos2d
