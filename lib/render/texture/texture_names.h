// OpenGL's names for textures. Texture2D and glGenTextures share one counter, so their names never collide.
#pragma once

#include <unordered_map>

#include "dailies/base/gl_types.h"

namespace cocos2d {
class Texture2D;
}

namespace dailies {

/// Each context has one: `service<TextureNames>()`.
class TextureNames {
public:
    /// A name that was never given before. `texture` is null for one that is not the engine's.
    GLuint add(cocos2d::Texture2D* texture) {
        if (texture != nullptr) _textures.emplace(_last + 1, texture);
        return ++_last;
    }
    void remove(GLuint name, const cocos2d::Texture2D* texture) {
        if (find(name) == texture) _textures.erase(name);
    }

    /// Null unless a Texture2D has that name.
    cocos2d::Texture2D* find(GLuint name) const {
        const auto found = _textures.find(name);
        return found == _textures.end() ? nullptr : found->second;
    }

private:
    std::unordered_map<GLuint, cocos2d::Texture2D*> _textures;
    GLuint _last = 0;
};

}  // namespace dailies
