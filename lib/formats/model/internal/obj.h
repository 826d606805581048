// The parts of the reader of Wavefront's OBJ and MTL files. All throw InputError.
#pragma once

#include <string>
#include <vector>

#include "dailies/formats/model/model.h"
#include "dailies/formats/model/shared/vertex_arrays.h"

namespace dailies::formats::obj {

struct NamedMaterial {
    std::string name;
    ModelMaterial material;
    std::optional<ModelTexture> alphaMap;
};

/// In the file's order.
std::vector<NamedMaterial> readMaterialLibrary(const std::string& path);

inline constexpr int kAbsent = -1;

/// Indices into a Document's values.
struct Corner {
    int position = 0, coordinate = kAbsent, normal = kAbsent;

    bool operator==(const Corner&) const = default;
};
using Corners = std::vector<Corner>;

struct Face {
    uint32_t cornerCount = 0;
    int material = kAbsent;  ///< Among the Document's.
    uint32_t smoothing = 0;  ///< Its smoothing group; 0 for none.
};

/// An object or group.
struct Group {
    std::string name;
    std::vector<Face> faces;
    Corners faceCorners;  ///< Those of each face in turn.
    Corners segments, points;
};

/// What an OBJ file says. Every index in it is valid.
struct Document {
    Attribute positions, coordinates, normals;
    Attribute colors;  ///< Empty, or one for each position.
    std::vector<Group> groups;
    std::vector<std::string> materials;  ///< The names that are used.
    std::vector<std::string> libraries;  ///< What follows each `mtllib`.
    bool hasCurves = false;
};

Document readDocument(const std::string& path);

}  // namespace dailies::formats::obj
