// The nodes that show each kind of layer as Tiled does. They are in the space of tiled_layout.h.
#pragma once

#include <memory>

#include "dailies/nodes/maps/internal/tile_catalog.h"
#include "dailies/scene/node.h"

namespace dailies::tiled {

/// Premultiplied quads, under the node's displayed colour and opacity.
class MapLayer : public cocos2d::Node {
public:
    static MapLayer* create(std::shared_ptr<TileCatalog> catalog, const cocos2d::Rect& bounds, TileBatch::Fill fill,
                            bool mayOverlap = true);

    void draw(cocos2d::Renderer* renderer, const cocos2d::Mat4& transform, uint32_t flags) override;

private:
    MapLayer(std::shared_ptr<TileCatalog> catalog, TileBatch::Fill fill)
        : _catalog(std::move(catalog)), _batch(std::move(fill)) {}

    std::shared_ptr<TileCatalog> _catalog;  ///< Holds what the batch is filled from.
    uint64_t _generation = 0;
    TileBatch _batch;
};

/// A layer of the catalog's map, with what its groups add.
struct LayerSource {
    std::shared_ptr<TileCatalog> catalog;
    const formats::tmx::Layer& layer;
    cocos2d::Color4F tint;  ///< Straight, and for tiles and images only.
    float opacity;
    cocos2d::Rect picture;  ///< The whole of it, in the layer's space.

    /// Premultiplied, with the layer's opacity.
    raster::Rgba8 vertexColor(const cocos2d::Color4F& color) const;
};

// These throw InputError.
MapLayer* showTiles(const LayerSource& source);
MapLayer* showImage(const LayerSource& source);
MapLayer* showObjects(const LayerSource& source);

}  // namespace dailies::tiled
