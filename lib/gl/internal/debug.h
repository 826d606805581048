// KHR_debug: messages, and the groups that give draws their names.
#pragma once

#include <deque>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <tuple>
#include <vector>

#include "dailies/gl/constants.h"
#include "dailies/gl/functions.h"
#include "dailies/gl/machine.h"

namespace dailies::gl {

class DebugOutput {
public:
    static constexpr size_t kLongestMessage = 4096, kLongestLabel = 256, kMostLogged = 128, kDeepestGroup = 64;

    struct Message {
        GLenum source, type;
        GLuint id;
        GLenum severity;
        std::string text;
    };
    /// GL_DONT_CARE, or no id, matches all.
    struct Filter {
        GLenum source, type, severity;
        std::optional<GLuint> id;

        friend bool operator==(const Filter&, const Filter&) = default;
    };

    bool isOn = false, isSynchronous = false;
    api::DebugCallback callback = nullptr;
    const void* userParam = nullptr;
    std::deque<Message> log;

    void send(Message message);
    void control(const Filter& filter, bool enabled);
    void push(Message message);
    void pop();
    size_t depth() const { return _groups.size(); }

private:
    struct Group {
        Message message;
        std::vector<std::pair<Filter, bool>> rules;  // The last that matches decides.
    };

    std::vector<Group> _groups{1};
};

/// Gives each group and draw of a frame an id. One that has the same place in the tree as in the last frame keeps its
/// id.
class DrawNames {
public:
    void push(std::string_view name);
    void pop();
    NodeId addDraw(std::string_view name);
    /// Groups that are still open go on into the next frame.
    std::vector<DrawSource> finishFrame();

private:
    struct OpenGroup {
        std::string name;
        NodeId id = kNoNode;  // None until something is drawn in it in this frame.
    };
    using Place = std::tuple<NodeId, std::string, bool>;  // The parent, the name, and whether it is a group.

    NodeId add(NodeId parent, std::string_view name, bool isGroup);

    std::vector<OpenGroup> _open;
    std::vector<DrawSource> _sources;
    std::map<Place, std::vector<NodeId>> _ids, _lastIds;
};

}  // namespace dailies::gl
