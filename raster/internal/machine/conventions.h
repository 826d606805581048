// What compiled code and the rasterizer agree on: operands, inputs, outputs and the layout of a draw's table.
#pragma once

#include <cstdint>
#include <span>

#include "dailies/raster/program.h"

namespace dailies::raster {

constexpr bool isSource(Op op) { return op <= Op::Input; }
constexpr bool isPrimitive(Op op) { return op >= Op::Copy && op <= Op::Select; }
constexpr bool isSample(Op op) { return op == Op::Sample || op == Op::SampleNearest; }
constexpr bool opensRegion(Op op) { return op == Op::Guard || op == Op::Loop; }
constexpr bool closesRegion(Op op) { return op == Op::EndGuard || op == Op::Repeat; }
constexpr bool givesValue(Op op) { return op < Op::Guard || op == Op::Carried; }

constexpr size_t operandCount(Op op) {
    if (isSource(op) || op == Op::EndGuard || op == Op::Loop) return 0;
    if (isSample(op)) return 4;
    if (op == Op::Select) return 3;
    return (op >= Op::Add && op < Op::Select) || op == Op::ShadowTest || op == Op::Carry ? 2 : 1;
}

inline std::span<const ValueId> operandsOf(const Instruction& instruction) {
    return std::span(instruction.operands).first(operandCount(instruction.op));
}

enum InputId : uint32_t {
    kInputActive,  ///< The mask of the lanes that hold a vertex or a fragment.
    kInputVertexIndex,
    kInputPixelX,  ///< Of its centre.
    kInputPixelY,
    kInputFacesFront,
    kFirstUserInput,  ///< The varyings, or four components for each attribute slot.
};

/// An input is taken at the lane's own pixel, or at another of its 2x2 square: bit 0 of this number crosses to the
/// other column, and bit 1 to the other row. It lies above the InputId in the immediate.
using Neighbour = uint32_t;
inline constexpr Neighbour kNeighbourCount = 4;
inline constexpr int kNeighbourShift = 24;

/// The immediate of a Sample holds its unit, and flags above that.
inline constexpr uint32_t kSampleUnitMask = 255;
inline constexpr uint32_t kSampleOnlyAlpha = 256;  ///< The other three bytes are not read.
inline constexpr uint32_t kSampleIsLocated = 512;  ///< Its operands are the offset and the two weights of a Tap.

/// The immediate of a derivative that may be taken towards the neighbour, whichever side that is on.
inline constexpr uint32_t kDerivativeOfEitherSign = 1;

enum OutputId : uint32_t {
    kOutputFirstComponent = 0,  ///< Of the four of the position or the colour.
    kOutputIsEndless = 4,       ///< Only for code with loops.
    kOutputIsKept,              ///< Only for code that discards.
    kOutputDepth,
    kFirstVaryingOutput,
};

/// Where things lie among the words that are the same for a whole draw. The material's uniforms come first.
class TableLayout {
public:
    enum UnitField : uint32_t { kWidth, kHeight, kPitch, kUnitFieldCount };  ///< The sides are floats.

    explicit TableLayout(const Program& program)
        : _uniformCount(static_cast<uint32_t>(program.initialUniforms.size())), _unitCount(program.samplerCount) {}

    uint32_t depthAtNearPlane() const { return _uniformCount; }
    uint32_t depthAtFarPlane() const { return _uniformCount + 1; }
    uint32_t unitField(uint32_t unit, UnitField field) const {
        return _uniformCount + 2 + unit * kUnitFieldCount + field;
    }
    uint32_t constantArrays() const { return unitField(_unitCount, kWidth); }

private:
    uint32_t _uniformCount, _unitCount;
};

}  // namespace dailies::raster
