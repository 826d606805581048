// dailies render
#include "command.h"
#include "dailies/base/context.h"
#include "dailies/base/internal/files.h"
#include "dailies/formats/image/png.h"

namespace dailies::cli {
namespace {

Run defineRender(CLI::App& command) {
    auto scene = std::make_shared<SceneArguments>();
    auto output = std::make_shared<std::string>();
    scene->addTo(command);
    command.add_option("-o,--output", *output, "The PNG file to write")->required();
    return [=] {
        const auto playback = app::Playback::open(scene->path, scene->options);
        playback->advanceTo(scene->frame);
        tell(playback->takeNotices());
        writeFile(*output, formats::encodePng(playback->picture()));
        return Status::Fine;
    };
}

const Command kRender("render", "Draw a scene into a PNG file", defineRender);

}  // namespace
}  // namespace dailies::cli
