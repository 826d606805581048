// Scene files (NAME.scene.json) from C++, and the table of classes behind them.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace cocos2d {
class Node;
class Scene;
}  // namespace cocos2d

namespace dailies::app {

/// Builds a file's scene, autoreleased, for the view that the Director has. The file's settings and
/// timeline are left alone; `Playback` runs those too. Throws InputError.
cocos2d::Scene* loadScene(const std::string& path);

/// The JSON Schema of scene files.
std::string sceneFileSchema();

/// A node in the words of a scene file. The text is not escaped, and the views last as long as the program.
struct NodeDescription {
    struct Property {
        std::string_view name;
        std::string value;
    };

    std::string_view type;             ///< The nearest class that the table knows.
    std::vector<Property> properties;  ///< Those that differ from that class's defaults.
};

NodeDescription describe(cocos2d::Node& node);
/// Just the `type` of that, which costs far less.
std::string_view classNameOf(cocos2d::Node& node);

/// What a property is when `describe` leaves it out; empty if the type has no such property.
std::string defaultValueOf(std::string_view type, std::string_view property);

}  // namespace dailies::app
