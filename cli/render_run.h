// One `dailies render`: its scenes in parallel, their files, and the contact sheet.
#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "rendering.h"

namespace dailies::cli {

struct RenderRequest {
    std::vector<std::string> paths;
    app::SceneOptions options;
    Shots shots;
    std::optional<golden::View> debugView;

    std::filesystem::path output;  ///< A file for one scene, or a folder for many. Empty if only a sheet is wanted.
    bool animated = false;

    std::filesystem::path sheet;
    std::optional<app::PixelSize> cell;
    std::optional<int> columns;

    int jobs = 0;  ///< Scenes at a time; 0 for one to a processor.

    /// Whether the paths are several, or a folder.
    bool isBatch() const;
};

struct RenderedScene {
    std::string scene;
    std::vector<std::filesystem::path> files;  ///< Those that were written.
    std::string failure;                       ///< Empty if all went well.
};

/// In a batch, a scene that fails is reported on standard error and in its result, and the others go on. A lone scene
/// throws InputError instead, as does a bad request, and then nothing has been written.
std::vector<RenderedScene> renderScenes(const RenderRequest& request);

}  // namespace dailies::cli
