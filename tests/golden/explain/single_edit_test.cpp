// Random scenes, each built twice with one edit between: the first finding must name that edit.
#include <fmt/format.h>

#include <random>

#include "golden/traced.h"

namespace dailies::tests {
namespace {

using Kind = golden::Finding::Kind;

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
    int parent = -1;
    bool named = true, drawable = true, present = true, visible = true, glass = false, secondCamera = false;
    int x = 0, y = 0, z = 0, localOrder = 0, globalOrder = 0, color = 0, texture = 0;
};
using Plan = std::vector<Planned>;

struct Edit {
    Kind kind;
    std::string property, worldProperty;
    void (*apply)(Planned& before, Planned& after, Dice& dice);
};

const std::vector<Edit> kEdits{
    {Kind::Reordered, "localZOrder", "renderPriority",
     [](Planned&, Planned& n, Dice& d) { n.localOrder += d.oneIn(2) ? 3 : -3; }},
    {Kind::Reordered, "globalZOrder", "renderQueue",
     [](Planned&, Planned& n, Dice& d) { n.globalOrder += d.oneIn(2) ? 2 : -2; }},
    {Kind::Moved, "position", "position", [](Planned&, Planned& n, Dice& d) { n.x += d.between(3, 15); }},
    {Kind::Recoloured, "color", "material", [](Planned&, Planned& n, Dice&) { ++n.color; }},
    {Kind::Retextured, "texels", "material", [](Planned&, Planned& n, Dice&) { ++n.texture; }},
    {Kind::Added, "", "", [](Planned& n, Planned&, Dice&) { n.present = false; }},
    {Kind::Removed, "", "", [](Planned&, Planned& n, Dice&) { n.present = false; }},
    {Kind::Hidden, "visible", "visible", [](Planned&, Planned& n, Dice&) { n.visible = false; }},
    {Kind::Culled, "position", "position", [](Planned&, Planned& n, Dice&) { n.x += 2000; }},
    {Kind::OtherCamera, "cameraMask", "visibilityFlags", [](Planned&, Planned& n, Dice&) { n.secondCamera = true; }},
};

Plan randomPlan(Dice& dice) {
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

raster::Rgba8 shade(int number) {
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
        for (size_t i = 0; i < plan.size(); ++i) {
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

    static cocos2d::Node* make(const Planned& planned, cocos2d::Node* parent, const std::string& name) {
        const float offset = planned.parent < 0 ? 30 : 0;
        const cocos2d::Vec2 position(planned.x + offset, planned.y + offset);
        cocos2d::Node* node =
            planned.drawable ? square(parent, name, position, shade(planned.texture)) : group(parent, name, position);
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
        second->setNearClipDistance(1);
        camera->getParentSceneNode()->attachObject(second);
        window.addViewport(second, 1, 0.7f, 0.7f, 0.3f, 0.3f)->setVisibilityMask(2);

        std::vector<world::SceneNode*> nodes(plan.size());
        Built built{.ids = std::vector<std::vector<NodeId>>(plan.size())};
        for (size_t i = 0; i < plan.size(); ++i) {
            const Planned& planned = plan[i];
            world::SceneNode* parent = planned.parent < 0 ? manager.getRootSceneNode() : nodes[planned.parent];
            if (!planned.present || parent == nullptr) continue;
            nodes[i] = parent->createChildSceneNode(planned.named ? fmt::format("n{}", i) : "",
                                                    world::Vector3(planned.x, planned.y, planned.z));
            built.ids[i] = {nodes[i]->getId()};
            if (!planned.drawable) continue;
            world::Entity* entity = make(planned, fmt::format("e{}", i));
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

bool names(const golden::Finding& finding, const golden::Trace& trace, const Built& built, int planned) {
    const std::vector<NodeId>& ids = built.ids[planned];
    const NodeId id = built.snapshot.facts[golden::findNode(trace, finding.node)].id;
    return std::ranges::find(ids, id) != ids.end();
}

struct Trial {
    bool right = false, alone = false;
    std::string account;
};

/// Nothing if the edit changes neither pixels nor order, so that there is no failure to explain.
template <class Builder>
std::optional<Trial> tryEdit(const Edit& edit, const std::string& property, Dice& dice) {
    Plan before = randomPlan(dice);
    Plan after = before;
    const int target = dice.below(before.size());
    edit.apply(before[target], after[target], dice);
    const Built old = Builder().build(before);
    Built now = Builder().build(after);
    const Recording golden(old.snapshot);
    if (golden.hasOrderOf(now.snapshot) && golden.picture == pictureOf(now.snapshot)) return std::nullopt;

    const std::vector<golden::Finding> findings = golden.explain(now.snapshot);
    Trial trial{.alone = findings.size() == 1,
                .account = fmt::format("{} {} of node {}:", nameOf(edit.kind), property, target)};
    for (const golden::Finding& finding : findings) trial.account += "\n    " + finding.text;
    if (findings.empty()) return trial;

    const golden::Finding& first = findings.front();
    golden::inheritPaths(now.snapshot.trace, golden.trace);
    const bool rightNode = first.kind == Kind::Removed ? names(first, golden.trace, old, target)
                                                       : names(first, now.snapshot.trace, now, target);
    trial.right =
        rightNode && (property.empty() ? first.kind == edit.kind
                                       : !first.changes.empty() && first.changes.front().property == property);
    return trial;
}

template <class Builder>
void expectAccuracy(std::string Edit::*property) {
    constexpr int kTrials = 300;
    Dice dice(5);
    int right = 0;
    int alone = 0;
    std::string misses;
    for (int i = 0; i < kTrials; ++i) {
        const Edit& edit = kEdits[i % kEdits.size()];
        std::optional<Trial> trial;
        while (!trial) trial = tryEdit<Builder>(edit, edit.*property, dice);
        right += trial->right;
        alone += trial->alone;
        if (!trial->right || !trial->alone) misses += trial->account + '\n';
    }
    fmt::print("of {} edits, {} were named first and {} had no other finding\n{}", kTrials, right, alone, misses);
    EXPECT_GE(right, kTrials * 98 / 100);
    EXPECT_GE(alone, kTrials * 98 / 100);
}

}  // namespace

TEST(SingleEdits, AreNamedFirstOnTheDirectorPath) { expectAccuracy<DirectorBuilder>(&Edit::property); }

TEST(SingleEdits, AreNamedFirstOnTheWorldPath) { expectAccuracy<WorldBuilder>(&Edit::worldProperty); }

}  // namespace dailies::tests
