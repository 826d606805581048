// Reads a world's scene graph.
#pragma once

#include <deque>

#include "dailies/golden/trace/shared/draft.h"
#include "dailies/render/recorder.h"

namespace dailies::golden {

class WorldReader {
public:
    /// Returns the root scene node, with the world's own settings among its properties. The reader owns the drafts.
    const Draft& read(const world::SceneManager& world);

private:
    std::deque<Draft> _drafts;
};

}  // namespace dailies::golden
