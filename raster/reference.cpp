#include "dailies/raster/reference.h"

#include <functional>
#include <vector>

#include "dailies/raster/internal/fill_rule.h"
#include "dailies/raster/internal/inspection/spans-inl.h"
#include "dailies/raster/internal/merging.h"
#include "dailies/raster/internal/pipeline.h"
#include "dailies/raster/internal/reference_target.h"
#include "dailies/raster/internal/samples.h"
#include "dailies/raster/internal/setup/setup-inl.h"

namespace dailies::raster::scalar {

namespace {

using Outcome = Fragment::Outcome;

Rgba8 shadeSprite(const Sprite& sprite, const Material& material, int x, int y) {
    if (material.units.empty()) return sprite.color;
    const SpriteSampler sampler(material.units[0]);
    const int u = sampler.u.positionOf(sprite.u.at(x, y)), v = sampler.v.positionOf(sprite.v.at(x, y));
    const Rgba8 texel = fetchBilinear(sampler.texels, (v >> 8) * sampler.texels.pitch + (u >> 8), u & 255, v & 255);
    return unpack(spriteWords(material, texel, sprite.color));
}

std::optional<Float2> uvOf(const Sprite& sprite, const Material& material, int x, int y) {
    if (material.units.empty()) return std::nullopt;
    const TextureUnit& unit = material.units[0];
    // A bilinear sample's plane starts half a texel early.
    const float start = unit.sampler.magnify == Filter::Linear ? 0.5f : 0;
    const auto along = [&](const TexelPlane& plane, int size) {
        return (toReal(plane.at(x, y)) / 65536 + start) / toReal(size);
    };
    return Float2{along(sprite.u, texelsOf(unit).width), along(sprite.v, texelsOf(unit).height)};
}

template <class Visit>
void forEachPixelOf(const Box& box, Visit visit) {
    for (int y = box.bottom; y < box.top; ++y)
        for (int x = box.left; x < box.right; ++x) visit(x, y);
}

/// A shaded fragment, before the tests.
struct Incoming {
    uint32_t primitive;
    int x, y;
    std::optional<Rgba8> color;  ///< Nothing if a program discarded it.
    float depth;
    std::optional<Float2> uv;
};

/// Draws one sample of a list into one region of a surface, a primitive and a pixel at a time.
class Reference {
public:
    Reference(const DrawList& list, SampleOffset sample, const TargetMemory& surface, const Box& region,
              FragmentObserver observer)
        : _list(list),
          _sample(sample),
          _surface(surface),
          _region(region),
          _observer(std::move(observer)),
          _depthStencil(static_cast<size_t>(region.width()) * region.height()) {}

    void draw() {
        loadInitial();
        Jobs jobs;
        jobs.cut(_list);
        SetupScratch scratch;
        for (size_t job = 0; job < jobs.size(); ++job) {
            setUp(_list, jobs[job], _batch, scratch);
            for (const PrimitiveRun& run : _batch.runs) drawRun(run);
        }
        if (!_surface.depthStencil) return;
        forEachPixel(_region,
                     [&](int x, int y) { _surface.depthStencil[offsetInTarget(x, y)] = depthStencilAt(x, y); });
    }

private:
    template <class Visit>
    void forEachPixel(const Box& box, Visit visit) const {
        forEachPixelOf(intersect(box, _region), visit);
    }

    DepthStencil& depthStencilAt(int x, int y) {
        return _depthStencil[static_cast<size_t>(y - _region.bottom) * _region.width() + (x - _region.left)];
    }

    size_t offsetInTarget(int x, int y) const { return static_cast<size_t>(y) * depthStencilPitch(_list.width) + x; }

    void loadInitial() {
        const DepthStencil* stored = initialDepthStencilOf(_list);
        forEachPixel(_region, [&](int x, int y) {
            _surface.row(y)[x] = _list.initial ? _list.initial->storage().texels().row(y)[x] : Rgba8{};
            if (stored) depthStencilAt(x, y) = stored[offsetInTarget(x, y)];
        });
    }

    void drawRun(const PrimitiveRun& run) {
        if (run.kind == PrimitiveRun::Kind::Clear) return clear(std::get<Clear>(_list.steps[run.step]), run.step);
        for (uint32_t i = run.first; i < run.first + run.count; ++i) {
            if (run.kind == PrimitiveRun::Kind::Sprites) {
                drawSprite(run, spriteAt(_sample, _batch.sprites[i], *run.plan));
            } else {
                drawTriangle(run, _batch.triangles[i]);
            }
        }
    }

