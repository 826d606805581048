// For code that is written once for lanes of every width. It gets scalar lanes, unless it is included by the kernels.
#pragma once

#ifndef DAILIES_VECTOR_LANES
#include "dailies/raster/internal/lanes/scalar.h"
#endif
