#include "dailies/raster/internal/compiler/arithmetic.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <limits>
#include <numbers>

#include "dailies/raster/internal/compiler/functions.h"

namespace dailies::raster::compiler {
namespace {

/// Applies `function(a, b, c)` to each component. A scalar operand stands for all components.
template <class Function>
Values eachComponent(std::span<const Values> operands, const Function& function) {
    Values result(std::ranges::max(operands, {}, &Values::size).size());
    for (size_t i = 0; i < result.size(); ++i) {
        std::array<Value, 3> at;
        for (size_t k = 0; k < std::min(operands.size(), at.size()); ++k)
            at[k] = operands[k][std::min(i, operands[k].size() - 1)];
        result[i] = function(at[0], at[1], at[2]);
    }
    return result;
}

Value dot(const Values& a, const Values& b) {
    Value sum = 0.0f;
    for (size_t i = 0; i < a.size(); ++i) sum = sum + a[i] * b[i];
    return sum;
}

Values scaled(Values vector, Value factor) {
    for (Value& component : vector) component = component * factor;
    return vector;
}

Values difference(Values a, const Values& b) {
    for (size_t i = 0; i < a.size(); ++i) a[i] = a[i] - b[i];
    return a;
}

Value length(const Values& v) { return v.size() == 1 ? abs(v[0]) : sqrt(dot(v, v)); }

/// `a` has `inner` columns, and `b` has as many rows.
Values product(const Values& a, const Values& b, size_t inner) {
    const size_t rows = a.size() / inner, columns = b.size() / inner;
    Values result(rows * columns, 0.0f);
    for (size_t column = 0; column < columns; ++column)
        for (size_t k = 0; k < inner; ++k)
            for (size_t row = 0; row < rows; ++row)
                result[column * rows + row] = result[column * rows + row] + a[k * rows + row] * b[column * inner + k];
    return result;
}

Values transposed(const Values& matrix, size_t columns) {
    const size_t rows = matrix.size() / columns;
    Values result(matrix.size());
    for (size_t i = 0; i < matrix.size(); ++i) result[i % rows * columns + i / rows] = matrix[i];
    return result;
}

Value determinant(const Values& matrix, size_t side);

Value cofactor(const Values& matrix, size_t side, size_t column, size_t row) {
    Values minor;
    for (size_t i = 0; i < matrix.size(); ++i)
        if (i / side != column && i % side != row) minor.push_back(matrix[i]);
    const Value value = determinant(minor, side - 1);
    return (column + row) % 2 == 0 ? value : -value;
}

Value determinant(const Values& matrix, size_t side) {
    if (side == 1) return matrix[0];
    Value sum = 0.0f;
    for (size_t row = 0; row < side; ++row) sum = sum + matrix[row] * cofactor(matrix, side, 0, row);
    return sum;
}

Values inverse(const Values& matrix, size_t side) {
    Values adjugate(matrix.size());
    for (size_t i = 0; i < matrix.size(); ++i) adjugate[i] = cofactor(matrix, side, i % side, i / side);
    return scaled(adjugate, 1.0f / determinant(matrix, side));
}

Values refract(const Values& incident, const Values& normal, Value ratio) {
    const Value cosine = dot(normal, incident), k = 1.0f - ratio * ratio * (1.0f - cosine * cosine);
    Values result = difference(scaled(incident, ratio), scaled(normal, ratio * cosine + sqrt(k)));
    for (Value& component : result) component = select(less(k, 0.0f), 0.0f, component);
    return result;
}

Value scalarOperation(spv::Op op, Value a, Value b, Value c) {
    using enum spv::Op;
    switch (op) {
        case OpCopyObject: return a;
        case OpConvertFToS: return floatToInt(a);
        case OpConvertFToU: return floatToUnsigned(a);
        case OpConvertSToF: return toFloat(a);
        case OpConvertUToF: return unsignedToFloat(a);

        case OpFNegate: return -a;
        case OpFAdd: return a + b;
        case OpFSub: return a - b;
        case OpFMul:
        case OpVectorTimesScalar:
        case OpMatrixTimesScalar: return a * b;
        case OpFDiv: return a / b;
        case OpFMod: return a - b * floor(a / b);
        case OpIsNan: return ~equal(a, a);
        case OpIsInf: return equal(abs(a), std::numeric_limits<float>::infinity());
        case OpFOrdEqual: return equal(a, b);
        case OpFOrdNotEqual:
        case OpFUnordNotEqual: return ~equal(a, b);
        case OpFOrdLessThan: return less(a, b);
        case OpFOrdGreaterThan: return less(b, a);
        case OpFOrdLessThanEqual: return lessEqual(a, b);
        case OpFOrdGreaterThanEqual: return lessEqual(b, a);

        case OpSNegate: return intSubtract(0, a);
        case OpIAdd: return intAdd(a, b);
        case OpISub: return intSubtract(a, b);
        case OpIMul: return intMultiply(a, b);
        case OpSDiv: return intDivide(a, b);
        case OpUDiv: return unsignedDivide(a, b);
        // GLSL leaves negative operands undefined, and drivers give C's remainder.
        case OpSMod: return intSubtract(a, intMultiply(intDivide(a, b), b));
        case OpUMod: return intSubtract(a, intMultiply(unsignedDivide(a, b), b));
        case OpIEqual: return intEqual(a, b);
        case OpINotEqual: return ~intEqual(a, b);
        case OpSLessThan: return intLess(a, b);
        case OpSGreaterThan: return intLess(b, a);
        case OpSLessThanEqual: return ~intLess(b, a);
        case OpSGreaterThanEqual: return ~intLess(a, b);
        case OpULessThan: return unsignedLess(a, b);
        case OpUGreaterThan: return unsignedLess(b, a);
        case OpULessThanEqual: return ~unsignedLess(b, a);
        case OpUGreaterThanEqual: return ~unsignedLess(a, b);
        case OpShiftLeftLogical: return apply(Op::ShiftLeft, a, b & 31);
        case OpShiftRightArithmetic: return apply(Op::ShiftRight, a, b & 31);
        case OpShiftRightLogical: return apply(Op::ShiftRightUnsigned, a, b & 31);

        case OpNot:
        case OpLogicalNot: return ~a;
        case OpBitwiseAnd:
        case OpLogicalAnd: return a & b;
        case OpBitwiseOr:
        case OpLogicalOr: return a | b;
        case OpBitwiseXor:
        case OpLogicalNotEqual: return a ^ b;
        case OpLogicalEqual: return ~(a ^ b);
        case OpSelect: return select(a, b, c);

        case OpDPdx: return derivative(Op::DerivativeX, a);
        case OpDPdy: return derivative(Op::DerivativeY, a);
        case OpFwidth: return abs(derivative(Op::DerivativeX, a)) + abs(derivative(Op::DerivativeY, a));
        default: throw Refusal(fmt::format("SPIR-V operation {} is not supported", static_cast<uint32_t>(op)));
    }
}

Value unsignedMin(Value a, Value b) { return select(unsignedLess(a, b), a, b); }
Value unsignedMax(Value a, Value b) { return select(unsignedLess(a, b), b, a); }

Value scalarFunction(GLSLstd450 function, Value a, Value b, Value c) {
    constexpr float kDegree = std::numbers::pi_v<float> / 180;
    switch (function) {
        case GLSLstd450Round:
        case GLSLstd450RoundEven: return round(a);
        case GLSLstd450Trunc: return trunc(a);
        case GLSLstd450Floor: return floor(a);
        case GLSLstd450Ceil: return ceil(a);
        case GLSLstd450Fract: return fract(a);
        case GLSLstd450FAbs: return abs(a);
        case GLSLstd450SAbs: return intAbs(a);
        case GLSLstd450FSign: return sign(a);
        case GLSLstd450SSign: return intClamp(a, -1, 1);
        case GLSLstd450Radians: return a * kDegree;
        case GLSLstd450Degrees: return a * (1 / kDegree);
        case GLSLstd450Sin: return sin(a);
        case GLSLstd450Cos: return cos(a);
        case GLSLstd450Tan: return sin(a) / cos(a);
        case GLSLstd450Asin: return atan2(a, sqrt(max((1.0f - a) * (1.0f + a), 0.0f)));
        case GLSLstd450Acos: return atan2(sqrt(max((1.0f - a) * (1.0f + a), 0.0f)), a);
        case GLSLstd450Atan: return atan2(a, 1.0f);
        case GLSLstd450Atan2: return atan2(a, b);
        case GLSLstd450Sinh: return (exp(a) - exp(-a)) * 0.5f;
        case GLSLstd450Cosh: return (exp(a) + exp(-a)) * 0.5f;
        case GLSLstd450Tanh: return 1.0f - 2.0f / (exp(2.0f * a) + 1.0f);
        case GLSLstd450Asinh: return sign(a) * log(abs(a) + sqrt(a * a + 1.0f));
        case GLSLstd450Acosh: return log(a + sqrt(a * a - 1.0f));
        case GLSLstd450Atanh: return 0.5f * log((1.0f + a) / (1.0f - a));
        case GLSLstd450Pow: return pow(a, b);
        case GLSLstd450Exp: return exp(a);
        case GLSLstd450Log: return log(a);
        case GLSLstd450Exp2: return exp2(a);
        case GLSLstd450Log2: return log2(a);
        case GLSLstd450Sqrt: return sqrt(a);
        case GLSLstd450InverseSqrt: return inverseSqrt(a);
        // A constant goes second, where it wins over NaN, as it does on graphics cards.
        case GLSLstd450FMin: return a.isConstant() ? min(b, a) : min(a, b);
        case GLSLstd450FMax: return a.isConstant() ? max(b, a) : max(a, b);
        case GLSLstd450SMin: return apply(Op::IntMin, a, b);
        case GLSLstd450SMax: return apply(Op::IntMax, a, b);
        case GLSLstd450UMin: return unsignedMin(a, b);
        case GLSLstd450UMax: return unsignedMax(a, b);
        case GLSLstd450FClamp: return clamp(a, b, c);
        case GLSLstd450SClamp: return intClamp(a, b, c);
        case GLSLstd450UClamp: return unsignedMin(unsignedMax(a, b), c);
        case GLSLstd450FMix: return mix(a, b, c);
        case GLSLstd450Step: return select(less(b, a), 0.0f, 1.0f);
        case GLSLstd450SmoothStep: return smoothstep(a, b, c);
        default: throw Refusal(fmt::format("GLSL.std.450 function {} is not supported", static_cast<int>(function)));
    }
}

}  // namespace

Value derivative(Op direction, Value value, uint32_t immediate) {
    return value.isConstant() ? Value(0.0f) : value.builder()->emit(direction, {value}, immediate);
}

Values computeOperation(spv::Op op, const Type& resultType, const Type& firstType, std::span<const Values> operands) {
    using enum spv::Op;
    const Values& a = operands[0];
    const auto reduce = [&](Op primitive) {
        Value result = a[0];
        for (const Value component : a) result = apply(primitive, result, component);
        return Values{result};
    };
    switch (op) {
        case OpAny: return reduce(Op::Or);
        case OpAll: return reduce(Op::And);
        case OpDot: return {dot(a, operands[1])};
        case OpTranspose: return transposed(a, firstType.count);
        case OpOuterProduct: return product(a, operands[1], 1);
        case OpVectorTimesMatrix:
        case OpMatrixTimesVector:
        case OpMatrixTimesMatrix: return product(a, operands[1], firstType.count);
        case OpBitcast:
            if (firstType.scalar != Variable::Type::Float || resultType.scalar == Variable::Type::Float) return a;
            return eachComponent(operands, [](Value x, Value, Value) { return select(equal(x, x), x, 0x7fc00000); });
        default:
            return eachComponent(operands, [&](Value x, Value y, Value z) { return scalarOperation(op, x, y, z); });
    }
}

Values computeFunction(GLSLstd450 function, const Type& firstType, std::span<const Values> operands) {
    const Values &a = operands[0], &b = operands[std::min<size_t>(1, operands.size() - 1)], &c = operands.back();
    switch (function) {
        case GLSLstd450Determinant: return {determinant(a, firstType.count)};
        case GLSLstd450MatrixInverse: return inverse(a, firstType.count);
        case GLSLstd450Length: return {length(a)};
        case GLSLstd450Distance: return {length(difference(a, b))};
        case GLSLstd450Normalize: return scaled(a, 1.0f / length(a));
        case GLSLstd450Cross: return {a[1] * b[2] - a[2] * b[1], a[2] * b[0] - a[0] * b[2], a[0] * b[1] - a[1] * b[0]};
        case GLSLstd450FaceForward: return scaled(a, select(less(dot(c, b), 0.0f), 1.0f, -1.0f));
        case GLSLstd450Reflect: return difference(a, scaled(b, 2.0f * dot(b, a)));
        case GLSLstd450Refract: return refract(a, b, c[0]);
        case GLSLstd450Modf:
        case GLSLstd450ModfStruct: {
            const Values whole = computeFunction(GLSLstd450Trunc, firstType, operands.first(1));
            Values both = difference(a, whole);
            both.insert(both.end(), whole.begin(), whole.end());
            return both;
        }
        default:
            return eachComponent(operands,
                                 [&](Value x, Value y, Value z) { return scalarFunction(function, x, y, z); });
    }
}

}  // namespace dailies::raster::compiler
