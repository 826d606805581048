// A fingerprint of what properties cannot describe: a DrawNode's shapes, a map's tiles, the places of particles.
#pragma once

#include <string_view>

namespace dailies::golden {

struct Snapshot;

/// The property that holds it. It follows from many others, so it is a symptom and never a cause.
inline constexpr std::string_view kGeometry = "geometry";

/// Gives that property to each node of the trace that draws vertices of its own making.
void traceGeometry(Snapshot& snapshot);

}  // namespace dailies::golden
