#include "dailies/nodes/text/label_atlas.h"

#include <fmt/format.h>

#include <algorithm>

#include "dailies/base/problems.h"
#include "dailies/nodes/support/shared/vertices.h"
#include "dailies/nodes/text/internal/font.h"
#include "dailies/nodes/text/internal/quad_mesh.h"
#include "dailies/render/conversions.h"
#include "dailies/render/renderer.h"
#include "dailies/render/shared/origins.h"
#include "dailies/render/texture/content_scale.h"
#include "dailies/render/texture/texture_cache.h"

namespace cocos2d {

AtlasNode* AtlasNode::create(const std::string& filename, int tileWidth, int tileHeight, int itemsToRender) {
    auto* node = new AtlasNode();
    return dailies::autoreleasedIf(node->initWithTileFile(filename, tileWidth, tileHeight, itemsToRender), node);
}

AtlasNode::AtlasNode() { useStockProgram(dailies::StockProgram::TextureColorNoMvp); }

AtlasNode::~AtlasNode() = default;

bool AtlasNode::initWithTileFile(const std::string& tile, int tileWidth, int tileHeight, int itemsToRender) {
    return initWithTexture(TextureCache::getInstance()->addImage(tile), tileWidth, tileHeight, itemsToRender);
}

bool AtlasNode::initWithTexture(Texture2D* texture, int tileWidth, int tileHeight, int itemsToRender) {
    if (!texture || !dailies::attempt([&] { dailies::text::checkCellSize(*texture, tileWidth, tileHeight); }))
        return false;
    _itemWidth = tileWidth;
    _itemHeight = tileHeight;
    _quadsToDraw = itemsToRender;
    setTexture(texture);
    return _textureAtlas->resizeCapacity(std::max<ssize_t>(itemsToRender, _textureAtlas->getCapacity()));
}

void AtlasNode::setQuadsToDraw(ssize_t quadsToDraw) {
    _quadsToDraw = quadsToDraw;
    refreshItems();
}

void AtlasNode::setTextureAtlas(TextureAtlas* atlas) {
    dailies::repoint(_quadCommand, std::span<V3F_C4B_T2F_Quad>());
    if (atlas != nullptr) _textureAtlas = atlas;
}

void AtlasNode::setTexture(Texture2D* texture) {
    _textureAtlas->setTexture(texture);
    const Size image = texture != nullptr ? texture->getContentSize() : Size();
    _itemsPerRow = dailies::truncated(image.width / static_cast<float>(_itemWidth));
    _itemsPerColumn = dailies::truncated(image.height / static_cast<float>(_itemHeight));
    _isOpacityModifyRGB = texture && texture->hasPremultipliedAlpha();
    _blendFunc = _isOpacityModifyRGB ? BlendFunc::ALPHA_PREMULTIPLIED : BlendFunc::ALPHA_NON_PREMULTIPLIED;
    refreshItems();
}

void AtlasNode::setOpacityModifyRGB(bool isOpacityModifyRGB) {
    _isOpacityModifyRGB = isOpacityModifyRGB;
    setColor(_colorUnmodified);
}

void AtlasNode::setColor(const Color3B& color) {
    _colorUnmodified = color;
    Node::setColor(_isOpacityModifyRGB ? Color3B(dailies::premultiplied(Color4B(color, _displayedOpacity))) : color);
}

void AtlasNode::setOpacity(GLubyte opacity) {
    Node::setOpacity(opacity);
    if (_isOpacityModifyRGB) setColor(_colorUnmodified);
}

bool AtlasNode::restartItems(ssize_t count) {
    dailies::repoint(_quadCommand, std::span<V3F_C4B_T2F_Quad>());
    _textureAtlas->removeAllQuads();
    return getTexture() != nullptr && _itemWidth > 0 &&
           (count <= _textureAtlas->getCapacity() || _textureAtlas->resizeCapacity(count));
}

bool AtlasNode::addItem(int64_t item, const Vec2& place, const Color4B& color) {
    const Size cell(_itemWidth, _itemHeight), cellPixels = cell * dailies::contentScale();
    const int64_t columns = std::max(1, _itemsPerRow);
    const int64_t column = item % columns, row = item / columns;
    const Rect source({column * cellPixels.width, row * cellPixels.height}, cellPixels);
    const V3F_C4B_T2F_Quad quad =
        dailies::text::quadOf(*getTexture(), {{place.x * cell.width, place.y * cell.height}, cell}, source, color);
    _textureAtlas->updateQuad(&quad, _textureAtlas->getTotalQuads());
    return item >= 0 && source.getMinY() < getTexture()->getPixelsHigh();
}

void AtlasNode::draw(Renderer* renderer, const Mat4& transform, uint32_t flags) {
    const ssize_t count = std::min(_quadsToDraw, _textureAtlas->getTotalQuads());
    if (count <= 0) return;
    _quadCommand.init(_globalZOrder, getTexture(), _blendFunc, _textureAtlas->getQuads(), count, transform, flags);
    _quadCommand.setShader(shader());
    renderer->addCommand(&_quadCommand);
}

LabelAtlas* LabelAtlas::create() { return dailies::autoreleasedIf(true, new LabelAtlas()); }

LabelAtlas* LabelAtlas::create(const std::string& string, const std::string& charMapFile, int itemWidth, int itemHeight,
                               int startCharMap) {
    return create(string, TextureCache::getInstance()->addImage(charMapFile), itemWidth, itemHeight, startCharMap);
}

LabelAtlas* LabelAtlas::create(const std::string& string, Texture2D* texture, int itemWidth, int itemHeight,
                               int startCharMap) {
    auto* label = new LabelAtlas();
    return dailies::autoreleasedIf(label->initWithString(string, texture, itemWidth, itemHeight, startCharMap), label);
}

LabelAtlas* LabelAtlas::create(const std::string& string, const std::string& fntFile) {
    auto* label = new LabelAtlas();
    return dailies::autoreleasedIf(label->initWithString(string, fntFile), label);
}

bool LabelAtlas::initWithString(const std::string& string, const std::string& charMapFile, int itemWidth,
                                int itemHeight, int startCharMap) {
    return initWithString(string, TextureCache::getInstance()->addImage(charMapFile), itemWidth, itemHeight,
                          startCharMap);
}

bool LabelAtlas::initWithString(const std::string& string, Texture2D* texture, int itemWidth, int itemHeight,
                                int startCharMap) {
    if (!initWithTexture(texture, itemWidth, itemHeight, 0)) return false;
    _mapStartChar = startCharMap;
    setString(string);
    return true;
}

bool LabelAtlas::initWithString(const std::string& string, const std::string& fntFile) {
    dailies::text::CharacterMap map;
    const float scale = dailies::contentScale();
    return dailies::attempt([&] { map = dailies::text::readCharacterMap(fntFile); }) &&
           initWithString(string, map.image, map.cellWidth / scale, map.cellHeight / scale, map.firstCharacter);
}

void LabelAtlas::setString(const std::string& label) {
    dailies::noteSet(*this, "string");
    _string = label;
    _appliesOpacityTwice = false;
    setContentSize(Size(static_cast<float>(label.size()) * _itemWidth, _itemHeight));
    setQuadsToDraw(std::ssize(label));
}

void LabelAtlas::updateColor() {
    _appliesOpacityTwice = _isOpacityModifyRGB;
    updateAtlasValues();
}

void LabelAtlas::updateAtlasValues() {
    if (!restartItems(std::ssize(_string))) return;

    const Color4B straight(_displayedColor, _displayedOpacity);
    const Color4B color = _appliesOpacityTwice ? dailies::premultiplied(straight) : straight;
    auto& missing = dailies::text::MissingLetters::ofImage(getTexture()->displayName());
    for (ssize_t i = 0; i < std::min(_quadsToDraw, std::ssize(_string)); ++i) {
        const auto byte = static_cast<uint8_t>(_string[i]);
        if (!addItem(int64_t{byte} - _mapStartChar, {static_cast<float>(i), 0}, color)) missing.add(byte);
    }
    missing.notice(getTexture()->displayName(), "the image's edge is drawn for such bytes");
}

std::string LabelAtlas::getDescription() const {
    return fmt::format("<LabelAtlas | Tag = {}, Label = '{}'>", getTag(), _string);
}

}  // namespace cocos2d
