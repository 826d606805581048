// What most of the *-inl.h files use, with lanes of any width.
#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <concepts>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <numeric>
#include <optional>
#include <span>
#include <tuple>
#include <type_traits>
#include <utility>

#include "dailies/raster/internal/setup/assembler.h"
#include "dailies/raster/internal/setup/batch.h"
#include "dailies/raster/internal/setup/gradient.h"
#include "dailies/raster/internal/target_memory.h"
#include "dailies/raster/internal/texture_storage.h"

/// For functions that take or give several vectors, which a call would pass through memory.
#define DAILIES_INLINE [[gnu::always_inline]] inline
#define DAILIES_INLINE_LAMBDA __attribute__((always_inline))
/// For a loop that is better off with all the registers to itself.
#define DAILIES_OUTLINED_LAMBDA __attribute__((noinline))
