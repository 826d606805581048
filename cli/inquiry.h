// The arguments of the commands that report on one frame of one scene.
#pragma once

#include <memory>

#include "command.h"
#include "dailies/golden/suite/settings.h"
#include "dailies/golden/trace/capture.h"

namespace dailies::cli {

struct Inquiry {
    static std::shared_ptr<const Inquiry> addTo(CLI::App& command) {
        auto inquiry = std::make_shared<Inquiry>();
        inquiry->scene.addTo(command);
        command.add_flag("--json", inquiry->json, "Print JSON instead of text");
        return inquiry;
    }

    /// The frame as the scene's test sees it, so that the pixels which a failure names can be asked about.
    golden::Snapshot snapshot() const { return snapshot(golden::readSettings(scene.path)); }

    golden::Snapshot snapshot(const golden::TestSettings& settings) const {
        golden::Capture capture(scene.path, settings.sceneOptions(scene.options));
        golden::Snapshot snapshot = capture.at(scene.frame);
        tell(capture.takeNotices());
        return snapshot;
    }

    SceneArguments scene;
    bool json = false;
};

}  // namespace dailies::cli
