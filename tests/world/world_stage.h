// A fixture with an empty world, a camera 500 units up the z axis and a small window.
#pragma once

#include <gmock/gmock.h>

#include <string>
#include <vector>

#include "dailies/base/context.h"
#include "dailies/base/problems.h"
#include "dailies/world/world.h"
#include "support/stage.h"

namespace dailies::tests {

using namespace world;
using raster::Rgba8;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

MATCHER_P(IsNear, expected, "") { return arg.distance(expected) < 1e-3F; }

MATCHER_P3(IsColour, r, g, b, "") {
    return std::abs(arg.r - r) <= 2 && std::abs(arg.g - g) <= 2 && std::abs(arg.b - b) <= 2;
}

class WorldStage : public testing::Test {
protected:
    static constexpr int kSide = 32;

    WorldStage() {
        service<Problems>().setLogged(false);
        camera->setAutoAspectRatio(true);
        root->createChildSceneNode(Vector3(0, 0, 500))->attachObject(camera);
    }

    /// A material that shows `colour` whatever the lights. It is glass if the colour has alpha.
    static MaterialPtr glowing(const ColourValue& colour, const std::string& name = "glow") {
        auto material = std::make_shared<Material>(name);
        world::Pass& pass = firstPass(material);
        pass.setAmbient(ColourValue::BLACK);
        pass.setDiffuse({0, 0, 0, colour.a});
        pass.setSelfIllumination(colour);
        if (colour.a < 1) {
            pass.setSceneBlending(formats::SceneBlend::AlphaBlend);
            pass.setDepthWriteEnabled(false);
        }
        return material;
    }

    static world::Pass& firstPass(const MaterialPtr& material) { return *material->getTechnique(0)->getPass(0); }

    /// A square of 200 units that faces the camera.
    Entity* addPane(const std::string& name, const Vector3& position, const MaterialPtr& material = nullptr) {
        Entity* entity = scene.createEntity(name, MeshManager::getSingleton().load("Prefab_Plane"), material);
        root->createChildSceneNode(position)->attachObject(entity);
        return entity;
    }

    Light* addLight(const std::string& name, const Vector3& position, const ColourValue& colour) {
        Light* light = scene.createLight(name);
        light->setDiffuseColour(colour);
        root->createChildSceneNode(position)->attachObject(light);
        return light;
    }

    Rgba8 drawPixel(int x = kSide / 2, int y = kSide / 2) {
        window.update();
        return window.copyContentsToMemory().at(x, y);
    }

    /// The names of what the first viewport draws, in order, with "/N" for a later pass.
    std::vector<std::string> drawOrder() {
        window.update();
        const dailies::CameraPass& pass = window.getFrame()->passes.at(0);
        std::vector<std::string> names;
        for (size_t i = 0; i < pass.submissions.size(); ++i) {
            const uint32_t index = pass.worldPlaces[i].pass;
            names.push_back(nameOf(pass.submissions[i].node) + (index > 0 ? "/" + std::to_string(index) : ""));
        }
        return names;
    }

    std::string nameOf(NodeId id) const {
        for (const auto& object : scene.getMovableObjects()) {
            if (object->getId() == id) return object->getName();
        }
        return "box";
    }

    Context context;
    OctreeSceneManager scene;
    SceneNode* root = scene.getRootSceneNode();
    world::Camera* camera = scene.createCamera("eye");
    RenderWindow window{"test", kSide, kSide};
    world::Viewport* viewport = window.addViewport(camera);
};

}  // namespace dailies::tests
