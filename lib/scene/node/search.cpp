// Finding descendants by a path of regular expressions.
#include <regex>
#include <span>
#include <string_view>
#include <vector>

#include "dailies/base/shared/text.h"
#include "dailies/scene/node.h"
#include "dailies/scene/shared/node_extras.h"

namespace cocos2d {
namespace {

using NodeCallback = std::function<bool(Node*)>;

std::vector<std::regex> parseSegments(std::string_view path) {
    std::vector<std::regex> segments;
    for (const std::string_view segment : dailies::split(path, '/'))
        segments.emplace_back(segment.data(), segment.size());
    return segments;
}

/// These return true once the callback has asked to stop. It may add or remove children meanwhile.
bool searchEachChild(const Node& parent, const NodeCallback& search) {
    bool stopped = false;
    dailies::forEachOf(parent.getChildren(), [&](Node* child) { stopped = stopped || search(child); });
    return stopped;
}

bool searchChildren(const Node& parent, std::span<const std::regex> segments, const NodeCallback& callback) {
    return searchEachChild(parent, [&](Node* child) {
        if (!std::regex_match(child->getName(), segments.front())) return false;
        return segments.size() == 1 ? callback(child) : searchChildren(*child, segments.subspan(1), callback);
    });
}

bool searchEveryDepth(const Node& parent, std::span<const std::regex> segments, const NodeCallback& callback) {
    return searchChildren(parent, segments, callback) ||
           searchEachChild(parent, [&](Node* child) { return searchEveryDepth(*child, segments, callback); });
}

}  // namespace

// NOLINTNEXTLINE(performance-unnecessary-value-param): the engine's signature, which games override.
void Node::enumerateChildren(const std::string& name, std::function<bool(Node*)> callback) const {
    std::string_view path = name;
    const bool everyDepth = path.size() > 2 && path.starts_with("//");
    if (everyDepth) path.remove_prefix(2);
    const bool fromParent = path.size() > 3 && path.ends_with("/..");
    if (fromParent) path.remove_suffix(3);

    const Node* start = fromParent ? _parent : this;
    if (start != nullptr) (everyDepth ? searchEveryDepth : searchChildren)(*start, parseSegments(path), callback);
}

}  // namespace cocos2d
