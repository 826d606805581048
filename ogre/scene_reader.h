// OGRE's scene graph as the nodes of a trace.
#pragma once

#include <OgrePrerequisites.h>

#include <deque>
#include <unordered_map>
#include <vector>

#include "dailies/golden/trace/shared/draft.h"
#include "issuers.h"

namespace dailies::ogre {

/// Reads the scenes as soon as they are drawn, since a program may change them again before it swaps.
class SceneReader {
public:
    explicit SceneReader(const Issuers& issuers);

    /// Adds the nodes, and names them in the snapshot's Frame in place of the renderables.
    void describe(golden::Snapshot& snapshot, const Issuers& issuers);

private:
    /// What a camera or a renderable belongs to.
    struct Owner {
        NodeId id = kNoNode;
        uint32_t part = 0;
        uint16_t priority = Ogre::Renderable::DEFAULT_PRIORITY;
    };

    golden::Draft& add(const std::string& name, std::string type);
    golden::Draft& draftOf(Ogre::SceneManager& scene);
    golden::Draft& draftOf(Ogre::SceneNode& node);
    golden::Draft& draftOf(Ogre::MovableObject& object);
    void noteCulled(const Ogre::Camera& camera);

    std::deque<golden::Draft> _drafts;
    golden::Draft* _root = nullptr;
    std::unordered_map<const void*, Owner> _owners;
    std::vector<const Ogre::MovableObject*> _drawables;       ///< Only while the constructor runs.
    std::unordered_map<NodeId, std::vector<NodeId>> _culled;  ///< By camera.
};

}  // namespace dailies::ogre
