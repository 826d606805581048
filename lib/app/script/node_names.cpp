#include "dailies/app/node_names.h"

#include <fmt/format.h>

#include <algorithm>
#include <span>
#include <typeindex>
#include <unordered_map>

#include "dailies/base/shared/text.h"
#include "dailies/base/shared/type_names.h"
#include "dailies/nodes/sprites/sprite.h"
#include "dailies/nodes/sprites/sprite_frame_cache.h"
#include "dailies/nodes/text/label.h"
#include "dailies/render/texture/texture_2d.h"
#include "dailies/scene/protected_node.h"

namespace dailies::app {
namespace {

using cocos2d::Node;

template <class Visit>
void forEachChild(Node& parent, const Visit& visit) {
    if (const auto* owner = dynamic_cast<cocos2d::ProtectedNode*>(&parent))
        for (Node* child : owner->getProtectedChildren()) visit(*child);
    for (Node* child : parent.Node::getChildren()) visit(*child);
}

/// Namesakes are numbered from 1 by age.
int ordinalOfNode(Node& node) {
    int ordinal = 1;
    if (node.getParent() != nullptr)
        forEachChild(*node.getParent(), [&](Node& sibling) {
            ordinal += sibling.getNodeId() < node.getNodeId() && stemOfNode(sibling) == stemOfNode(node);
        });
    return ordinal;
}

bool fitsSegment(Node& node, std::string_view segment) {
    const std::string_view stem = stemOfNode(node);
    if (!segment.starts_with(stem)) return false;
    const std::string_view rest = segment.substr(stem.size());
    return rest.empty() || (rest.starts_with('[') && rest == fmt::format("[{}]", ordinalOfNode(node)));
}

/// A path may leave out its beginning, and any ancestor without a name.
bool fitsPath(Node& node, std::span<const std::string_view> segments) {
    if (!fitsSegment(node, segments.back())) return false;
    segments = segments.first(segments.size() - 1);
    for (Node* above = node.getParent(); above != nullptr && !segments.empty(); above = above->getParent()) {
        if (fitsSegment(*above, segments.back()))
            segments = segments.first(segments.size() - 1);
        else if (!above->getName().empty())
            return false;
    }
    return segments.empty();
}

std::vector<Node*> nodesAtPath(const std::string& path, const std::vector<Node*>& nodes) {
    const std::vector<std::string_view> segments = words(path, "/");
    if (segments.empty()) return {nodes.front()};
    std::vector<Node*> found;
    // A name may itself hold slashes.
    std::ranges::copy_if(nodes, std::back_inserter(found),
                         [&](Node* node) { return node->getName() == path || fitsPath(*node, segments); });
    // In a whole path, "Sprite" is the first of several. A name that the game gave twice stays in doubt.
    const auto whole = std::ranges::find_if(found, [&](Node* node) {
        return found.size() > 1 && segments.size() > 1 && node->getName().empty() && pathOf(*node) == path;
    });
    return whole != found.end() ? std::vector{*whole} : found;
}

/// Line breaks and runs of spaces belong to the layout.
std::string withPlainSpaces(std::string_view text) { return fmt::format("{}", fmt::join(words(text), " ")); }

bool isFileNamed(std::string_view path, std::string_view name) {
    return endsWithIgnoringCase(path, name) &&
           (path.size() == name.size() || path[path.size() - name.size() - 1] == '/');
}

bool showsFrame(const cocos2d::Sprite& sprite, cocos2d::SpriteFrame* frame) {
    return frame != nullptr && sprite.isFrameDisplayed(frame);
}

cocos2d::SpriteFrame* frameNamed(const std::string& name) {
    return cocos2d::SpriteFrameCache::getInstance()->getSpriteFrameByName(name);
}

}  // namespace

std::vector<Node*> childrenOf(Node& parent) {
    std::vector<Node*> children;
    forEachChild(parent, [&](Node& child) { children.push_back(&child); });
    return children;
}

std::vector<Node*> subtreeOf(Node& root) {
    std::vector<Node*> nodes;
    for (std::vector<Node*> waiting{&root}; !waiting.empty();) {
        nodes.push_back(waiting.back());
        waiting.pop_back();
        const auto others = std::ssize(waiting);
        forEachChild(*nodes.back(), [&](Node& child) { waiting.push_back(&child); });
        std::reverse(waiting.begin() + others, waiting.end());
    }
    return nodes;
}

bool liesWithin(const Node* node, const Node* ancestor) {
    while (node != nullptr && node != ancestor) node = node->getParent();
    return node != nullptr;
}

std::string_view stemOfNode(const Node& node) {
    if (!node.getName().empty()) return node.getName();
    thread_local std::unordered_map<std::type_index, std::string> classNames;
    const auto [entry, isNew] = classNames.try_emplace(typeid(node));
    if (isNew) entry->second = plainTypeName(typeid(node));
    return entry->second;
}

std::string pathOf(Node& node) {
    std::string path;
    for (Node* at = &node; at->getParent() != nullptr; at = at->getParent()) {
        const int ordinal = ordinalOfNode(*at);
        path = fmt::format("{}{}{}{}", stemOfNode(*at), ordinal > 1 ? fmt::format("[{}]", ordinal) : "",
                           path.empty() ? "" : "/", path);
    }
    return path.empty() ? "/" : path;
}

std::string textOf(const Node& node) {
    // A text field's own getString leaves out its placeholder.
    if (const auto* label = dynamic_cast<const cocos2d::Label*>(&node))
        return withPlainSpaces(label->Label::getString());
    const auto* other = dynamic_cast<const cocos2d::LabelProtocol*>(&node);
    return other != nullptr ? withPlainSpaces(other->getString()) : "";
}

std::string textureOf(const Node& node) {
    const auto* sprite = dynamic_cast<const cocos2d::Sprite*>(&node);
    if (sprite == nullptr || sprite->getTexture() == nullptr) return {};
    if (showsFrame(*sprite, frameNamed(sprite->getResourceName()))) return sprite->getResourceName();
    return sprite->getTexture()->getPath().empty() ? "" : sprite->getTexture()->displayName();
}

std::vector<Node*> nodesNamed(const Target& target, const std::vector<Node*>& nodes) {
    if (target.kind == Target::Kind::Path) return nodesAtPath(target.name, nodes);
    std::vector<Node*> found;
    if (target.kind == Target::Kind::Text) {
        std::ranges::copy_if(nodes, std::back_inserter(found),
                             [text = withPlainSpaces(target.name)](Node* node) { return textOf(*node) == text; });
        return found;
    }
    std::ranges::copy_if(nodes, std::back_inserter(found), [&, frame = frameNamed(target.name)](Node* node) {
        const auto* sprite = dynamic_cast<const cocos2d::Sprite*>(node);
        const cocos2d::Texture2D* texture = sprite != nullptr ? sprite->getTexture() : nullptr;
        return texture != nullptr && (showsFrame(*sprite, frame) || isFileNamed(texture->displayName(), target.name) ||
                                      isFileNamed(texture->getPath(), target.name));
    });
    return found;
}

std::string describeAbsence(const Target& target, const std::vector<Node*>& nodes) {
    constexpr std::array kNouns{"node", "text", "sprite with the texture"};
    std::vector<std::string> names;
    for (const Node* node : nodes) {
        std::string name = target.kind == Target::Kind::Path   ? node->getName()
                           : target.kind == Target::Kind::Text ? textOf(*node)
                                                               : textureOf(*node);
        if (!name.empty()) names.push_back(std::move(name));
    }
    return fmt::format("the scene has no {} {}{}", kNouns.at(static_cast<size_t>(target.kind)), quote(target.name),
                       didYouMean(target.name, names));
}

}  // namespace dailies::app