    void clear(const Clear& clear, uint32_t step) {
        const int depth = quantizeDepth(clear.depth.value_or(1));
        forEachPixel(crop(_region, clear.scissor), [&](int x, int y) {
            Rgba8& pixel = _surface.row(y)[x];
            DepthStencil& stored = depthStencilAt(x, y);
            Fragment fragment = fragmentAt(step, x, y);
            if (clear.color) pixel = *clear.color;
            if (clear.depth && _list.hasDepth) stored.depth = depth;
            if (clear.stencil && _list.hasStencil)
                stored.stencil = replaceBits(stored.stencil, *clear.stencil, clear.stencilMask);
            fragment.source = fragment.after = pixel;
            fragment.depth = static_cast<float>(stored.depth) / kFarDepth;
            if (_observer) _observer(fragment);
        });
    }

    void drawSprite(const PrimitiveRun& run, const Sprite& sprite) {
        const auto corner = [&](size_t i) { return ScreenPoint{sprite.x[i], sprite.y[i]}; };
        const uint32_t second = sprite.primitive + (run.plan->draw->topology == Topology::Triangles ? 1 : 0);
        forEachPixel(sprite.bounds(), [&](int x, int y) {
            const bool inFirst = covers({corner(0), corner(1), corner(3)}, x, y);
            if (!inFirst && !covers({corner(2), corner(3), corner(1)}, x, y)) return;
            merge(run, {inFirst ? sprite.primitive : second, x, y, shadeSprite(sprite, *run.plan->material, x, y),
                        sprite.depth, _observer ? uvOf(sprite, *run.plan->material, x, y) : std::nullopt});
        });
    }

    void drawTriangle(const PrimitiveRun& run, const Triangle& triangle) {
        const float* vertices = _batch.vertices.data();
        std::array<ScreenPosition, 3> corners{};
        for (size_t i = 0; i < 3; ++i) corners[i] = readPosition(vertices, triangle.corners[i], _sample);
        const std::array<ScreenPoint, 3> points{corners[0].point, corners[1].point, corners[2].point};
        const bool hasSecondHalf = run.kind == PrimitiveRun::Kind::Parallelograms;
        const std::array<ScreenPoint, 4> whole = parallelogramOf(points);
        const Box within = intersect(run.plan->viewport, _region);
        const Boxes bounds = hasSecondHalf ? boundsOf(whole, within) : boundsOf(points, within);
        if (isEmpty(bounds)) return;

        const DepthPlane plane =
            depthPlaneOf(corners, signedArea(points[0], points[1], points[2]), run.plan->state().depth);
        FragmentStage stage(run, 0, 0, _sample);
        stage.triangles().setTriangles(
            [&](int corner, int field) { return gather4(vertices, triangle.corners[corner] + field); });
        Fragments fragment{};
        forEachPixel({bounds.left, bounds.bottom, bounds.right, bounds.top}, [&](int x, int y) {
            if (!covers(points, x, y) && !(hasSecondHalf && covers({whole[1], whole[2], whole[3]}, x, y))) return;
            Incoming incoming{
                .primitive = triangle.primitive, .x = x, .y = y, .depth = depthAt(plane, centreOf(x), centreOf(y))};
            stage.interpolate({&fragment, 1}, 0, [&](size_t) {
                return PixelCentres{x * kSubsteps, y * kSubsteps, true};
            });
            if (!run.plan->shaders && !run.plan->material->units.empty())
                incoming.uv = {fragment.varyings[0], fragment.varyings[1]};
            stage.shade({&fragment, 1});
            if (run.plan->computesDepth()) incoming.depth = stage.computedDepth(0);
            if (stage.isKept(0)) incoming.color = unpack(fragment.pixels);
            merge(run, incoming);
        });
    }

    Fragment fragmentAt(uint32_t step, int x, int y) {
        return {.step = step,
                .x = x,
                .y = _list.height - 1 - y,
                .before = _surface.row(y)[x],
                .depthBefore = static_cast<float>(depthStencilAt(x, y).depth) / kFarDepth};
    }

