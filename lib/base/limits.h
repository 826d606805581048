// The most that dailies accepts. Each is well above real use; past one, input is refused with an InputError.
#pragma once

#include <cstddef>
#include <cstdint>

namespace dailies::limits {

/// The longest side of a frame or texture, in pixels.
inline constexpr int kImageSide = 16384;
/// The pixels of one frame or texture: 8192 x 8192.
inline constexpr size_t kImagePixels = size_t{1} << 26;

/// The size of any one file.
inline constexpr size_t kFileBytes = size_t{512} << 20;
/// The size of a JSON or XML file, which takes many times as much once parsed.
inline constexpr size_t kDocumentBytes = size_t{64} << 20;
/// What one compressed stream may expand to.
inline constexpr size_t kDecompressedBytes = size_t{512} << 20;

/// The nodes that one file may describe.
inline constexpr size_t kNodes = 1'000'000;
/// How deep nodes may nest. A document may nest a little over twice as deep, as JSON needs two levels for each.
inline constexpr int kNesting = 500;
inline constexpr int kDocumentNesting = 2 * kNesting + 24;
/// How deep code may nest nodes. Visits recurse, and this many levels fit any usual stack.
inline constexpr int kTreeDepth = 5000;
/// How deep files may include one another.
inline constexpr int kIncludeDepth = 32;
/// The latest frame that can be asked for: more than four hours at 60 a second.
inline constexpr int kFrames = 1'000'000;

inline constexpr size_t kMapTiles = size_t{1} << 24;  ///< In one layer.
inline constexpr size_t kMeshVertices = size_t{1} << 24;
inline constexpr size_t kParticles = 1'000'000;  ///< In one system.
inline constexpr int kGridCells = 1 << 20;       ///< Of one grid effect.
/// The memory budget for all that a context's nodes generate: render targets, tiles, particles, text and so on.
inline constexpr size_t kGeneratedBytes = size_t{768} << 20;
/// How often a scene file may repeat an action, counting the repeats around it.
inline constexpr int kRepeats = 1'000'000;
/// The parts of a Sequence or Spawn in a scene file, counting those of the ones around it.
inline constexpr size_t kChainedActions = 5000;
/// The repeats times the chained actions. A repeat of instant actions plays them all in one frame.
inline constexpr int64_t kRepeatedActions = 100'000'000;
/// The events in one input file or timeline. A drag makes one for each of its frames.
inline constexpr size_t kInputEvents = 1'000'000;

}  // namespace dailies::limits
