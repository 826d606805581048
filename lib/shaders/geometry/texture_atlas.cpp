#include "dailies/shaders/geometry/texture_atlas.h"

#include <fmt/format.h>

#include <algorithm>

#include "dailies/base/context.h"
#include "dailies/base/limits.h"
#include "dailies/base/problems.h"
#include "dailies/render/renderer.h"
#include "dailies/render/texture/texture_cache.h"
#include "dailies/shaders/gl_state_cache.h"
#include "dailies/shaders/shared/binding.h"

namespace cocos2d {

TextureAtlas* TextureAtlas::create(const std::string& file, ssize_t capacity) {
    auto* atlas = new TextureAtlas();
    return dailies::autoreleasedIf(atlas->initWithFile(file, capacity), atlas);
}

TextureAtlas* TextureAtlas::createWithTexture(Texture2D* texture, ssize_t capacity) {
    auto* atlas = new TextureAtlas();
    return dailies::autoreleasedIf(atlas->initWithTexture(texture, capacity), atlas);
}

bool TextureAtlas::initWithFile(const std::string& file, ssize_t capacity) {
    Texture2D* texture = TextureCache::getInstance()->addImage(file);
    return texture != nullptr && initWithTexture(texture, capacity);
}

bool TextureAtlas::initWithTexture(Texture2D* texture, ssize_t capacity) {
    _texture = texture;
    _totalQuads = 0;
    return resizeCapacity(capacity);
}

bool TextureAtlas::resizeCapacity(ssize_t capacity) {
    if (capacity < 0) return false;
    const size_t quads = std::min<size_t>(capacity, dailies::limits::kGeneratedBytes);
    if (!_budget.reserve(quads * dailies::cost::kStreamedQuad)) return false;
    _quads.resize(quads);
    _totalQuads = std::min(_totalQuads, capacity);
    _dirty = true;
    return true;
}

bool TextureAtlas::hasRoom(ssize_t index, ssize_t amount) {
    _dirty = true;
    if (index >= 0 && amount >= 0 && amount <= getCapacity() - index) return true;
    dailies::reportProblem({{},
                            fmt::format("a TextureAtlas with room for {} quads is asked for {} from index {}",
                                        getCapacity(), amount, index)});
    return false;
}

void TextureAtlas::updateQuad(const V3F_C4B_T2F_Quad* quad, ssize_t index) {
    if (!hasRoom(index, 1)) return;
    _quads[index] = *quad;
    _totalQuads = std::max(_totalQuads, index + 1);
}

void TextureAtlas::insertQuads(const V3F_C4B_T2F_Quad* quads, ssize_t index, ssize_t amount) {
    if (!hasRoom(index, amount) || !hasRoom(_totalQuads, amount)) return;
    const std::vector<V3F_C4B_T2F_Quad> added(quads, quads + amount);  // They may be the atlas's own.
    _totalQuads += amount;
    if (index < _totalQuads) std::shift_right(_quads.begin() + index, _quads.begin() + _totalQuads, amount);
    std::ranges::copy(added, _quads.begin() + index);
}

void TextureAtlas::removeQuadsAtIndex(ssize_t index, ssize_t amount) {
    if (!hasRoom(index, amount) || index >= _totalQuads) return;
    std::shift_left(_quads.begin() + index, _quads.begin() + _totalQuads, amount);
    _totalQuads = std::max(index, _totalQuads - amount);
}

void TextureAtlas::increaseTotalQuadsWith(ssize_t amount) {
    if (hasRoom(_totalQuads, amount)) _totalQuads += amount;
}

void TextureAtlas::fillWithEmptyQuadsFromIndex(ssize_t index, ssize_t amount) {
    if (hasRoom(index, amount)) std::fill_n(_quads.begin() + index, amount, V3F_C4B_T2F_Quad());
}

void TextureAtlas::moveQuadsFromIndex(ssize_t oldIndex, ssize_t amount, ssize_t newIndex) {
    if (!hasRoom(oldIndex, amount) || !hasRoom(newIndex, amount)) return;
    const auto from = _quads.begin() + oldIndex, to = _quads.begin() + newIndex;
    if (newIndex < oldIndex)
        std::rotate(to, from, from + amount);
    else
        std::rotate(from, from + amount, to + amount);
}

void TextureAtlas::moveQuadsFromIndex(ssize_t index, ssize_t newIndex) {
    if (!hasRoom(index, 0) || !hasRoom(newIndex, _totalQuads - index)) return;
    const std::vector<V3F_C4B_T2F_Quad> moved(_quads.begin() + index, _quads.begin() + _totalQuads);
    std::ranges::copy(moved, _quads.begin() + newIndex);
}

void TextureAtlas::drawNumberOfQuads(ssize_t count, ssize_t start) {
    if (count == 0 || !hasRoom(start, count)) return;
    _dirty = false;
    GL::bindTexture2D(_texture.get());
    dailies::drawAsBound(dailies::streamed(std::span(_quads).subspan(start, count)));
    dailies::service<Renderer>().countDraw(6 * count);
}

std::string TextureAtlas::getDescription() const {
    return fmt::format("<TextureAtlas | totalQuads = {}>", _totalQuads);
}

}  // namespace cocos2d
