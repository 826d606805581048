// What the reference, the tiles and the Inspector share in drawing a list's samples.
//
// Primitives are set up once. For each sample they are then moved back by its offset, so that it lies where its pixel's
// centre did, and are drawn as usual.
#pragma once

#include <span>

#include "dailies/raster/internal/setup/batch.h"

namespace dailies::raster {

/// Never empty: a list without samples has one at the centre.
inline std::span<const SampleOffset> samplesOf(const DrawList& list) {
    static constexpr SampleOffset kCentre[1];
    return list.samples.empty() ? std::span<const SampleOffset>(kCentre) : list.samples;
}

/// The sprite moved so that the pixels' centres stand for `sample`.
Sprite spriteAt(SampleOffset sample, Sprite sprite, const DrawPlan& plan);

}  // namespace dailies::raster
