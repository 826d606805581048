// How each member of SceneOptions is spelt on a command line and in a JSON file.
#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "dailies/app/scene_options.h"
#include "dailies/app/shared/field.h"

namespace dailies::app {

struct SceneOption {
    std::string_view key;        ///< "knownMissing"
    std::string_view valueName;  ///< For the help, such as "WxH". Empty for a switch.
    std::string_view help;
    bool repeats;

    /// Takes one argument of a command line. Throws InputError.
    void (*parse)(const std::string& text, SceneOptions& to);
    /// Takes the key's value, in which paths start from the file's folder. Throws InputError.
    void (*read)(const Field& value, SceneOptions& to);
    void (*overlay)(const SceneOptions& later, SceneOptions& to);

    std::string_view implied;  ///< The value that a command line may leave out, if any.

    /// "--known-missing"
    std::string flag() const;
};

std::span<const SceneOption> sceneOptionTable();

/// Takes "WxH". Throws InputError.
PixelSize parseSize(const std::string& text);

/// `others`, and the key of every option.
std::vector<std::string_view> withSceneOptionKeys(std::vector<std::string_view> others);

/// Sets each option that `object` has a key for, but for those that the caller reads in its own way.
void readSceneOptions(const Field& object, SceneOptions& to, std::span<const std::string_view> except = {});

}  // namespace dailies::app
