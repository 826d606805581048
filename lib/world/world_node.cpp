#include "dailies/world/world_node.h"

#include <cmath>

#include "dailies/render/canvas.h"
#include "dailies/render/renderer.h"
#include "dailies/scene/director.h"
#include "dailies/world/scene/octree_scene_manager.h"

namespace dailies::world {
namespace {

int nearestPixel(float coordinate) {
    return static_cast<int>(std::lround(cocos2d::clampf(coordinate, -raster::kMaxSide, 2 * raster::kMaxSide)));
}

/// The pixels around a rectangle of `size`. Empty if any of it is behind the eye.
raster::PixelRect pixelsAround(const cocos2d::Size& size, const Matrix4& toClip, const raster::PixelRect& viewport) {
    AxisAlignedBox box;
    for (const float x : {0.0F, size.width}) {
        for (const float y : {0.0F, size.height}) {
            const cocos2d::Vec4 clip = toClip * cocos2d::Vec4(x, y, 0, 1);
            if (!(clip.w > 0)) return {};
            box.include(raster::Float3{viewport.x + (clip.x / clip.w + 1) / 2 * viewport.width,
                                       viewport.y + (clip.y / clip.w + 1) / 2 * viewport.height, 0});
        }
    }
    const int left = nearestPixel(box.min[0]), bottom = nearestPixel(box.min[1]);
    return {left, bottom, nearestPixel(box.max[0]) - left, nearestPixel(box.max[1]) - bottom};
}

}  // namespace

WorldNode::WorldNode(std::shared_ptr<SceneManager> world) : _world(std::move(world)) {}

WorldNode* WorldNode::create() {
    WorldNode* node = create(std::make_shared<OctreeSceneManager>());
    node->scheduleUpdate();
    return node;
}

WorldNode* WorldNode::create(std::shared_ptr<SceneManager> world) {
    auto* node = new WorldNode(std::move(world));
    node->setContentSize(cocos2d::Director::getInstance()->getWinSize());
    node->autorelease();
    return node;
}

Canvas& WorldNode::Region::_getCanvas() { return cocos2d::Director::getInstance()->getRenderer()->canvas(); }

void WorldNode::setContentSize(const cocos2d::Size& size) {
    Node::setContentSize(size);
    _region.place({.viewport = {0, 0, nearestPixel(size.width), nearestPixel(size.height)}});
}

void WorldNode::update(float delta) {
    Node::update(delta);
    _world->setTime(_world->getTime() + delta);
}

void WorldNode::draw(cocos2d::Renderer* renderer, const cocos2d::Mat4& transform, uint32_t /*flags*/) {
    _drawnAt = transform;
    _command.init(getGlobalZOrder());
    _command.func = [this, renderer] { drawWorld(*renderer); };
    renderer->addCommand(&_command);
}

void WorldNode::drawWorld(cocos2d::Renderer& renderer) {
    Canvas& canvas = renderer.canvas();
    const raster::State& outer = canvas.state();
    const raster::PixelRect area =
        pixelsAround(getContentSize(), renderer.projectionStack().top() * _drawnAt, outer.viewport);
    _region.place({.viewport = area, .scissor = outer.scissor, .stencil = outer.stencil, .colorMask = outer.colorMask});

    const dailies::CameraPass heading = canvas.passHeading();
    const Canvas::Issuer issuer = canvas.issuer();
    _region.update();
    canvas.beginPass(heading.camera, heading.cameraName, heading.viewProjection, heading.viewport);
    canvas.setIssuer(issuer);
    canvas.clear({.depth = 1.0F, .scissor = area});
}

}  // namespace dailies::world
