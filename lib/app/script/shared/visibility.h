// Whether the player can see a node, as the scene stands between two frames.
#pragma once

#include <map>
#include <memory>
#include <string>
#include <unordered_map>
#include <vector>

#include "dailies/render/frame.h"
#include "dailies/scene/node.h"

namespace cocos2d {
class Camera;
}

namespace dailies::app {

// Points are those of the design resolution, from the lower left, as touches have them.

/// The first that sees the node. Null if none does, as before the first frame.
const cocos2d::Camera* cameraOf(cocos2d::Node& node);
/// Where a point of the node's rectangle is shown. (0.5, 0.5) is its middle.
cocos2d::Vec2 pointOf(cocos2d::Node& node, cocos2d::Vec2 fraction = {0.5f, 0.5f});
bool rectangleHolds(cocos2d::Node& node, cocos2d::Vec2 point);
/// In pixels from the top left of the picture.
cocos2d::Vec2 pixelAt(cocos2d::Vec2 point);
/// The node or the ancestor that is not visible, if there is one.
cocos2d::Node* hiderOf(cocos2d::Node& node);

class Visibility {
public:
    struct View {
        std::vector<cocos2d::Vec2> points;  ///< Some points of the node that are in sight, the middle ones first.
        std::string obstacle;               ///< Without any points, why: "is hidden".
    };

    /// `nodes` are all those of the scene, and must outlive this.
    explicit Visibility(const std::vector<cocos2d::Node*>& nodes);

    /// Does not ask whether the node is transparent.
    View viewOf(cocos2d::Node& node);
    static bool isTransparent(cocos2d::Node& node);
    /// Whether `cover` or a descendant is drawn at `point`, and later than anything of `node`.
    bool drawsOver(cocos2d::Node& cover, cocos2d::Node& node, cocos2d::Vec2 point);

private:
    struct Drawing {
        size_t rank = 0;  ///< Of its last draw in the frame, from 1.
        /// Null unless that went straight to the screen, and wholly replaces what it covers with its opaque texels.
        const raster::Draw* plainDraw = nullptr;
    };

    Drawing drawingOf(const cocos2d::Node& node);
    size_t lastRankWithin(cocos2d::Node& node);
    cocos2d::Node* opaqueCoverOf(cocos2d::Node& node);
    bool isOpaque(cocos2d::Node& node, const raster::Draw& draw);

    const std::vector<cocos2d::Node*>& _nodes;
    std::shared_ptr<const Frame> _frame;
    std::unordered_map<NodeId, Drawing> _drawings;
    std::map<const raster::Texture*, bool> _opaqueTextures;
};

}  // namespace dailies::app
