// The kinds of file that a Playback opens. To add one, give it a row in the table in playback.cpp.
#pragma once

#include <memory>
#include <span>
#include <string>
#include <string_view>

#include "dailies/app/playback.h"

namespace dailies::app {

struct FileKind {
    enum class Usually { Asset, Model, Scene };

    std::string_view ending;
    std::unique_ptr<Playback> (*open)(const std::string&, const SceneOptions&);
    /// Decides whether a search of a folder finds it. A model is also anti-aliased unless the options say otherwise.
    Usually usually = Usually::Asset;
};

std::span<const FileKind> fileKinds();

/// The first kind whose ending the path has, in any letter case. Null if there is none.
const FileKind* kindOf(const std::string& path);
bool isBareModel(const std::string& path);

}  // namespace dailies::app
