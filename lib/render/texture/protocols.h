// What nodes that blend, or show a texture, have in common.
#pragma once

#include "dailies/math/types.h"

namespace cocos2d {

class Texture2D;

class BlendProtocol {
public:
    virtual ~BlendProtocol() = default;
    virtual void setBlendFunc(const BlendFunc& blendFunc) = 0;
    virtual const BlendFunc& getBlendFunc() const = 0;
};

class TextureProtocol : public BlendProtocol {
public:
    virtual Texture2D* getTexture() const = 0;
    virtual void setTexture(Texture2D* texture) = 0;
};

}  // namespace cocos2d
