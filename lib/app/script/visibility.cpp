#include "dailies/app/script/shared/visibility.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <span>

#include "dailies/app/node_names.h"
#include "dailies/base/shared/text.h"
#include "dailies/extension/scrolling/scroll_view.h"
#include "dailies/nodes/composition/clipping_node.h"
#include "dailies/nodes/layers/layer_color.h"
#include "dailies/nodes/menu/hit_test.h"
#include "dailies/nodes/sprites/sprite.h"
#include "dailies/scene/camera.h"
#include "dailies/scene/director.h"
#include "dailies/scene/gl_view.h"
#include "dailies/scene/scene.h"
#include "dailies/ui/layout/layout.h"

namespace dailies::app {
namespace {

using cocos2d::Node;
using cocos2d::Rect;
using cocos2d::Vec2;

bool hasArea(const Node& node) { return node.getContentSize().width > 0 && node.getContentSize().height > 0; }

bool holdsInSpaceOf(Node& node, const Rect& rectangle, Vec2 point) {
    const cocos2d::Camera* camera = cameraOf(node);
    if (camera == nullptr) return rectangle.containsPoint(node.convertToNodeSpace(point));
    return isScreenPointInRect(point, camera, node.getWorldToNodeTransform(), rectangle, nullptr);
}

bool isScaledToNothing(Node& node) {
    constexpr float kLeastArea = 0.01f;
    const Vec2 origin = pointOf(node, {0, 0});
    return hasArea(node) &&
           !(std::abs((pointOf(node, {1, 0}) - origin).cross(pointOf(node, {0, 1}) - origin)) > kLeastArea);
}

/// Places worth trying, the middle first. A plain group has those of its children, led by its origin if that is on one.
std::vector<Vec2> samplesOf(Node& node) {
    constexpr std::array kFractions{0.5f, 0.3f, 0.7f, 0.1f, 0.9f};
    std::vector<Vec2> points;
    if (hasArea(node)) {
        for (const float y : kFractions)
            for (const float x : kFractions) points.push_back(pointOf(node, {x, y}));
        // Something much larger than the screen may have none of those points on it.
        const Vec2 centre = cocos2d::Director::getInstance()->getWinSize() / 2;
        if (rectangleHolds(node, centre)) points.push_back(centre);
        return points;
    }
    const Vec2 origin = pointOf(node);
    bool originIsOnAChild = false;
    for (Node* child : subtreeOf(node)) {
        if (!hasArea(*child) || hiderOf(*child) != nullptr) continue;
        points.push_back(pointOf(*child));
        originIsOnAChild |= rectangleHolds(*child, origin);
    }
    if (points.empty() || originIsOnAChild) points.insert(points.begin(), origin);
    return points;
}

bool isOnScreen(Vec2 point) {
    const cocos2d::Director& director = *cocos2d::Director::getInstance();
    return Rect(director.getVisibleOrigin(), director.getVisibleSize()).containsPoint(point);
}

bool clipsAway(Node& node, Vec2 point) {
    if (const auto* layout = dynamic_cast<cocos2d::ui::Layout*>(&node))
        return layout->isClippingEnabled() && !rectangleHolds(node, point);
    if (const auto* clip = dynamic_cast<cocos2d::ClippingRectangleNode*>(&node))
        return clip->isClippingEnabled() && !clip->regionInWorld().containsPoint(point);
    const auto* view = dynamic_cast<cocos2d::extension::ScrollView*>(&node);
    return view != nullptr && view->isClippingToBounds() && !holdsInSpaceOf(node, {{}, view->getViewSize()}, point);
}

bool replacesWhatIsBehind(const raster::Draw& draw) {
    using enum raster::BlendFactor;
    const raster::State& state = draw.state;
    return !materialOf(draw).program && !state.scissor && state.stencil.test == raster::Compare::Always &&
           state.depth.test == raster::Compare::Always &&
           (state.blend.color.source == One || state.blend.color.source == SourceAlpha) &&
           (state.blend.color.dest == Zero || state.blend.color.dest == OneMinusSourceAlpha);
}

}  // namespace

const cocos2d::Camera* cameraOf(Node& node) {
    // During a transition, the scene that is coming in has no parent.
    Node* root = &node;
    while (root->getParent() != nullptr) root = root->getParent();
    auto* scene = dynamic_cast<cocos2d::Scene*>(root);
    if (scene == nullptr) return nullptr;
    const auto seeing = std::ranges::find_if(scene->getCameras(), [&](const cocos2d::Camera* camera) {
        return camera->isVisible() && (static_cast<int>(camera->getCameraFlag()) & node.getCameraMask()) != 0;
    });
    return seeing != scene->getCameras().end() ? *seeing : nullptr;
}

Vec2 pointOf(Node& node, Vec2 fraction) {
    const cocos2d::Size& size = node.getContentSize();
    const cocos2d::Vec3 inWorld =
        math::transformedPoint(node.getNodeToWorldTransform(), {size.width * fraction.x, size.height * fraction.y, 0});
    const cocos2d::Camera* camera = cameraOf(node);
    return camera != nullptr ? camera->projectGL(inWorld) : Vec2(inWorld.x, inWorld.y);
}

bool rectangleHolds(Node& node, Vec2 point) { return holdsInSpaceOf(node, {{}, node.getContentSize()}, point); }

Vec2 pixelAt(Vec2 point) {
    const cocos2d::GLView& view = *cocos2d::Director::getInstance()->getOpenGLView();
    const Vec2 pixel = view.toPixels({point, cocos2d::Size()}).origin;
    return {pixel.x, view.getFrameSize().height * view.getFrameZoomFactor() - pixel.y};
}

Node* hiderOf(Node& node) {
    Node* at = &node;
    while (at != nullptr && at->isVisible()) at = at->getParent();
    return at;
}

Visibility::Visibility(const std::vector<Node*>& nodes)
    : _nodes(nodes), _frame(cocos2d::Director::getInstance()->getLastFrame()) {}

Visibility::View Visibility::viewOf(Node& node) {
    if (Node* hider = hiderOf(node))
        return {{}, hider == &node ? "is hidden" : "is hidden, as " + printable(pathOf(*hider)) + " is not visible"};
    if (node.isRunning() && cameraOf(node) == nullptr) return {{}, "is hidden, as no camera sees it"};
    if (isScaledToNothing(node)) return {{}, "is hidden, as it is scaled to nothing"};

    std::vector<Vec2> points = samplesOf(node);
    const Vec2 middle = pixelAt(points.front());
    std::erase_if(points, std::not_fn(isOnScreen));
    if (points.empty()) return {{}, fmt::format("is off screen, at [{:.0f}, {:.0f}]", middle.x, middle.y)};
    for (Node* above = node.getParent(); above != nullptr; above = above->getParent()) {
        std::erase_if(points, [&](Vec2 point) { return clipsAway(*above, point); });
        if (points.empty()) return {{}, "is off screen, outside what " + printable(pathOf(*above)) + " shows"};
    }
    if (Node* cover = opaqueCoverOf(node)) return {{}, "is covered by " + printable(pathOf(*cover))};
    return {std::move(points)};
}

bool Visibility::isTransparent(Node& node) {
    return node.getDisplayedOpacity() == 0 &&
           std::ranges::all_of(subtreeOf(node), [](const Node* part) { return part->getDisplayedOpacity() == 0; });
}

bool Visibility::drawsOver(Node& cover, Node& node, Vec2 point) {
    const size_t rank = lastRankWithin(node);
    return std::ranges::any_of(subtreeOf(cover), [&](Node* part) {
        return drawingOf(*part).rank > rank && part->getDisplayedOpacity() > 0 && rectangleHolds(*part, point);
    });
}

Visibility::Drawing Visibility::drawingOf(const Node& node) {
    if (_drawings.empty() && _frame) {
        size_t rank = 0;
        for (const CameraPass& pass : _frame->passes) {
            for (const Submission& submission : pass.submissions) {
                const auto* draw = std::get_if<raster::Draw>(&pass.target->steps[submission.step]);
                const bool isPlain = draw != nullptr && pass.target == _frame->screen && replacesWhatIsBehind(*draw);
                _drawings[submission.node] = {++rank, isPlain ? draw : nullptr};
            }
        }
    }
    const auto found = _drawings.find(node.getNodeId());
    return found != _drawings.end() ? found->second : Drawing();
}

size_t Visibility::lastRankWithin(Node& node) {
    size_t rank = 0;
    for (const Node* part : subtreeOf(node)) rank = std::max(rank, drawingOf(*part).rank);
    return rank;
}

/// One opaque layer or picture that is drawn later over the whole of the node, such as a splash screen.
Node* Visibility::opaqueCoverOf(Node& node) {
    const size_t rank = lastRankWithin(node);
    if (rank == 0) return nullptr;
    std::vector<Vec2> corners = samplesOf(node);
    if (hasArea(node))
        for (const float y : {0.01f, 0.99f})
            for (const float x : {0.01f, 0.99f}) corners.push_back(pointOf(node, {x, y}));
    std::erase_if(corners, std::not_fn(isOnScreen));
    const auto cover = std::ranges::find_if(_nodes, [&](Node* other) {
        const Drawing drawing = drawingOf(*other);
        return drawing.rank > rank && drawing.plainDraw != nullptr && other->getDisplayedOpacity() == 255 &&
               std::ranges::all_of(corners, [&](Vec2 corner) { return rectangleHolds(*other, corner); }) &&
               isOpaque(*other, *drawing.plainDraw);
    });
    return cover != _nodes.end() ? *cover : nullptr;
}

bool Visibility::isOpaque(Node& node, const raster::Draw& draw) {
    if (dynamic_cast<cocos2d::LayerRadialGradient*>(&node) != nullptr) return false;
    if (const auto* gradient = dynamic_cast<cocos2d::LayerGradient*>(&node))
        return gradient->getStartOpacity() == 255 && gradient->getEndOpacity() == 255;
    if (dynamic_cast<cocos2d::LayerColor*>(&node) != nullptr) return true;
    const std::vector<raster::TextureUnit>& units = materialOf(draw).units;
    if (dynamic_cast<cocos2d::Sprite*>(&node) == nullptr || units.size() != 1 || !units[0].texture) return false;

    const auto [entry, isNew] = _opaqueTextures.try_emplace(units[0].texture.get());
    if (isNew && !units[0].texture->isRenderTarget()) {
        const raster::Bitmap texels = units[0].texture->read();
        entry->second = std::ranges::all_of(std::span(texels.data(), texels.pixelCount()),
                                            [](raster::Rgba8 texel) { return texel.a == 255; });
    }
    return entry->second;
}

}  // namespace dailies::app
