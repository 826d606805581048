#include "dailies/nodes/maps/internal/tile_layer_drawing.h"

#include <span>

#include "dailies/base/problems.h"
#include "dailies/render/conversions.h"
#include "dailies/render/texture/content_scale.h"
#include "dailies/render/texture/texture_2d.h"
#include "dailies/scene/camera.h"
#include "dailies/scene/director.h"

namespace dailies {

TileLayerBase::Drawing::Drawing(TileLayerBase& layer)
    : _layer(layer), _batch([this](const cocos2d::Rect& area, TileBatch& batch) { fill(area, batch); }) {}

CellGrid TileLayerBase::Drawing::makeGrid() const {
    const float scale = contentScale();
    const float w = _layer._mapTileSize.width / scale, h = _layer._mapTileSize.height / scale;
    const float columns = _layer._layerSize.width, rows = _layer._layerSize.height;
    CellGrid grid{
        .cells = {0, 0, static_cast<int>(columns), static_cast<int>(rows)}, .columnStep = {w, 0}, .rowStep = {0, -h}};

    if (_layer._layerOrientation == cocos2d::TMXOrientationIso) {
        grid.columnStep = {w / 2, -h / 2};
        grid.rowStep = {-w / 2, -h / 2};
        grid.origin = {w * (columns - 1) / 2, h * (rows - 1)};
        if (_layer._kind == Kind::Experimental && _layer._useAutomaticVertexZ) grid.order = CellGrid::Order::Diagonals;
        return grid;
    }
    if (_layer._layerOrientation == cocos2d::TMXOrientationStaggered) {
        grid.rowStep = {0, -h / 2};
        grid.oddRowShift = {w / 2, 0};
    } else if (_layer._layerOrientation == cocos2d::TMXOrientationHex && _layer._kind == Kind::Experimental) {
        grid.columnStep = {h * std::sqrt(0.75F), -h / 2};
    } else if (_layer._layerOrientation == cocos2d::TMXOrientationHex) {
        const float side = static_cast<float>(_layer._hexSideLength) / scale;
        const float sign = _layer._staggerIndex == cocos2d::TMXStaggerIndex_Odd ? 1 : -1;
        if (_layer._staggerAxis == cocos2d::TMXStaggerAxis_X) {
            grid.columnStep = {(w + side) / 2, 0};
            grid.oddColumnShift = {0, -sign * h / 2};
        } else {
            grid.rowStep = {0, -(h + side) / 2};
            grid.oddRowShift = {sign * w / 2, 0};
        }
        // The engine honours a tileset's offset in no other orientation.
        grid.origin = cocos2d::Vec2(_layer._tileSet->_tileOffset.x, -_layer._tileSet->_tileOffset.y) / scale;
    }
    grid.origin -= grid.rowStep * (rows - 1);
    return grid;
}

void TileLayerBase::Drawing::layOut() {
    _grid = makeGrid();
    _tileSize = _layer._tileSet->_tileSize / contentScale();
    const float longerSide = std::max(_tileSize.width, _tileSize.height);
    _reach = {0, 0, longerSide, longerSide};
    const std::span tiles(_layer._tiles, _layer.cellCount());
    _tileCount = std::ranges::count_if(tiles, [&](uint32_t gid) { return isDrawn(gid); });

    _batch.style.alphaTest.reset();
    if (_layer._useAutomaticVertexZ)
        _batch.style.alphaTest = {raster::Compare::Greater, _layer.getProperty("cc_alpha_func").asFloat()};
    updateBounds();
}

void TileLayerBase::Drawing::noteEdit(uint32_t before, uint32_t after) {
    _tileCount += static_cast<int>(isDrawn(after)) - static_cast<int>(isDrawn(before));
    _batch.invalidate();
}

bool TileLayerBase::Drawing::isDrawn(uint32_t gid) const {
    return gid != 0 && static_cast<int>(gid & cocos2d::kTMXFlippedMask) >= _layer._tileSet->_firstGid;
}

float TileLayerBase::Drawing::vertexZ(int x, int y) const {
    if (!_layer._useAutomaticVertexZ) return static_cast<float>(_layer._vertexZvalue);
    if (_layer._layerOrientation == cocos2d::TMXOrientationIso)
        return static_cast<float>(x + y - _grid.cells.width - _grid.cells.height);
    return _layer._layerOrientation == cocos2d::TMXOrientationHex ? 0 : static_cast<float>(y - _grid.cells.height);
}

void TileLayerBase::Drawing::updateBounds() {
    Extent extent;
    extent.include(cornersOf(_grid.bounds(_reach)));
    float lowestZ = vertexZ(0, 0), highestZ = vertexZ(_grid.cells.width - 1, _grid.cells.height - 1);
    for (const auto& [rank, quad] : _spriteQuads) {
        extent.include(quad.positions);
        lowestZ = std::min(lowestZ, quad.z);
        highestZ = std::max(highestZ, quad.z);
    }
    _batch.setBounds(extent.rect(), lowestZ, highestZ);
}

void TileLayerBase::Drawing::addSprite(cocos2d::Node& node, int rank, const cocos2d::AffineTransform& parentToLayer) {
    const auto* sprite = dynamic_cast<cocos2d::Sprite*>(&node);
    if (!sprite) return reportProblem({{}, "a TMXLayer draws only Sprites, not " + node.getDescription()});
    if (!sprite->isVisible()) return;
    const cocos2d::AffineTransform toLayer =
        AffineTransformConcat(sprite->getNodeToParentAffineTransform(), parentToLayer);
    const cocos2d::V3F_C4B_T2F_Quad source = sprite->getQuad();
    TileQuad quad{.color = toRaster(source.tl.colors), .z = sprite->getPositionZ()};
    size_t corner = 0;
    for (const cocos2d::V3F_C4B_T2F& vertex : {source.tl, source.bl, source.tr, source.br}) {
        quad.positions[corner] = PointApplyAffineTransform({vertex.vertices.x, vertex.vertices.y}, toLayer);
        quad.uvs[corner++] = {vertex.texCoords.u, vertex.texCoords.v};
    }
    _spriteQuads.emplace_back(rank, quad);
    node.sortAllChildren();
    for (cocos2d::Node* child : node.getChildren()) addSprite(*child, rank, toLayer);
}

void TileLayerBase::Drawing::followSprites() {
    _previousSpriteQuads.swap(_spriteQuads);
    _spriteQuads.clear();
    for (cocos2d::Node* child : _layer._node.getChildren())
        addSprite(*child, child->getLocalZOrder(), cocos2d::AffineTransform::IDENTITY);
    if (_spriteQuads != _previousSpriteQuads) updateBounds();
}

void TileLayerBase::Drawing::fill(const cocos2d::Rect& area, TileBatch& batch) const {
    auto nextSprite = _spriteQuads.begin();
    const auto addSpritesUpTo = [&](int rank) {
        for (; nextSprite != _spriteQuads.end() && nextSprite->first <= rank; ++nextSprite)
            batch.add(_material, nextSprite->second);
    };
    const cocos2d::TMXTilesetInfo& tileset = *_layer._tileSet;
    const uint8_t shade = _layer._tileTexture->hasPremultipliedAlpha() ? _layer._opacity : 255;

    _grid.forEachCell(area, _reach, [&](int x, int y, const cocos2d::Vec2& place) {
        const int index = y * _grid.cells.width + x;
        const uint32_t gid = _layer._tiles[index];
        if (!isDrawn(gid) || _layer._sprites.contains(index)) return;
        if (_window && !_window->containsPoint({static_cast<float>(x), static_cast<float>(y)})) return;
        addSpritesUpTo(_grid.rank(x, y));
        const cocos2d::Size size =
            gid & cocos2d::kTMXTileDiagonalFlag ? cocos2d::Size(_tileSize.height, _tileSize.width) : _tileSize;
        batch.add(_material, {.positions = cornersOf({place, size}),
                              .uvs = tileUvs(tileset.getRectForGID(gid), tileset._imageSize, gid),
                              .color = {shade, shade, shade, _layer._opacity},
                              .z = vertexZ(x, y)});
    });
    addSpritesUpTo(INT32_MAX);
}

// The engine takes the camera's position for the middle of the view, though the 2D projection leaves it at the origin.
std::optional<cocos2d::Rect> TileLayerBase::Drawing::cellsNearCamera(const cocos2d::Mat4& transform) const {
    using cocos2d::Rect;
    using cocos2d::Vec2;
    const cocos2d::Camera* camera = cocos2d::Camera::getVisitingCamera();
    if (!camera || _layer._layerOrientation == cocos2d::TMXOrientationStaggered) return std::nullopt;
    const cocos2d::Size view = cocos2d::Director::getInstance()->getVisibleSize();
    const Rect inLayer =
        RectApplyTransform(Rect(camera->getPosition() - Vec2(view) / 2, view), transform.getInversed());

    const auto roundedOutCells = [&](const Rect& area, float rowsDown) {
        Extent cells;
        for (const Vec2& corner : cornersOf(area)) cells.include(_grid.stepsTo(corner) + Vec2(0, rowsDown));
        const Rect exact = cells.rect();
        const Vec2 first(std::floor(exact.getMinX()), std::floor(exact.getMinY()));
        return Rect(first, cocos2d::Size(Vec2(std::ceil(exact.getMaxX()), std::ceil(exact.getMaxY())) - first));
    };
    const cocos2d::Size cell = _layer._mapTileSize / contentScale();
    const float longerSide = _reach.size.width;
    Vec2 overhang;
    if (_layer._layerOrientation == cocos2d::TMXOrientationOrtho)
        overhang = {std::ceil(longerSide / cell.width) - 1, std::ceil(longerSide / cell.height) - 1};
    if (_layer._layerOrientation == cocos2d::TMXOrientationIso)
        overhang = roundedOutCells(
                       {0, 0, std::max(0.0F, longerSide - cell.width), std::max(0.0F, longerSide - cell.height)}, 0)
                       .size;

    const Rect cells = roundedOutCells(inLayer, 1);
    return Rect(cells.origin - overhang, cocos2d::Size(Vec2(cells.size) + overhang * 2 - Vec2::ONE));
}

void TileLayerBase::Drawing::submit(cocos2d::Renderer* renderer, const cocos2d::Mat4& transform, uint32_t flags,
                                    cocos2d::Texture2D& texture, const cocos2d::BlendFunc& blend,
                                    const Shader& shader) {
    if (_material != texture.material()) {
        _material = texture.material();
        _batch.invalidate();
    }
    _batch.style.draw.state.blend = toRaster(blend);
    _batch.style.shader = shader;
    _batch.style.texture = texture.getName();
    if (_layer._kind == Kind::Experimental) {
        const std::optional<cocos2d::Rect> window = cellsNearCamera(transform);
        if (window.has_value() != _window.has_value() || (window && !window->equals(*_window))) _batch.invalidate();
        _window = window;
        return _batch.submit(renderer, vertexZ(0, 0), transform, flags);
    }

    followSprites();
    _batch.style.countedVertices = 6 * _tileCount;  // The engine sends every tile, in view or not.
    _batch.submit(renderer, _layer._node.getGlobalZOrder(), transform, flags);
}

}  // namespace dailies
