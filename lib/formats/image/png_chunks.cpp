#include "dailies/formats/image/internal/png_chunks.h"

#include <libdeflate.h>

#include "dailies/formats/image/internal/decoders.h"
#include "dailies/formats/internal/bytes.h"

namespace dailies::formats {

bool PngChunk::isIntact() const {
    return libdeflate_crc32(0, type.data(), type.size() + data.size()) == bigEndian32(whole, whole.size() - 4);
}

std::vector<PngChunk> pngChunksOf(std::string_view file) {
    constexpr size_t kFraming = 12;
    std::vector<PngChunk> chunks;
    file.remove_prefix(kPngSignature.size());
    while (file.size() >= kFraming && (chunks.empty() || chunks.back().type != "IEND")) {
        const size_t length = bigEndian32(file, 0);
        if (length > file.size() - kFraming) break;
        chunks.push_back({file.substr(4, 4), file.substr(8, length), file.substr(0, length + kFraming)});
        file.remove_prefix(length + kFraming);
    }
    return chunks;
}

std::string makePngChunk(std::string_view type, std::string_view data) {
    std::string chunk;
    appendBigEndian32(chunk, data.size());
    chunk.append(type).append(data);
    appendBigEndian32(chunk, libdeflate_crc32(0, chunk.data() + 4, chunk.size() - 4));
    return chunk;
}

}  // namespace dailies::formats
