// dailies render
#include <fmt/core.h>

#include <filesystem>

#include "command.h"
#include "dailies/app/matte.h"
#include "dailies/base/context.h"
#include "dailies/base/internal/files.h"
#include "dailies/base/internal/text.h"
#include "dailies/formats/image/png.h"
#include "dailies/golden/game/game_playback.h"
#include "dailies/golden/inspect/views.h"
#include "dailies/golden/trace/capture.h"
#include "progress.h"

namespace dailies::cli {
namespace {

struct RenderArguments {
    SceneArguments scene;
    std::string output;
    std::optional<int> lastFrame;  // Of a range that starts at the scene's frame.
    int step = 1;
    bool animated = false;
    std::optional<golden::View> view;

    bool wantsAlpha() const { return scene.options.background && scene.options.background->a != 255 && !view; }
    int frameCount() const { return (lastFrame.value_or(scene.frame) - scene.frame) / step + 1; }
};

/// The pictures of one run, plain or as a debug view.
class Pictures {
public:
    explicit Pictures(const RenderArguments& arguments) : _arguments(arguments) {
        if (arguments.view) {
            _capture.emplace(arguments.scene.path, arguments.scene.options);
        } else {
            _playback = golden::openPlayback(arguments.scene.path, arguments.scene.options);
        }
    }

    /// Good until the next call.
    const raster::Bitmap& at(int frame) {
        if (_capture) {
            _made = golden::drawView(_capture->at(frame), *_arguments.view);
            tell(_capture->takeNotices());
            return _made;
        }
        _playback->advanceTo(frame);
        tell(_playback->takeNotices());
        if (!_arguments.wantsAlpha()) return _playback->picture();
        return _made = app::drawWithAlpha(*_playback->lastFrame()->screen);
    }

private:
    const RenderArguments& _arguments;
    std::optional<golden::Capture> _capture;
    std::unique_ptr<app::Playback> _playback;
    raster::Bitmap _made;
};

/// Calls `use(frame, picture)` for each frame that was asked for.
template <class Use>
void forEachPicture(const RenderArguments& arguments, Use use) {
    Pictures pictures(arguments);
    Progress progress(arguments.frameCount(), "frames");
    for (int done = 0; done < arguments.frameCount(); ++done) {
        const int frame = arguments.scene.frame + done * arguments.step;
        use(frame, pictures.at(frame));
        progress.update(done + 1);
    }
}

/// A run of # in the file's name stands for the number; without one, the number goes before the ending.
std::filesystem::path numbered(const std::filesystem::path& pattern, int frame, int lastFrame) {
    std::string name = pattern.filename();
    if (name.find('#') == std::string::npos) {
        const size_t digits = std::max<size_t>(4, std::to_string(lastFrame).size());
        name.insert(pattern.stem().native().size(), "-" + std::string(digits, '#'));
    }
    const size_t start = name.find('#'), length = std::min(name.find_first_not_of('#', start), name.size()) - start;
    return pattern.parent_path() / name.replace(start, length, fmt::format("{:0{}}", frame, length));
}

void writeStills(const RenderArguments& arguments) {
    const auto alpha = arguments.wantsAlpha() ? formats::PngAlpha::Keep : formats::PngAlpha::Drop;
    forEachPicture(arguments, [&](int frame, const raster::Bitmap& picture) {
        const std::filesystem::path path = arguments.output;
        writeFile(arguments.lastFrame ? numbered(path, frame, *arguments.lastFrame) : path,
                  formats::encodePng(picture, alpha));
    });
}

void writeAnimation(const RenderArguments& arguments) {
    if (arguments.wantsAlpha()) throw InputError({}, "an animation needs an opaque --background");
    AtomicFile file(arguments.output);
    formats::AnimatedPngWriter writer([&](std::string_view bytes) { file.write(bytes); }, arguments.frameCount(),
                                      arguments.step);
    forEachPicture(arguments, [&](int /*frame*/, const raster::Bitmap& picture) { writer.add(picture); });
    file.commit();
}

Status render(const RenderArguments& arguments) {
    requirePngName(arguments.output);
    const bool animated = arguments.animated || endsWithIgnoringCase(arguments.output, ".apng");
    if (arguments.lastFrame || animated) {
        // Stepping draws no pixels, so a fault late in the range is found before anything is written.
        const Context rehearsal;
        const SceneArguments& scene = arguments.scene;
        golden::openPlayback(scene.path, scene.options)->advanceTo(arguments.lastFrame.value_or(scene.frame));
    }
    animated ? writeAnimation(arguments) : writeStills(arguments);
    return Status::Fine;
}

void parseRange(const std::string& text, RenderArguments& arguments) {
    const std::vector<std::string_view> ends = words(text, "-.:");
    const auto end = [&](size_t i) { return ends.size() == 2 ? parseNumber<int>(ends[i]).value_or(0) : 0; };
    if (end(0) < 1 || end(0) > end(1) || end(1) > limits::kFrames || text.starts_with('-'))
        throw CLI::ValidationError("--frames",
                                   fmt::format("{} is not FIRST-LAST, from 1 to {}", quote(text), limits::kFrames));
    arguments.scene.frame = end(0);
    arguments.lastFrame = end(1);
}

golden::View parseView(const std::string& text) {
    std::string names;
    for (const auto& [name, view] : golden::kViews) {
        if (name == text) return view;
        names += fmt::format("{}{}", names.empty() ? "" : ", ", name);
    }
    throw CLI::ValidationError("--show", fmt::format("{} is not one of {}", quote(text), names));
}

Run defineRender(CLI::App& command) {
    const auto arguments = std::make_shared<RenderArguments>();
    command.add_option("-o,--output", arguments->output, "The PNG file to write")->required()->type_name("OUT.png");
    arguments->scene.addTo(command);
    CLI::Option* range = command
                             .add_option_function<std::string>(
                                 "--frames", [=](const std::string& text) { parseRange(text, *arguments); },
                                 "A range, written as OUT-0001.png and on, or at the #### of OUT's name")
                             ->type_name("FIRST-LAST")
                             ->excludes("--frame", "--time");
    command.add_option("--step", arguments->step, "Take every Nth frame of the range")
        ->type_name("N")
        ->check(CLI::Range(1, 60'000).description(""))
        ->needs(range);
    command.add_flag("--animated", arguments->animated, "Write the range as one animated PNG, as for a name in .apng")
        ->needs(range);
    command
        .add_option_function<std::string>(
            "--show", [=](const std::string& text) { arguments->view = parseView(text); },
            "A debug view: overdraw, depth, nodes, bounds or wireframe")
        ->type_name("VIEW");
    command.footer(R"(Examples:
  dailies render level.tmx -o level.png
  dailies render menu.scene.json --time 0.5 --background transparent -o menu.png
  dailies render menu.scene.json --frames 1-120 --step 2 --animated -o menu.png)");
    return [=] { return render(*arguments); };
}

const Command kRender("render", "Draw a scene into a PNG file", defineRender);

}  // namespace
}  // namespace dailies::cli
