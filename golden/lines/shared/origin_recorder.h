// Listens to a replay, and keeps the calls and the places in files that its leads ask about.
#pragma once

#include <map>
#include <memory>
#include <string>
#include <unordered_map>
#include <vector>

#include "dailies/golden/lines/shared/call_stack.h"
#include "dailies/golden/lines/source_line.h"
#include "dailies/golden/trace/trace.h"
#include "dailies/render/shared/origins.h"

namespace dailies::golden {

/// The lines of each lead, in the order of the leads.
using LeadLines = std::vector<std::vector<SourceLine>>;

/// What tells a node from its siblings once it is gone: its name or class, and its text or texture.
std::string likenessOf(std::string_view stem, const Properties& properties);

class OriginRecorder final : public OriginListener {
public:
    /// In a game, `gameFrame` is the stack frame from which the game's code is called. Without it no calls are kept.
    explicit OriginRecorder(std::vector<Lead> leads, const void* gameFrame = nullptr);

    /// Call when `frame` has just been drawn. The leads of other frames get no lines.
    LeadLines linesAt(int frame);

    void created(uint32_t id, const cocos2d::Node* node) override;
    void destroyed(uint32_t id) override;
    void set(uint32_t id, std::string_view property) override;
    void removed(const cocos2d::Node& parent, cocos2d::Node& child) override;
    void uniformSet(const cocos2d::GLProgramState& state, std::string_view uniform) override;
    void actionRun(const cocos2d::Action& action) override;
    void actionBegan(const cocos2d::Action& action, const void* frame) override;
    void placeBegan(std::function<Location()> locate) override;
    void ended() override;

private:
    /// Who did something.
    struct Origin {
        std::vector<uintptr_t> calls;          ///< Those outside the engine's library, innermost first.
        std::function<Location()> place;       ///< The value of a file that was being applied, if one was.
        std::shared_ptr<const Origin> runner;  ///< Who ran the action that was being stepped, if one was.
    };

    /// The last few origins, latest first. Only debug information can show that one has no line of the user's.
    class History {
    public:
        void add(Origin origin);
        const std::vector<Origin>& origins() const { return _origins; }

    private:
        std::vector<Origin> _origins;
    };
    using Histories = std::map<std::string, History, std::less<>>;

    struct Birth {
        const cocos2d::Node* node = nullptr;
        Origin origin;
    };
    struct Removal {
        Origin birth, origin;
        std::string className;
    };
    struct Watched {
        Histories properties;
        std::map<std::string, Removal> removals;  ///< By likeness. Has an entry for each that a lead asks about.
    };
    struct Scope {
        Origin origin;
        const void* frame = nullptr;
    };

    Origin present() const;
    std::vector<SourceLine> linesOf(const Lead& lead);
    const History* historyOf(const Lead& lead, std::string_view property) const;
    std::vector<Call> usersCalls(const Origin& origin);
    /// For a creation, `className` is that of the node, whose constructors are passed over.
    SourceLine lineOf(const Origin& origin, std::string_view className = {});

    std::vector<Lead> _leads;
    const void* _gameFrame;
    bool _keepsAllBirths = false;
    std::unordered_map<uint32_t, Watched> _watched;
    std::unordered_map<uint32_t, Birth> _births;
    std::unordered_map<const cocos2d::GLProgramState*, Histories> _uniforms;
    std::unordered_map<const cocos2d::Action*, std::shared_ptr<const Origin>> _runners;
    std::vector<Scope> _scopes;
    Symbolizer _symbolizer;
};

}  // namespace dailies::golden
