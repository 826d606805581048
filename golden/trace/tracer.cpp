#include "dailies/golden/trace/tracer.h"

#include <xxhash.h>

#include <algorithm>
#include <cassert>
#include <map>

#include "dailies/base/context.h"
#include "dailies/base/input_error.h"
#include "dailies/base/libraries.h"
#include "dailies/base/shared/files.h"
#include "dailies/golden/trace/internal/visit_log.h"
#include "dailies/golden/trace/names.h"
#include "dailies/golden/trace/shared/clear_colours.h"
#include "dailies/golden/trace/shared/lifecycle_log.h"
#include "dailies/golden/trace/shared/passes.h"
#include "dailies/platform/shared/outside_sandbox.h"
#include "dailies/render/recorder.h"
#include "dailies/scene/director.h"

namespace dailies::golden {
namespace {

int currentFrame() {
    const auto* director = Context::current().find<cocos2d::Director>();
    return director == nullptr ? 1 : static_cast<int>(director->getTotalFrames()) + 1;
}

}  // namespace

class Tracer::Listener : public Observer {
public:
    Recorder& recorder = service<Recorder>();

    Snapshot snapshot() const {
        if (!_last.frame.screen) throw InputError({}, "no frame has been drawn yet");
        Snapshot snapshot = _last;
        const auto heard = _lifecycle.events().begin();
        snapshot.trace.events.assign(heard + firstEventFrom(_lifecycle.events(), _eventsInLast, _eventsFrom),
                                     heard + _eventsInLast);
        snapshot.trace.eventsFrom = _eventsFrom;
        snapshot.trace.uses = usedFontsAndLibraries();
        noteClearColours(snapshot);
        tracePasses(snapshot);
        return snapshot;
    }

    void forgetVisits() {
        const OutsideSandbox outside;
        _visits.emplace();
    }

    void moveOn() {
        _eventsFrom = _lastFrameNumber;
        _last = {};
    }

private:
    Properties usedFontsAndLibraries() const {
        Properties uses;
        for (const auto& [name, version] : librariesUsed()) uses.push_back({escapeName(name), valueText(version)});
        for (const std::string& font : recorder.fonts())
            uses.push_back({escapeName(std::filesystem::path(font).filename().string()), hashText(hashOfFont(font))});
        std::ranges::stable_sort(uses, {}, &Property::name);
        return uses;
    }

    uint64_t hashOfFont(const std::string& file) const {
        if (const auto known = _fontHashes.find(file); known != _fontHashes.end()) return known->second;
        const std::string bytes = readFile(file);
        return _fontHashes[file] = XXH3_64bits(bytes.data(), bytes.size());
    }

    void lifecycle(cocos2d::Node& node, Lifecycle event) override {
        if (event == Lifecycle::Destroyed) _visits->noteDestruction(node);
        _lifecycle.hear(node, event, currentFrame());
    }
    void event(std::string_view kind, std::string_view text) override { _lifecycle.note(kind, text, currentFrame()); }

    // Which frames are traced must not decide where a game's objects are allocated.

    void visitBegan(cocos2d::Node& node) override {
        const OutsideSandbox outside;
        _visits->beginVisit(node);
    }
    void visitEnded(cocos2d::Node& /*node*/) override { _visits->endVisit(); }
    void drawCalled(cocos2d::Node& node, const cocos2d::Mat4& transform) override {
        const OutsideSandbox outside;
        _visits->noteDraw(node, transform);
    }
    void captureBegan(cocos2d::Node& owner) override { _visits->beginCapture(owner); }
    void captureEnded() override { _visits->endCapture(); }
    void worldDrawn(const world::SceneManager& world) override { _visits->noteWorld(world); }

    /// Only what may be gone afterwards is read now; the rest waits until somebody asks.
    void frameFinished(const Frame& frame) override {
        const OutsideSandbox outside;
        _lastFrameNumber = currentFrame();
        _last = {.frame = frame, .imbalances = _lifecycle.imbalances(_lastFrameNumber)};
        _eventsInLast = std::ssize(_lifecycle.events());
        std::move(*_visits).finish(_last, currentFrame());
        forgetVisits();
    }

    LifecycleLog _lifecycle;
    std::optional<VisitLog> _visits{std::in_place};
    Snapshot _last;
    mutable std::map<std::string, uint64_t> _fontHashes;
    ptrdiff_t _eventsInLast = 0;
    int _lastFrameNumber = 1, _eventsFrom = 1;
};

Tracer::Tracer() : _listener(std::make_unique<Listener>()) {
    assert(_listener->recorder.observer() == nullptr);
    _listener->recorder.setObserver(_listener.get());
    setTracing(true);
}

Tracer::~Tracer() { _listener->recorder.setObserver(nullptr); }

void Tracer::setTracing(bool tracing) {
    if (!tracing) _listener->forgetVisits();
    _listener->recorder.setTracing(tracing);
}

Snapshot Tracer::snapshot() const { return _listener->snapshot(); }

void Tracer::moveOn() { _listener->moveOn(); }

}  // namespace dailies::golden
