// Where frames come from. Every command gets them here, whether from a scene file or from a program.
//
//     const auto source = golden::FrameSource::open("level.scene.json", {});
//     const golden::Snapshot first = source->snapshotAt(1);
//     const raster::Bitmap& later = source->pictureAt(30);
#pragma once

#include <memory>
#include <string>
#include <vector>

#include "dailies/app/input_script.h"
#include "dailies/app/scene_options.h"
#include "dailies/app/screen_reader.h"
#include "dailies/golden/record/recording.h"
#include "dailies/golden/trace/snapshot.h"

namespace dailies {
struct FrameTimes;
}

namespace dailies::golden {

/// One run of a scene. It stays on the thread that opened it, which is no oneTBB task, and of two on one thread the
/// later must end first. Frames count from 1 and only go forward. Every call may throw InputError.
class FrameSource {
public:
    /// Snapshots need the scene to be traced from its start, which pictures and timings can do without.
    enum class Tracing { Off, On };

    /// Takes anything that a SCENE argument can name.
    static std::unique_ptr<FrameSource> open(const std::string& scene, const app::SceneOptions& options,
                                             Tracing tracing = Tracing::On);
    /// The same, for a run that records every frame.
    static std::unique_ptr<FrameSource> openRecorded(const std::string& scene, const app::SceneOptions& options,
                                                     const RecordingOptions& recording);
    /// The script that a run of the scene would play.
    static app::InputScript scriptOf(const std::string& scene, const app::SceneOptions& options);
    /// Takes a program and its arguments. What it prints goes to standard error, and it plays on without an asset.
    static std::unique_ptr<FrameSource> openProgram(std::vector<std::string> command, const app::SceneOptions& options);

    virtual ~FrameSource() = default;

    /// Runs on to `frame`, and finds any fault on the way, without drawing pixels.
    virtual void advanceTo(int frame) = 0;
    /// The same, and gives all that is known about the frame. It may be asked for again.
    virtual Snapshot snapshotAt(int frame) = 0;
    /// Promises that the next calls ask for this frame's snapshot, and then for the recording if there is one. A
    /// program runs on to it meanwhile, so take the log first.
    virtual void runAheadTo(int /*frame*/) {}
    /// Alpha is as drawn. The picture is good until the next call.
    virtual const raster::Bitmap& pictureAt(int frame) = 0;
    /// Times each of the `count` frames after `frame`, which may be 0, pixels included.
    virtual std::vector<FrameTimes> timeFrames(int frame, int count) = 0;

    // Any call that runs frames plays the script, and may throw app::ScriptFailure. The run can go on after that.

    /// Takes a JSON list of entries.
    virtual void addToScript(const std::string& entries) = 0;
    /// Runs on to the script's next check, or to its end. The snapshot of that frame can then be asked for.
    virtual app::ScriptStop playScript() = 0;
    /// As of the last frame that was run.
    virtual app::ScreenContents screenContents() = 0;
    /// The frames since the last call, but for the last one that was run. Only a recorded run has any.
    virtual Recording takeRecording() = 0;

    /// What was left out or replaced since the last call, without being an error or known to the options.
    virtual std::vector<Problem> takeNotices() = 0;
    /// Why the last frame, though right, may not be what the user hoped for. Usually empty.
    virtual std::string advice() const { return {}; }
    /// Names the assets that a program has played on without. Empty if there are none.
    virtual std::string assetFailures() const { return {}; }
    /// What a program has printed since the last call, or the end of that if it is long.
    virtual std::string takeLog() { return {}; }
};

}  // namespace dailies::golden
