// Snapshots of anything that a SCENE argument can name.
//
//     golden::Capture capture("level.scene.json", {});
//     const golden::Snapshot first = capture.at(1);
//     const golden::Snapshot later = capture.at(30);
#pragma once

#include <memory>
#include <string>
#include <vector>

#include "dailies/app/playback.h"
#include "dailies/golden/trace/snapshot.h"

namespace dailies::golden {

/// One run of a scene, in a context of its own. It stays on the thread that made it, which is no oneTBB task.
class Capture {
public:
    /// Throws InputError.
    Capture(const std::string& path, const app::SceneOptions& options);
    ~Capture();
    Capture(const Capture&) = delete;
    Capture& operator=(const Capture&) = delete;

    /// Runs on to `frame`, which must not be before the last one asked for. Draws no pixels. Throws InputError.
    Snapshot at(int frame);

    /// What was left out or replaced since the last call, without being an error.
    std::vector<Problem> takeNotices();

    /// Where the frames come from.
    class Source;

private:
    std::unique_ptr<Source> _source;
};

}  // namespace dailies::golden
