#include "dailies/golden/inspect/shared/history.h"

namespace dailies::golden {

PixelMask Touch::marksStencil() const {
    if (author == nullptr) return 0;
    const raster::Stencil& stencil = author->draw->state.stencil;
    return (stencil.onFail != raster::StencilOp::Keep ? with(Outcome::FailedStencil) : 0) |
           (stencil.onPass != raster::StencilOp::Keep ? written() : 0);
}

PixelMask Touch::writesDepth() const {
    return (author != nullptr ? author->draw->state.depth.write : clear != nullptr && clear->depth) ? written() : 0;
}

LayerRule Touch::layerRule() const {
    if (author != nullptr) return LayerRule(author->draw->state);
    return clear != nullptr && clear->color ? LayerRule(raster::State{}) : LayerRule();
}

PixelMask Touch::shows() const {
    if (_shows) return *_shows;
    const std::optional<bool> always = layerRule().shows();
    return _shows.emplace(!always ? layers().showing(pixels()) : *always ? pixels() : 0);
}

PixelMask Touch::covers() const {
    if (written() == 0) return 0;
    if (_covers) return *_covers;
    const std::optional<bool> always = layerRule().isOpaque();
    return _covers.emplace(!always ? layers().opaque(written()) : *always ? written() : 0);
}

PixelMask Touch::uncovered() const {
    if (!_history->_knowsUncovered) _history->findUncovered();
    return _uncovered;
}

const Layers& Touch::layers() const {
    if (_layers != nullptr) return *_layers;
    Layers& layers = _history->takeLayers();
    layerRule().apply(shading().sources, pixels(), layers);
    return *(_layers = &layers);
}

const raster::Shading& Touch::shading() const { return _history->segment().shadingOf(*_span); }

const PerPixel<int32_t>& Touch::depths() const { return _history->segment().depthsOf(*_span); }

void History::reset(raster::Segment& segment, std::span<const Stroke> strokes) {
    _segment = &segment;
    _touches.clear();
    for (const raster::Span& span : segment.spans) _touches.emplace_back(strokes[span.origin], span, *this);
    _knowsUncovered = false;
    _layersInUse = 0;
}

void History::findUncovered() {
    PixelMask open = raster::kWholeSegment;
    for (size_t i = _touches.size(); i-- > 0;) {
        Touch& touch = _touches[i];
        touch._uncovered = open;
        if (i > 0 && (touch.written() & open) != 0) open &= ~touch.covers();
    }
    _knowsUncovered = true;
}

Layers& History::takeLayers() {
    if (_layersInUse == _layers.size()) _layers.push_back(std::make_unique<Layers>());
    return *_layers[_layersInUse++];
}

}  // namespace dailies::golden
