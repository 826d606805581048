#include "dailies/golden/game/internal/messages.h"

#include <nlohmann/json.hpp>

namespace dailies {

NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Location, file, line, column)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Problem, kind, location, cause)

namespace golden {

NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(SourceLine, what, place, caller, byAction)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Lead, node, frame, properties, removedChild)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(GameLaunch, folder, input, assets, width, height, seed, network, leads)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(GameRequest, kind, frame, count)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(GameReply, problems, ended, errors, resources, width, height)

GameLaunch GameLaunch::from(const GameSetup& setup) {
    GameLaunch launch{.seed = setup.seed(), .leads = setup.leads};
    if (!setup.options.input.empty()) launch.input = std::filesystem::absolute(setup.options.input);
    for (const auto& path : setup.options.assets) launch.assets.push_back(std::filesystem::absolute(path));
    if (!setup.options.network.empty()) launch.network = std::filesystem::absolute(setup.options.network);
    if (setup.options.size) {
        launch.width = setup.options.size->width;
        launch.height = setup.options.size->height;
    }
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
template GameLaunch decodeMessage(const std::string&);
template GameRequest decodeMessage(const std::string&);
template GameReply decodeMessage(const std::string&);

}  // namespace golden
}  // namespace dailies
