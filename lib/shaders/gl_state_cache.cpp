#include "dailies/shaders/gl_state_cache.h"

#include <algorithm>
#include <utility>

#include "dailies/base/context.h"
#include "dailies/base/problems.h"
#include "dailies/raster/program.h"
#include "dailies/render/conversions.h"
#include "dailies/render/renderer.h"
#include "dailies/render/texture/texture_2d.h"
#include "dailies/shaders/shared/binding.h"

namespace cocos2d::GL {

using dailies::openGlCache;
using dailies::StateCache;

void invalidateStateCache() {
    StateCache& cache = openGlCache();
    cache.blendFactors.reset();
    cache.program = StateCache::kUnknown;
    cache.textures.fill(StateCache::kUnknown);
    cache.attributeFlags = 0;
}

void useProgram(GLuint program) {
    if (std::exchange(openGlCache().program, program) != program) glUseProgram(program);
}

void deleteProgram(GLuint program) {
    if (StateCache& cache = openGlCache(); cache.program == program) cache.program = StateCache::kUnknown;
    glDeleteProgram(program);
}

void blendFunc(GLenum source, GLenum dest) {
    dailies::raster::BlendRule factors;
    if (!dailies::attempt([&] { factors = dailies::toRaster(BlendFunc{source, dest}).color; })) return;
    if (std::exchange(openGlCache().blendFactors, factors) == factors) return;
    if (source == GL_ONE && dest == GL_ZERO) return glDisable(GL_BLEND);
    glEnable(GL_BLEND);
    glBlendFunc(source, dest);
}

void blendResetToCache() {
    glBlendEquation(GL_FUNC_ADD);
    dailies::service<Renderer>().reapplyBlend();
}

void enableVertexAttribs(uint32_t flags) {
    bindVAO(0);
    const uint32_t changed = std::exchange(openGlCache().attributeFlags, flags) ^ flags;
    for (GLuint index = 0; index < dailies::raster::kMaxAttributeSlots; ++index) {
        if (changed >> index & 1)
            flags >> index & 1 ? glEnableVertexAttribArray(index) : glDisableVertexAttribArray(index);
    }
}

void bindVAO(GLuint vertexArray) { glBindVertexArray(vertexArray); }

void activeTexture(GLenum unit) { glActiveTexture(unit); }

void bindTextureN(GLuint unit, GLuint texture, GLuint target) {
    if (unit < StateCache::kTextureUnits && std::exchange(openGlCache().textures[unit], texture) == texture) return;
    glActiveTexture(GL_TEXTURE0 + unit);
    glBindTexture(target, texture);
}

void bindTexture2D(Texture2D* texture) {
    bindTextureN(0, texture != nullptr ? texture->getName() : 0);
    if (texture != nullptr && texture->getAlphaTexture() != nullptr) bindTextureN(1, texture->getAlphaTextureName());
}

void deleteTexture(GLuint texture) {
    std::ranges::replace(openGlCache().textures, texture, StateCache::kUnknown);
    glDeleteTextures(1, &texture);
}

}  // namespace cocos2d::GL
