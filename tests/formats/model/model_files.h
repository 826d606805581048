// Helpers for tests that write model files.
#pragma once

#include <gmock/gmock.h>

#include <algorithm>
#include <bit>
#include <string>

#include "dailies/formats/model/model.h"
#include "formats/failure.h"
#include "support/temp_folder.h"

namespace dailies::tests {

using raster::Float2;
using raster::Float3;
using testing::ElementsAre;
using testing::HasSubstr;

/// The bytes of some numbers, in this machine's order or the other.
template <class T>
std::string packed(std::initializer_list<T> values, bool swapped = false) {
    std::string bytes;
    for (const T value : values) {
        auto one = std::bit_cast<std::array<char, sizeof(T)>>(value);
        if (swapped) std::ranges::reverse(one);
        bytes.append(one.begin(), one.end());
    }
    return bytes;
}

inline auto near(const Float3& expected) { return testing::Pointwise(testing::FloatNear(1e-4F), expected); }

/// Of each corner of each primitive.
inline std::vector<Float3> positionsOf(const formats::MeshPart& part) {
    const size_t corners = part.topology == raster::Topology::Triangles ? 3
                           : part.topology == raster::Topology::Lines   ? 2
                                                                        : 1;
    std::vector<Float3> positions;
    for (size_t i = 0; i < corners * part.primitiveCount; ++i)
        positions.push_back(part.geometry->vertices.at(part.geometry->indices.at(part.first + i)).position);
    return positions;
}

/// Every shorter file must be refused, and every file with one byte changed refused or read whole.
template <class ReadParts>
void expectSafeWhenDamaged(const std::string& bytes, const std::string& name, ReadParts readParts) {
    const TempFolder folder;
    const auto readAs = [&](const std::string& contents) {
        // Replacing a file makes some file systems wait for the disk.
        std::filesystem::remove(folder / name);
        return readParts(folder.write(name, contents));
    };
    for (size_t size = 0; size < bytes.size(); ++size)
        EXPECT_THAT(failureOf([&] { readAs(bytes.substr(0, size)); }), HasSubstr(name)) << size;
    for (size_t at = 0; at < bytes.size(); ++at) {
        std::string damaged = bytes;
        damaged[at] = static_cast<char>(damaged[at] ^ (at % 2 == 0 ? 0xff : 0x01));
        failureOf([&] {
            for (const formats::MeshPart& part : readAs(damaged)) EXPECT_NO_THROW(positionsOf(part)) << at;
        });
    }
}

inline std::vector<formats::MeshPart> partsOfModel(const std::string& path) {
    std::vector<formats::MeshPart> parts;
    for (const auto& mesh : formats::readModel(path).meshes)
        parts.insert(parts.end(), mesh->parts.begin(), mesh->parts.end());
    return parts;
}

}  // namespace dailies::tests
