// How OGRE's binary meshes and skeletons begin.
#pragma once

#include <algorithm>
#include <span>
#include <string>
#include <string_view>

#include "dailies/base/shared/text.h"
#include "dailies/formats/internal/binary_cursor.h"

namespace dailies::formats {

/// In either byte order. Such a file never starts as XML does.
inline bool hasOgreHeader(std::string_view bytes) {
    return bytes.starts_with(std::string_view("\x00\x10", 2)) || bytes.starts_with(std::string_view("\x10\x00", 2));
}

/// Sets the cursor's byte order, and gives the version, which must be one of `versions`, the latest first.
inline std::string readOgreHeader(BinaryCursor& in, std::string_view kind, std::span<const std::string_view> versions) {
    in.setSwapsBytes(in.read<uint16_t>() != 0x1000);
    std::string version = in.readLine();
    if (std::ranges::count(versions, version) == 0) {
        throw InputError({in.file()}, fmt::format("the format is {}, and only {} versions {} to {} can be read",
                                                  quote(version), kind, versions.back(), versions.front()));
    }
    return version;
}

}  // namespace dailies::formats
