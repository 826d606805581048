// A patch is the bounds of the picture, and then each changed rectangle followed by its rows.
#include "dailies/golden/game/shared/picture_patch.h"

#include <cstring>
#include <vector>

#include "dailies/base/input_error.h"
#include "dailies/raster/draw_list.h"

namespace dailies::golden {

std::string PatchMaker::patchFor(const raster::DrawList& list) {
    const std::vector<raster::PixelRect> changes = _rasterizer.redraw(list, _picture);
    size_t size = sizeof(raster::PixelRect);
    for (const raster::PixelRect& part : changes)
        size += sizeof(part) + sizeof(raster::Rgba8) * part.width * part.height;

    std::string patch;
    patch.reserve(size);
    const auto put = [&]<class T>(const T* items, size_t count) {
        patch.append(reinterpret_cast<const char*>(items), count * sizeof(T));
    };
    const raster::PixelRect bounds{0, 0, list.width, list.height};
    put(&bounds, 1);
    for (const raster::PixelRect& part : changes) {
        if (part.width == 0 || part.height == 0) continue;
        put(&part, 1);
        for (int y = part.y; y < part.y + part.height; ++y) put(_picture.row(y) + part.x, part.width);
    }
    return patch;
}

void applyPatch(std::string_view patch, raster::Bitmap& picture, const std::string& source) {
    const auto require = [&](bool condition) {
        if (!condition) throw InputError({source}, "the game sent a damaged picture");
    };
    const auto take = [&]<class T>(T* items, size_t count) {
        require(count * sizeof(T) <= patch.size());
        std::memcpy(static_cast<void*>(items), patch.data(), count * sizeof(T));
        patch.remove_prefix(count * sizeof(T));
    };
    const auto takeRectWithin = [&](int width, int height) {
        raster::PixelRect rect;
        take(&rect, 1);
        require(rect.x >= 0 && rect.width >= 0 && rect.width <= width - rect.x);
        require(rect.y >= 0 && rect.height >= 0 && rect.height <= height - rect.y);
        return rect;
    };

    const raster::PixelRect bounds = takeRectWithin(raster::kMaxSide, raster::kMaxSide);
    if (picture.width() != bounds.width || picture.height() != bounds.height)
        picture = raster::Bitmap(bounds.width, bounds.height);
    while (!patch.empty()) {
        const raster::PixelRect part = takeRectWithin(bounds.width, bounds.height);
        for (int y = part.y; y < part.y + part.height; ++y) take(picture.row(y) + part.x, part.width);
    }
}

}  // namespace dailies::golden
