#include "dailies/formats/model/model_material.h"

#include <algorithm>

#include "dailies/math/functions.h"

namespace dailies::formats {

float encodeSrgb(float linear) {
    if (linear >= 1) return 1;
    return linear > 0.0031308F ? 1.055F * math::pow(linear, 1 / 2.4F) - 0.055F : std::max(12.92F * linear, 0.0F);
}

float decodeSrgb(float encoded) {
    return encoded > 0.04045F ? math::pow((encoded + 0.055F) / 1.055F, 2.4F) : encoded / 12.92F;
}

}  // namespace dailies::formats
