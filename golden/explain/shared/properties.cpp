#include "dailies/golden/explain/shared/properties.h"

#include <algorithm>
#include <array>

#include "dailies/app/scene_file.h"
#include "dailies/golden/trace/names.h"
#include "dailies/golden/trace/shared/geometry_hashes.h"

namespace dailies::golden {
namespace {

struct KnownProperty {
    std::string_view name;
    Effect effect = Effect::Other;
    std::string_view usual = "default";  ///< Where the table of classes does not know it, as in a world.
};

constexpr auto kKnownProperties = std::to_array<KnownProperty>({
    {"visible", Effect::Visibility, "true"},
    {"cameraMask", Effect::Camera},
    {"visibilityFlags", Effect::Camera},
    {"localZOrder", Effect::SiblingOrder},
    {"globalZOrder", Effect::DrawOrder},
    {"renderQueue", Effect::DrawOrder, "50"},
    {"renderPriority", Effect::DrawOrder, "100"},
    {"depth", Effect::DrawOrder},
    {"texture", Effect::Texture},
    {"spriteFrame", Effect::Texture},
    {"material", Effect::Texture},
    {"position", Effect::Placement, "[0,0,0]"},
    {"positionZ", Effect::Placement},
    {"position3D", Effect::Placement},
    {"positionNormalized", Effect::Placement},
    {"orientation", Effect::Placement, "[0,0,0,1]"},
    {"rotation", Effect::Placement},
    {"rotation3D", Effect::Placement},
    {"rotationSkewX", Effect::Placement},
    {"rotationSkewY", Effect::Placement},
    {"scale", Effect::Placement, "[1,1,1]"},
    {"scaleX", Effect::Placement},
    {"scaleY", Effect::Placement},
    {"scaleZ", Effect::Placement},
    {"skewX", Effect::Placement},
    {"skewY", Effect::Placement},
    {"anchorPoint", Effect::Placement},
    {"ignoreAnchorPointForPosition", Effect::Placement},
    {"color", Effect::Colour},
    {"opacity", Effect::Colour},
    {"cascadeColorEnabled", Effect::Colour},
    {"cascadeOpacityEnabled", Effect::Colour},
    {"clearColor", Effect::Colour, "#000000"},
    {"samples", Effect::Other, "1"},
    {"onlyNode", Effect::Other, "none"},
    {"crop", Effect::Other, "none"},
    {"textColor", Effect::Colour},
    {"startColor", Effect::Colour},
    {"endColor", Effect::Colour},
    {kColours, Effect::Colour, "#ffffff"},
    {"contentSize", Effect::Consequence},
    {"textureRect", Effect::Consequence},
    {"blendFunc", Effect::Consequence},
    {"opacityModifyRGB", Effect::Consequence},
    {"events", Effect::None, "none"},
    {"tag", Effect::None},
    {"name", Effect::None},
});

KnownProperty lookUpProperty(std::string_view name) {
    const auto* found = std::ranges::find(kKnownProperties, name, &KnownProperty::name);
    return found == kKnownProperties.end() ? KnownProperty{} : *found;
}

}  // namespace

Effect effectOf(std::string_view property) { return lookUpProperty(property).effect; }

bool describesContent(std::string_view property) {
    // `geometry` covers the other fingerprints, and unlike them it is in the traces of every release.
    return effectOf(property) > Effect::DrawOrder && property != kShape && property != kColours;
}

bool showsThroughChildren(std::string_view type) {
    constexpr auto kWidgets =
        std::to_array<std::string_view>({"Button", "CheckBox", "ControlButton", "ImageView", "LoadingBar",
                                         "RadioButton", "Slider", "Text", "TextAtlas", "TextBMFont", "TextField"});
    return type.starts_with("MenuItem") || std::ranges::count(kWidgets, type) > 0;
}

std::string defaultOf(std::string_view type, std::string_view property) {
    const std::string known = app::defaultValueOf(type, property);
    return valueText(known.empty() ? lookUpProperty(property).usual : known);
}

std::vector<Change> changesBetween(const Properties& before, const Properties& after) {
    std::vector<Change> changes;
    if (before == after) return changes;
    for (const auto& [name, value] : before) {
        const std::string_view now = valueOf(after, name);
        if (now != value) changes.push_back({name, value, std::string(now)});
    }
    for (const auto& [name, value] : after)
        if (valueOf(before, name).empty()) changes.push_back({name, "", value});
    std::ranges::stable_sort(changes, {}, [](const Change& change) { return effectOf(change.property); });
    return changes;
}

}  // namespace dailies::golden
