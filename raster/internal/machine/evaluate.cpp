#include "dailies/raster/internal/machine/evaluate.h"

#include "dailies/raster/internal/lanes/primitives-inl.h"
#include "dailies/raster/internal/lanes/scalar.h"

namespace dailies::raster {

uint32_t evaluate(Op primitive, uint32_t a, uint32_t b, uint32_t c) {
    return scalar::withPrimitive(primitive, [&](const auto& function) {
        return function(static_cast<int32_t>(a), static_cast<int32_t>(b), static_cast<int32_t>(c));
    });
}

}  // namespace dailies::raster
