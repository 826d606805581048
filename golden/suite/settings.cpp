#include "dailies/golden/suite/settings.h"

#include <fmt/core.h>

#include <algorithm>
#include <cstring>
#include <set>
#include <utility>

#include "dailies/app/shared/field.h"
#include "dailies/app/shared/option_table.h"
#include "dailies/base/shared/files.h"
#include "dailies/base/shared/text.h"
#include "dailies/golden/game/game_setup.h"
#include "dailies/golden/suite/scene_names.h"

namespace dailies::golden {
namespace {

using app::Field;

template <class Read>
auto listFrom(const Field& list, Read read) {
    std::vector<decltype(read(list))> items;
    for (const Field& item : list.elements()) items.push_back(read(item));
    return items;
}

std::vector<std::string> textsFrom(const Field& list) {
    return listFrom(list, [](const Field& item) { return item.text(); });
}

raster::PixelRect maskFrom(const Field& list) {
    if (!list.isArray() || list.elements().size() != 4) list.expected("[x, y, width, height]");
    const std::vector<int> numbers =
        listFrom(list, [](const Field& item) { return static_cast<int>(item.integer(0, limits::kImageSide)); });
    return {numbers[0], numbers[1], numbers[2], numbers[3]};
}

double percentFrom(const Field& field) {
    if (field.number() < 0 || field.number() > 100) field.expected("from 0 to 100");
    return field.number();
}

std::vector<int> framesFrom(const Field& list) {
    std::vector<int> frames =
        listFrom(list, [](const Field& item) { return static_cast<int>(item.integer(1, limits::kFrames)); });
    if (frames.empty()) list.expected("at least one frame");
    std::ranges::sort(frames);
    frames.erase(std::unique(frames.begin(), frames.end()), frames.end());
    return frames;
}

/// A list of values for one scene option, each as a file or a command line would give it.
template <auto member>
auto variantsFrom(const Field& list, std::string_view key) {
    const app::SceneOption& option = *std::ranges::find(app::sceneOptionTable(), key, &app::SceneOption::key);
    std::set<std::string> seen;
    auto values = listFrom(list, [&](const Field& item) {
        app::SceneOptions options;
        try {
            item.isString() ? option.parse(item.text(), options) : option.read(item, options);
        } catch (const InputError& error) {
            item.fail(error.cause());
        }
        const app::PixelSize size = options.size.value_or(app::PixelSize());
        if (!seen.insert(fmt::format("{}x{} {}", size.width, size.height, lowerCase(options.language))).second)
            item.fail(fmt::format("this {} is listed twice", key));
        return options.*member;
    });
    if (values.empty()) list.expected(fmt::format("at least one {}", key));
    return values;
}

void readSizes(const Field& list, TestSettings& to) {
    to.sizes.clear();
    for (const auto& size : variantsFrom<&app::SceneOptions::size>(list, "size")) to.sizes.push_back(size.value());
}

void readLanguages(const Field& list, TestSettings& to) {
    to.languages = variantsFrom<&app::SceneOptions::language>(list, "language");
}

struct SettingKey {
    std::string_view name;
    void (*read)(const Field& value, TestSettings& to);
};

constexpr SettingKey kSettingKeys[] = {
    {"skip", [](auto& value, auto& to) { to.skip = value.boolean(); }},
    {"frames", [](auto& value, auto& to) { to.frames = framesFrom(value); }},
    {"sizes", readSizes},
    {"languages", readLanguages},
    {"everyFrame", [](auto& value, auto& to) { to.expectations.everyFrame = value.boolean(); }},
    {"lifecycle", [](auto& value, auto& to) { to.expectations.lifecycle = value.boolean(); }},
    {"sounds", [](auto& value, auto& to) { to.expectations.sounds = value.boolean(); }},
    {"toleranceLevels", [](auto& value, auto& to) { to.expectations.tolerance.levels = value.integer(0, 255); }},
    {"tolerancePixels",
     [](auto& value, auto& to) { to.expectations.tolerance.pixels = value.integer(0, limits::kImagePixels); }},
    {"tolerancePercent", [](auto& value, auto& to) { to.expectations.tolerance.percent = percentFrom(value); }},
    {"maskPixels", [](auto& value, auto& to) { to.expectations.tolerance.masks = listFrom(value, maskFrom); }},
    {"maskNodes", [](auto& value, auto& to) { to.expectations.maskedNodes = textsFrom(value); }},
    {"audit", [](auto& value, auto& to) { to.expectations.audit = value.boolean(); }},
    {"allow",
     [](auto& value, auto& to) {
         to.expectations.allowed = listFrom(value, [](const Field& item) { return Allowance::parse(item.text()); });
     }},
};

void applySettings(const Field& object, TestSettings& settings) {
    std::vector<std::string_view> names;
    for (const SettingKey& key : kSettingKeys) names.push_back(key.name);
    object.allowOnly(app::withSceneOptionKeys(std::move(names)), "a test");
    app::readSceneOptions(object, settings.scene);
    for (const SettingKey& key : kSettingKeys)
        if (const auto value = object.find(key.name)) key.read(*value, settings);
}

/// Most scenes have no settings, and need not be parsed twice.
bool mayHoldSettings(const std::filesystem::path& scene) {
    if (!endsWithIgnoringCase(scene.native(), ".json")) return false;
    const std::string text = readTextFile(scene, limits::kDocumentBytes);
    constexpr std::string_view kKey = "\"test\"";
    // std::string::find would stop at every quotation mark.
    return ::memmem(text.data(), text.size(), kKey.data(), kKey.size()) != nullptr;
}

}  // namespace

std::optional<RecordingOptions> Expectations::recording() const {
    if (everyFrame == false) return std::nullopt;
    const bool isExact = tolerance.levels == 0 && tolerance.pixels == 0 && tolerance.percent == 0;
    return RecordingOptions{isExact || everyFrame.has_value(), maskedNodes, tolerance.masks};
}

TestSettings readSettings(const std::filesystem::path& scene) {
    TestSettings settings;
    if (isGameFile(scene)) {
        const Field game = Field::read(scene);
        if (const auto sizes = game.find("sizes")) readSizes(*sizes, settings);
        if (const auto languages = game.find("languages")) readLanguages(*languages, settings);
    }
    if (mayHoldSettings(scene))
        if (const auto own = Field::read(scene).find("test")) applySettings(*own, settings);
    for (const std::string& beside : settingsFilesOf(scene)) applySettings(Field::read(beside), settings);
    return settings;
}

}  // namespace dailies::golden
