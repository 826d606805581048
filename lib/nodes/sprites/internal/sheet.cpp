#include "dailies/nodes/sprites/internal/sheet.h"

#include <fmt/format.h>

#include <filesystem>
#include <limits>

#include "dailies/base/shared/text.h"
#include "dailies/render/texture/texture_cache.h"
#include "dailies/scene/director.h"

namespace dailies {

using cocos2d::Rect;
using cocos2d::Size;
using cocos2d::SpriteFrame;
using cocos2d::Texture2D;
using cocos2d::Vec2;

namespace {

Vec2 pairAt(const PlistFields& fields, const std::string& key) {
    const auto numbers = fields.numbers(key, 2);
    return numbers.empty() ? Vec2::ZERO : Vec2(numbers.data());
}

Size sizeAt(const PlistFields& fields, const std::string& key) { return Size(pairAt(fields, key)); }

Rect rectAt(const PlistFields& fields, const std::string& key) {
    const auto numbers = fields.numbers(key, 4);
    if (numbers.empty()) throw fields.error(key, "the frame has no " + quote(key));
    return {numbers[0], numbers[1], numbers[2], numbers[3]};
}

/// TexturePacker's names.
Texture2D::PixelFormat sheetPixelFormat(std::string_view name) {
    using enum formats::PixelFormat;
    constexpr std::pair<std::string_view, Texture2D::PixelFormat> kFormats[] = {
        {"RGBA8888", RGBA8888},
        {"RGBA4444", RGBA4444},
        {"RGB5A1", RGB5A1},
        {"RGBA5551", RGB5A1},
        {"RGB565", RGB565},
        {"RGB888", RGB888},
        {"A8", A8},
        {"ALPHA", A8},
        {"I8", I8},
        {"AI88", AI88},
        {"ALPHA_INTENSITY", AI88},
    };
    for (const auto& [known, format] : kFormats)
        if (name == known) return format;
    return Texture2D::getDefaultAlphaPixelFormat();
}

}  // namespace

Sheet::Sheet(const PlistFields& root)
    : _frames(root.dictionary("frames")), _metadata(root.dictionary("metadata")), _format(_metadata.integer("format")) {
    if (!root.has("frames")) throw InputError({root.file()}, "not a sprite sheet: it has no \"frames\"");
    if (_format < 0 || _format > 3)
        throw _metadata.error("format", fmt::format("sheet format {} is unknown; 0 to 3 are supported", _format));
}

std::string Sheet::ownImage() const {
    const std::string named = _metadata.text("textureFileName");
    if (!named.empty()) return besideAsset(_frames.file(), named);
    return std::filesystem::path(_frames.file()).replace_extension(".png").string();
}

Texture2D& Sheet::loadTexture(const std::string& name) const {
    return cocos2d::TextureCache::getInstance()->load(name.empty() ? ownImage() : name,
                                                      sheetPixelFormat(_metadata.text("pixelFormat")));
}

std::vector<Sheet::Entry> Sheet::cut(Texture2D* texture) const {
    std::vector<Entry> entries;
    for (const std::string& name : names()) {
        const PlistFields fields = _frames.dictionary(name);
        entries.push_back({name, {}, cutFrame(fields, texture)});
        if (_format != 3) continue;
        for (const cocos2d::Value& alias : fields.array("aliases")) entries.back().aliases.push_back(alias.asString());
    }
    return entries;
}

cocos2d::RefPtr<SpriteFrame> Sheet::cutFrame(const PlistFields& fields, Texture2D* texture) const {
    auto frame = newRef<SpriteFrame>();
    if (_format == 0) {
        frame->initWithTexture(
            texture, Rect(fields.number("x"), fields.number("y"), fields.number("width"), fields.number("height")),
            false, Vec2(fields.number("offsetX"), fields.number("offsetY")),
            Size(std::abs(fields.integer("originalWidth")), std::abs(fields.integer("originalHeight"))));
    } else if (_format < 3) {
        frame->initWithTexture(texture, rectAt(fields, "frame"), _format == 2 && fields.flag("rotated"),
                               pairAt(fields, "offset"), sizeAt(fields, "sourceSize"));
    } else {
        frame->initWithTexture(texture, Rect(rectAt(fields, "textureRect").origin, sizeAt(fields, "spriteSize")),
                               fields.flag("textureRotated"), pairAt(fields, "spriteOffset"),
                               sizeAt(fields, "spriteSourceSize"));
        if (fields.has("anchor")) frame->setAnchorPoint(pairAt(fields, "anchor"));
        if (fields.has("vertices")) frame->setPolygonInfo(readPolygon(fields, texture));
    }
    return frame;
}

cocos2d::PolygonInfo Sheet::readPolygon(const PlistFields& fields, const Texture2D* texture) const {
    const auto positions = fields.numbers("vertices", 2), texels = fields.numbers("verticesUV", 2);
    if (texels.size() != positions.size() || positions.size() / 2 > std::numeric_limits<unsigned short>::max()) {
        throw fields.error("verticesUV", fmt::format("the polygon has {} vertices and {} texture positions",
                                                     positions.size() / 2, texels.size() / 2));
    }

    const Size box = sizeAt(fields, "spriteSourceSize");
    const bool sizeIsGiven = _metadata.has("size") || texture == nullptr;
    const Size image = sizeIsGiven ? sizeAt(_metadata, "size") : texture->getContentSizeInPixels();
    const float scale = CC_CONTENT_SCALE_FACTOR();
    std::vector<cocos2d::V3F_C4B_T2F> vertices;
    for (size_t i = 0; i < positions.size(); i += 2) {
        vertices.push_back({{positions[i] / scale, (box.height - positions[i + 1]) / scale, 0},
                            cocos2d::Color4B::WHITE,
                            {texels[i] / image.width, texels[i + 1] / image.height}});
    }

    std::vector<unsigned short> indices;
    for (const float index : fields.numbers("triangles", 3)) {
        if (index < 0 || index >= static_cast<float>(vertices.size())) {
            throw fields.error("triangles", fmt::format("a triangle uses vertex {}, but the polygon has only {}", index,
                                                        vertices.size()));
        }
        indices.push_back(static_cast<unsigned short>(index));
    }
    cocos2d::PolygonInfo polygon(std::move(vertices), std::move(indices));
    polygon.setRect(Rect(Vec2::ZERO, box));
    return polygon;
}

std::optional<InputError> Sheet::findOverhang(const std::vector<Entry>& entries) const {
    for (const auto& [name, aliases, frame] : entries) {
        const Texture2D* texture = frame->getTexture();
        if (texture == nullptr || frame->hasPolygonInfo()) continue;
        Rect rect = frame->getRectInPixels();
        if (frame->isRotated()) std::swap(rect.size.width, rect.size.height);
        const Size image = texture->getContentSizeInPixels();
        if (rect.getMaxX() <= image.width && rect.getMaxY() <= image.height) continue;
        return _frames.error(
            name, fmt::format("frame {} ends at ({}, {}), but {} is {} x {} pixels", quote(name), rect.getMaxX(),
                              rect.getMaxY(), texture->displayName(), image.width, image.height));
    }
    return std::nullopt;
}

}  // namespace dailies
