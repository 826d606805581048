// Records frames as they pass, without tracing or drawing them.
#pragma once

#include <memory>

#include "dailies/app/input_script.h"
#include "dailies/golden/record/recording.h"
#include "dailies/golden/trace/snapshot.h"

namespace dailies::golden {

class FrameRecorder {
public:
    explicit FrameRecorder(RecordingOptions options);
    ~FrameRecorder();

    /// For a frame of the current context, whose nodes are those of its Director or were named to `learnPaths`.
    void add(const Frame& frame, const app::ScriptStep& step);
    /// For a program, whose ids last only a frame. The snapshot needs its frame and its nodes.
    void add(const Snapshot& snapshot, const app::ScriptStep& step);
    void learnPaths(const Snapshot& snapshot);

    /// Gives all that was added since the last call. `frame` is the checked one, which follows those.
    Recording take(int frame, const app::ScriptStep& step);

private:
    class Ledger;
    std::unique_ptr<Ledger> _ledger;
};

}  // namespace dailies::golden
