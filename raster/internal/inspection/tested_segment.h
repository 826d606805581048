// One worker's segment, which it fills with spans and then puts through the tests.
#pragma once

#include <memory>
#include <span>
#include <vector>

#include "dailies/raster/internal/inspection/shape.h"
#include "dailies/raster/internal/kernels.h"

namespace dailies::raster {

class TestedSegment final : public Segment {
public:
    /// The spans' origins are indices into `shapes`.
    TestedSegment(const DrawList& list, const Kernels& kernels, std::span<const Shape> shapes);

    /// Sets the outcomes of the spans, once those and the position have been set.
    void runTests();

    const Shading& shadingOf(const Span& span) override;
    const PerPixel<int32_t>& depthsOf(const Span& span) override;
    std::vector<Fragment> fragmentsAt(int offset) override;

private:
    /// What has been worked out for one span so far.
    struct Progress {
        SpanValues* values = nullptr;
        bool isShaded = false, hasDepths = false;
    };

    int rowFromBottom() const { return _list.height - 1 - y; }
    const PrimitiveRun& runOf(const Span& span) const { return *_shapes[span.origin].run; }
    const Clear& clearOf(const Span& span) const { return std::get<Clear>(_list.steps[runOf(span).step]); }
    SpanTask taskOf(const Span& span) const;
    Progress& progressOf(const Span& span);
    DepthStencil initialDepthStencilAt(int offset) const;
    uint32_t primitiveAt(const Span& span, int offset) const;

    void applyClear(Span& span);
    void test(Span& span);
    void changeStencils(const Span& span, const Stencil& stencil);

    const DrawList& _list;
    const Kernels& _kernels;
    std::span<const Shape> _shapes;
    const DepthStencil* _initial;

    PerPixel<int32_t> _depths;
    PerPixel<uint8_t> _stencils;
    std::vector<Progress> _progress;                   ///< For each span.
    std::vector<std::unique_ptr<SpanValues>> _values;  ///< Kept from one segment to the next.
    size_t _valuesInUse = 0;
};

}  // namespace dailies::raster
