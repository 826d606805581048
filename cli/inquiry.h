// The arguments of the commands that report on one frame of a scene or of a program.
#pragma once

#include <memory>
#include <string>

#include "command.h"
#include "scene_arguments.h"

namespace dailies::cli {

/// Its command must take a program after `--`.
class Inquiry {
public:
    struct Halt {
        std::unique_ptr<golden::FrameSource> source;
        int frame = 1;
    };

    static std::shared_ptr<const Inquiry> addTo(CLI::App& command);

    /// Those of the scene, with the options laid over them.
    golden::TestSettings settings() const;
    /// Runs to the frame or the check that was asked for. With neither, that is the first frame, or the last of an
    /// ordered script.
    Halt run(const golden::TestSettings& settings) const;
    golden::Snapshot snapshot() const;

    bool json = false;

private:
    const CLI::App* _command = nullptr;
    SceneArguments _scene;
    std::string _check;
};

}  // namespace dailies::cli
