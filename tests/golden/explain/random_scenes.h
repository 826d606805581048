// Seeded plans of scenes, which can be edited and then built on either path.
#pragma once

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <random>

#include "dailies/nodes/composition/clipping_node.h"
#include "dailies/nodes/composition/render_texture.h"
#include "golden/traced.h"

namespace dailies::tests {

class Dice {
public:
    explicit Dice(uint32_t seed) : _engine(seed) {}
    int below(size_t count) { return static_cast<int>(_engine() % count); }
    int between(int low, int high) { return low + below(high - low + 1); }
    bool oneIn(int count) { return below(count) == 0; }

private:
    std::mt19937 _engine;
};

/// A node of either path. Its parent comes before it in the plan; -1 is the root.
struct Planned {
    /// What a node that is not drawable is on the Director path.
    enum class Holder : uint8_t { Group, Stencil, Rectangle, Target, Camera };

    int parent = -1;
    bool named = true, drawable = true, present = true, visible = true, glass = false, secondCamera = false;
    int x = 0, y = 0, z = 0, localOrder = 0, globalOrder = 0, color = 0, texture = 0, arrival = 0;
    Holder holder = Holder::Group;
    bool namedEntity = true;
};
using Plan = std::vector<Planned>;

inline Plan randomPlan(Dice& dice) {
    Plan plan(dice.between(6, 24));
    for (size_t i = 0; i < plan.size(); ++i) {
        const int parent = i == 0 || dice.oneIn(2) ? -1 : dice.below(i);
        const int spread = parent < 0 ? 35 : 15;
        plan[i] = {.parent = parent,
                   .named = !dice.oneIn(3),
                   .drawable = !dice.oneIn(5),
                   .visible = !dice.oneIn(15),
                   .glass = dice.oneIn(3),
                   .x = dice.between(-spread, spread),
                   .y = dice.between(-spread, spread),
                   .z = dice.between(-20, 20),
                   .localOrder = dice.between(-1, 1),
                   .globalOrder = dice.oneIn(6) ? 1 : 0,
                   .color = dice.below(20),
                   .texture = dice.below(20)};
    }
    return plan;
}

/// Parents before their children, and siblings by arrival.
inline std::vector<size_t> buildingOrder(const Plan& plan, int parent = -1) {
    std::vector<size_t> children, order;
    for (size_t i = 0; i < plan.size(); ++i)
        if (plan[i].parent == parent) children.push_back(i);
    std::ranges::stable_sort(children, {}, [&](size_t i) { return plan[i].arrival; });
    for (const size_t child : children) {
        order.push_back(child);
        std::ranges::copy(buildingOrder(plan, static_cast<int>(child)), std::back_inserter(order));
    }
    return order;
}

inline raster::Rgba8 shade(int number) {
    const auto channel = [&](int step) { return static_cast<uint8_t>(80 + number * step % 176); };
    return {channel(37), channel(71), channel(113), 255};
}

/// A snapshot, and the ids of the nodes that each planned one became.
struct Built {
    golden::Snapshot snapshot;
    std::vector<std::vector<NodeId>> ids;
};

class DirectorBuilder : TracedStage {
public:
    Built build(const Plan& plan) {
        director->setOpenGLView(cocos2d::GLViewImpl::createWithRect("edits", {0, 0, 100, 100}));
        scene = cocos2d::Scene::create();
        secondCamera();
        std::vector<cocos2d::Node*> nodes(plan.size());
        Built built{.ids = std::vector<std::vector<NodeId>>(plan.size())};
        for (const size_t i : buildingOrder(plan)) {
            cocos2d::Node* parent = plan[i].parent < 0 ? scene : nodes[plan[i].parent];
            if (!plan[i].present || parent == nullptr) continue;
            nodes[i] = make(plan[i], parent, plan[i].named ? fmt::format("n{}", i) : "");
            built.ids[i] = {nodes[i]->getNodeId()};
        }
        for (size_t i = 0; i < plan.size(); ++i)
            if (plan[i].secondCamera && nodes[i] != nullptr) nodes[i]->setCameraMask(2);
        director->replaceScene(scene);
        built.snapshot = snap();
        return built;
    }

private:
    void TestBody() override {}

