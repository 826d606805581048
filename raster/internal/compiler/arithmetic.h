// SPIR-V's operations on numbers, vectors and matrices, as primitives.
#pragma once

#include <spirv/unified1/GLSL.std.450.h>
#include <span>

#include "dailies/raster/internal/compiler/builder.h"
#include "dailies/raster/internal/compiler/spirv.h"

namespace dailies::raster::compiler {

/// These throw Refusal for an operation that they do not know.
Values computeOperation(spv::Op op, const Type& resultType, const Type& firstType, std::span<const Values> operands);
Values computeFunction(GLSLstd450 function, const Type& firstType, std::span<const Values> operands);

/// The derivative of a constant is zero.
Value derivative(Op direction, Value value, uint32_t immediate = 0);

}  // namespace dailies::raster::compiler
