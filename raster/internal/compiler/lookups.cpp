#include "dailies/raster/internal/compiler/lookups.h"

#include <utility>

#include "dailies/raster/internal/compiler/arithmetic.h"
#include "dailies/raster/internal/compiler/functions.h"

namespace dailies::raster::compiler {
namespace {

/// A direction seen from the cube face that it points at.
struct FaceView {
    Value across, down, forward;
};

/// Which face a direction points at, as in the table of cube map faces in OpenGL's specification.
class CubeFace {
public:
    explicit CubeFace(const Values& d)
        : _isZ(lessEqual(max(abs(d[0]), abs(d[1])), abs(d[2]))),
          _isY(lessEqual(abs(d[0]), abs(d[1]))),
          _isNegative(less(byAxis(d[0], d[1], d[2]), 0.0f)) {}

    Value index() const { return intSubtract(byAxis(0, 2, 4), _isNegative); }

    FaceView view(const Values& d) const {
        const Value flip = _isNegative & INT32_MIN;
        return {byAxis(-d[2] ^ flip, d[0], d[0] ^ flip), byAxis(-d[1], d[2] ^ flip, -d[1]),
                byAxis(d[0], d[1], d[2]) ^ flip};
    }

private:
    Value byAxis(Value x, Value y, Value z) const { return select(_isZ, z, select(_isY, y, x)); }

    Value _isZ, _isY, _isNegative;
};

/// A level of detail depends only on their squares.
Values derivatives(Op direction, Values values) {
    for (Value& value : values) value = derivative(direction, value, kDerivativeOfEitherSign);
    return values;
}

/// Takes the derivatives from the neighbouring pixels unless they are given.
void completeDerivatives(Lookup& lookup) {
    if (!lookup.perX.empty()) return;
    lookup.perX = derivatives(Op::DerivativeX, lookup.coordinates);
    lookup.perY = derivatives(Op::DerivativeY, lookup.coordinates);
}

}  // namespace

Value TextureFunctions::side(size_t axis) const {
    return _builder.emit(Op::Uniform, {},
                         _table.unitField(_unit, axis == 0 ? TableLayout::kWidth : TableLayout::kHeight));
}

/// As for the built-in program, the logarithm is exact at powers of two and straight in between.
Value TextureFunctions::detailOf(const Lookup& lookup, Value squaredStep) const {
    const auto in256ths = [](Value levels) { return floatToInt(round(clamp(levels, -64.0f, 64.0f) * 256.0f)); };
    if (lookup.level) return in256ths(*lookup.level);
    const Value detail = apply(Op::ShiftRight, intSubtract(clamp(squaredStep, 0x1p-40f, 0x1p40f), 1.0f), 16);
    return intAdd(detail, in256ths(lookup.bias));
}

Value TextureFunctions::sampleCube(const Lookup& lookup) const {
    const CubeFace face(lookup.coordinates);
    const FaceView at = face.view(lookup.coordinates);
    const Value inverse = 1.0f / at.forward, s = at.across * inverse, t = at.down * inverse;
    const auto squaredStep = [&](const Values& change) {
        // By the quotient rule, since a neighbouring pixel may see another face.
        const FaceView step = face.view(change);
        const Value scale = inverse * (0.5f * side(0));
        const Value across = (step.across - s * step.forward) * scale, down = (step.down - t * step.forward) * scale;
        return across * across + down * down;
    };
    const Value detail = detailOf(lookup, max(squaredStep(lookup.perX), squaredStep(lookup.perY)));
    return _builder.emit(Op::Sample, {s * 0.5f + 0.5f, t * 0.5f + 0.5f, detail, face.index()}, _unit);
}

Value TextureFunctions::samplePlane(Lookup lookup) const {
    const bool isInTexels = _dimensions == spv::Dim::Rect;
    const auto squaredStep = [&](const Values& change) {
        Value sum = 0.0f;
        for (size_t axis = 0; axis < axisCount(); ++axis) {
            const Value texels = isInTexels ? change[axis] : change[axis] * side(axis);
            sum = sum + texels * texels;
        }
        return sum;
    };
    const Value detail = detailOf(lookup, max(squaredStep(lookup.perX), squaredStep(lookup.perY)));
    Values& at = lookup.coordinates;
    for (size_t axis = 0; axis < axisCount(); ++axis) {
        if (isInTexels) at[axis] = at[axis] / side(axis);
        if (lookup.offset.empty()) continue;
        const Value level = apply(Op::ShiftRight, intAdd(detail, 128), 8);
        at[axis] = at[axis] + toFloat(lookup.offset[axis]) / toFloat(size(level)[axis]);
    }
    return _builder.emit(Op::Sample, {at[0], axisCount() == 2 ? at[1] : Value(0.5f), detail, 0}, _unit);
}

Values TextureFunctions::channelsOf(Value sample) const {
    Values channels;
    for (uint32_t channel = 0; channel < 4; ++channel)
        channels.push_back(_builder.emit(Op::Channel, {sample}, channel));
    return channels;
}

Values TextureFunctions::sample(Lookup lookup) const {
    const bool isCube = _dimensions == spv::Dim::Cube;
    if (lookup.isProjective) {
        const Value inverse = 1.0f / lookup.coordinates[axisCount()];
        for (Value& coordinate : lookup.coordinates) coordinate = coordinate * inverse;
        if (lookup.reference) lookup.reference = *lookup.reference * inverse;
    }
    lookup.coordinates.resize(isCube ? 3 : axisCount());
    completeDerivatives(lookup);
    const Value texel = isCube ? sampleCube(lookup) : samplePlane(lookup);
    return lookup.reference ? Values{_builder.emit(Op::ShadowTest, {texel, *lookup.reference})} : channelsOf(texel);
}

Values TextureFunctions::fetch(const Lookup& lookup) const {
    const Value level = intClamp(lookup.level.value_or(0), 0, 31);
    Values at{0.5f, 0.5f};
    for (size_t axis = 0; axis < axisCount(); ++axis) {
        const Value texel = intAdd(lookup.coordinates[axis], lookup.offset.empty() ? Value(0) : lookup.offset[axis]);
        at[axis] = (toFloat(texel) + 0.5f) / toFloat(size(level)[axis]);
    }
    return channelsOf(_builder.emit(Op::SampleNearest, {at[0], at[1], apply(Op::ShiftLeft, level, 8), 0}, _unit));
}

Values TextureFunctions::size(Value level) const {
    Values sides;
    for (size_t axis = 0; axis < axisCount(); ++axis)
        sides.push_back(apply(Op::IntMax, apply(Op::ShiftRight, floatToInt(side(axis)), intClamp(level, 0, 31)), 1));
    return sides;
}

}  // namespace dailies::raster::compiler
