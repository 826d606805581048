// What a change of each property means.
#pragma once

#include <string_view>
#include <vector>

#include "dailies/golden/explain/explain.h"

namespace dailies::golden {

/// Of several changes to one node, the one whose effect comes first here is the most telling.
enum class Effect : uint8_t {
    Visibility,
    Camera,
    SiblingOrder,  ///< Moves a whole subtree in the order.
    DrawOrder,     ///< Moves only the node's own draws.
    Texture,
    Placement,
    Colour,
    Other,
    Consequence,  ///< Often follows from another change, as a size follows from a texture.
    None,
};

/// Stands for a property where only the order in which siblings were added has changed. It has no values.
inline constexpr std::string_view kArrival = "order of arrival";

Effect effectOf(std::string_view property);

/// False for the properties that say only whether, when and for which camera a node is drawn.
bool describesContent(std::string_view property);

/// Menu items and widgets show their text and picture through nodes of their own.
bool showsThroughChildren(std::string_view type);

/// The value that a trace leaves out, or the word "default" if that is not known.
std::string defaultOf(std::string_view type, std::string_view property);

/// The most telling first.
std::vector<Change> changesBetween(const Properties& before, const Properties& after);

}  // namespace dailies::golden
