// OGRE's meshes: binary, of versions 1.30 to 1.100 in either byte order, or XML.
#pragma once

#include <map>
#include <memory>
#include <string>
#include <vector>

#include "dailies/formats/model/mesh.h"
#include "dailies/formats/model/skinning.h"
#include "dailies/formats/ogre/detail_levels.h"

namespace dailies::formats {

/// Its parts store their tangents, their binormals, and coordinate sets of more than two numbers.
struct OgreMesh : Mesh {
    std::string skeleton;  ///< The name of its file; empty if it has none.
    std::map<const raster::Geometry*, SkinWeights> skins;
    bool hasVertexAnimations = false;            ///< Of morphs or poses, which are not read.
    std::shared_ptr<const DetailLevels> detail;  ///< Null if it has no levels of detail.

    /// With its vertices moved by `palette`, which has a matrix for each bone. Its bounds stay as they are.
    Mesh posed(const std::vector<raster::Matrix>& palette) const;
};

/// `path` is what errors call it. Throws InputError.
OgreMesh parseOgreMesh(std::string bytes, const std::string& path);

}  // namespace dailies::formats
