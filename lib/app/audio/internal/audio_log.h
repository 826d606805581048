// Where the silent audio engines write down their calls.
#pragma once

#include <fmt/core.h>

#include <string>

#include "dailies/base/context.h"
#include "dailies/render/recorder.h"

namespace dailies {

template <class... Arguments>
void noteAudio(fmt::format_string<Arguments...> format, Arguments&&... arguments) {
    Recorder& recorder = service<Recorder>();
    if (recorder.observer()) recorder.noteEvent("audio", fmt::format(format, std::forward<Arguments>(arguments)...));
}

/// Whether the sound is on the search path. One that is not is reported as missing.
bool checkSoundFile(const std::string& file);

}  // namespace dailies
