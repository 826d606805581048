#include "dailies/app/scene_options.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <type_traits>

#include "dailies/app/color_text.h"
#include "dailies/app/internal/option_table.h"
#include "dailies/app/scene_file/internal/codec.h"
#include "dailies/base/internal/files.h"
#include "dailies/base/internal/text.h"
#include "dailies/base/limits.h"

namespace dailies::app {

template <>
Names<SceneOptions::Transparency> namesOf() {
    return {{"grouped", SceneOptions::Transparency::Grouped}, {"sorted", SceneOptions::Transparency::Sorted}};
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

}  // namespace
}  // namespace syntax

namespace {

/// An option of one value. Its member is an optional, or a string that is empty when not set.
template <auto member, class Syntax>
constexpr SceneOption singleOption(std::string_view key, std::string_view valueName, std::string_view help) {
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
            }};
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
        "assets", "PATH", "A further folder to search, an OGRE resources.cfg, or a game's Resources"),
    listOption<&SceneOptions::knownMissing, syntax::Text>("knownMissing", "NAME",
                                                          "An asset or feature that is known to be left out"),
    singleOption<&SceneOptions::background, syntax::Color>(
        "background", "COLOR", "A colour such as '#1e3c78', or 'transparent' for a PNG with alpha"),
    singleOption<&SceneOptions::camera, syntax::Text>("camera", "NAME", "Draw with this camera alone"),
    singleOption<&SceneOptions::transparency, syntax::Choice<SceneOptions::Transparency>>(
        "transparency", "grouped|sorted", "Sort a world's glass within each queue group as OGRE does, or all together"),
    singleOption<&SceneOptions::radians, syntax::Switch>(
        "radians", "", "Read a .scene file's angles as radians, as OGRE 13 and later do"),
    singleOption<&SceneOptions::input, syntax::Path>("input", "FILE", "A JSON list of taps, drags and keys"),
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
