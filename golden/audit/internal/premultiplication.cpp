// A render texture holds premultiplied colours. Blending them as straight colours multiplies by alpha again, which
// darkens everything translucent.
#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <map>
#include <span>

#include "dailies/formats/model/shared/vertex_arrays.h"
#include "dailies/golden/audit/internal/textured.h"
#include "dailies/golden/inspect/shared/tally.h"
#include "dailies/golden/trace/shared/boxes.h"

namespace dailies::golden {
namespace {

int brightestOf(raster::Rgba8 colour) { return std::max({colour.r, colour.g, colour.b}); }

/// Whether an image file seems to be premultiplied, as one that was saved from a render texture is. Premultiplied
/// colours never exceed their alpha, and fade along with it. Shadows and dark outlines also stay below their alpha, but
/// do not rise with it.
bool looksPremultiplied(const raster::Bitmap& texels, bool multipliedOnLoad) {
    constexpr int kFaintest = 24, kBandWidth = 32;
    // For each band of alpha: the texels that reach half the brightness that their alpha allows, minus the others.
    std::array<int64_t, 5> leads{};
    for (const raster::Rgba8 texel : std::span(texels.data(), texels.pixelCount())) {
        const int ceiling = multipliedOnLoad ? texel.a * (texel.a + 1) >> 8 : texel.a;
        if (brightestOf(texel) > ceiling + 1) return false;
        const int band = (texel.a - kFaintest) / kBandWidth;
        if (texel.a >= kFaintest && band < std::ssize(leads)) leads[band] += 2 * brightestOf(texel) >= ceiling ? 1 : -1;
    }
    return std::ranges::min(leads) > 0;
}

class PremultiplicationCheck {
public:
    explicit PremultiplicationCheck(Auditor& auditor) : _auditor(auditor), _replay(auditor.replay) {}

    void run() {
        raster::PixelRect region;
        for (const Author& author : _replay.authors()) {
            _causes.push_back(causeFor(author));
            if (!_causes.back().empty()) region = hullOf(region, author.box);
        }
        Tally<const Author*> tally;
        _replay.forEachSegment(region, [&](const History& history) {
            for (const Touch& touch : history.touches())
                if (touch.author != nullptr && !_causes[_replay.indexOf(*touch.author)].empty())
                    tally.add(touch.author, history, darkenedOf(touch, touch.paints() & touch.uncovered()));
        });
        for (auto& [author, pixels] : tally.takeTotal()) {
            const std::string& cause = _causes[_replay.indexOf(*author)];
            _auditor.report({Hazard::Kind::DoubleAlpha,
                             {author->node},
                             author->camera,
                             _auditor.path(author->node) + " is too dark where it is translucent: " + cause,
                             cause},
                            std::move(pixels));
        }
    }

private:
    /// Describes how alpha came to be multiplied in twice. Empty if it was multiplied in only once.
    std::string causeFor(const Author& author) {
        const raster::TextureUnit* unit = soleUnitOf(author);
        const raster::BlendRule blend = author.draw->state.blend.color;
        const TraceNode& node = _auditor.snapshot.trace.nodes[author.node];
        if (unit == nullptr || blend.dest != raster::BlendFactor::OneMinusSourceAlpha) return {};
        const bool blendsStraight = blend.source == raster::BlendFactor::SourceAlpha;
        if (unit->texture->isRenderTarget()) {
            // A cross-fade transition multiplies twice by itself, and its user cannot change that.
            if (!blendsStraight || node.type != "Sprite" || _auditor.facts(0).isTransition) return {};
            return "a render texture's pixels are premultiplied, and its blendFunc takes them for straight alpha";
        }

        const NodeFacts& facts = _auditor.facts(author.node);
        if (facts.image == NodeFacts::Image::Unknown || !(facts.premultipliedOnLoad || blendsStraight)) return {};
        if (facts.image == NodeFacts::Image::PremultipliedFile)
            return textureNameOf(node) + " was saved with premultiplied pixels, and is loaded as straight alpha";
        const auto [verdict, isNew] = _verdicts.try_emplace(unit->texture.get());
        if (isNew) verdict->second = looksPremultiplied(unit->texture->read(), facts.premultipliedOnLoad);
        if (!verdict->second) return {};
        return textureNameOf(node) +
               " holds premultiplied pixels, as a saved render texture does, and is loaded as straight alpha";
    }

    /// The pixels that the second multiplication darkens. Opaque texels and black ones are not affected.
    static PixelMask darkenedOf(const Touch& touch, PixelMask among) {
        constexpr int kVisibleLevels = 4;
        const raster::Draw& draw = *touch.author->draw;
        const int opacity = vertexOf(draw, touch.primitive * formats::cornersOf(draw.topology)).color.a;
        const auto& add = touch.layers().add;
        const PerPixel<raster::Rgba8>& sources = touch.shading().sources;
        return raster::pixelsWhere(among, [&](size_t i) {
            const float shown = 255 * std::max(std::max(add[0][i], add[1][i]), add[2][i]);
            const int alpha = sources[i].a;
            return alpha > 0 && shown * (opacity - alpha) > 1.0f * kVisibleLevels * alpha;
        });
    }

    Auditor& _auditor;
    Replay& _replay;
    std::vector<std::string> _causes;  // For each author.
    std::map<const raster::Texture*, bool> _verdicts;
};

}  // namespace

void checkPremultiplication(Auditor& auditor) { PremultiplicationCheck(auditor).run(); }

}  // namespace dailies::golden
