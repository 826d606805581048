#include "dailies/raster/internal/inspection/tested_segment.h"

#include <algorithm>

#include "dailies/raster/internal/fill_rule.h"
#include "dailies/raster/internal/merging.h"
#include "dailies/raster/internal/setup/screen-inl.h"

namespace dailies::raster {
namespace {

using Outcome = Fragment::Outcome;

static_assert(kDepthSteps == kFarDepth);

/// The pixels of `among` at which `incoming(pixel) test stored(pixel)`.
template <class Incoming, class Stored>
PixelMask passing(Compare test, PixelMask among, const Incoming& incoming, const Stored& stored) {
    const auto less = [&] { return pixelsWhere(among, [&](size_t i) { return incoming(i) < stored(i); }); };
    const auto equal = [&] { return pixelsWhere(among, [&](size_t i) { return incoming(i) == stored(i); }); };
    const auto greater = [&] { return pixelsWhere(among, [&](size_t i) { return incoming(i) > stored(i); }); };
    switch (test) {
        case Compare::Never: return 0;
        case Compare::Less: return less();
        case Compare::Equal: return equal();
        case Compare::LessEqual: return among & ~greater();
        case Compare::Greater: return greater();
        case Compare::NotEqual: return among & ~equal();
        case Compare::GreaterEqual: return among & ~less();
        case Compare::Always: break;
    }
    return among;
}

Outcome outcomeAt(const Span& span, int offset) {
    const auto holdsPixel = [&](PixelMask mask) { return (mask >> offset & 1) != 0; };
    return static_cast<Outcome>(std::ranges::find_if(span.outcomes, holdsPixel) - span.outcomes.begin());
}

float fractionOf(int32_t depth) { return static_cast<float>(depth) / kFarDepth; }

}  // namespace

TestedSegment::TestedSegment(const DrawList& list, const Kernels& kernels, std::span<const Shape> shapes)
    : _list(list), _kernels(kernels), _shapes(shapes), _initial(initialDepthStencilOf(list)) {}

void TestedSegment::runTests() {
    _progress.assign(spans.size(), {});
    _valuesInUse = 0;
    _depths.fill(kFarDepth);
    _stencils.fill(0);
    for (int i = 0; _initial && i < std::min(kSegmentWidth, _list.width - x); ++i) {
        _depths[i] = initialDepthStencilAt(i).depth;
        _stencils[i] = initialDepthStencilAt(i).stencil;
    }
    for (Span& span : spans) runOf(span).kind == PrimitiveRun::Kind::Clear ? applyClear(span) : test(span);
}

DepthStencil TestedSegment::initialDepthStencilAt(int offset) const {
    if (!_initial) return {};
    return _initial[static_cast<size_t>(rowFromBottom()) * depthStencilPitch(_list.width) + x + offset];
}

void TestedSegment::applyClear(Span& span) {
    const Clear& clear = clearOf(span);
    span.outcomes[static_cast<size_t>(Outcome::Written)] = span.covered;
    const int first = firstPixelOf(span.covered), end = lastPixelOf(span.covered) + 1;
    if (clear.depth && _list.hasDepth) {
        const int32_t depth = quantizeDepth(*clear.depth);
        // A loop of a fixed length is vectorised.
        if (span.covered == kWholeSegment) _depths.fill(depth);
        if (span.covered != kWholeSegment) std::fill(_depths.begin() + first, _depths.begin() + end, depth);
    }
    if (!clear.stencil || !_list.hasStencil) return;
    if (clear.stencilMask == 0xff) return std::fill(_stencils.begin() + first, _stencils.begin() + end, *clear.stencil);
    for (int i = first; i < end; ++i)
        _stencils[i] = scalar::replaceBits(_stencils[i], *clear.stencil, clear.stencilMask);
}

void TestedSegment::test(Span& span) {
    const DrawPlan& plan = *runOf(span).plan;
    const Tests& tests = plan.tests;
    const Stencil& stencil = plan.state().stencil;
    PixelMask alive = span.covered;
    const auto keep = [&](PixelMask passed, Outcome otherwise) {
        span.outcomes[static_cast<size_t>(otherwise)] = alive & ~passed;
        alive &= passed;
    };

    if (plan.state().scissor) {
        const Box& visible = plan.visible;
        const bool hasRow = rowFromBottom() >= visible.bottom && rowFromBottom() < visible.top;
        keep(hasRow ? pixelsBetween(visible.left - x, visible.right - x) : 0, Outcome::Scissored);
    }
    if (alive != 0 && plan.discards()) {
        const Shading& shading = shadingOf(span);
        const auto alpha = [&](size_t i) { return 2 * shading.sources[i].a; };
        const auto reference = [level = tests.alphaReference](size_t) { return level; };
        keep(shading.kept, Outcome::Discarded);
        keep(passing(tests.alpha, alive, alpha, reference), Outcome::FailedAlpha);
    }
    if (tests.usesStencil) {
        const uint8_t readMask = stencil.readMask, bits = stencil.reference & readMask;
        const auto reference = [&](size_t) { return bits; };
        const auto stored = [&](size_t i) -> uint8_t { return _stencils[i] & readMask; };
        keep(passing(stencil.test, alive, reference, stored), Outcome::FailedStencil);
    }
    if (alive != 0 && tests.usesDepth()) {
        const PerPixel<int32_t>& depths = depthsOf(span);
        const auto incoming = [&](size_t i) { return depths[i]; };
        const auto stored = [&](size_t i) { return _depths[i]; };
        keep(passing(tests.depth, alive, incoming, stored), Outcome::FailedDepth);
        forEachRunOf(tests.depthWrite ? alive : 0,
                     [&](int first, int end) { std::copy_n(&depths[first], end - first, &_depths[first]); });
    }
    span.outcomes[static_cast<size_t>(Outcome::Written)] = alive;
    if (tests.changesStencil) changeStencils(span, stencil);
}

void TestedSegment::changeStencils(const Span& span, const Stencil& stencil) {
    const auto change = [&](Outcome outcome, StencilOp operation) {
        forEachRunOf(operation == StencilOp::Keep ? 0 : span.with(outcome), [&](int first, int end) {
            for (uint8_t& stored : std::span(_stencils).subspan(first, end - first))
                stored = scalar::replaceBits(stored, scalar::operate(operation, stored, stencil.reference),
                                             stencil.writeMask);
        });
    };
    change(Outcome::FailedStencil, stencil.onFail);
    change(Outcome::FailedDepth, stencil.onDepthFail);
    change(Outcome::Written, stencil.onPass);
}

SpanTask TestedSegment::taskOf(const Span& span) const {
    const Shape& shape = _shapes[span.origin];
    return {*shape.batch, *shape.run, shape.index, x, rowFromBottom(), span.covered, shape.sample};
}

TestedSegment::Progress& TestedSegment::progressOf(const Span& span) {
    Progress& progress = _progress[&span - spans.data()];
    if (progress.values) return progress;
    if (_valuesInUse == _values.size()) _values.push_back(std::make_unique<SpanValues>());
    progress.values = _values[_valuesInUse++].get();
    return progress;
}

const Shading& TestedSegment::shadingOf(const Span& span) {
    Progress& progress = progressOf(span);
    Shading& shading = progress.values->shading;
    if (std::exchange(progress.isShaded, true)) return shading;
    if (runOf(span).kind == PrimitiveRun::Kind::Clear) {
        shading.sources.fill(clearOf(span).color.value_or(Rgba8{}));
        shading.kept = span.covered;
    } else {
        _kernels.shadeSpan(taskOf(span), *progress.values);
    }
    return shading;
}

const PerPixel<int32_t>& TestedSegment::depthsOf(const Span& span) {
    Progress& progress = progressOf(span);
    if (std::exchange(progress.hasDepths, true)) return progress.values->depths;
    if (runOf(span).kind == PrimitiveRun::Kind::Clear) {
        progress.values->depths.fill(quantizeDepth(clearOf(span).depth.value_or(1)));
    } else if (runOf(span).plan->computesDepth()) {
        shadingOf(span);
    } else {
        _kernels.findSpanDepths(taskOf(span), *progress.values);
    }
    return progress.values->depths;
}

uint32_t TestedSegment::primitiveAt(const Span& span, int offset) const {
    const Shape& shape = _shapes[span.origin];
    if (shape.run->kind != PrimitiveRun::Kind::Sprites) return shape.batch->triangles[shape.index].primitive;
    const Sprite sprite = spriteAt(shape.sample, shape.batch->sprites[shape.index], *shape.run->plan);
    const auto corner = [&](size_t i) { return scalar::ScreenPoint{sprite.x[i], sprite.y[i]}; };
    const bool isInFirst = shape.run->plan->draw->topology != Topology::Triangles ||
                           scalar::covers({corner(0), corner(1), corner(3)}, x + offset, rowFromBottom());
    return sprite.primitive + (isInFirst ? 0 : 1);
}

std::vector<Fragment> TestedSegment::fragmentsAt(int offset) {
    if (x + offset >= _list.width) return {};  // The last segment of a row reaches past the picture.
    Rgba8 color = _list.initial ? _list.initial->storage().texels().row(rowFromBottom())[x + offset] : Rgba8{};
    int32_t depth = initialDepthStencilAt(offset).depth;
    std::vector<Fragment> fragments;
    for (const Span& span : spans) {
        if ((span.covered >> offset & 1) == 0) continue;
        const PrimitiveRun& run = runOf(span);
        const int32_t incoming = depthsOf(span)[offset];
        Fragment& fragment = fragments.emplace_back(Fragment{.step = run.step,
                                                             .x = x + offset,
                                                             .y = y,
                                                             .outcome = outcomeAt(span, offset),
                                                             .before = color,
                                                             .depthBefore = fractionOf(depth)});
        if (run.kind == PrimitiveRun::Kind::Clear) {
            color = clearOf(span).color.value_or(color);
            if (clearOf(span).depth && _list.hasDepth) depth = incoming;
            fragment.source = color;
            fragment.depth = fractionOf(depth);
        } else {
            const Shading& shading = shadingOf(span);
            fragment.primitive = primitiveAt(span, offset);
            fragment.source = shading.sources[offset];
            fragment.depth = fractionOf(incoming);
            if (!run.plan->shaders && !run.plan->material->units.empty())
                fragment.uv = {shading.u[offset], shading.v[offset]};
            if (fragment.outcome == Outcome::Written) color = scalar::blend(run.plan->state(), fragment.source, color);
            if (fragment.outcome == Outcome::Written && run.plan->tests.depthWrite) depth = incoming;
        }
        fragment.after = color;
    }
    return fragments;
}

}  // namespace dailies::raster
