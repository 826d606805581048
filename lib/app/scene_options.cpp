#include "dailies/app/scene_options.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <tuple>
#include <type_traits>

#include "dailies/app/color_text.h"
#include "dailies/app/scene_file/shared/codec.h"
#include "dailies/app/shared/option_table.h"
#include "dailies/base/limits.h"
#include "dailies/base/shared/files.h"
#include "dailies/base/shared/text.h"
#include "dailies/raster/antialiasing.h"

namespace dailies::app {

template <>
Names<SceneOptions::Transparency> namesOf() {
    return {{"grouped", SceneOptions::Transparency::Grouped}, {"sorted", SceneOptions::Transparency::Sorted}};
}

template <>
Names<Axis> namesOf() {
    return {{"x", Axis::X},       {"y", Axis::Y},  {"z", Axis::Z},  {"-x", Axis::MinusX}, {"-y", Axis::MinusY},
            {"-z", Axis::MinusZ}, {"+x", Axis::X}, {"+y", Axis::Y}, {"+z", Axis::Z}};
}

// Each kind of value has `parse`, for an argument, and `read`, for a JSON value.
namespace syntax {
namespace {

[[noreturn]] void refuse(const std::string& text, std::string_view wanted) {
    throw InputError({}, fmt::format("{} is not {}", quote(text), wanted));
}

/// A value that scene files already know how to read.
template <class T>
struct AsInScenes {
    static T read(const Field& value) { return app::read<T>(value); }
};

struct Text : AsInScenes<std::string> {
    static std::string parse(const std::string& text) { return text; }
};

struct Path : Text {
    static std::string read(const Field& value) {
        const std::filesystem::path file = value.file();
        return findBeside(file, value.text()).value_or(file.parent_path() / value.text());
    }
};

/// A list may stand in place of its file's name, and the file that holds it is then that file.
struct Script : Path {
    static std::string read(const Field& value) { return value.isArray() ? value.file() : Path::read(value); }
};

struct Language {
    static constexpr std::string_view kWanted = R"(a language's code, such as "fr" or "pt-BR")";

    static bool isCode(const std::string& text) {
        constexpr std::string_view kLetters = "abcdefghijklmnopqrstuvwxyz";
        const std::string lower = lowerCase(text);
        const size_t letters = std::min(lower.find_first_not_of(kLetters), lower.size());
        return (letters == 2 || letters == 3) && lower.size() <= 16 &&
               lower.find_first_not_of(std::string(kLetters) + "0123456789-_") == std::string::npos;
    }
    static std::string parse(const std::string& text) {
        if (!isCode(text)) refuse(text, kWanted);
        const size_t end = std::min(text.find_first_of("-_"), text.size());
        return lowerCase(text.substr(0, end)) + text.substr(end);
    }
    static std::string read(const Field& value) {
        if (!isCode(value.text())) value.expected(kWanted);
        return parse(value.text());
    }
};

struct Switch : AsInScenes<bool> {
    static bool parse(const std::string& text) {
        if (text != "true" && text != "false") refuse(text, "true or false");
        return text == "true";
    }
};

template <class T>
struct Whole : AsInScenes<T> {
    static T parse(const std::string& text) {
        if (const std::optional<T> number = parseNumber<T>(text)) return *number;
        refuse(text, fmt::format("a whole number from {} to {}", Codec<T>::kLeast, Codec<T>::kMost));
    }
};

template <class Enum>
struct Choice : AsInScenes<Enum> {
    static Enum parse(const std::string& text) {
        std::string names;
        for (const auto& [name, value] : namesOf<Enum>()) {
            if (equalsIgnoringCase(name, text)) return value;
            names += fmt::format("{}{}", names.empty() ? "" : ", ", name);
        }
        refuse(text, "one of " + names);
    }
};

struct Seconds {
    static constexpr std::string_view kWanted = "a number of seconds above 0";

