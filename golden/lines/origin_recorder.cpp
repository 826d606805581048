#include "dailies/golden/lines/shared/origin_recorder.h"

#include <algorithm>
#include <array>

#include "dailies/app/scene_file.h"
#include "dailies/base/shared/type_names.h"
#include "dailies/golden/trace/names.h"
#include "dailies/golden/trace/shared/geometry_hashes.h"
#include "dailies/golden/trace/shared/lifecycle_log.h"
#include "dailies/platform/shared/outside_sandbox.h"
#include "dailies/scene/node.h"

namespace dailies::golden {
namespace {

constexpr size_t kMostCalls = 48, kMostOrigins = 8;

/// Where a property has no setter of its own or was never set, the line of another one accounts for it.
constexpr auto kStandIns = std::to_array<std::pair<std::string_view, std::string_view>>({
    {"localZOrder", kOrderOfArrival},
    {"fontSize", "font"},
    {"verticalAlignment", "horizontalAlignment"},
    {"vertexShader", "program"},
    {"fragmentShader", "program"},
    {kShape, kGeometry},
    {kColours, kGeometry},
});

/// CREATE_FUNC defines the whole function on one line, which says nothing about any one node.
bool isCreateFunc(const Call& call) { return unqualified(call.function) == "create" && call.line == call.functionLine; }

/// Such a function usually does what its caller says, so the caller's line is given too.
bool isFactoryOrSetter(const Call& call) {
    const std::string_view name = unqualified(call.function);
    return name.starts_with("create") || name.starts_with("make") ||
           (name.starts_with("set") && !name.starts_with("setup"));
}

std::string likenessOfNode(cocos2d::Node& node) {
    const app::NodeDescription description = app::describe(node);
    Properties properties;
    for (const auto& [name, value] : description.properties)
        properties.push_back({std::string(name), valueText(value)});
    return likenessOf(escapeSegment(node.getName().empty() ? description.type : node.getName()), properties);
}

}  // namespace

std::string likenessOf(std::string_view stem, const Properties& properties) {
    std::string likeness(stem);
    for (const std::string_view content : {"string", "texture"}) (likeness += '\n') += valueOf(properties, content);
    return likeness;
}

void OriginRecorder::History::add(Origin origin) {
    if (origin.calls.empty() && !origin.place && !origin.runner) return;
    std::erase_if(_origins, [&](const Origin& old) { return !old.place && !old.runner && old.calls == origin.calls; });
    _origins.insert(_origins.begin(), std::move(origin));
    if (_origins.size() > kMostOrigins) _origins.pop_back();
}

OriginRecorder::OriginRecorder(std::vector<Lead> leads, const void* gameFrame)
    : _leads(std::move(leads)), _gameFrame(gameFrame) {
    for (const Lead& lead : _leads) {
        Watched& watched = _watched[lead.node];
        if (lead.removedChild.empty()) continue;
        watched.removals.try_emplace(lead.removedChild);
        _keepsAllBirths = true;
    }
}

// Each hook steps out of the sandbox, so that the game's objects lie where they did in the run that failed.

void OriginRecorder::created(uint32_t id, const cocos2d::Node* node) {
    const OutsideSandbox outside;
    if (_keepsAllBirths || _watched.contains(id)) _births[id] = {node, present()};
}

void OriginRecorder::destroyed(uint32_t id) {
    const OutsideSandbox outside;
    const auto birth = _births.find(id);
    if (birth == _births.end()) return;
    birth->second.node = nullptr;
    if (!_watched.contains(id)) _births.erase(birth);
}

void OriginRecorder::set(uint32_t id, std::string_view property) {
    const auto watched = _watched.find(id);
    if (watched == _watched.end()) return;
    const OutsideSandbox outside;
    watched->second.properties[std::string(property)].add(present());
}

void OriginRecorder::removed(const cocos2d::Node& parent, cocos2d::Node& child) {
    const auto watched = _watched.find(parent.getNodeId());
    if (watched == _watched.end() || watched->second.removals.empty()) return;
    const OutsideSandbox outside;
    const auto removal = watched->second.removals.find(likenessOfNode(child));
    if (removal != watched->second.removals.end())
        removal->second = {_births[child.getNodeId()].origin, present(), plainTypeName(typeid(child))};
}

void OriginRecorder::uniformSet(const cocos2d::GLProgramState& state, std::string_view uniform) {
    const OutsideSandbox outside;
    const auto asksAboutIt = [&](const Lead& lead) { return std::ranges::count(lead.properties, uniform) > 0; };
    if (std::ranges::any_of(_leads, asksAboutIt)) _uniforms[&state][std::string(uniform)].add(present());
}

void OriginRecorder::actionRun(const cocos2d::Action& action) {
    const OutsideSandbox outside;
    Origin origin = present();
    // A chain of actions that each start the next would otherwise be kept whole.
    if (origin.runner && origin.runner->runner)
        origin.runner = std::make_shared<const Origin>(Origin{origin.runner->calls, origin.runner->place});
    _runners[&action] = std::make_shared<const Origin>(std::move(origin));
}

void OriginRecorder::actionBegan(const cocos2d::Action& action, const void* frame) {
    const OutsideSandbox outside;
    _scopes.push_back({{.runner = _runners[&action]}, frame});
}

void OriginRecorder::placeBegan(std::function<Location()> locate) {
    const OutsideSandbox outside;
    _scopes.push_back({{.place = locate}, _gameFrame});
}

void OriginRecorder::ended() {
    const OutsideSandbox outside;
    _scopes.pop_back();
}

OriginRecorder::Origin OriginRecorder::present() const {
    Origin origin = _scopes.empty() ? Origin() : _scopes.back().origin;
    if (_gameFrame == nullptr) return origin;
    const auto keep = [](uintptr_t address, void* argument) {
        static const uintptr_t kEngine = LoadedModule::at(reinterpret_cast<uintptr_t>(&isCreateFunc)).base;
        auto& calls = *static_cast<std::vector<uintptr_t>*>(argument);
        if (const LoadedModule module = LoadedModule::at(address); module.file && module.base != kEngine)
            calls.push_back(address);
        return calls.size() < kMostCalls;
    };
    walkStack(keep, &origin.calls, _scopes.empty() ? _gameFrame : _scopes.back().frame);
    return origin;
}

LeadLines OriginRecorder::linesAt(int frame) {
    LeadLines lines;
    for (const Lead& lead : _leads) lines.push_back(lead.frame == frame ? linesOf(lead) : std::vector<SourceLine>());
    return lines;
}

std::vector<SourceLine> OriginRecorder::linesOf(const Lead& lead) {
    std::vector<SourceLine> lines;
    const auto add = [&](std::string_view what, SourceLine line) {
        line.what = what;
        if (line.place.line > 0) lines.push_back(line);
        return line.place.line > 0;
    };
    if (!lead.removedChild.empty()) {
        const Removal& removal = _watched.at(lead.node).removals.at(lead.removedChild);
        add("removed", lineOf(removal.origin));
        add("created", lineOf(removal.birth, removal.className));
        return lines;
    }
    for (const std::string& property : lead.properties) {
        const History* history = historyOf(lead, property);
        if (history == nullptr) continue;
        for (const Origin& origin : history->origins())
            if (add(property == kOrderOfArrival ? "added" : property, lineOf(origin))) break;
    }
    const Birth& birth = _births[lead.node];
    add("created", lineOf(birth.origin, birth.node != nullptr ? plainTypeName(typeid(*birth.node)) : "Node"));
    return lines;
}

const OriginRecorder::History* OriginRecorder::historyOf(const Lead& lead, std::string_view property) const {
    const auto findIn = [](const Histories& histories, std::string_view name) {
        const auto found = histories.find(name);
        return found != histories.end() && !found->second.origins().empty() ? &found->second : nullptr;
    };
    const Histories& own = _watched.at(lead.node).properties;
    if (const History* history = findIn(own, property)) return history;
    for (const auto& [name, standIn] : kStandIns)
        if (name == property) return findIn(own, standIn);

    const auto birth = _births.find(lead.node);
    if (birth == _births.end() || birth->second.node == nullptr) return nullptr;
    const auto uniforms = _uniforms.find(birth->second.node->getGLProgramState());
    return uniforms != _uniforms.end() ? findIn(uniforms->second, property) : nullptr;
}

std::vector<Call> OriginRecorder::usersCalls(const Origin& origin) {
    std::vector<Call> calls;
    for (const uintptr_t address : origin.calls) {
        const LoadedModule module = LoadedModule::at(address);
        if (module.file == nullptr) continue;
        std::ranges::copy_if(_symbolizer.callsAt({module.file, address - module.base}), std::back_inserter(calls),
                             [](const Call& call) { return call.isUsers && !isCreateFunc(call); });
    }
    return calls;
}

SourceLine OriginRecorder::lineOf(const Origin& origin, std::string_view className) {
    if (origin.place)
        if (Location place = origin.place(); place.line > 0) return {.place = {std::move(place.file), place.line}};

    std::vector<Call> calls = usersCalls(origin);
    const auto isConstructor = [&](const Call& call) { return unqualified(call.function) == className; };
    if (const auto own = std::ranges::find_if(calls, isConstructor); !className.empty() && own != calls.end())
        calls.erase(calls.begin(), std::find_if_not(own, calls.end(), isConstructor));

    // An action that sets a property through the game's own override is still the one that set it.
    const bool onlyPassesOn = std::ranges::all_of(calls, [](const Call& call) {
        return unqualified(call.function).starts_with("set") && call.function.find("::") != std::string::npos;
    });
    if (origin.runner && onlyPassesOn) {
        SourceLine line = lineOf(*origin.runner);
        line.byAction = true;
        return line;
    }
    if (calls.empty()) return {};
    SourceLine line{.place = {calls[0].file, calls[0].line}};
    if (calls.size() > 1 && isFactoryOrSetter(calls[0])) line.caller = {calls[1].file, calls[1].line};
    return line;
}

}  // namespace dailies::golden
