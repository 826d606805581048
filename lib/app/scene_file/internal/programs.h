// A node's program and uniforms in scene files.
#pragma once

#include <string>

#include "dailies/app/scene_file/shared/class_table.h"

namespace cocos2d {
class Node;
class TextureCube;
}  // namespace cocos2d

namespace dailies::app {

/// Adds the keys `program` and `uniforms`.
void addProgramKeys(ClassBuilder<cocos2d::Node>& node);

/// The names of six image files, in the order +x, -x, +y, -y, +z, -z.
template <>
struct Codec<cocos2d::TextureCube*> {
    static cocos2d::TextureCube* read(const Field& field);
    static std::string schema() {
        return R"({"type": "array", "items": {"type": "string"}, "minItems": 6, "maxItems": 6})";
    }
};

}  // namespace dailies::app
