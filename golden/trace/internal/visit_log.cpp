#include "dailies/golden/trace/internal/visit_log.h"

#include <algorithm>
#include <cmath>

#include "dailies/base/context.h"
#include "dailies/golden/trace/internal/node_reader.h"
#include "dailies/golden/trace/names.h"
#include "dailies/golden/trace/shared/lifecycle_log.h"
#include "dailies/render/conversions.h"
#include "dailies/scene/director.h"
#include "dailies/scene/protected_node.h"
#include "dailies/scene/scene.h"
#include "dailies/world/world_node.h"

namespace dailies::golden {

using cocos2d::Mat4;

VisitLog::Entry& VisitLog::entryFor(cocos2d::Node& node) {
    Entry*& entry = _byId[node.getNodeId()];
    if (entry != nullptr) return *entry;
    entry = &_entries.emplace_back(Entry{.node = &node, .host = _visiting.empty() ? nullptr : _visiting.back()});
    entry->draft = {.name = nameOrClassOf(node, typeid(node)), .type = "Node", .facts = {.id = node.getNodeId()}};
    return *entry;
}

void VisitLog::beginVisit(cocos2d::Node& node) {
    Entry& entry = entryFor(node);
    entry.visitRank = ++_visits;
    if (!_captors.empty() && _captors.back() != node.getNodeId()) entry.draft.captor = _captors.back();
    _visiting.push_back(&entry);
}

void VisitLog::endVisit() {
    if (!_visiting.empty()) _visiting.pop_back();
}

void VisitLog::noteDraw(cocos2d::Node& node, const Mat4& transform) {
    NodeFacts& facts = entryFor(node).draft.facts;
    facts.drawRank = ++_draws;
    facts.stale = facts.stale || isStale(transform);
}

void VisitLog::beginCapture(cocos2d::Node& owner) { _captors.push_back(entryFor(owner).draft.facts.id); }

void VisitLog::endCapture() {
    if (!_captors.empty()) _captors.pop_back();
}

void VisitLog::noteWorld(const world::SceneManager& world) {
    if (std::ranges::find(_worlds, &world, &DrawnWorld::world) != _worlds.end()) return;
    _worlds.push_back({&world, &_worldReader.read(world)});
}

void VisitLog::noteDestruction(const cocos2d::Node& node) {
    if (const auto found = _byId.find(node.getNodeId()); found != _byId.end()) found->second->node = nullptr;
}

/// A cached matrix can only fall behind where the masks on the way down differ.
bool VisitLog::isStale(const Mat4& transform) const {
    if (_visiting.empty() || !_captors.empty() || std::ranges::count(_visiting, nullptr, &Entry::node) > 0)
        return false;
    const auto mask = _visiting.back()->node->getCameraMask();
    if (std::ranges::all_of(_visiting, [&](const Entry* entry) { return entry->node->getCameraMask() == mask; }))
        return false;

    const cocos2d::Node* root = _visiting.front()->node;
    if (root != cocos2d::Director::getInstance()->getRunningScene()) return false;
    Mat4 expected = root->getNodeToParentTransform();  // A scene is visited with its own matrix as its parent's.
    for (const Entry* entry : _visiting) {
        if (turnsItself(*entry->node)) return false;
        expected *= entry->node->getNodeToParentTransform();
    }
    const auto near = [](float a, float b) { return std::abs(a - b) <= 1e-3f * std::max(1.0f, std::abs(a) / 100); };
    return !std::ranges::equal(expected.m, transform.m, near);
}

/// Adds the nodes that no visit reached: those under an invisible node or a batch, and parents of nodes visited alone.
void VisitLog::discoverRelatives() {
    // NOLINTNEXTLINE(modernize-loop-convert): the list grows on the way.
    for (size_t i = 0; i < _entries.size(); ++i) {
        cocos2d::Node* node = _entries[i].node;
        if (node == nullptr) continue;
        if (node->getParent() != nullptr) _entries[i].host = &entryFor(*node->getParent());
        for (cocos2d::Node* child : node->cocos2d::Node::getChildren()) entryFor(*child);
        if (const auto* owner = dynamic_cast<cocos2d::ProtectedNode*>(node))
            for (cocos2d::Node* child : owner->getProtectedChildren()) entryFor(*child);
    }
}

/// Gives each draft its children and its matrix.
void VisitLog::link(Entry& root) {
    for (Entry& entry : _entries)
        if (&entry != &root) (entry.host != nullptr ? entry.host : &root)->children.push_back(&entry);

    const auto localOf = [](const Entry& e) { return e.node != nullptr ? e.node->getNodeToParentTransform() : Mat4(); };
    root.draft.facts.toWorld = toRaster(localOf(root) * localOf(root));
    for (std::vector<Entry*> waiting{&root}; !waiting.empty();) {
        Entry& parent = *waiting.back();
        waiting.pop_back();
        // Those that were not visited have rank 0, which wraps around to come last.
        std::ranges::stable_sort(parent.children, {}, [](const Entry* child) { return child->visitRank - 1; });
        for (Entry* child : parent.children) {
            child->draft.facts.toWorld = toRaster(Mat4(parent.draft.facts.toWorld.data()) * localOf(*child));
            parent.draft.children.push_back(&child->draft);
            waiting.push_back(child);
        }
    }
}

/// A world's root takes no room in its paths: it merges with the node that shows it.
void VisitLog::graftWorlds(Entry& root) {
    for (const DrawnWorld& drawn : _worlds) {
        const auto shower = std::ranges::find_if(_entries, [&](const Entry& entry) {
            auto* node = dynamic_cast<world::WorldNode*>(entry.node);
            return node != nullptr && entry.draft.facts.drawRank > 0 && &node->getSceneManager() == drawn.world;
        });
        Draft& host = (shower != _entries.end() ? *shower : root).draft;
        host.children.insert(host.children.end(), drawn.root->children.begin(), drawn.root->children.end());
        for (const Property& property : drawn.root->properties)
            if (valueOf(host.properties, property.name).empty()) host.properties.push_back(property);
    }
}

void VisitLog::finish(Snapshot& snapshot, int frame) && {
    _visiting.clear();
    const auto* director = Context::current().find<cocos2d::Director>();
    cocos2d::Scene* scene = director != nullptr ? director->getRunningScene() : nullptr;
    const bool sceneWasDrawn = scene != nullptr && _byId.contains(scene->getNodeId());
    Entry& root = sceneWasDrawn ? entryFor(*scene) : _entries.emplace_back();
    if (!sceneWasDrawn) root.draft.type = _worlds.empty() ? "Director" : "SceneManager";
    discoverRelatives();
    link(root);

    for (Entry& entry : _entries) {
        if (entry.node == nullptr) continue;
        readNode(*entry.node, entry.draft);
        const cocos2d::Node* parent = entry.node->getParent();
        if (entry.visitRank > 0 && !entry.node->isRunning() &&
            (parent != nullptr ? parent->isRunning() : &entry == &root))
            snapshot.imbalances.push_back({Imbalance::Kind::NeverEntered, frame, subjectOf(*entry.node)});
    }
    // A scene gets its cameras when it enters. One that never did is not visited, and no other line would name it.
    if (scene != nullptr && !sceneWasDrawn && !scene->isRunning()) {
        root.draft.properties.push_back({"runningScene", valueText(nameOrClassOf(*scene, typeid(*scene)))});
        snapshot.imbalances.push_back({Imbalance::Kind::SceneNeverEntered, frame, subjectOf(*scene)});
    }
    graftWorlds(root);
    flatten(root.draft, snapshot);
}

}  // namespace dailies::golden