    static double parse(const std::string& text) {
        const double seconds = parseNumber<double>(text).value_or(0);
        if (seconds <= 0) refuse(text, kWanted);
        return seconds;
    }
    static double read(const Field& value) {
        if (value.number() <= 0) value.expected(kWanted);
        return value.number();
    }
};

struct Size : AsInScenes<PixelSize> {
    static PixelSize parse(const std::string& text) {
        const std::vector<std::string_view> sides = words(text, "xX");
        const auto side = [&](size_t i) { return sides.size() == 2 ? parseNumber<int>(sides[i]).value_or(0) : 0; };
        if (std::min(side(0), side(1)) < 1 || std::max(side(0), side(1)) > limits::kImageSide)
            refuse(text, fmt::format("WIDTHxHEIGHT with sides from 1 to {}", limits::kImageSide));
        return {side(0), side(1)};
    }
};

struct Color {
    static raster::Rgba8 parse(const std::string& text) {
        if (const std::optional<raster::Rgba8> color = parseColor(text)) return *color;
        refuse(text, kColorForms);
    }
    static raster::Rgba8 read(const Field& value) {
        const auto color = app::read<cocos2d::Color4B>(value);
        return {color.r, color.g, color.b, color.a};
    }
};

struct Samples {
    static int parse(const std::string& text) {
        const int count = parseNumber<int>(text).value_or(0);
        if (count < 1 || count > raster::kMaxSamples)
            refuse(text, fmt::format("a whole number from 1 to {}", raster::kMaxSamples));
        return count;
    }
    static int read(const Field& value) { return app::read<Bounded<1, raster::kMaxSamples>>(value); }
};

/// A value that is a word or a few numbers. In a file, the numbers may also be a list.
template <class Syntax>
struct WordOrNumbers {
    static auto parse(const std::string& text) {
        if (const auto value = Syntax::from(text)) return *value;
        refuse(text, Syntax::kWanted);
    }
    static auto read(const Field& field) {
        if (const auto value = Syntax::from(field.isString() ? field.text() : field.json())) return *value;
        field.expected(Syntax::kWanted);
    }
};

struct Area : WordOrNumbers<Area> {
    static constexpr std::string_view kWanted = R"("auto" or X,Y,WIDTH,HEIGHT in pixels from the top left)";

    /// Also takes a box as traces write it, X,Y+WxH, and as ImageMagick does, WxH+X+Y.
    static std::optional<Crop> from(const std::string& text) {
        if (equalsIgnoringCase(text, "auto")) return Crop{};
        std::vector<int> numbers;
        for (const std::string_view word : words(text, "[], +xX"))
            numbers.push_back(parseNumber<int>(word).value_or(-1));
        if (numbers.size() != 4) return std::nullopt;
        if (text.find_first_of("xX") < text.find_first_of(",+ "))
            numbers = {numbers[2], numbers[3], numbers[0], numbers[1]};
        const auto [least, most] = std::ranges::minmax(numbers);
        if (least < 0 || most > limits::kImageSide || numbers[2] == 0 || numbers[3] == 0) return std::nullopt;
        return Crop{raster::PixelRect{numbers[0], numbers[1], numbers[2], numbers[3]}};
    }
};

struct Side : WordOrNumbers<Side> {
    static constexpr std::string_view kWanted =
        "front, back, left, right, top, bottom, iso, or AZIMUTH,ELEVATION in degrees with an elevation from -90 to 90";

