// What a camera paints over its view before it visits the scene.
#pragma once

#include <string>

#include "dailies/base/ref_ptr.h"
#include "dailies/math/types.h"

namespace cocos2d {

class Camera;
class CameraBackgroundColorBrush;
class CameraBackgroundDepthBrush;
class CameraBackgroundSkyBoxBrush;
class GLProgramState;
class TextureCube;

/// Paints nothing.
class CameraBackgroundBrush : public Ref {
public:
    enum class BrushType { NONE, DEPTH, COLOR, SKYBOX };

    static CameraBackgroundBrush* createNoneBrush();
    static CameraBackgroundDepthBrush* createDepthBrush(float depth = 1);
    static CameraBackgroundColorBrush* createColorBrush(const Color4F& color, float depth);
    static CameraBackgroundSkyBoxBrush* createSkyboxBrush(const std::string& positiveX, const std::string& negativeX,
                                                          const std::string& positiveY, const std::string& negativeY,
                                                          const std::string& positiveZ, const std::string& negativeZ);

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

/// Paints a cube texture and clears depth. It always shows 90 degrees each way, whatever the camera's field of view.
class CameraBackgroundSkyBoxBrush : public CameraBackgroundBrush {
public:
    static CameraBackgroundSkyBoxBrush* create();
    /// Null, with the problem reported, if the faces cannot be read.
    static CameraBackgroundSkyBoxBrush* create(const std::string& positiveX, const std::string& negativeX,
                                               const std::string& positiveY, const std::string& negativeY,
                                               const std::string& positiveZ, const std::string& negativeZ);
    CameraBackgroundSkyBoxBrush();
    ~CameraBackgroundSkyBoxBrush() override;

    BrushType getBrushType() const override { return BrushType::SKYBOX; }
    void drawBackground(Camera* camera) override;
    bool isValid() override { return _textureValid; }

    void setTexture(TextureCube* texture);
    TextureCube* getTexture() const { return _texture; }
    void setTextureValid(bool valid) { _textureValid = valid; }
    bool isActived() const { return _actived; }
    void setActived(bool actived) { _actived = actived; }

protected:
    RefPtr<TextureCube> _texture;
    RefPtr<GLProgramState> _glProgramState;
    bool _actived = true, _textureValid = true;
};

}  // namespace cocos2d
