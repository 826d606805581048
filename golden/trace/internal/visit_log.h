// What the visits of one frame showed of the tree.
#pragma once

#include <deque>
#include <unordered_map>

#include "dailies/golden/trace/internal/world_reader.h"
#include "dailies/golden/trace/shared/draft.h"
#include "dailies/render/recorder.h"

namespace dailies::golden {

/// A node without a parent, such as a stencil or a scene in a transition, hangs under the node that visited it.
class VisitLog {
public:
    void beginVisit(cocos2d::Node& node);
    void endVisit();
    void noteDraw(cocos2d::Node& node, const cocos2d::Mat4& transform);
    void beginCapture(cocos2d::Node& owner);
    void endCapture();
    void noteWorld(const world::SceneManager& world);
    void noteDestruction(const cocos2d::Node& node);

    /// Reads the nodes as they are now into `snapshot`, and adds those that never entered to its imbalances.
    void finish(Snapshot& snapshot, int frame) &&;

private:
    struct Entry {
        cocos2d::Node* node = nullptr;  // Null once it is destroyed.
        Entry* host = nullptr;
        uint32_t visitRank = 0;
        std::vector<Entry*> children;
        Draft draft;
    };
    struct DrawnWorld {
        const world::SceneManager* world;
        const Draft* root;
    };

    Entry& entryFor(cocos2d::Node& node);
    bool isStale(const cocos2d::Mat4& transform) const;
    void discoverRelatives();
    void link(Entry& root);
    void graftWorlds(Entry& root);

    std::deque<Entry> _entries;
    std::unordered_map<NodeId, Entry*> _byId;
    std::vector<Entry*> _visiting;
    std::vector<NodeId> _captors;
    uint32_t _visits = 0, _draws = 0;
    WorldReader _worldReader;
    std::vector<DrawnWorld> _worlds;
};

}  // namespace dailies::golden
