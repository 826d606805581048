// Image pixels to a point.
#pragma once

#include "dailies/base/context.h"

namespace dailies {

/// One to a context. The Director sets it.
struct ContentScale {
    float factor = 1;
};

inline float contentScale() { return service<ContentScale>().factor; }

}  // namespace dailies
