#include "dailies/gl/internal/debug.h"

#include <utility>

#include "dailies/gl/shared/error.h"

namespace dailies::gl {

void DebugOutput::send(Message message) {
    if (!isOn) return;
    const auto allows = [](GLenum wanted, GLenum value) { return wanted == GL_DONT_CARE || wanted == value; };
    bool isEnabled = message.severity != GL_DEBUG_SEVERITY_LOW;
    for (const auto& [filter, enabled] : _groups.back().rules) {
        if (allows(filter.source, message.source) && allows(filter.type, message.type) &&
            allows(filter.severity, message.severity) && filter.id.value_or(message.id) == message.id)
            isEnabled = enabled;
    }
    if (!isEnabled) return;
    if (message.text.size() >= kLongestMessage) message.text.resize(kLongestMessage - 1);
    if (callback != nullptr) {
        callback(message.source, message.type, message.id, message.severity, static_cast<GLsizei>(message.text.size()),
                 message.text.c_str(), userParam);
    } else if (log.size() < kMostLogged) {
        log.push_back(std::move(message));
    }
}

void DebugOutput::control(const Filter& filter, bool enabled) {
    auto& rules = _groups.back().rules;
    std::erase_if(rules, [&](const auto& rule) { return rule.first == filter; });
    rules.emplace_back(filter, enabled);
}

void DebugOutput::push(Message message) {
    require(depth() < kDeepestGroup, GL_STACK_OVERFLOW, "the debug groups nest too deeply");
    _groups.push_back({message, _groups.back().rules});
    send(std::move(message));
}

void DebugOutput::pop() {
    require(depth() > 1, GL_STACK_UNDERFLOW, "no debug group is open");
    Message message = std::move(_groups.back().message);
    _groups.pop_back();
    message.type = GL_DEBUG_TYPE_POP_GROUP;
    send(std::move(message));
}

void DrawNames::push(std::string_view name) { _open.push_back({std::string(name)}); }

void DrawNames::pop() { _open.pop_back(); }

NodeId DrawNames::addDraw(std::string_view name) {
    NodeId parent = kNoNode;
    for (OpenGroup& group : _open) {
        if (group.id == kNoNode) group.id = add(parent, group.name, true);
        parent = group.id;
    }
    return add(parent, name, false);
}

NodeId DrawNames::add(NodeId parent, std::string_view name, bool isGroup) {
    const Place place(parent, name, isGroup);
    std::vector<NodeId>& ids = _ids[place];
    const auto last = _lastIds.find(place);
    ids.push_back(last != _lastIds.end() && ids.size() < last->second.size() ? last->second[ids.size()] : newNodeId());
    _sources.push_back({ids.back(), parent, std::string(name), isGroup});
    return ids.back();
}

std::vector<DrawSource> DrawNames::finishFrame() {
    for (OpenGroup& group : _open) group.id = kNoNode;
    _lastIds = std::exchange(_ids, {});
    return std::exchange(_sources, {});
}

}  // namespace dailies::gl
