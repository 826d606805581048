#include "dailies/golden/explain/internal/properties.h"

#include <algorithm>
#include <array>

namespace dailies::golden {
namespace {

struct KnownProperty {
    std::string_view name;
    Effect effect = Effect::Other;
    std::string_view usual = "default";
};

constexpr auto kKnownProperties = std::to_array<KnownProperty>({
    {"visible", Effect::Visibility, "true"},
    {"cameraMask", Effect::Camera, "1"},
    {"visibilityFlags", Effect::Camera},
    {"localZOrder", Effect::SiblingOrder, "0"},
    {"globalZOrder", Effect::DrawOrder, "0"},
    {"renderQueue", Effect::DrawOrder, "50"},
    {"renderPriority", Effect::DrawOrder, "100"},
    {"depth", Effect::DrawOrder},
    {"texture", Effect::Texture},
    {"spriteFrame", Effect::Texture},
    {"material", Effect::Texture},
    {"position", Effect::Placement, "origin"},
    {"positionZ", Effect::Placement, "0"},
    {"position3D", Effect::Placement, "origin"},
    {"positionNormalized", Effect::Placement},
    {"orientation", Effect::Placement},
    {"rotation", Effect::Placement, "0"},
    {"rotation3D", Effect::Placement, "0"},
    {"rotationSkewX", Effect::Placement, "0"},
    {"rotationSkewY", Effect::Placement, "0"},
    {"scale", Effect::Placement, "1"},
    {"scaleX", Effect::Placement, "1"},
    {"scaleY", Effect::Placement, "1"},
    {"scaleZ", Effect::Placement, "1"},
    {"skewX", Effect::Placement, "0"},
    {"skewY", Effect::Placement, "0"},
    {"anchorPoint", Effect::Placement},
    {"ignoreAnchorPointForPosition", Effect::Placement},
    {"color", Effect::Colour},
    {"opacity", Effect::Colour, "255"},
    {"cascadeColorEnabled", Effect::Colour},
    {"cascadeOpacityEnabled", Effect::Colour},
    {"clearColor", Effect::Colour},
    {"textColor", Effect::Colour},
    {"startColor", Effect::Colour},
    {"endColor", Effect::Colour},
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

std::string_view defaultOf(std::string_view property) { return lookUpProperty(property).usual; }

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
