// Finding descendants by a path of regular expressions.
#include <regex>
#include <span>
#include <string_view>
#include <vector>

#include "dailies/scene/node.h"

namespace cocos2d {
namespace {

using NodeCallback = std::function<bool(Node*)>;

std::vector<std::regex> parseSegments(std::string_view path) {
    std::vector<std::regex> segments;
    for (size_t start = 0; start <= path.size();) {
        const size_t end = std::min(path.find('/', start), path.size());
        segments.emplace_back(path.data() + start, end - start);
        start = end + 1;
    }
    return segments;
}

/// Both return true once the callback has asked to stop.
bool searchChildren(const Node& parent, std::span<const std::regex> segments, const NodeCallback& callback) {
    for (ssize_t i = 0; i < parent.getChildren().size(); ++i) {
        Node* child = parent.getChildren().at(i);
        if (!std::regex_match(child->getName(), segments.front())) continue;
        if (segments.size() == 1 ? callback(child) : searchChildren(*child, segments.subspan(1), callback)) return true;
    }
    return false;
}

bool searchEveryDepth(const Node& parent, std::span<const std::regex> segments, const NodeCallback& callback) {
    if (searchChildren(parent, segments, callback)) return true;
    for (ssize_t i = 0; i < parent.getChildren().size(); ++i)
        if (searchEveryDepth(*parent.getChildren().at(i), segments, callback)) return true;
    return false;
}

}  // namespace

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
