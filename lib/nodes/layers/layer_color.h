// Rectangles of colour. All blend with straight alpha, and are the size of the view unless told otherwise.
#pragma once

#include <memory>

#include "dailies/base/pimpl.h"
#include "dailies/nodes/layers/layer.h"
#include "dailies/render/render_command.h"
#include "dailies/render/texture/protocols.h"

namespace cocos2d {

class LayerColor : public Layer, public BlendProtocol {
public:
    static LayerColor* create();
    static LayerColor* create(const Color4B& color);
    static LayerColor* create(const Color4B& color, GLfloat width, GLfloat height);

    LayerColor();
    ~LayerColor() override;
    bool init() override;
    bool initWithColor(const Color4B& color);
    bool initWithColor(const Color4B& color, GLfloat width, GLfloat height);

    void setContentSize(const Size& size) override;
    void changeWidth(GLfloat width) { setContentSize({width, _contentSize.height}); }
    void changeHeight(GLfloat height) { setContentSize({_contentSize.width, height}); }
    void changeWidthAndHeight(GLfloat width, GLfloat height) { setContentSize({width, height}); }

    const BlendFunc& getBlendFunc() const override { return _blendFunc; }
    void setBlendFunc(const BlendFunc& blendFunc) override;

    void draw(Renderer* renderer, const Mat4& transform, uint32_t flags) override;
    std::string getDescription() const override;

protected:
    void updateColor() override;

    BlendFunc _blendFunc = BlendFunc::ALPHA_NON_PREMULTIPLIED;
    // Lower left, lower right, upper left, upper right.
    Vec2 _squareVertices[4];
    Color4F _squareColors[4];
    dailies::Pimpl<dailies::DrawCommand> _drawCommand;
};

/// The node's colour is the start colour. Its opacity scales both ends.
class LayerGradient : public LayerColor {
public:
    static LayerGradient* create();
    static LayerGradient* create(const Color4B& start, const Color4B& end);
    static LayerGradient* create(const Color4B& start, const Color4B& end, const Vec2& direction);

    bool init() override;
    bool initWithColor(const Color4B& start, const Color4B& end);
    bool initWithColor(const Color4B& start, const Color4B& end, const Vec2& direction);

    const Color3B& getStartColor() const { return _realColor; }
    void setStartColor(const Color3B& color) { setColor(color); }
    const Color3B& getEndColor() const { return _endColor; }
    void setEndColor(const Color3B& color);
    GLubyte getStartOpacity() const { return _startOpacity; }
    void setStartOpacity(GLubyte opacity);
    GLubyte getEndOpacity() const { return _endOpacity; }
    void setEndOpacity(GLubyte opacity);
    /// From start to end; downwards by default.
    const Vec2& getVector() const { return _alongVector; }
    void setVector(const Vec2& direction);
    /// Whether both end colours are reached whatever the direction. On by default.
    bool isCompressedInterpolation() const { return _compressedInterpolation; }
    void setCompressedInterpolation(bool compressed);

    std::string getDescription() const override;

protected:
    void updateColor() override;

    Color3B _endColor = Color3B::BLACK;
    GLubyte _startOpacity = 255, _endOpacity = 255;
    Vec2 _alongVector{0, -1};
    bool _compressedInterpolation = true;
};

/// Has the start colour out to `expand` times the radius, and the end colour at the radius; it is clear beyond.
/// The node's own colour and opacity play no part.
class LayerRadialGradient : public LayerColor {
public:
    static LayerRadialGradient* create();
    static LayerRadialGradient* create(const Color4B& startColor, const Color4B& endColor, float radius,
                                       const Vec2& center, float expand);
    bool initWithColor(const Color4B& startColor, const Color4B& endColor, float radius, const Vec2& center,
                       float expand);

    Color4B getStartColor() const { return _startColor; }
    Color3B getStartColor3B() const { return Color3B(_startColor); }
    void setStartColor(const Color4B& color) { _startColor = color; }
    void setStartColor(const Color3B& color) { _startColor = Color4B(color); }
    GLubyte getStartOpacity() const { return _startColor.a; }
    void setStartOpacity(GLubyte opacity) { _startColor.a = opacity; }
    Color4B getEndColor() const { return _endColor; }
    Color3B getEndColor3B() const { return Color3B(_endColor); }
    void setEndColor(const Color4B& color) { _endColor = color; }
    void setEndColor(const Color3B& color) { _endColor = Color4B(color); }
    GLubyte getEndOpacity() const { return _endColor.a; }
    void setEndOpacity(GLubyte opacity) { _endColor.a = opacity; }
    float getRadius() const { return _radius; }
    void setRadius(float radius) { _radius = radius; }
    Vec2 getCenter() const { return _center; }
    void setCenter(const Vec2& center) { _center = center; }
    float getExpand() const { return _expand; }
    void setExpand(float expand) { _expand = expand; }

    void draw(Renderer* renderer, const Mat4& transform, uint32_t flags) override;

private:
    struct Ramp;

    std::shared_ptr<const Ramp> _ramp;
    Color4B _startColor = Color4B::BLACK, _endColor = Color4B::BLACK;
    Vec2 _center;
    float _radius = 0, _expand = 0;
};

}  // namespace cocos2d
