#include "dailies/render/surface.h"

#include <utility>

#include "dailies/formats/image/decode.h"

namespace dailies {
namespace {

/// A render target that is never read or cleared is rasterized whenever its pending draws hold this many bytes.
constexpr size_t kPendingBudget = size_t{16} << 20;

}  // namespace

Surface::Surface(int width, int height, bool hasDepth, bool hasStencil, raster::ColorBits colorBits)
    : _blank{.width = width, .height = height, .hasDepth = hasDepth, .hasStencil = hasStencil, .colorBits = colorBits} {
    formats::checkImageSize(width, height, "a render target");
    _budget.grow(cost::kTargetPixel * width * height);
    _contents = raster::Texture::fromDrawList(std::make_shared<raster::DrawList>(_blank));
}

Surface::Surface(raster::DrawList start) : _blank(std::move(start)), _contents(std::move(_blank.initial)) {}

void Surface::boundHistory(const raster::Texture& target) {
    if (target.pendingBytes() > kPendingBudget) target.resolve();
}

std::shared_ptr<raster::DrawList> Surface::continuation() const {
    auto list = std::make_shared<raster::DrawList>(_blank);
    list->initial = _contents;
    return list;
}

void Surface::adopt(std::shared_ptr<const raster::DrawList> list) {
    if (list->steps.empty()) return;
    _contents = raster::Texture::fromDrawList(std::move(list));
    _blank.initialDepthStencil = nullptr;
    boundHistory(*_contents);
}

}  // namespace dailies
