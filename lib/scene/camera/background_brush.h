// What a camera paints over its view before it visits the scene.
#pragma once

#include "dailies/base/ref.h"
#include "dailies/math/types.h"

namespace cocos2d {

class Camera;
class CameraBackgroundColorBrush;
class CameraBackgroundDepthBrush;

/// Paints nothing.
class CameraBackgroundBrush : public Ref {
public:
    enum class BrushType { NONE, DEPTH, COLOR };

    static CameraBackgroundBrush* createNoneBrush();
    static CameraBackgroundDepthBrush* createDepthBrush(float depth = 1);
    static CameraBackgroundColorBrush* createColorBrush(const Color4F& color, float depth);

    virtual BrushType getBrushType() const { return BrushType::NONE; }
    virtual void drawBackground(Camera* /*camera*/) {}
    virtual bool isValid() { return true; }
};

/// Overwrites depth with a z in clip space, from -1 to 1.
class CameraBackgroundDepthBrush : public CameraBackgroundBrush {
public:
    static CameraBackgroundDepthBrush* create(float depth);

    BrushType getBrushType() const override { return BrushType::DEPTH; }
    void drawBackground(Camera* camera) override;
    void setDepth(float depth) { _depth = depth; }
    float getDepth() const { return _depth; }

protected:
    float _depth = 0;
};

/// Also blends a straight-alpha colour over the view.
class CameraBackgroundColorBrush : public CameraBackgroundDepthBrush {
public:
    static CameraBackgroundColorBrush* create(const Color4F& color, float depth);

    BrushType getBrushType() const override { return BrushType::COLOR; }
    void drawBackground(Camera* camera) override;
    void setColor(const Color4F& color) { _color = color; }
    const Color4F& getColor() const { return _color; }

protected:
    Color4F _color{0, 0, 0, 0};
};

}  // namespace cocos2d