    void merge(const PrimitiveRun& run, const Incoming& incoming) {
        Rgba8& pixel = _surface.row(incoming.y)[incoming.x];
        Fragment fragment = fragmentAt(run.step, incoming.x, incoming.y);
        fragment.primitive = incoming.primitive;
        fragment.source = incoming.color.value_or(Rgba8{});
        fragment.depth = incoming.depth / kFarDepth;
        fragment.uv = incoming.uv;
        fragment.outcome = test(*run.plan, incoming);
        if (fragment.outcome == Outcome::Written) pixel = blend(run.plan->state(), fragment.source, pixel);
        fragment.after = pixel;
        if (_observer) _observer(fragment);
    }

    /// Also updates the depth and stencil buffers.
    Outcome test(const DrawPlan& plan, const Incoming& incoming) {
        const Tests& tests = plan.tests;
        if (!plan.visible.contains(incoming.x, incoming.y)) return Outcome::Scissored;
        if (!incoming.color) return Outcome::Discarded;
        if (!passes(tests.alpha, 2 * incoming.color->a, tests.alphaReference)) return Outcome::FailedAlpha;

        DepthStencil& stored = depthStencilAt(incoming.x, incoming.y);
        const Stencil stencil = tests.usesStencil ? plan.state().stencil : Stencil{};
        const auto conclude = [&](Outcome outcome, StencilOp operation) {
            stored.stencil =
                replaceBits(stored.stencil, operate(operation, stored.stencil, stencil.reference), stencil.writeMask);
            return outcome;
        };
        if (!passes(stencil.test, stencil.reference & stencil.readMask, stored.stencil & stencil.readMask))
            return conclude(Outcome::FailedStencil, stencil.onFail);
        const auto depth = static_cast<int>(incoming.depth);
        if (!passes(tests.depth, depth, stored.depth)) return conclude(Outcome::FailedDepth, stencil.onDepthFail);
        if (tests.depthWrite) stored.depth = depth;
        return conclude(Outcome::Written, stencil.onPass);
    }

    const DrawList& _list;
    SampleOffset _sample;
    TargetMemory _surface;
    Box _region;
    FragmentObserver _observer;
    std::vector<DepthStencil> _depthStencil;
    Batch _batch;
};

/// The observer hears of one sample after the other. The surface keeps the last one's depth and stencil.
void drawSamples(const DrawList& list, const TargetMemory& surface, const Box& region,
                 const FragmentObserver& observer) {
    const auto count = static_cast<int>(samplesOf(list).size());
    std::vector<std::array<uint16_t, 4>> sums(count > 1 ? static_cast<size_t>(region.width()) * region.height() : 0);
    const auto sumAt = [&](int x, int y) -> std::array<uint16_t, 4>& {
        return sums[static_cast<size_t>(y - region.bottom) * region.width() + (x - region.left)];
    };
    for (const SampleOffset sample : samplesOf(list)) {
        Reference(list, sample, surface, region, observer).draw();
        if (count == 1) break;
        forEachPixelOf(region, [&](int x, int y) {
            const auto channels = std::bit_cast<std::array<uint8_t, 4>>(surface.row(y)[x]);
            std::ranges::transform(sumAt(x, y), channels, sumAt(x, y).begin(), std::plus());
        });
    }
    forEachPixelOf(region, [&](int x, int y) {
        const auto mean = [&](size_t channel) {
            return static_cast<uint8_t>((sumAt(x, y)[channel] + count / 2) / count);
        };
        const Rgba8 pixel = count > 1 ? Rgba8{mean(0), mean(1), mean(2), mean(3)} : surface.row(y)[x];
        for (const TargetMemory* out = &surface; out; out = out->copy) out->row(y)[x] = out->finished(pixel);
    });
}

}  // namespace
}  // namespace dailies::raster::scalar

namespace dailies::raster {

void drawPlainly(const DrawList& list, const TargetMemory& surface) {
    scalar::drawSamples(list, surface, {0, 0, list.width, list.height}, {});
}

Kernels plainKernels() { return {"scalar", scalar::setUp, nullptr, scalar::findSpanDepths, scalar::shadeSpan}; }

Bitmap drawReference(const DrawList& list, const FragmentObserver& observer, std::optional<PixelRect> region) {
    requireSize(list.width, list.height);
    Bitmap picture(list.width, list.height);
    const Box fromTop = crop({0, 0, list.width, list.height}, region);
    if (fromTop.empty()) return picture;

    prepareTextures(list, drawOnce);
    const Box box{fromTop.left, list.height - fromTop.top, fromTop.right, list.height - fromTop.bottom};
    scalar::drawSamples(list, TargetMemory::of(picture), box, observer);
    return picture;
}

}  // namespace dailies::raster
