// Owning handles for libdeflate.
#pragma once

#include <libdeflate.h>

#include <memory>

namespace dailies::formats {

using Compressor = std::unique_ptr<libdeflate_compressor, decltype(&libdeflate_free_compressor)>;
using Decompressor = std::unique_ptr<libdeflate_decompressor, decltype(&libdeflate_free_decompressor)>;

/// Levels run from 1, the quickest, to 12.
inline Compressor newCompressor(int level) { return {libdeflate_alloc_compressor(level), libdeflate_free_compressor}; }
inline Decompressor newDecompressor() { return {libdeflate_alloc_decompressor(), libdeflate_free_decompressor}; }

}  // namespace dailies::formats
