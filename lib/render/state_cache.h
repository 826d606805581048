// The engine's cache of OpenGL's state. The engine skips any call that the cache says would change nothing, so a game's
// direct OpenGL calls can affect the nodes that are drawn after them.
#pragma once

#include <array>
#include <memory>
#include <optional>

#include "dailies/raster/material.h"
#include "dailies/raster/state.h"
#include "dailies/render/shader.h"

namespace cocos2d {
class Mat4;
}

namespace dailies {

struct StateCache {
    static constexpr GLuint kUnknown = ~0U;
    static constexpr size_t kTextureUnits = 16;

    std::optional<raster::BlendRule> blendFactors;
    bool isBlendOn = true;  ///< As the queue or a render state last set it.
    GLuint program = kUnknown;
    std::array<GLuint, kTextureUnits> textures{};
    uint32_t attributeFlags = 0;

    /// Until a game calls OpenGL nothing is bound, and only the last draw's program and texture are noted.
    bool isOpenGlInUse = false;
    StockProgram lastProgram = StockProgram::None;
    GLuint lastTexture = 0;

    float seconds = 0;  ///< The time that programs get in `CC_Time`.
};

/// Binds a draw's program, and its texture unless that is 0. Replaces the built-in `material` if it does not match what
/// is then bound. Returns false if the program is not linked. Defined in lib/shaders.
bool bindShader(std::shared_ptr<const raster::Material>& material, const Shader& shader, GLuint texture,
                const cocos2d::Mat4& modelView);

}  // namespace dailies
