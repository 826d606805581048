// How every kind of map layer is drawn: as quads, made only for the part that is in view.
#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <vector>

#include "dailies/math/aabb.h"
#include "dailies/nodes/maps/internal/extent.h"
#include "dailies/render/budget_share.h"
#include "dailies/render/draw_command.h"
#include "dailies/render/render_command.h"

namespace cocos2d {
class Renderer;
}

namespace dailies {

using SharedMaterial = std::shared_ptr<const raster::Material>;

struct TileQuad {
    Corners positions, uvs;
    raster::Rgba8 color{255, 255, 255, 255};
    float z = 0;

    friend bool operator==(const TileQuad&, const TileQuad&) = default;
};

/// The coordinates that show `texels` of an image of `size`, flipped as the flags of `gid` say.
Corners tileUvs(const cocos2d::Rect& texels, const cocos2d::Size& size, uint32_t gid);

/// Asks its owner for the quads in and around the view, and keeps them until the view leaves them.
/// The view is worked out when the command runs, since only then is a render texture's projection known.
class TileBatch {
public:
    /// Must `add` at least the quads that meet the area, in drawing order.
    using Fill = std::function<void(const cocos2d::Rect& area, TileBatch& batch)>;

    explicit TileBatch(Fill fill);
    TileBatch(const TileBatch&) = delete;
    TileBatch& operator=(const TileBatch&) = delete;

    /// Nothing is looked for outside this rectangle and range of z.
    void setBounds(const cocos2d::Rect& bounds, float lowestZ = 0, float highestZ = 0);
    /// Has the quads made again before they are next drawn.
    void invalidate() { _filled.reset(); }

    /// Throws InputError past the limit on what nodes generate, which ends the fill and is reported.
    void add(const SharedMaterial& material, const TileQuad& quad);

    void submit(cocos2d::Renderer* renderer, float globalZ, const cocos2d::Mat4& transform, uint32_t flags);

    /// Its blend, alpha test and counted vertices are the owner's to set.
    DrawCommand style;
    raster::Float4 tint{1, 1, 1, 1};
    /// If not, the quads may be drawn in any order.
    bool mayOverlap = true;

private:
    /// Neighbouring quads with one texture.
    struct TileRun {
        SharedMaterial material;
        uint32_t firstVertex = 0, quads = 0;
    };

    void execute();
    void refill(const cocos2d::Rect& view);
    void gatherByTexture();

    Fill _fill;
    cocos2d::AABB _bounds;
    std::optional<cocos2d::Rect> _filled;
    std::shared_ptr<raster::Geometry> _geometry;
    std::vector<TileRun> _runs;
    BudgetShare _budget{"the tiles in view"};
    cocos2d::CustomCommand _command;
    cocos2d::Renderer* _renderer = nullptr;
};

}  // namespace dailies