    static cocos2d::Node* holderFor(const Planned& planned) {
        using enum Planned::Holder;
        switch (planned.holder) {
            case Stencil: return cocos2d::ClippingNode::create(cocos2d::LayerColor::create({9, 9, 9, 255}, 30, 30));
            case Rectangle: return cocos2d::ClippingRectangleNode::create({0, 0, 30, 30});
            case Camera: return cocos2d::Camera::create();
            case Target: {
                cocos2d::RenderTexture* target = cocos2d::RenderTexture::create(16, 16);
                target->setAutoDraw(true);
                return target;
            }
            case Group: break;
        }
        return cocos2d::Node::create();
    }

    static cocos2d::Node* make(const Planned& planned, cocos2d::Node* parent, const std::string& name) {
        const float offset = planned.parent < 0 ? 30 : 0;
        const cocos2d::Vec2 position(planned.x + offset, planned.y + offset);
        cocos2d::Node* node = planned.drawable ? square(parent, name, position, shade(planned.texture))
                                               : add(parent, holderFor(planned), name, position);
        const raster::Rgba8 color = shade(planned.color);
        node->setColor({color.r, color.g, color.b});
        node->setOpacity(planned.glass ? 150 : 255);
        node->setRotation(planned.z > 10 ? planned.z : 0);
        node->setLocalZOrder(planned.localOrder);
        node->setGlobalZOrder(planned.globalOrder);
        node->setVisible(planned.visible);
        return node;
    }
};

class WorldBuilder : TracedWorld {
public:
    Built build(const Plan& plan) {
        window.getViewport(0)->setVisibilityMask(1);
        world::Camera* second = manager.createCamera("second");
        second->setAutoAspectRatio(true);
        second->setNearClipDistance(1);
        camera->getParentSceneNode()->attachObject(second);
        window.addViewport(second, 1, 0.7f, 0.7f, 0.3f, 0.3f)->setVisibilityMask(2);

        std::vector<world::SceneNode*> nodes(plan.size());
        Built built{.ids = std::vector<std::vector<NodeId>>(plan.size())};
        for (const size_t i : buildingOrder(plan)) {
            const Planned& planned = plan[i];
            world::SceneNode* parent = planned.parent < 0 ? manager.getRootSceneNode() : nodes[planned.parent];
            if (!planned.present || parent == nullptr) continue;
            nodes[i] = parent->createChildSceneNode(planned.named ? fmt::format("n{}", i) : "",
                                                    world::Vector3(planned.x, planned.y, planned.z));
            built.ids[i] = {nodes[i]->getId()};
            if (!planned.drawable) continue;
            world::Entity* entity = make(planned, planned.namedEntity ? fmt::format("e{}", i) : "");
            nodes[i]->attachObject(entity);
            built.ids[i].push_back(entity->getId());
        }
        built.snapshot = snap();
        return built;
    }

private:
    void TestBody() override {}

    world::Entity* make(const Planned& planned, const std::string& name) {
        const int number = (planned.color + planned.texture) % 5;
        world::MaterialPtr& material = _materials[{number, planned.glass}];
        const raster::Rgba8 color = shade(number);
        if (!material) {
            material = paint(fmt::format("{}{}", planned.glass ? "glass" : "paint", number),
                             {color.r / 255.0f, color.g / 255.0f, color.b / 255.0f, planned.glass ? 0.5f : 1});
        }
        world::Entity* entity = manager.createEntity(name, squareMesh(), material);
        entity->setRenderQueueGroupAndPriority(50 + planned.globalOrder, 100 + planned.localOrder);
        entity->setVisibilityFlags(planned.secondCamera ? 2 : 1);
        entity->setVisible(planned.visible);
        return entity;
    }

    std::map<std::pair<int, bool>, world::MaterialPtr> _materials;
};

}  // namespace dailies::tests
