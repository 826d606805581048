// A fingerprint of what properties cannot describe: a DrawNode's shapes, a map's tiles, the places of particles.
#pragma once

#include <string_view>

namespace dailies::golden {

struct Snapshot;

/// The property that holds it.
inline constexpr std::string_view kGeometry = "geometry";
/// Where not all vertices are white: what `geometry` would be if they were, and the colours that they have.
inline constexpr std::string_view kShape = "shape", kColours = "vertexColors";

/// These properties follow from many others, so a change in one is a symptom and never a cause.
inline bool isFingerprint(std::string_view property) {
    return property == kGeometry || property == kShape || property == kColours;
}

/// Gives those properties to each node of the trace that draws vertices of its own making.
void traceGeometry(Snapshot& snapshot);

}  // namespace dailies::golden
