#include "dailies/golden/inspect/internal/history.h"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <set>
#include <utility>

#include "dailies/golden/trace/internal/boxes.h"
#include "dailies/golden/trace/internal/passes.h"
#include "dailies/raster/internal/workers.h"
#include "dailies/raster/rasterizer.h"

namespace dailies::golden {
namespace {

constexpr float kLevel = 1.0f / 255;

/// Factors that depend on the destination, or on the blend's constant, count as a half.
float weightOf(raster::BlendFactor factor, float colour, float alpha) {
    using enum raster::BlendFactor;
    switch (factor) {
        case Zero: return 0;
        case One: return 1;
        case SourceColor: return colour;
        case OneMinusSourceColor: return 1 - colour;
        case SourceAlpha: return alpha;
        case OneMinusSourceAlpha: return 1 - alpha;
        default: return 0.5f;
    }
}

Layer layerOf(const raster::State& state, raster::Rgba8 source) {
    const raster::BlendRule rule = state.blend.color;
    const raster::Float3 colour{source.r / 255.0f, source.g / 255.0f, source.b / 255.0f};
    const std::array enabled{state.colorMask.r, state.colorMask.g, state.colorMask.b};
    const float alpha = source.a / 255.0f;
    Layer layer;
    for (size_t c = 0; c < 3; ++c) {
        if (!enabled[c]) continue;
        layer.keep[c] = weightOf(rule.dest, colour[c], alpha);
        if (rule.equation == raster::BlendEquation::Min || rule.equation == raster::BlendEquation::Max) {
            layer.add[c] = kLevel;
            layer.keep[c] = 1;
        } else if (rule.source == raster::BlendFactor::DestColor) {
            layer.keep[c] += colour[c];
        } else {
            layer.add[c] = colour[c] * weightOf(rule.source, colour[c], alpha);
        }
    }
    return layer;
}

}  // namespace

bool Layer::shows() const {
    for (size_t c = 0; c < 3; ++c)
        if (add[c] + std::abs(1 - keep[c]) > kLevel / 2) return true;
    return false;
}

bool Layer::isOpaque() const { return keep == raster::Float3{}; }

bool orderMatters(const Layer& a, const Layer& b) {
    for (size_t c = 0; c < 3; ++c)
        if (std::abs(a.add[c] * (1 - b.keep[c]) - b.add[c] * (1 - a.keep[c])) > 2 * kLevel) return true;
    return false;
}

Layer Touch::layer() const {
    if (author != nullptr) return layerOf(author->draw->state, source);
    return clear != nullptr && clear->color ? layerOf({}, *clear->color) : Layer{};
}

bool Touch::marksStencil() const {
    if (author == nullptr) return false;
    const raster::Stencil& stencil = author->draw->state.stencil;
    if (outcome == Outcome::FailedStencil) return stencil.onFail != raster::StencilOp::Keep;
    return written() && stencil.onPass != raster::StencilOp::Keep;
}

bool Touch::writesDepth() const {
    return written() && (author != nullptr ? author->draw->state.depth.write : clear != nullptr && clear->depth);
}

History uncovered(History history) {
    size_t first = history.size() - 1;
    while (first > 0 && !history[first].covers()) --first;
    return history.subspan(first);
}

const Touch* topmost(History history) {
    for (size_t i = history.size(); i-- > 0;) {
        if (history[i].paints()) return &history[i];
        if (history[i].covers()) break;
    }
    return nullptr;
}

const Touch* blockerOf(History history, const Touch& touch) {
    if (touch.outcome != Touch::Outcome::FailedDepth) return nullptr;
    for (const Touch* earlier = &touch; earlier != history.data();)
        if ((--earlier)->writesDepth()) return earlier->author != nullptr ? earlier : nullptr;
    return nullptr;
}

std::vector<std::shared_ptr<const raster::DrawList>> offscreenTargetsOf(const Frame& frame) {
    std::vector<std::shared_ptr<const raster::DrawList>> targets;
    std::set<const raster::DrawList*> met{frame.screen.get()};
    for (const Pass& pass : frame.passes)
        if (!pass.submissions.empty() && met.insert(pass.target.get()).second) targets.push_back(pass.target);
    return targets;
}

Replay::Replay(const Snapshot& snapshot, const raster::DrawList& target)
    : _list(target), _firstAuthors(_list.steps.size() + 1) {
    const NodeLookup nodes(snapshot);
    SubmissionBoxes boxes;
    for (const Pass& pass : snapshot.frame.passes) {
        if (pass.target.get() != &_list) continue;
        for (size_t i = 0; i < pass.submissions.size(); ++i) {
            const Submission& submission = pass.submissions[i];
            const auto* draw = std::get_if<raster::Draw>(&_list.steps[submission.step]);
            if (draw == nullptr) continue;
            const WorldPlace* place = i < pass.worldPlaces.size() ? &pass.worldPlaces[i] : nullptr;
            _authors.push_back({nodes.findOrRoot(submission.node), nodes.find(pass.camera), &submission, place, draw,
                                boxes.of(_list, submission)});
            ++_firstAuthors[submission.step + 1];
        }
    }
    std::ranges::stable_sort(_authors, {}, [](const Author& author) { return author.submission->step; });
    std::partial_sum(_firstAuthors.begin(), _firstAuthors.end(), _firstAuthors.begin());
}

void Replay::forEachPixel(raster::PixelRect region, const std::function<void(History)>& visit) const {
    const std::vector<raster::PixelRect> bands = bandsOf(overlapOf(region, bounds()));
    const int threads = std::clamp(static_cast<int>(bands.size()), 1, raster::threadCount());
    raster::Workers(threads).forEach(bands.size(), threads,
                                     [&](size_t band, int /*worker*/) { replayBand(bands[band], visit); });
}

/// Cuts a region into runs of rows whose touches take a bounded amount of memory, however deep the overdraw.
std::vector<raster::PixelRect> Replay::bandsOf(const raster::PixelRect& region) const {
    constexpr int64_t kTouchesPerBand = 1 << 19;
    std::vector<int64_t> loadChanges(region.height + 1);
    for (const Author& author : _authors) {
        const raster::PixelRect box = overlapOf(author.box, region);
        if (areaOf(box) == 0) continue;
        loadChanges[box.y - region.y] += box.width;
        loadChanges[box.y - region.y + box.height] -= box.width;
    }
    std::vector<raster::PixelRect> bands;
    int64_t rowLoad = region.width;
    int64_t bandLoad = kTouchesPerBand;
    for (int row = 0; row < region.height; ++row) {
        if (bandLoad >= kTouchesPerBand) {
            bands.push_back({region.x, region.y + row, region.width, 0});
            bandLoad = 0;
        }
        rowLoad += loadChanges[row];
        bandLoad += rowLoad;
        ++bands.back().height;
    }
    return bands;
}

/// The list with the draws that miss `band` emptied, so that steps keep their numbers.
raster::DrawList Replay::stepsMeeting(const raster::PixelRect& band) const {
    raster::DrawList list = _list;
    for (size_t step = 0; step < list.steps.size(); ++step) {
        const std::span authors(_authors.data() + _firstAuthors[step], _authors.data() + _firstAuthors[step + 1]);
        const auto misses = [&](const Author& author) { return areaOf(overlapOf(author.box, band)) == 0; };
        if (!authors.empty() && std::ranges::all_of(authors, misses))
            std::get<raster::Draw>(list.steps[step]).primitiveCount = 0;
    }
    return list;
}

Touch Replay::attributed(const raster::Fragment& fragment) const {
    const Author* first = _authors.data() + _firstAuthors[fragment.step];
    const Author* next =
        std::ranges::upper_bound(first, _authors.data() + _firstAuthors[fragment.step + 1], fragment.primitive, {},
                                 [](const Author& author) { return author.submission->firstPrimitive; });
    return {fragment, next == first ? nullptr : next - 1, std::get_if<raster::Clear>(&_list.steps[fragment.step])};
}

void Replay::replayBand(const raster::PixelRect& band, const std::function<void(History)>& visit) const {
    // Each pixel's touches form a list, linked from the latest back. Links count from 1.
    std::vector<Touch> touches;
    std::vector<uint32_t> earlier;
    std::vector<uint32_t> latest(areaOf(band));
    const auto record = [&](const raster::Fragment& fragment) {
        touches.push_back(attributed(fragment));
        uint32_t& head = latest[(fragment.y - band.y) * band.width + fragment.x - band.x];
        earlier.push_back(std::exchange(head, static_cast<uint32_t>(touches.size())));
    };
    raster::drawReference(stepsMeeting(band), record, band);

    std::vector<Touch> history;
    for (const uint32_t head : latest) {
        history.clear();
        for (uint32_t link = head; link != 0; link = earlier[link - 1]) history.push_back(touches[link - 1]);
        std::ranges::reverse(history);
        if (!history.empty()) visit(history);
    }
}

}  // namespace dailies::golden
