// Compares the events of two runs whose nodes may have other names, or lie in other plain groups.
#include <algorithm>
#include <set>
#include <string>

#include "dailies/golden/explain/internal/regrouping.h"
#include "dailies/golden/trace/names.h"

namespace dailies::golden {
namespace {

/// One of the two runs. Events name their subjects by paths without numbers.
class EventStream {
public:
    EventStream(const Trace& trace, const Trace& other, const std::vector<NodeIndex>& ownGroups)
        : _events(comparableEvents(trace, other)) {
        for (const TraceEvent& event : trace.events) {
            _heard.insert(event.subject);
            for (const std::string_view above : pathsUpFrom(event.subject))
                if (above != event.subject) _holders.insert(above);
        }
        for (const TraceNode& node : trace.nodes) {
            _present.insert(withoutOrdinals(node.path));
            if (stemOf(node.path) != node.type) _named.insert(withoutOrdinals(node.path));
        }
        for (const NodeIndex group : ownGroups) _ownGroups.insert(withoutOrdinals(trace.nodes[group].path));
    }

    /// Null at the end.
    const TraceEvent* next() const { return _next < _events.size() ? &_events[_next] : nullptr; }

    void advance(const EventStream& other) {
        const TraceEvent& event = _events[_next++];
        const bool mayBeGroup = _ownGroups.contains(event.subject) || isPassingStranger(event.subject, other);
        if (mayBeGroup) _sweep = &event;
    }

    /// A call that sweeps a group is listed once, where the other run lists it for each of the group's nodes.
    bool hasSwept(const TraceEvent& theirs) const {
        return _sweep != nullptr && _sweep->frame == theirs.frame && _sweep->what == theirs.what;
    }

    /// Whether the subject is a group that only this run has. If it is gone, only the events below it show that.
    bool isOwnGroup(const std::string& subject, const EventStream& other) const {
        return _ownGroups.contains(subject) || (isPassingStranger(subject, other) && _holders.contains(subject));
    }

    bool hasHeardOf(const std::string& subject) const { return _heard.contains(subject); }
    bool stillHasNamed(const std::string& subject) const { return _named.contains(subject); }

    /// Whether the subject is gone, and the other run never heard of it or of anything below it.
    bool isPassingStranger(const std::string& subject, const EventStream& other) const {
        return !_present.contains(subject) && !other.hasHeardOf(subject) && !other._holders.contains(subject);
    }

private:
    std::vector<TraceEvent> _events;
    size_t _next = 0;
    const TraceEvent* _sweep = nullptr;  // The last event whose subject may be a group that the other run lacks.
    std::set<std::string_view> _heard, _holders;
    std::set<std::string> _present, _named, _ownGroups;  // Of the nodes in the checked frame.
};

/// Of a node that came and went, only the events are left. It was renamed or wrapped if one run never heard of what the
/// other calls it.
bool wasRenamedInPassing(const std::string& before, const std::string& after, const EventStream& golden,
                         const EventStream& actual) {
    if (actual.isPassingStranger(after, golden) || golden.isPassingStranger(before, actual)) return true;
    return (!golden.hasHeardOf(after) || !actual.hasHeardOf(before)) && !golden.stillHasNamed(after) &&
           !actual.stillHasNamed(before);
}

}  // namespace

bool sameEventsRegrouped(const Trace& golden, const Trace& actual, const Regrouped& regrouped) {
    std::set<std::pair<std::string, std::string>> renamings;
    for (NodeIndex node = 1; node < regrouped.partners.size(); ++node)
        if (const NodeIndex old = regrouped.partners[node]; old != kNoIndex)
            renamings.emplace(withoutOrdinals(golden.nodes[old].path), withoutOrdinals(actual.nodes[node].path));
    // A node that is gone by now goes with the nearest of its ancestors that is not.
    const auto isRenamed = [&](const std::string& before, const std::string& after) {
        return std::ranges::any_of(pathsUpFrom(before), [&](std::string_view ancestor) {
            const std::string_view rest = std::string_view(before).substr(ancestor.size());
            return after.ends_with(rest) &&
                   renamings.contains({std::string(ancestor), after.substr(0, after.size() - rest.size())});
        });
    };

    EventStream old(golden, actual, regrouped.lostGroups), present(actual, golden, regrouped.newGroups);
    const auto areOne = [&](const TraceEvent& a, const TraceEvent& b) {
        return a.frame == b.frame && a.what == b.what &&
               (a.subject == b.subject || isRenamed(a.subject, b.subject) ||
                wasRenamedInPassing(a.subject, b.subject, old, present));
    };
    while (old.next() != nullptr || present.next() != nullptr) {
        const TraceEvent *before = old.next(), *after = present.next();
        if (before != nullptr && after != nullptr && areOne(*before, *after)) {
            old.advance(present);
            present.advance(old);
        } else if (before != nullptr && (present.hasSwept(*before) || old.isOwnGroup(before->subject, present))) {
            old.advance(present);
        } else if (after != nullptr && (old.hasSwept(*after) || present.isOwnGroup(after->subject, old))) {
            present.advance(old);
        } else {
            return false;
        }
    }
    return true;
}

}  // namespace dailies::golden
