#include "dailies/ui/internal/nine_patch.h"

#include <algorithm>
#include <map>
#include <tuple>
#include <utility>

#include "dailies/base/context.h"
#include "dailies/base/limits.h"
#include "dailies/base/shared/text.h"
#include "dailies/raster/texture.h"
#include "dailies/render/conversions.h"
#include "dailies/render/texture/content_scale.h"
#include "dailies/render/texture/texture_2d.h"

namespace dailies::widgets {
namespace {

/// Reading a sheet's texels copies them all, so each patch is read once. By texture and corner.
struct NinePatches {
    std::map<std::tuple<GLuint, int, int>, cocos2d::Rect> insets;
};

/// The start and length of the first run of marked places below `length`.
template <class IsMarked>
std::pair<float, float> firstRun(int length, IsMarked isMarked) {
    int start = 0;
    while (start < length && !isMarked(start)) ++start;
    int end = start;
    while (end < length && isMarked(end)) ++end;
    return {start, end - start};
}

cocos2d::Rect markedInsets(const raster::Bitmap& texels, const raster::PixelRect& area, bool rotated) {
    const auto isMarked = [&](int x, int y) {
        const int column = area.x + (rotated ? area.height - 1 - y : x), row = area.y + (rotated ? x : y);
        return column >= 0 && row >= 0 && column < texels.width() && row < texels.height() &&
               texels.at(column, row).a > 0;
    };
    const auto [left, width] =
        firstRun(std::min(area.width, limits::kImageSide), [&](int x) { return isMarked(x, 0); });
    const auto [top, height] =
        firstRun(std::min(area.height, limits::kImageSide), [&](int y) { return isMarked(0, y); });
    return width > 0 && height > 0 ? cocos2d::Rect(left, top, width, height) : cocos2d::Rect::ZERO;
}

cocos2d::Rect scaledBy(const cocos2d::Rect& rect, float factor) { return {rect.origin * factor, rect.size * factor}; }

}  // namespace

cocos2d::Rect ninePatchInsets(const cocos2d::Sprite& sprite) {
    cocos2d::Texture2D& texture = *sprite.getTexture();
    const auto isNinePatch = [](const std::string& name) { return endsWithIgnoringCase(name, ".9.png"); };
    if (!isNinePatch(sprite.getResourceName()) && !isNinePatch(texture.displayName())) return {};

    const raster::PixelRect area = truncated(scaledBy(sprite.getTextureRect(), contentScale()));
    const auto [known, isNew] = service<NinePatches>().insets.try_emplace({texture.getName(), area.x, area.y});
    if (isNew) known->second = markedInsets(texture.texels()->read(), area, sprite.isTextureRectRotated());
    return scaledBy(known->second, 1 / contentScale());
}

}  // namespace dailies::widgets
