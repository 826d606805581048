#include "dailies/formats/compression.h"

#include <fmt/core.h>
#include <zstd.h>
#include <zstd_errors.h>

#include <algorithm>
#include <array>

#include "dailies/base/shared/text.h"
#include "dailies/formats/internal/bytes.h"
#include "dailies/formats/internal/deferred.h"
#include "dailies/formats/internal/deflate.h"

namespace dailies::formats {
namespace {

DAILIES_DEFER(Codecs, ZSTD_decompress);
DAILIES_DEFER(Codecs, ZSTD_getErrorCode);
DAILIES_DEFER(Codecs, ZSTD_isError);

constexpr std::string_view kBase64Digits = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";

constexpr auto kBase64Values = [] {
    std::array<int8_t, 256> values{};
    values.fill(-1);
    for (size_t i = 0; i < kBase64Digits.size(); ++i) values[kBase64Digits[i]] = static_cast<int8_t>(i);
    return values;
}();

/// Offers `expand` ever larger buffers until it returns how much of one it filled.
template <class Expand>
std::string expandWithin(size_t limit, size_t compressedSize, const Location& where, Expand expand) {
    for (size_t room = compressedSize * 8 + 65536;; room *= 4) {
        room = std::min(room, limit);
        const auto buffer = std::make_unique_for_overwrite<char[]>(room);
        if (const std::optional<size_t> size = expand(buffer.get(), room)) return {buffer.get(), *size};
        if (room == limit) throw InputError(where, "compressed data expands to more than " + counted(limit, "byte"));
    }
}

}  // namespace

bool isGzip(std::string_view bytes) { return bytes.starts_with("\x1F\x8B"); }

std::string inflate(std::string_view bytes, const Location& where, size_t limit) {
    const Decompressor decompressor = newDecompressor();
    const auto decompress = isGzip(bytes) ? libdeflate_gzip_decompress : libdeflate_zlib_decompress;
    return expandWithin(limit, bytes.size(), where, [&](char* buffer, size_t room) -> std::optional<size_t> {
        size_t size = 0;
        const auto result = decompress(decompressor.get(), bytes.data(), bytes.size(), buffer, room, &size);
        if (result == LIBDEFLATE_INSUFFICIENT_SPACE) return std::nullopt;
        if (result != LIBDEFLATE_SUCCESS)
            throw InputError(where, fmt::format("{} data is damaged or cut short", isGzip(bytes) ? "gzip" : "zlib"));
        return size;
    });
}

std::string inflateBare(std::string_view bytes, size_t size, const Location& where) {
    constexpr size_t kBestRatio = 1032;  // Of any deflated data, so that a false size costs no memory.
    std::string result(std::min(size, kBestRatio * bytes.size()), '\0');
    if (result.size() != size || libdeflate_deflate_decompress(newDecompressor().get(), bytes.data(), bytes.size(),
                                                               result.data(), size, nullptr) != LIBDEFLATE_SUCCESS)
        throw InputError(where, "deflated data is damaged or cut short");
    return result;
}

std::string decompressZstd(std::string_view bytes, const Location& where, size_t limit) {
    return expandWithin(limit, bytes.size(), where, [&](char* buffer, size_t room) -> std::optional<size_t> {
        const size_t result = ZSTD_decompress(buffer, room, bytes.data(), bytes.size());
        if (ZSTD_getErrorCode(result) == ZSTD_error_dstSize_tooSmall) return std::nullopt;
        if (ZSTD_isError(result)) throw InputError(where, "zstd data is damaged or cut short");
        return result;
    });
}

std::string deflate(std::string_view bytes) {
    const Compressor compressor = newCompressor(6);
    std::string stream(libdeflate_zlib_compress_bound(compressor.get(), bytes.size()), '\0');
    stream.resize(libdeflate_zlib_compress(compressor.get(), bytes.data(), bytes.size(), stream.data(), stream.size()));
    return stream;
}

std::string decodeBase64(std::string_view text, const Location& where) {
    std::string bytes;
    bytes.reserve(text.size() / 4 * 3);
    uint32_t bits = 0;
    int pending = 0;
    for (const char& digit : text) {
        const int8_t value = kBase64Values[static_cast<uint8_t>(digit)];
        if (value >= 0) {
            bits = bits << 6 | value;
            pending += 6;
            if (pending >= 8) bytes += static_cast<char>(bits >> (pending -= 8));
        } else if (digit == '=') {
            pending = 0;
        } else if (kWhitespace.find(digit) == std::string_view::npos) {
            throw InputError(where, fmt::format("{} cannot appear in base64 data", quote({&digit, 1})));
        }
    }
    return bytes;
}

std::string encodeBase64(std::string_view bytes) {
    std::string text;
    text.reserve(bytes.size() / 3 * 4 + 4);
    for (size_t start = 0; start < bytes.size(); start += 3) {
        const size_t count = std::min<size_t>(3, bytes.size() - start);
        uint32_t bits = 0;
        for (size_t i = 0; i < count; ++i) bits |= bytePointer(bytes)[start + i] << (16 - 8 * i);
        for (size_t i = 0; i < 4; ++i) text += i <= count ? kBase64Digits[bits >> (18 - 6 * i) & 63] : '=';
    }
    return text;
}

}  // namespace dailies::formats
