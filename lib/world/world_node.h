// A world inside a Director scene. Nodes that draw later, such as a HUD, go on top of it.
//
//     auto* view = WorldNode::create();
//     SceneManager& world = view->getSceneManager();
//     Camera* eye = world.createCamera("eye");
//     eye->setAutoAspectRatio(true);
//     view->getRenderTarget().addViewport(eye);
//     scene->addChild(view);
#pragma once

#include <memory>
#include <string>

#include "dailies/render/canvas.h"
#include "dailies/render/render_command.h"
#include "dailies/scene/node.h"
#include "dailies/world/render/render_target.h"
#include "dailies/world/scene/scene_manager.h"

namespace dailies::world {

/// The world fills the upright rectangle around the node's content, whose size is at first the window's.
/// Its time runs while the node does, and its depth is cleared once it is drawn. It obeys clipping nodes,
/// except that no stencil holds back the clearing of a viewport.
class WorldNode : public cocos2d::Node {
public:
    /// With an empty OctreeSceneManager.
    static WorldNode* create();
    /// Several nodes may show one world. Only the node that made a world moves its time on.
    static WorldNode* create(std::shared_ptr<SceneManager> world);

    SceneManager& getSceneManager() const { return *_world; }
    const std::shared_ptr<SceneManager>& getSharedSceneManager() const { return _world; }
    /// Takes the viewports. It has its true size once the node has been drawn, and until then the content size.
    RenderTarget& getRenderTarget() { return _region; }

    void setContentSize(const cocos2d::Size& size) override;
    void update(float delta) override;
    void draw(cocos2d::Renderer* renderer, const cocos2d::Mat4& transform, uint32_t flags) override;

protected:
    explicit WorldNode(std::shared_ptr<SceneManager> world);

private:
    /// Part of the Director's canvas.
    class Region final : public RenderTarget {
    public:
        void place(const raster::State& state) { _baseState = state; }
        Canvas& _getCanvas() override;
    };

    void drawWorld(cocos2d::Renderer& renderer);

    std::shared_ptr<SceneManager> _world;
    Region _region;
    cocos2d::CustomCommand _command;
    Matrix4 _drawnAt;
};

}  // namespace dailies::world
