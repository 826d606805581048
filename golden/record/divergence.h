// Where a run first leaves the frames that its golden recorded, and which nodes leave them there.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "dailies/golden/record/frame_record.h"

namespace dailies::golden {

struct Divergence {
    struct Culprit {
        std::string path;
        NodeId id = kNoNode;            ///< None if it is one of a crowd, or no longer draws, or belongs to a program.
        std::string kind;               ///< As a finding has it, such as "moved".
        std::string phrase;             ///< Follows the path: "is missing in frame 7".
        bool isInCheckedFrame = false;  ///< The path is then the one that it has there, as other findings have it.
        std::string content;            ///< A clause with its texture or text, once a trace has shown it.
    };

    int frame = 1;                     ///< The first that differs, as the run counts them.
    std::string headline;              ///< A sentence that names it and its step.
    std::vector<std::string> retimed;  ///< A sentence for each step that takes another number of frames.
    std::string otherSteps;            ///< If any does, a sentence on whether the other steps are as they were.
    std::vector<Culprit> culprits;
    std::vector<std::string> latecomers;  ///< The paths, without numbers, of nodes that only differ in later frames.
};

/// Nothing if the frames are the same. The two must have been recorded under the same conditions.
std::optional<Divergence> findDivergence(const FrameRecord& golden, const Recording& actual);

}  // namespace dailies::golden
