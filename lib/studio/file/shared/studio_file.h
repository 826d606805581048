// A .csb file, verified, and told in the words of a scene file.
#pragma once

#include <memory>
#include <nlohmann/json.hpp>
#include <string>
#include <vector>

#include "dailies/studio/timeline/action_timeline.h"

namespace dailies::studio {

/// One node of the file's tree.
struct NodeRecord {
    /// A node of a scene file, without its children. Enumerators are numbers.
    nlohmann::json keys;
    std::string customClass;
    /// For a project node: the file whose root it is, and the speed of that file's animation.
    std::string project;
    float innerSpeed = 0;
    std::vector<NodeRecord> children;
};

class StudioFile {
public:
    /// Throws InputError unless the whole of `bytes` is sound. `name` is what errors call the file.
    StudioFile(std::string bytes, std::string name);

    const std::string& name() const { return _name; }
    /// In bytes.
    size_t size() const { return _bytes.size(); }
    /// That of a scene or layer; zero for any other root.
    cocos2d::Size canvasSize() const;

    /// Caches the sprite sheets that the file lists. One that cannot be loaded is reported.
    void loadSheets() const;
    /// A picture or another file that is missing is reported and left out. Throws InputError.
    NodeRecord readTree() const;
    /// Autoreleased. Throws InputError.
    cocostudio::timeline::ActionTimeline* createTimeline() const;

private:
    std::string _bytes, _name;
};

}  // namespace dailies::studio
