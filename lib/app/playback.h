// Any file that dailies can draw, loaded and ready to be stepped.
//
//     Context context;
//     auto playback = app::Playback::open("level.scene.json", {});
//     playback->advanceTo(30);
//     const raster::Bitmap& picture = playback->picture();
#pragma once

#include <memory>
#include <string>
#include <vector>

#include "dailies/app/input_script.h"
#include "dailies/app/scene_options.h"
#include "dailies/base/problems.h"
#include "dailies/raster/bitmap.h"
#include "dailies/raster/rasterizer.h"
#include "dailies/render/frame.h"

namespace dailies::app {

inline constexpr int kFramesPerSecond = 60;

/// Takes over the current context, which should be fresh and must outlive it.
class Playback {
public:
    /// Throws InputError, whose message names `path` also when the fault is in an asset.
    static std::unique_ptr<Playback> open(const std::string& path, const SceneOptions& options);

    virtual ~Playback() = default;

    /// How many turns of the main loop have run. Frame N shows the time (N - 1) / 60 s.
    int frame() const { return _frame; }
    /// Runs turns up to and including `frame`, and draws no pixels. Throws InputError.
    void advanceTo(int frame);

    /// What the `input` option names. `advanceTo` plays it, and passes over its checks.
    InputScript& script() { return _script; }

    /// Null before the first turn.
    virtual std::shared_ptr<const Frame> lastFrame() const = 0;
    /// How many samples each pixel of a picture has, as the options or else the file ask.
    int samples() const { return _samples; }
    /// Draws the last frame. Alpha is as drawn; the picture is good until the next call.
    const raster::Bitmap& picture();

    /// What was left out or replaced since the last call, without being an error or known to the options.
    std::vector<Problem> takeNotices() { return std::move(_notices); }
    /// Why the last frame, though right, may not be what the user hoped for. Usually empty.
    virtual std::string advice() const { return {}; }

protected:
    /// One turn; `frame()` already counts it. If `unseen`, nobody will look at it or at its trace.
    virtual void step(bool unseen) = 0;
    void setOwnSamples(int samples) { _samples = samples; }

private:
    void collectProblems();

    std::string _path;
    SceneOptions _options;
    InputScript _script;
    int _frame = 0, _samples = 1;
    std::vector<Problem> _notices;
    raster::Rasterizer _rasterizer;
    raster::Bitmap _picture;
};

}  // namespace dailies::app