    static std::optional<Viewpoint> from(const std::string& text) {
        constexpr std::pair<std::string_view, Viewpoint> kNamed[] = {
            {"front", {0, 0}}, {"back", {180, 0}},   {"left", {-90, 0}},     {"right", {90, 0}},
            {"top", {0, 90}},  {"bottom", {0, -90}}, {"iso", {45, 35.264F}},
        };
        for (const auto& [name, viewpoint] : kNamed)
            if (equalsIgnoringCase(name, text)) return viewpoint;
        const std::vector<std::string_view> angles = words(text, "[], ");
        if (angles.size() != 2) return std::nullopt;
        const std::optional<float> azimuth = parseNumber<float>(angles[0]), elevation = parseNumber<float>(angles[1]);
        if (!azimuth || !elevation || std::abs(*elevation) > 90) return std::nullopt;
        return Viewpoint{std::fmod(*azimuth, 360.0F), *elevation};
    }
};

}  // namespace
}  // namespace syntax

namespace {

/// An option of one value. Its member is an optional, or a string that is empty when not set.
template <auto member, class Syntax>
constexpr SceneOption singleOption(std::string_view key, std::string_view valueName, std::string_view help,
                                   std::string_view implied = {}) {
    return {key,
            valueName,
            help,
            false,
            [](const std::string& text, SceneOptions& to) { to.*member = Syntax::parse(text); },
            [](const Field& value, SceneOptions& to) { to.*member = Syntax::read(value); },
            [](const SceneOptions& later, SceneOptions& to) {
                if constexpr (std::is_same_v<decltype(to.*member), std::string&>) {
                    if (!(later.*member).empty()) to.*member = later.*member;
                } else if (later.*member) {
                    to.*member = later.*member;
                }
            },
            implied};
}

/// An option that repeats on a command line, and is one value or a list of them in a file.
template <auto member, class Syntax>
constexpr SceneOption listOption(std::string_view key, std::string_view valueName, std::string_view help) {
    return {key,
            valueName,
            help,
            true,
            [](const std::string& text, SceneOptions& to) { (to.*member).push_back(Syntax::parse(text)); },
            [](const Field& value, SceneOptions& to) {
                (to.*member).clear();
                for (const Field& item : value.oneOrMore()) (to.*member).push_back(Syntax::read(item));
            },
            [](const SceneOptions& later, SceneOptions& to) {
                (to.*member).insert((to.*member).end(), (later.*member).begin(), (later.*member).end());
            }};
}

constexpr std::array kSceneOptions{
    singleOption<&SceneOptions::size, syntax::Size>("size", "WxH",
                                                    "Size of the picture in pixels (default: the scene's own)"),
    listOption<&SceneOptions::assets, syntax::Path>(
        "assets", "PATH", "A further folder to search, an OGRE resources.cfg or ZIP file, or a game's Resources"),
    listOption<&SceneOptions::knownMissing, syntax::Text>("knownMissing", "NAME",
                                                          "An asset or feature that is known to be left out"),
    singleOption<&SceneOptions::background, syntax::Color>(
        "background", "COLOR", "A colour such as '#1e3c78', or 'transparent' for a PNG with alpha"),
    singleOption<&SceneOptions::camera, syntax::Text>("camera", "NAME", "Draw with this camera alone"),
    singleOption<&SceneOptions::samples, syntax::Samples>(
        "samples", "N", "Anti-alias with N samples a pixel (default: 4 for a model, otherwise 1)"),
    singleOption<&SceneOptions::node, syntax::Text>("node", "PATH", "Draw only this node and those below it"),
    singleOption<&SceneOptions::crop, syntax::Area>(
        "crop", "X,Y,W,H", "Keep this area of the picture, or without a value, the area that is drawn on", "auto"),
    singleOption<&SceneOptions::view, syntax::Side>(
        "view", "SIDE", "Frame a model from the front, back, left, right, top, bottom, iso, or AZIMUTH,ELEVATION"),
    singleOption<&SceneOptions::up, syntax::Choice<Axis>>("up", "AXIS",
                                                          "The model's axis that points up, such as z or -y"),
    singleOption<&SceneOptions::transparency, syntax::Choice<SceneOptions::Transparency>>(
        "transparency", "grouped|sorted", "Sort a world's glass within each queue group as OGRE does, or all together"),
    singleOption<&SceneOptions::radians, syntax::Switch>(
        "radians", "", "Read a .scene file's angles as radians, as OGRE 13 and later do"),
    singleOption<&SceneOptions::input, syntax::Script>("input", "FILE",
                                                       "A script: a JSON list of taps, keys, waits and checks"),
    singleOption<&SceneOptions::seed, syntax::Whole<uint32_t>>("seed", "N", "Seeds every random source (default: 1)"),
    singleOption<&SceneOptions::network, syntax::Path>(
        "network", "FILE", "A JSON list of replies to a game's requests (default: offline)"),
    singleOption<&SceneOptions::animation, syntax::Text>(
        "animation", "NAME", "The clip to play: a model's (default: its first), or a .csb file's"),
    singleOption<&SceneOptions::variant, syntax::Text>("variant", "NAME", "The variant of a glTF file's materials"),
    singleOption<&SceneOptions::timeLimit, syntax::Seconds>(
        "timeLimit", "SECONDS", "Real time after which a game's frame counts as hung (default: 20)"),
    listOption<&SceneOptions::programs, syntax::Path>("programs", "DIR",
                                                      "A folder in which to look for a game's program first"),
    singleOption<&SceneOptions::save, syntax::Path>("save", "DIR",
                                                    "The files that a game's writable folder starts with"),
    singleOption<&SceneOptions::language, syntax::Language>("language", "CODE",
                                                            "The language that a game is told of (default: en)"),
};

std::string comparableName(std::string_view name) {
    std::string text = lowerCase(name);
    std::ranges::replace(text, '\\', '/');
    return text;
}

bool holdsWhole(std::string_view sentence, std::string_view phrase) {
    const auto isGap = [&](size_t at) {
        return at >= sentence.size() || std::string_view(" \"<>,;:()").find(sentence[at]) != std::string_view::npos;
    };
    for (size_t at = sentence.find(phrase); at != std::string_view::npos; at = sentence.find(phrase, at + 1))
        if ((at == 0 || isGap(at - 1)) && isGap(at + phrase.size())) return true;
    return false;
}

}  // namespace

SceneOptions SceneOptions::overlaidWith(const SceneOptions& later) const {
    SceneOptions both = *this;
    for (const SceneOption& option : kSceneOptions) option.overlay(later, both);
    if (later.framesPerTurn) both.framesPerTurn = later.framesPerTurn;
    // Each of these chooses the camera, so the later choice replaces the earlier one.
    if (later.choosesView()) both.camera = later.camera;
    if (!later.camera.empty()) std::tie(both.view, both.up) = std::tie(later.view, later.up);
    return both;
}

bool SceneOptions::isKnown(const Problem& problem) const {
    return std::ranges::any_of(knownMissing, [&](const std::string& known) {
        const std::string name = comparableName(known);
        if (problem.kind == Problem::Kind::MissingFile) return name == comparableName(problem.location.file);
        return problem.kind == Problem::Kind::Notice && !trim(name).empty() &&
               holdsWhole(comparableName(problem.cause), name);
    });
}

std::string SceneOption::flag() const {
    std::string flag = "--";
    for (const char& letter : key) flag += (letter >= 'A' && letter <= 'Z' ? "-" : "") + lowerCase({&letter, 1});
    return flag;
}

PixelSize parseSize(const std::string& text) { return syntax::Size::parse(text); }

std::span<const SceneOption> sceneOptionTable() { return kSceneOptions; }

std::vector<std::string_view> withSceneOptionKeys(std::vector<std::string_view> others) {
    for (const SceneOption& option : kSceneOptions) others.push_back(option.key);
    return others;
}

void readSceneOptions(const Field& object, SceneOptions& to, std::span<const std::string_view> except) {
    for (const SceneOption& option : kSceneOptions)
        if (const std::optional<Field> value = object.find(option.key);
            value && std::ranges::count(except, option.key) == 0)
            option.read(*value, to);
}

}  // namespace dailies::app
