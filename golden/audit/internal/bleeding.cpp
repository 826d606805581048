// A sprite or a tile that is scaled, or lies between pixels, samples up to half a texel beyond its rectangle. In an
// atlas without padding those texels are its neighbour's.
#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <map>
#include <optional>
#include <set>
#include <tuple>

#include "dailies/formats/model/shared/vertex_arrays.h"
#include "dailies/golden/audit/internal/textured.h"
#include "dailies/golden/inspect/shared/tally.h"
#include "dailies/golden/trace/shared/boxes.h"

namespace dailies::golden {
namespace {

/// Texture coordinates are rounded to about this share of a texel.
constexpr float kTexelRounding = 1.0f / 64;

/// The texels that some primitives are meant to show.
raster::PixelRect texelsShownBy(const raster::Draw& draw, uint32_t first, uint32_t count,
                                const raster::Texture& texture) {
    const size_t corners = formats::cornersOf(draw.topology);
    raster::Float2 low{1, 1}, high{0, 0};
    for (size_t i = first * corners; i < (first + count) * corners; ++i) {
        for (size_t axis = 0; axis < 2; ++axis) {
            low[axis] = std::min(low[axis], vertexOf(draw, i).uv[axis]);
            high[axis] = std::max(high[axis], vertexOf(draw, i).uv[axis]);
        }
    }
    // A rectangle that reaches beyond the texture asks for the wrap mode, and has no neighbours.
    if (std::ranges::min(low) < 0 || std::ranges::max(high) > 1) return {0, 0, texture.width(), texture.height()};
    const auto start = [](float at, int size) { return static_cast<int>(std::floor(at * size + kTexelRounding)); };
    const auto end = [](float at, int size) { return static_cast<int>(std::ceil(at * size - kTexelRounding)); };
    const int x = start(low[0], texture.width()), y = start(low[1], texture.height());
    return {x, y, end(high[0], texture.width()) - x, end(high[1], texture.height()) - y};
}

raster::Float4 levelsOf(raster::Rgba8 c) { return {1.0f * c.r, 1.0f * c.g, 1.0f * c.b, 1.0f * c.a}; }

float levelsApart(const raster::Float4& a, const raster::Float4& b) {
    float most = 0;
    for (size_t c = 0; c < 4; ++c) most = std::max(most, std::abs(a[c] - b[c]));
    return most;
}

class BleedCheck {
public:
    explicit BleedCheck(Auditor& auditor) : _auditor(auditor), _replay(auditor.replay) {}

    void run() {
        for (const Author& author : _replay.authors())
            if (isSprite(author)) _places.insert(placeOf(author, 0, 0));
        raster::PixelRect region;
        for (const Author& author : _replay.authors()) {
            _cutouts.push_back(cutoutOf(author));
            if (_cutouts.back().texels != nullptr) region = hullOf(region, author.box);
        }

        Tally<std::pair<NodeIndex, NodeIndex>> tally;
        _replay.forEachSegment(region, [&](const History& history) {
            for (const Touch& touch : history.touches())
                if (touch.author != nullptr)
                    tally.add({touch.author->node, touch.author->camera}, history, bleedingOf(touch));
        });
        for (auto& [key, pixels] : tally.takeTotal()) {
            const auto [node, camera] = key;
            const std::string cause =
                fmt::format("samples {} outside {} rectangle, which changes the colour at its edge",
                            textureNameOf(nodeAt(node)), drawsTiles(node) ? "a tile's" : "its own");
            _auditor.report({Hazard::Kind::AtlasBleed, {node}, camera, _auditor.path(node) + ' ' + cause, cause},
                            std::move(pixels));
        }
    }

private:
    /// The part of a texture that a node's draw is meant to show.
    struct Cutout {
        const raster::Bitmap* texels = nullptr;  ///< Null if it cannot bleed.
        std::optional<raster::PixelRect> rect;   ///< None where each quad has its own.
        bool isTile = false;                     ///< It abuts others, so even transparent texels show, as a seam.
    };
    using Place = std::tuple<const raster::Texture*, int, int>;

    const TraceNode& nodeAt(NodeIndex node) const { return _auditor.snapshot.trace.nodes[node]; }

    bool isSprite(const Author& author) const {
        const std::string& type = nodeAt(author.node).type;
        return (type == "Sprite" || type == "Scale9Sprite" || type == "BillBoard") && soleUnitOf(author) != nullptr;
    }

    bool drawsTiles(NodeIndex node) const {
        if (nodeAt(node).type.ends_with("TMXLayer")) return true;
        while (node != 0 && nodeAt(node).type == "Node") node = _auditor.parent(node);
        return nodeAt(node).type == "TiledMapView";
    }

    static Place placeOf(const Author& author, int dx, int dy) {
        return {soleUnitOf(author)->texture.get(), author.box.x + dx, author.box.y + dy};
    }

    /// Whether another sprite lies edge to edge with this one. Their boxes overlap by a pixel if the shared edge lies
    /// on pixel centres, so both spacings are tried.
    bool abutsAnother(const Author& author) const {
        for (const int shared : {0, 1}) {
            const int dx = author.box.width - shared, dy = author.box.height - shared;
            for (const auto& [x, y] : {std::pair(dx, 0), {-dx, 0}, {0, dy}, {0, -dy}})
                if ((x != 0 || y != 0) && _places.contains(placeOf(author, x, y))) return true;
        }
        return false;
    }

