// The keys at the top of a scene file that are not the Scene's own.
#pragma once

#include <span>
#include <string>
#include <string_view>

#include "dailies/app/playback.h"
#include "dailies/app/shared/field.h"

namespace dailies::app {

inline constexpr int kSceneFileVersion = 1;

struct Setting {
    std::string_view name;
    std::string (*schema)();
    /// Null for one that is read elsewhere.
    void (*apply)(const Field& value, const Field& root);
};

std::span<const Setting> settings();
std::span<const std::string_view> settingNames();

/// Fails if the file was written for a later dailies.
void checkVersion(const Field& root);
PixelSize viewSizeOf(const Field& root);
int samplesOf(const Field& root);
/// Sets the Director up as the first file of a run asks, where the options leave that to the file.
void applySettings(const Field& root, const SceneOptions& options);
/// Loads the sprite sheets and animations that any scene file lists.
void loadSheets(const Field& root);

}  // namespace dailies::app
