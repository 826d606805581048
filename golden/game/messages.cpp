#include "dailies/golden/game/shared/messages.h"

#include <nlohmann/json.hpp>

#include "dailies/golden/explore/shared/survey.h"

namespace dailies {

NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Location, file, line, column)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Problem, kind, location, cause)

namespace raster {
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(PixelRect, x, y, width, height)
}  // namespace raster

namespace app {
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Tappable, kind, path, type, text, texture, place, x, y, obstacle)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(ScreenContents, scene, isInTransition, hearsKeys, texts, tappables)
}  // namespace app

namespace golden {

NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(SourceLine, what, place, caller, byAction)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Lead, node, frame, properties, removedChild)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(RecordingOptions, holdsLooks, maskedNodes, masks)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Checksums, frames, parts)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(RecordedNode, path, id, sums, firstSlice, slices, jumps)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(RecordedStep, number, text, frames)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Recording, firstFrame, steps, nodes)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Landmark, kind, path, caption, detail, title, place, height)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Glance, frame, isInTransition, shown, moved)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Sight, place, x, y)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Survey, landmarks, glances, sights, width, height, pose)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(GameLaunch, folder, input, assets, width, height, seed, network, leads, language,
                                   isRecorded, recording, samples, isSurveyed)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(GameRequest, kind, frame, count, entries)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(GameReply, problems, ended, errors, resources, frame, isScriptFailure)

GameLaunch GameLaunch::from(const GameSetup& setup) {
    GameLaunch launch{.seed = setup.seed(),
                      .leads = setup.leads,
                      .samples = setup.options.samples.value_or(1),
                      .isSurveyed = setup.isSurveyed};
    if (!setup.options.input.empty()) launch.input = std::filesystem::absolute(setup.options.input);
    for (const auto& path : setup.options.assets) launch.assets.push_back(std::filesystem::absolute(path));
    if (!setup.options.network.empty()) launch.network = std::filesystem::absolute(setup.options.network);
    if (setup.options.size) {
        launch.width = setup.options.size->width;
        launch.height = setup.options.size->height;
    }
    launch.language = setup.options.language;
    launch.isRecorded = setup.recording.has_value();
    launch.recording = setup.recording.value_or(RecordingOptions());
    return launch;
}

// CBOR, unlike JSON text, carries file names that are not UTF-8.
template <class Message>
std::string encodeMessage(const Message& message) {
    std::string bytes;
    nlohmann::json::to_cbor(message, bytes);
    return bytes;
}

template <class Message>
Message decodeMessage(const std::string& bytes) {
    return nlohmann::json::from_cbor(bytes).get<Message>();
}

template std::string encodeMessage(const GameLaunch&);
template std::string encodeMessage(const GameRequest&);
template std::string encodeMessage(const GameReply&);
template std::string encodeMessage(const std::vector<std::vector<SourceLine>>&);
template std::vector<std::vector<SourceLine>> decodeMessage(const std::string&);
template std::string encodeMessage(const app::ScreenContents&);
template std::string encodeMessage(const Recording&);
template app::ScreenContents decodeMessage(const std::string&);
template Recording decodeMessage(const std::string&);
template std::string encodeMessage(const Survey&);
template Survey decodeMessage(const std::string&);
template GameLaunch decodeMessage(const std::string&);
template GameRequest decodeMessage(const std::string&);
template GameReply decodeMessage(const std::string&);

}  // namespace golden
}  // namespace dailies
