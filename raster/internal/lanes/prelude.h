// What the *-inl.h files use. They are included inside a namespace, so they cannot include it themselves.
#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <numeric>
#include <span>

#include "dailies/raster/internal/setup/assembler.h"
#include "dailies/raster/internal/setup/batch.h"
#include "dailies/raster/internal/shading/programs.h"
#include "dailies/raster/internal/surface.h"
#include "dailies/raster/internal/texture_storage.h"

/// For functions that take or give several vectors, which a call would pass through memory.
#define DAILIES_INLINE [[gnu::always_inline]] inline
