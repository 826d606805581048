// The content scale factor: the number of image pixels in one point.
#pragma once

#include "dailies/base/context.h"

namespace dailies {

/// Each context has one, which the Director sets.
struct ContentScale {
    float factor = 1;
};

inline float contentScale() { return service<ContentScale>().factor; }

}  // namespace dailies
