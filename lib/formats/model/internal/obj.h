// The parts of the reader of Wavefront's OBJ and MTL files. All throw InputError.
#pragma once

#include <string>
#include <vector>

#include "dailies/formats/model/model.h"

namespace dailies::formats::obj {

struct NamedMaterial {
    std::string name;
    ModelMaterial material;
};

/// In the file's order.
std::vector<NamedMaterial> readMaterialLibrary(const std::string& path);

/// An OBJ file in the one spelling that tinyobjloader reads rightly. By itself it would take 0 for whatever is not a
/// number, cut a material's name at a space, and drop or repeat lines and points.
struct PlainObj {
    std::string text;                    ///< Every index in it is valid, and `usemtl` gives one into `materials`.
    std::vector<std::string> materials;  ///< Those that are used.
    std::vector<std::string> libraries;  ///< What follows each `mtllib`.
    bool hasCurves = false;
};

PlainObj readPlainObj(const std::string& path, size_t mostCorners);

}  // namespace dailies::formats::obj
