// The lines of a game's code, or of a scene file, that lie behind a finding.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "dailies/base/input_error.h"

namespace dailies::golden {

struct SourceLine {
    /// "created", "added" or "removed", or else the property or uniform that was last set here.
    std::string what;
    Location place;
    /// The line that called the function of `place`, if that is only a factory or a setter. Usually empty.
    Location caller;
    /// An action did it, and `place` is where that was run.
    bool byAction = false;
};

/// What a replay must watch to find the lines of one finding.
struct Lead {
    uint32_t node = 0;  ///< Its id, which is the same in every run. With 0, the node is found by its path.
    int frame = 0;      ///< 0 for the frame of the result.
    std::vector<std::string> properties;
    /// For a node that is gone, this is what `likenessOf` gave for it, and `node` is its parent.
    std::string removedChild;
};

}  // namespace dailies::golden