    const raster::Bitmap& texelsOf(const raster::Texture& texture) {
        const auto [entry, isNew] = _texels.try_emplace(&texture);
        if (isNew) entry->second = texture.read();
        return entry->second;
    }

    Cutout cutoutOf(const Author& author) {
        const raster::TextureUnit* unit = soleUnitOf(author);
        if (unit == nullptr || areaOf(author.box) == 0) return {};
        const raster::Texture& texture = *unit->texture;
        if (!isSprite(author)) {
            if (author.draw->topology != raster::Topology::Quads || !drawsTiles(author.node)) return {};
            return {&texelsOf(texture), std::nullopt, true};
        }
        const raster::PixelRect rect =
            texelsShownBy(*author.draw, author.submission->firstPrimitive, author.submission->primitiveCount, texture);
        if (rect == raster::PixelRect{0, 0, texture.width(), texture.height()}) return {};
        return {&texelsOf(texture), rect, abutsAnother(author)};
    }

    PixelMask bleedingOf(const Touch& touch) const {
        constexpr float kVisibleLevels = 16;
        const Cutout& cutout = _cutouts[_replay.indexOf(*touch.author)];
        if (cutout.texels == nullptr || (touch.written() & touch.uncovered()) == 0) return 0;
        const raster::Draw& draw = *touch.author->draw;
        const raster::TextureUnit& unit = *soleUnitOf(*touch.author);
        const raster::PixelRect rect =
            cutout.rect ? *cutout.rect : texelsShownBy(draw, touch.primitive, 1, *unit.texture);
        if (areaOf(rect) <= 0) return 0;

        const raster::Shading& shading = touch.shading();
        const auto texelAt = [&](size_t i) {
            return raster::Float2{shading.u[i] * cutout.texels->width(), shading.v[i] * cutout.texels->height()};
        };
        const PixelMask nearEdge = raster::pixelsWhere(touch.written() & touch.uncovered(), [&](size_t i) {
            const auto [u, v] = texelAt(i);
            return std::max(std::max(rect.x + 0.5f - u, u - (rect.x + rect.width - 0.5f)),
                            std::max(rect.y + 0.5f - v, v - (rect.y + rect.height - 0.5f))) > 0;
        });
        if (nearEdge == 0) return 0;

        raster::Float4 tint = levelsOf(vertexOf(draw, touch.primitive * formats::cornersOf(draw.topology)).color);
        for (size_t c = 0; c < 4; ++c) tint[c] *= materialOf(draw).tint[c];
        PixelMask bleeding = 0;
        for (PixelMask rest = nearEdge; rest != 0; rest &= rest - 1) {
            const int pixel = raster::firstPixelOf(rest);
            const raster::Float2 at = texelAt(pixel);
            if (!std::isfinite(at[0] + at[1])) continue;
            const auto [own, bled] = samplesAt(at, rect, cutout, unit.sampler.magnify, tint);
            // Rounding or the minification filter may have sampled elsewhere, so check the fragment's real colour.
            const raster::Float4 drawn = levelsOf(shading.sources[pixel]);
            if (levelsApart(own, bled) > kVisibleLevels && levelsApart(drawn, bled) < levelsApart(drawn, own))
                bleeding |= PixelMask{1} << pixel;
        }
        return bleeding;
    }

    /// The colour at the texel position `at`, sampled twice: clamped to `rect`, and with the texels beyond it.
    static std::pair<raster::Float4, raster::Float4> samplesAt(raster::Float2 at, const raster::PixelRect& rect,
                                                               const Cutout& cutout, raster::Filter filter,
                                                               const raster::Float4& tint) {
        const auto texel = [&](int x, int y, const raster::PixelRect& within) {
            return cutout.texels->at(std::clamp(x, within.x, within.x + within.width - 1),
                                     std::clamp(y, within.y, within.y + within.height - 1));
        };
        // Without filtering, a point on the very edge may round to either side. The outer one is tried.
        const auto snapped = [&](float value, int first, int count) {
            const float outwards = value < first + count / 2.0f ? -kTexelRounding : kTexelRounding;
            return filter == raster::Filter::Linear ? value - 0.5f : std::floor(value + outwards);
        };
        const float u = snapped(at[0], rect.x, rect.width), v = snapped(at[1], rect.y, rect.height);
        raster::Float4 own{}, bled{};
        for (int corner = 0; corner < 4; ++corner) {
            const int x = static_cast<int>(std::floor(u)) + corner % 2,
                      y = static_cast<int>(std::floor(v)) + corner / 2;
            const float weight = (1 - std::abs(u - x)) * (1 - std::abs(v - y)) / 255;
            const raster::Rgba8 inner = texel(x, y, rect);
            raster::Rgba8 outer = texel(x, y, {0, 0, cutout.texels->width(), cutout.texels->height()});
            // Transparent padding only softens the edge of a sprite that stands alone.
            if (outer.a == 0 && !cutout.isTile) outer = inner;
            for (size_t c = 0; c < 4; ++c) {
                own[c] += weight * levelsOf(inner)[c] * tint[c];
                bled[c] += weight * levelsOf(outer)[c] * tint[c];
            }
        }
        return {own, bled};
    }

    Auditor& _auditor;
    Replay& _replay;
    std::map<const raster::Texture*, raster::Bitmap> _texels;
    std::set<Place> _places;       // The top left corners of the sprites.
    std::vector<Cutout> _cutouts;  // For each author.
};

}  // namespace

void checkBleeding(Auditor& auditor) { BleedCheck(auditor).run(); }

}  // namespace dailies::golden
