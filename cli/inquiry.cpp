#include "inquiry.h"

#include <algorithm>

#include "dailies/base/shared/text.h"

namespace dailies::cli {

std::shared_ptr<const Inquiry> Inquiry::addTo(CLI::App& command) {
    auto inquiry = std::make_shared<Inquiry>();
    inquiry->_command = &command;
    inquiry->_scene.addTo(command);
    if (!programAfterDashes().empty()) command.remove_option(command.get_option("SCENE"));
    command.add_option("--check", inquiry->_check, "Look at the frame of this check of the script")
        ->type_name("NAME")
        ->excludes("--frame", "--time");
    command.add_flag("--json", inquiry->json, "Print JSON instead of text");
    command.footer(
        "In place of SCENE, end with -- PROGRAM and its arguments.\n"
        "Without --frame or --check, a script that runs in order is played to its end.");
    return inquiry;
}

golden::TestSettings Inquiry::settings() const {
    return programAfterDashes().empty() ? _scene.settings() : golden::TestSettings{.scene = _scene.options};
}

Inquiry::Halt Inquiry::run(const golden::TestSettings& settings) const {
    using golden::FrameSource;
    const app::InputScript script = FrameSource::scriptOf(_scene.path, settings.scene);
    if (const auto checks = script.checks(); !_check.empty() && std::ranges::count(checks, _check) == 0)
        throw InputError({_scene.path}, "the script has no check " + quote(_check) + didYouMean(_check, checks));

    Halt halt{programAfterDashes().empty() ? FrameSource::open(_scene.path, settings.scene)
                                           : FrameSource::openProgram(programAfterDashes(), settings.scene),
              _scene.frame};
    if (script.isOrdered() && _command->count("--frame") + _command->count("--time") == 0) {
        app::ScriptStop stop = halt.source->playScript();
        while (stop.check != _check) stop = halt.source->playScript();
        halt.frame = stop.frame;
    }
    halt.source->advanceTo(halt.frame);
    tellAbout(*halt.source);
    if (const std::string failures = halt.source->assetFailures(); !failures.empty()) tell(failures);
    return halt;
}

golden::Snapshot Inquiry::snapshot() const {
    const Halt halt = run(settings());
    return halt.source->snapshotAt(halt.frame);
}

}  // namespace dailies::cli
