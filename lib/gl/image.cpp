#include "dailies/gl/shared/image.h"

#include <utility>

#include "dailies/gl/internal/fixed_state.h"
#include "dailies/render/surface.h"

namespace dailies::gl {
namespace {

Texels pendingImage(const Image& image, Texels initial, raster::Step step) {
    auto list = std::make_shared<raster::DrawList>(
        raster::DrawList{image.width, image.height, false, false, std::move(initial)});
    list->steps.push_back(std::move(step));
    Texels result = raster::Texture::fromDrawList(std::move(list));
    Surface::boundHistory(*result);
    return result;
}

}  // namespace

GLenum unsizedFormat(GLenum format) {
    if (isOneOf(format, {GL_RGBA8, GL_RGBA4, GL_RGB5_A1})) return GL_RGBA;
    if (isOneOf(format, {GL_RGB8, GL_RGB565})) return GL_RGB;
    if (isOneOf(format, {GL_DEPTH_COMPONENT16, GL_DEPTH_COMPONENT24})) return GL_DEPTH_COMPONENT;
    return format == GL_DEPTH24_STENCIL8 ? GL_DEPTH_STENCIL : format;
}

raster::PixelRect partInside(const raster::Texture& texels, const raster::PixelRect& area) {
    return overlapOf(tamed(area), {0, 0, texels.width(), texels.height()});
}

raster::Draw coveringDraw(const raster::PixelRect& viewport, raster::Material material) {
    constexpr raster::Rgba8 kWhite{255, 255, 255, 255};
    static const auto kQuad =
        std::make_shared<const raster::Geometry>(raster::Geometry{{{{-1, 1, 0}, kWhite, {0, 1}},
                                                                   {{-1, -1, 0}, kWhite, {0, 0}},
                                                                   {{1, 1, 0}, kWhite, {1, 1}},
                                                                   {{1, -1, 0}, kWhite, {1, 0}}}});
    return {.geometry = kQuad,
            .topology = raster::Topology::Quads,
            .primitiveCount = 1,
            .material = std::make_shared<raster::Material>(std::move(material)),
            .state = {.viewport = viewport}};
}

raster::Rgba8 Image::stored(raster::Rgba8 color) const {
    if (!hasAlpha()) color.a = 255;
    if (format == GL_ALPHA) color.r = 0;
    if (format != GL_RGB && format != GL_RGBA) color.g = color.b = color.r;
    return color;
}

const Texels& Image::texels() {
    if (_texels) return _texels;
    if (_target) return _texels = raster::Texture::depthOf(_target);
    _texels = _edited ? raster::Texture::fromPixels(*std::exchange(_edited, std::nullopt))
                      : pendingImage(*this, nullptr, raster::Clear{.color = stored({})});
    if (hasDepth()) _texels = raster::Texture::assemble({{_texels}}, raster::Texture::Format::Depth);
    return _texels;
}

raster::Bitmap& Image::edit() {
    if (!_edited) _edited = isBlank() ? raster::Bitmap(width, height, stored({})) : texels()->read();
    _texels = _target = _averaged = nullptr;
    depthWritten = true;
    return *_edited;
}

void Image::adopt(Texels result) {
    _texels = _target = _averaged = nullptr;
    _edited.reset();
    (isColor() ? _texels : _target) = std::move(result);
}

void Image::average(const Texels& larger, const Texels& base) {
    adopt(pendingImage(*this, nullptr, coveringDraw({0, 0, width, height}, {.units = {{larger}}})));
    _averaged = base;
}

void Image::copy(const Texels& source, const raster::PixelRect& from, int x, int y) {
    if (format == GL_LUMINANCE || format == GL_LUMINANCE_ALPHA) {
        const raster::Bitmap pixels = source->read();
        raster::Bitmap& own = edit();
        for (int j = 0; j < from.height; ++j)
            for (int i = 0; i < from.width; ++i) own.at(x + i, y + j) = stored(pixels.at(from.x + i, from.y + j));
        return;
    }
    const raster::PixelRect to{x, y, from.width, from.height};
    raster::Draw draw = coveringDraw({x - from.x, y - from.y, source->width(), source->height()},
                                     {.units = {{source, {raster::Filter::Nearest, raster::Filter::Nearest}}}});
    draw.state.scissor = to;
    const bool hasColor = format != GL_ALPHA;
    draw.state.colorMask = {hasColor, hasColor, hasColor, hasAlpha()};
    if (to == raster::PixelRect{0, 0, width, height}) adopt(nullptr);
    adopt(pendingImage(*this, isBlank() && hasAlpha() ? nullptr : texels(), std::move(draw)));
}

void Image::resolve() const {
    if (const Texels& drawn = _target ? _target : _texels; drawn && drawn->pendingBytes() > 0) drawn->resolve();
}

}  // namespace dailies::gl
