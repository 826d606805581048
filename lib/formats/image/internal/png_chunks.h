// The chunks that a PNG file is a list of.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace dailies::formats {

struct PngChunk {
    std::string_view type, data;
    std::string_view whole;  ///< With its length and checksum.

    bool isIntact() const;
};

/// Stops at IEND, or at a chunk that is cut short.
std::vector<PngChunk> pngChunksOf(std::string_view file);

std::string makePngChunk(std::string_view type, std::string_view data);

}  // namespace dailies::formats
