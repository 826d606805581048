#include "dailies/formats/zip_archive.h"

#include <algorithm>

#include "dailies/base/shared/text.h"
#include "dailies/formats/compression.h"
#include "dailies/formats/internal/binary_cursor.h"
#include "dailies/formats/internal/deflate.h"

namespace dailies::formats {
namespace {

void expectZipRecord(BinaryCursor& cursor, std::string_view signature, const char* record) {
    if (cursor.take(signature.size()) != signature) cursor.fail(fmt::format("the ZIP archive's {} is damaged", record));
}

struct ZipDirectory {
    uint64_t count = 0, offset = 0;
    uint64_t lead = 0;  ///< What was put before the archive, such as a program that unpacks it. Offsets leave it out.
};

ZipDirectory findZipDirectory(std::string_view bytes, BinaryCursor& cursor) {
    constexpr size_t kEndSize = 22, kLocatorSize = 20;
    const size_t end =
        bytes.size() < kEndSize ? std::string_view::npos : bytes.rfind("PK\5\6", bytes.size() - kEndSize);
    if (end == std::string_view::npos) throw InputError({cursor.file()}, "is not a ZIP archive, or is cut short");

    if (end >= kLocatorSize && bytes.substr(end - kLocatorSize).starts_with("PK\6\7")) {
        cursor.seek(end - kLocatorSize + 8);
        cursor.seek(cursor.read<uint64_t>());
        expectZipRecord(cursor, "PK\6\6", "ZIP64 directory");
        cursor.take(28);  // The record's size, versions and disks.
        const auto [count, size, offset] = cursor.readArray<uint64_t, 3>();
        return {count, offset};
    }
    cursor.seek(end + 10);
    const auto count = cursor.read<uint16_t>();
    const auto [size, offset] = cursor.readArray<uint32_t, 2>();
    return {count, offset, end - std::min<uint64_t>(end, uint64_t{size} + offset)};
}

/// Each number that did not fit its field is among the extras.
void readZip64Numbers(BinaryCursor extras, ZipArchive::Entry& entry) {
    constexpr uint16_t kZip64 = 1;
    while (extras.remaining() >= 4) {
        const auto [id, size] = extras.readArray<uint16_t, 2>();
        if (id != kZip64) {
            extras.take(std::min<size_t>(size, extras.remaining()));
            continue;
        }
        for (uint64_t* number : {&entry.size, &entry.storedSize, &entry.offset})
            if (*number == UINT32_MAX) *number = extras.read<uint64_t>();
        return;
    }
}

ZipArchive::Entry readZipEntry(BinaryCursor& cursor) {
    expectZipRecord(cursor, "PK\1\2", "directory");
    const auto [madeBy, needs, flags, method, time, date] = cursor.readArray<uint16_t, 6>();
    const auto [checksum, storedSize, size] = cursor.readArray<uint32_t, 3>();
    const auto [nameSize, extrasSize, commentSize, disk, internalAttributes] = cursor.readArray<uint16_t, 5>();
    const auto [externalAttributes, offset] = cursor.readArray<uint32_t, 2>();
    ZipArchive::Entry entry{std::string(cursor.take(nameSize)), flags, method, checksum, size, storedSize, offset};
    std::ranges::replace(entry.name, '\\', '/');  // Some archivers on Windows write these.
    readZip64Numbers({cursor.take(extrasSize), cursor.file()}, entry);
    cursor.take(commentSize);
    return entry;
}

}  // namespace

ZipArchive::ZipArchive(std::string bytes, std::string file) : _bytes(std::move(bytes)), _file(std::move(file)) {
    BinaryCursor cursor(_bytes, _file);
    const ZipDirectory directory = findZipDirectory(_bytes, cursor);
    cursor.seek(directory.lead + directory.offset);
    while (_entries.size() < directory.count) _entries.emplace_back(readZipEntry(cursor)).offset += directory.lead;
}

std::string ZipArchive::extract(const Entry& entry) const {
    constexpr uint16_t kEncrypted = 1, kStored = 0, kDeflated = 8;
    const Location where{fmt::format("{}/{}", _file, printable(entry.name))};
    if ((entry.flags & kEncrypted) != 0) throw InputError(where, "encrypted ZIP entries are not supported");
    if (entry.method != kStored && entry.method != kDeflated)
        throw InputError(where,
                         fmt::format("the ZIP compression method {} is not supported; use deflate", entry.method));
    if (entry.size > limits::kDecompressedBytes)
        throw InputError(where, fmt::format("is larger than the limit of {} MiB", limits::kDecompressedBytes >> 20));

    BinaryCursor cursor(_bytes, _file);
    cursor.seek(entry.offset);
    expectZipRecord(cursor, "PK\3\4", "entry");
    cursor.take(22);  // What the directory says too.
    const auto [nameSize, extrasSize] = cursor.readArray<uint16_t, 2>();
    cursor.take(nameSize + extrasSize);
    const std::string_view stored = cursor.take(entry.storedSize);

    std::string contents = entry.method == kStored ? std::string(stored) : inflateBare(stored, entry.size, where);
    if (libdeflate_crc32(0, contents.data(), contents.size()) != entry.checksum)
        throw InputError(where, "is damaged: its checksum is wrong");
    return contents;
}

}  // namespace dailies::formats
