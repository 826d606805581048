// cocos2d-x's model bundles: what a .c3b file holds in binary and a .c3t file in JSON.
#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "dailies/raster/geometry.h"

namespace dailies::formats {

struct Bundle {
    struct VertexAttribute {
        std::string name;
        size_t size = 0;  ///< In floats.
    };
    struct Triangles {
        std::string id;
        std::vector<uint32_t> indices;
    };
    struct VertexSet {
        std::vector<VertexAttribute> attributes;
        std::vector<float> values;  ///< Interleaved.
        std::vector<Triangles> parts;
    };
    struct Texture {
        std::string file, usage, wrapU, wrapV;
    };
    struct Joint {
        std::string bone;
        raster::Matrix inverseBind;
    };
    struct Part {
        std::string triangles, material;
        std::vector<Joint> joints;
    };
    struct Node {
        std::string name;
        std::optional<size_t> parent;  ///< An earlier node.
        bool bone = false;
        raster::Matrix transform = raster::kIdentity;
        std::vector<Part> parts;
    };

    int version = 0;  ///< 3 for "0.3".
    std::vector<VertexSet> vertexSets;
    std::map<std::string, std::vector<Texture>> materials;
    std::vector<Node> nodes;
    bool animated = false;
};

/// Reads either form, from version 0.3 on. Throws InputError.
Bundle parseBundle(std::string_view bytes, const std::string& path);

}  // namespace dailies::formats
