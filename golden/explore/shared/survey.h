// What a game that is being explored tells of its structure. It glances at its scene every few frames.
#pragma once

#include <cstdint>
#include <list>
#include <map>
#include <string>
#include <unordered_map>
#include <vector>

namespace cocos2d {
class Node;
}

namespace dailies::golden {

/// A node by which a player would know the screen. It is described without digits, and a control only when it is first
/// seen, so a score or a switch that changes stays the same landmark.
struct Landmark {
    /// In the order in which they make a good name for a screen.
    enum class Kind : uint8_t { Scene, Panel, Text, Control, Listener, Picture };

    Kind kind = Kind::Picture;
    std::string path;     ///< Of names and classes, from the scene.
    std::string caption;  ///< Its words or texture, where those tell screens apart. A scene has its layers or heading.
    std::string detail;   ///< The same, where they do so only on a screen without words.
    std::string title;    ///< What a screen could be called after it. May be empty.
    std::string place;    ///< As JSON, for a script to wait for. May be empty.
    int height = 0;       ///< On the screen.
};

/// Its numbers count the landmarks of a run.
struct Glance {
    int frame = 0;
    bool isInTransition = false;
    std::vector<uint32_t> shown;  ///< The scene comes first.
    std::vector<uint32_t> moved;  ///< Since the glance before.
};

/// Something small on the screen, which a listener of the game's own may treat as a button.
struct Sight {
    std::string place;  ///< As JSON. Empty if no name fits it alone.
    int x = 0, y = 0;   ///< In pixels from the top left.
};

struct Survey {
    std::vector<Landmark> landmarks;  ///< Those that are new since the last survey.
    std::vector<Glance> glances;      ///< Since then. The last is of the present frame.
    std::vector<Sight> sights;        ///< Of the present frame.
    int width = 0, height = 0;        ///< Of the picture.
    uint64_t pose = 0;                ///< A hash that changes when anything in the present frame moves or changes.
};

/// Lives in the game's process.
class Surveyor {
public:
    void afterFrame(int frame);
    Survey take(int frame);

private:
    class Look;

    struct Seen {
        uint32_t landmark = 0;
        std::string likeness;  ///< The node is described again when this changes.
        int x = 0, y = 0;
    };

    /// What is remembered of one scene.
    struct SceneMemory {
        uint32_t id = 0;
        uint32_t lastFounder = 0;  ///< Nodes with a higher id were made after the scene's first frame.
        std::unordered_map<uint32_t, Seen> nodes;
        /// By likeness. A page that the game builds again is described as it was the first time.
        std::map<std::string, Landmark> precedents;
    };

    SceneMemory& memoryOf(cocos2d::Node& scene);
    void glance(cocos2d::Node& scene, int frame);

    Survey _survey;
    uint32_t _landmarkCount = 0;
    int _lastGlance = 0;
    std::list<SceneMemory> _scenes;  // The latest first. A pushed scene gives way to an earlier one again.
};

}  // namespace dailies::golden
