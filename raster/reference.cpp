#include "dailies/raster/reference.h"

#include <vector>

#include "dailies/raster/internal/fill_rule.h"
#include "dailies/raster/internal/inspection/spans-inl.h"
#include "dailies/raster/internal/merging.h"
#include "dailies/raster/internal/pipeline.h"
#include "dailies/raster/internal/reference_target.h"
#include "dailies/raster/internal/setup/setup-inl.h"

namespace dailies::raster::scalar {

namespace {

using Outcome = Fragment::Outcome;

Rgba8 shadeSprite(const Sprite& sprite, const Material& material, int x, int y) {
    if (material.units.empty()) return sprite.color;
    const SpriteSampler sampler(material.units[0]);
    const int u = sampler.u.positionOf(sprite.u.at(x, y)), v = sampler.v.positionOf(sprite.v.at(x, y));
    const Rgba8 texel = fetchBilinear(sampler.texels, (v >> 8) * sampler.texels.pitch + (u >> 8), u & 255, v & 255);
    return scale(texel, sprite.color);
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

/// A shaded fragment, before the tests.
struct Incoming {
    uint32_t primitive;
    int x, y;
    std::optional<Rgba8> color;  ///< Nothing if a program discarded it.
    float depth;
    std::optional<Float2> uv;
};

/// Draws one list into one region of a surface, a primitive and a pixel at a time.
class Reference {
public:
    Reference(const DrawList& list, const TargetMemory& surface, const Box& region, FragmentObserver observer)
        : _list(list),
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
        forEachPixel(_region, [&](int x, int y) {
            if (_surface.depthStencil) _surface.depthStencil[offsetInTarget(x, y)] = depthStencilAt(x, y);
            const Rgba8 pixel = _surface.row(y)[x];
            for (const TargetMemory* out = &_surface; out; out = out->copy) out->row(y)[x] = out->finished(pixel);
        });
    }

private:
    template <class Visit>
    void forEachPixel(const Box& box, Visit visit) const {
        const Box part = intersect(box, _region);
        for (int y = part.bottom; y < part.top; ++y)
            for (int x = part.left; x < part.right; ++x) visit(x, y);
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
                drawSprite(run, _batch.sprites[i]);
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
        const uint32_t second = sprite.primitive + (run.plan->draw->topology == Topology::Quads ? 0 : 1);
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
        for (size_t i = 0; i < 3; ++i) corners[i] = readPosition(vertices, triangle.corners[i]);
        const std::array<ScreenPoint, 3> points{corners[0].point, corners[1].point, corners[2].point};
        const bool hasSecondHalf = run.kind == PrimitiveRun::Kind::Parallelograms;
        const std::array<ScreenPoint, 4> whole = parallelogramOf(points);
        const Box within = intersect(run.plan->viewport, _region);
        const Boxes bounds = hasSecondHalf ? boundsOf(whole, within) : boundsOf(points, within);
        if (isEmpty(bounds)) return;

        const DepthPlane plane =
            depthPlaneOf(corners, signedArea(points[0], points[1], points[2]), run.plan->state().depth);
        Interpolator interpolator(run, 0, 0);
        interpolator.setTriangles(
            [&](int corner, int field) { return gather4(vertices, triangle.corners[corner] + field); });
        const BuiltInShader shader(run);
        std::optional<FragmentProgramStage> program;
        if (run.plan->shaders) program.emplace(*run.plan, 0, 0);
        Fragments fragment{};
        forEachPixel({bounds.left, bounds.bottom, bounds.right, bounds.top}, [&](int x, int y) {
            if (!covers(points, x, y) && !(hasSecondHalf && covers({whole[1], whole[2], whole[3]}, x, y))) return;
            Incoming incoming{
                .primitive = triangle.primitive, .x = x, .y = y, .depth = depthAt(plane, centreOf(x), centreOf(y))};
            fragment.alive = true;
            const auto centre = [&](size_t) {
                return PixelCentres{toReal(x * kSubsteps), toReal(y * kSubsteps), true};
            };
            if (program) {
                program->setInputs(0, 1, interpolator, centre);
                program->shade({&fragment, 1});
                if (run.plan->computesDepth()) incoming.depth = program->depth(0);
            } else {
                interpolator.interpolate({&fragment, 1}, centre);
                if (!run.plan->material->units.empty()) incoming.uv = {fragment.varyings[0], fragment.varyings[1]};
                shader.shade({&fragment, 1});
            }
            if (fragment.alive) incoming.color = unpack(fragment.pixels);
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
    TargetMemory _surface;
    Box _region;
    FragmentObserver _observer;
    std::vector<DepthStencil> _depthStencil;
    Batch _batch;
};

}  // namespace
}  // namespace dailies::raster::scalar

namespace dailies::raster {

void drawPlainly(const DrawList& list, const TargetMemory& surface) {
    scalar::Reference(list, surface, {0, 0, list.width, list.height}, {}).draw();
}

Kernels plainKernels() { return {"scalar", scalar::setUp, nullptr, scalar::findSpanDepths, scalar::shadeSpan}; }

Bitmap drawReference(const DrawList& list, const FragmentObserver& observer, std::optional<PixelRect> region) {
    requireSize(list.width, list.height);
    Bitmap picture(list.width, list.height);
    const Box fromTop = crop({0, 0, list.width, list.height}, region);
    if (fromTop.empty()) return picture;

    prepareTextures(list, drawOnce);
    const Box box{fromTop.left, list.height - fromTop.top, fromTop.right, list.height - fromTop.bottom};
    scalar::Reference(list, TargetMemory::of(picture), box, observer).draw();
    return picture;
}

}  // namespace dailies::raster
