// What a game and the process that runs it say to each other.
//
// The parent sends a GameLaunch, which the game answers with kGameProtocol. Then each GameRequest gets a GameReply
// and a second message with what was asked for.
#pragma once

#include <algorithm>
#include <span>
#include <string>
#include <vector>

#include "dailies/app/screen_reader.h"
#include "dailies/base/problems.h"
#include "dailies/golden/game/game_setup.h"

namespace dailies::golden {

/// All paths are absolute.
struct GameLaunch {
    std::string folder;  ///< dailies' own current folder, if the game was started in another.
    std::string input;
    std::vector<std::string> assets;  ///< The originals of the twin folders that are there already.
    int width = 0, height = 0;        ///< Zero leaves the size to the game.
    uint32_t seed = 1;
    std::string network;
    std::vector<Lead> leads;
    std::string language;
    bool isRecorded = false;
    RecordingOptions recording;
    int samples = 1;  ///< For the frames that it times.
    bool isSurveyed = false;

    static GameLaunch from(const GameSetup& setup);
};

struct GameRequest {
    enum class Kind {
        Picture,
        Snapshot,
        Timings,
        Lines,
        // These have no `frame`.
        AddToScript,
        PlayScript,
        Screen,
        Recording,
        Survey,
    };

    Kind kind = Kind::Picture;
    int frame = 1;
    int count = 1;        ///< Of frames to time.
    std::string entries;  ///< To add to the script.

    bool operator==(const GameRequest&) const = default;
};

struct GameReply {
    std::vector<Problem> problems;  ///< Since the last reply.
    std::string ended;              ///< What the game did instead of reaching the frame, if it did not.
    std::vector<Problem> errors;    ///< What is wrong with the request or the input, if anything.
    std::string resources;          ///< The original of the first twin folder, if the game made that itself.
    int frame = 0;                  ///< The last that has been drawn.
    bool isScriptFailure = false;   ///< That is what the error is.
};

/// Plain records travel as they lie in memory.
template <class Record>
std::string bytesOfRecords(std::span<const Record> records) {
    static_assert(std::is_trivially_copyable_v<Record>);
    return {reinterpret_cast<const char*>(records.data()), records.size_bytes()};
}

template <class Record>
void fillFromBytes(std::span<Record> records, const std::string& bytes) {
    std::copy_n(bytes.data(), std::min(bytes.size(), records.size_bytes()), reinterpret_cast<char*>(records.data()));
}

template <class Message>
std::string encodeMessage(const Message& message);

template <class Message>
Message decodeMessage(const std::string& bytes);

}  // namespace dailies::golden
