// What each primitive of a compiled program means. Constant folding and the interpreter both come here.
#if defined(DAILIES_LANES_PRIMITIVES_INL_H) == defined(DAILIES_LANES_TOGGLE)
#ifdef DAILIES_LANES_PRIMITIVES_INL_H
#undef DAILIES_LANES_PRIMITIVES_INL_H
#else
#define DAILIES_LANES_PRIMITIVES_INL_H
#endif

#include "dailies/raster/internal/lanes/any_width.h"
#include "dailies/raster/internal/lanes/math-inl.h"

DAILIES_BEGIN_LANES

DAILIES_INLINE Int toWords(Mask mask) { return select(mask, Int(-1), Int(0)); }

/// Calls `use` with the function `(a, b, c)` that is the primitive `op`.
template <class Use>
DAILIES_INLINE auto withPrimitive(Op op, const Use& use) {
    const auto onWords = [&](auto function) DAILIES_INLINE_LAMBDA {
        return use([=](Int a, Int b, Int) DAILIES_INLINE_LAMBDA -> Int { return function(a, b); });
    };
    const auto onFloats = [&](auto function) DAILIES_INLINE_LAMBDA {
        return onWords([=](Int a, Int b) DAILIES_INLINE_LAMBDA { return function(asReal(a), asReal(b)); });
    };
    switch (op) {
        case Op::Sqrt: return onFloats([](Real a, Real) { return asInt(sqrt(a)); });
        case Op::Floor: return onFloats([](Real a, Real) { return asInt(floor(a)); });
        case Op::Round: return onFloats([](Real a, Real) { return asInt(round(a)); });
        case Op::Truncate:
            return onFloats([](Real a, Real) { return nearestInt(select(a < 0.0f, -floor(-a), floor(a))); });
        case Op::ToFloat: return onWords([](Int a, Int) { return asInt(toReal(a)); });
        case Op::Add: return onFloats([](Real a, Real b) { return asInt(a + b); });
        case Op::Subtract: return onFloats([](Real a, Real b) { return asInt(a - b); });
        case Op::Multiply: return onFloats([](Real a, Real b) { return asInt(a * b); });
        case Op::Divide: return onFloats([](Real a, Real b) { return asInt(a / b); });
        case Op::Min: return onFloats([](Real a, Real b) { return asInt(min(a, b)); });
        case Op::Max: return onFloats([](Real a, Real b) { return asInt(max(a, b)); });
        case Op::Less: return onFloats([](Real a, Real b) { return toWords(a < b); });
        case Op::LessEqual: return onFloats([](Real a, Real b) { return toWords(b >= a); });
        case Op::Equal: return onFloats([](Real a, Real b) { return toWords(a == b); });
        case Op::IntAdd: return onWords([](Int a, Int b) { return a + b; });
        case Op::IntSubtract: return onWords([](Int a, Int b) { return a - b; });
        case Op::IntMultiply: return onWords([](Int a, Int b) { return a * b; });
        case Op::IntMin: return onWords([](Int a, Int b) { return min(a, b); });
        case Op::IntMax: return onWords([](Int a, Int b) { return max(a, b); });
        case Op::IntGreater: return onWords([](Int a, Int b) { return toWords(a > b); });
        case Op::IntEqual: return onWords([](Int a, Int b) { return toWords(a == b); });
        case Op::And: return onWords([](Int a, Int b) { return a & b; });
        case Op::AndNot: return onWords([](Int a, Int b) { return (a ^ -1) & b; });
        case Op::Or: return onWords([](Int a, Int b) { return a | b; });
        case Op::Xor: return onWords([](Int a, Int b) { return a ^ b; });
        case Op::ShiftLeft: return onWords([](Int a, Int b) { return a << (b & 31); });
        case Op::ShiftRight: return onWords([](Int a, Int b) { return a >> (b & 31); });
        case Op::ShiftRightUnsigned: return onWords([](Int a, Int b) { return shiftRightUnsigned(a, b & 31); });
        case Op::Select: return use([](Int a, Int b, Int c) -> Int { return select(a < 0, b, c); });
        default: return onWords([](Int a, Int) { return a; });
    }
}

DAILIES_END_LANES

#endif
