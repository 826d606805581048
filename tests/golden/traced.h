// Fixtures that take snapshots: one of the Director's scene, and one of a world.
#pragma once

#include <gmock/gmock.h>

#include <string>
#include <vector>

#include "dailies/golden/explain/explain.h"
#include "dailies/golden/explain/order.h"
#include "dailies/golden/trace/trace_text.h"
#include "dailies/golden/trace/tracer.h"
#include "dailies/nodes/layers/layer_color.h"
#include "dailies/nodes/sprites/sprite.h"
#include "dailies/render/texture/texture_2d.h"
#include "dailies/scene/camera.h"
#include "dailies/world/material/material.h"
#include "dailies/world/render/render_window.h"
#include "dailies/world/scene/camera.h"
#include "dailies/world/scene/entity.h"
#include "dailies/world/scene/scene_manager.h"
#include "dailies/world/scene/scene_node.h"
#include "support/stage.h"

namespace dailies::tests {

/// What a golden keeps of a frame: the picture, and the trace as it reads back from its file.
struct Recording {
    explicit Recording(const golden::Snapshot& snapshot)
        : trace(golden::parseTrace(golden::writeTrace(snapshot.trace), "golden.trace")), picture(pictureOf(snapshot)) {}

    std::vector<golden::Finding> explain(golden::Snapshot actual) const {
        golden::inheritPaths(actual.trace, trace);
        const raster::Bitmap now = pictureOf(actual);
        std::vector<uint8_t> changed(now.pixelCount());
        for (size_t i = 0; i < changed.size(); ++i) changed[i] = now.data()[i] != picture.data()[i];
        return golden::explain(trace, actual, changed);
    }

    std::vector<std::string> sentences(const golden::Snapshot& actual) const {
        std::vector<std::string> texts;
        for (const golden::Finding& finding : explain(actual)) texts.push_back(finding.text);
        return texts;
    }

    bool hasOrderOf(golden::Snapshot actual) const {
        golden::inheritPaths(actual.trace, trace);
        return golden::sameOrder(trace, actual.trace);
    }

    golden::Trace trace;
    raster::Bitmap picture;
};

class TracedStage : public Stage {
protected:
    golden::Snapshot snap() {
        step();
        return tracer.snapshot();
    }

    template <class T>
    static T* add(cocos2d::Node* parent, T* node, const std::string& name, cocos2d::Vec2 position = {}) {
        node->setName(name);
        node->setPosition(position);
        parent->addChild(node);
        return node;
    }

    static cocos2d::Node* group(cocos2d::Node* parent, const std::string& name, cocos2d::Vec2 position = {}) {
        return add(parent, cocos2d::Node::create(), name, position);
    }

    static cocos2d::Texture2D* plainTexture(raster::Rgba8 color) {
        auto* texture = new cocos2d::Texture2D();
        texture->initWithTexels(raster::Texture::fromPixels(raster::Bitmap(40, 40, color)), false);
        texture->autorelease();
        return texture;
    }

    /// 40x40, placed by its lower left corner.
    static cocos2d::Sprite* square(cocos2d::Node* parent, const std::string& name, cocos2d::Vec2 position,
                                   raster::Rgba8 color = {255, 255, 255, 255}) {
        auto* sprite = cocos2d::Sprite::createWithTexture(plainTexture(color));
        sprite->setAnchorPoint({0, 0});
        return add(parent, sprite, name, position);
    }

    /// Sees what the default camera sees, but only nodes with mask 2.
    cocos2d::Camera* secondCamera() {
        cocos2d::Camera* camera = cocos2d::Camera::create();
        camera->setName("second");
        camera->setCameraFlag(cocos2d::CameraFlag::USER1);
        camera->setDepth(1);
        scene->addChild(camera);
        return camera;
    }

    golden::Tracer tracer;
};

/// A 100x100 orthographic view down the z axis, in which a unit is a pixel.
class TracedWorld : public testing::Test {
protected:
    static constexpr raster::Float4 kRed{1, 0, 0, 1}, kBlue{0, 0, 1, 1};
    static constexpr raster::Float4 kRedGlass{1, 0, 0, 0.5f}, kBlueGlass{0, 0, 1, 0.5f};

    TracedWorld() {
        camera->setProjectionType(world::PT_ORTHOGRAPHIC);
        camera->setAutoAspectRatio(true);
        camera->setOrthoWindowHeight(100);
        camera->setNearClipDistance(1);
        camera->setFarClipDistance(1000);
        manager.getRootSceneNode()->createChildSceneNode("eye", {0, 0, 200})->attachObject(camera);
        window.addViewport(camera);
    }

    golden::Snapshot snap() {
        window.update();
        return tracer.snapshot();
    }

    static world::Pass& passOf(const world::MaterialPtr& material) { return *material->getTechnique(0)->getPass(0); }
    static world::Pass& passOf(world::Entity* entity) { return passOf(entity->getSubEntity(0)->getMaterial()); }

    /// Glass if its alpha is below 1.
    static world::MaterialPtr paint(const std::string& name, raster::Float4 color) {
        auto material = std::make_shared<world::Material>(name);
        world::Pass& pass = passOf(material);
        pass.setSelfIllumination({color[0], color[1], color[2], 1});
        pass.setDiffuse({0, 0, 0, color[3]});
        if (color[3] < 1) {
            pass.setSceneBlending(raster::BlendFactor::SourceAlpha, raster::BlendFactor::OneMinusSourceAlpha);
            pass.setDepthWriteEnabled(false);
        }
        return material;
    }

    /// 20x20 about `centre`, facing the camera.
    static std::shared_ptr<world::Mesh> squareMesh(world::Vector3 centre = {}) {
        auto geometry = std::make_shared<raster::Geometry>();
        for (const auto& [x, y] : {std::pair(-10, -10), {10, -10}, {10, 10}, {-10, 10}}) {
            geometry->vertices.push_back({{centre.x + x, centre.y + y, centre.z}});
            geometry->normals.push_back({0, 0, 1});
        }
        geometry->indices = {0, 1, 2, 0, 2, 3};
        auto mesh = std::make_shared<world::Mesh>(
            world::Mesh{.name = "square", .parts = {{.geometry = geometry, .primitiveCount = 2}}});
        mesh->measure();
        return mesh;
    }

    /// Its path is "NAME_node/NAME".
    world::Entity* pane(const std::string& name, world::Vector3 position, raster::Float4 color,
                        const world::MeshPtr& mesh = squareMesh()) {
        world::Entity* entity = manager.createEntity(name, mesh, paint(name + "_paint", color));
        manager.getRootSceneNode()->createChildSceneNode(name + "_node", position)->attachObject(entity);
        return entity;
    }

    Context context;
    golden::Tracer tracer;
    world::SceneManager manager;
    world::Camera* camera = manager.createCamera("cam");
    world::RenderWindow window{"test", 100, 100};
};

}  // namespace dailies::tests
