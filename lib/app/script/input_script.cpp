#include "dailies/app/input_script.h"

#include <fmt/format.h>

#include <algorithm>
#include <set>
#include <span>
#include <utility>

#include "dailies/app/script/internal/entry.h"
#include "dailies/base/limits.h"
#include "dailies/base/shared/text.h"
#include "dailies/formats/shared/json.h"
#include "dailies/platform/shared/outside_sandbox.h"

namespace dailies::app {
namespace {

std::string firstFew(const std::vector<std::string>& items) {
    constexpr size_t kMostShown = 12;
    const size_t shown = std::min(items.size(), kMostShown);
    return fmt::format("{}{}", fmt::join(std::span(items).first(shown), ", "),
                       shown < items.size() ? fmt::format(" and {} more", items.size() - shown) : "");
}

/// The lines that say what was there instead.
std::string describeScreen(const ScreenContents& screen, int frame) {
    std::vector<std::string> texts, places;
    std::ranges::transform(screen.texts, std::back_inserter(texts), quote);
    for (const Tappable& tappable : screen.tappables)
        if (tappable.obstacle.empty()) places.push_back(printable(tappable.place));
    std::string text;
    if (!screen.scene.empty())
        text += fmt::format("\n    frame {} shows {}{}", frame, screen.isInTransition ? "a transition to " : "",
                            printable(screen.scene));
    if (!texts.empty()) text += "\n    its texts: " + firstFew(texts);
    if (!places.empty()) text += "\n    what can be tapped: " + firstFew(places);
    return text;
}

}  // namespace

/// A gesture with a frame goes on the agenda as soon as it is read. Every other entry waits for those before it.
class InputScript::Sequencer {
public:
    using Kind = ScriptEntry::Kind;

    void add(const Field& field, bool inTimeline) {
        if (agenda.size() + entries.size() > limits::kInputEvents)
            field.fail(fmt::format("the input makes more than the limit of {} events", limits::kInputEvents));
        ScriptEntry entry = ScriptEntry::read(field);
        if (inTimeline) entry.frame = frameOf(field);
        entry.force |= inTimeline;
        if (entry.kind == Kind::Check && !_checkNames.insert(lowerCase(entry.value.text())).second)
            entry.value.fail(fmt::format("an earlier check is also called {}", quote(entry.value.text())));
        if (isFixed(entry) && *entry.frame <= _prepared) field.fail(fmt::format("frame {} has passed", *entry.frame));
        if (isFixed(entry)) entry.gesture->schedule(agenda, entry.cueAt(*entry.frame));
        isOrdered |= !isFixed(entry);
        namesThings |= entry.namesThings;
        entries.push_back(std::move(entry));
    }

    std::optional<ScriptStop> stopAt(int drawn) {
        for (; drawn >= _busyUntil && _next < entries.size(); ++_next) {
            const ScriptEntry& entry = entries[_next];
            if (!isDoneAt(_next, drawn)) return std::nullopt;
            if (entry.kind == Kind::Expect || entry.kind == Kind::Check) requireNotPassed(entry.frame, drawn);
            if (entry.kind == Kind::Check) return ScriptStop{drawn, entries[_next++].value.text()};
            if (entry.kind != Kind::Expect) continue;
            if (const Sighting sighting = lookFor(entry); sighting.kind != Sighting::Kind::Found)
                failEntry("failed: " + sighting.reason, drawn);
        }
        return isOverAt(_next, drawn) ? std::optional(ScriptStop{drawn}) : std::nullopt;
    }

    bool prepare(int frame) {
        if (_prepared < frame) {
            for (auto stop = stopAt(frame - 1); stop && !stop->check.empty();) stop = stopAt(frame - 1);
            if (frame > _busyUntil) begin(frame);
            _prepared = frame;
        }
        size_t next = _next;
        while (next < entries.size() && entries[next].kind != Kind::Check && isDoneAt(next, frame)) ++next;
        return frame >= _busyUntil && (next < entries.size() ? isDoneAt(next, frame) : isOverAt(next, frame));
    }

    void play(int frame) {
        try {
            for (; !agenda.empty() && agenda.begin()->first <= frame; agenda.erase(agenda.begin()))
                agenda.begin()->second(player);
        } catch (Mishap& mishap) {
            if (mishap.namesNothing && !isOrdered) mishap.place.fail(mishap.reason);
            _mishap = std::move(mishap);
        }
    }

    void finish(int frame) {
        const std::optional<Mishap> mishap = std::exchange(_mishap, std::nullopt);
        if (!mishap) return;
        const std::string subject = _turnBegunAt == frame ? fmt::format("step {}, {},", step.number, step.text)
                                                          : fmt::format("the input for frame {}", frame);
        fail(mishap->place, fmt::format("{} failed: {}", subject, mishap->reason), frame);
    }

    Player player{directorInput(), directorScreen()};
    Agenda agenda;
    std::vector<ScriptEntry> entries;
    ScriptStep step;
    bool isOrdered = false, namesThings = false;

private:
    /// How long a tap waits for something to leave that may or may not be in its way, before it tries.
    static constexpr int kBenefitOfDoubt = 2 * 60;

    static bool isFixed(const ScriptEntry& entry) { return entry.kind == Kind::Gesture && entry.frame; }

    /// Whether the entry, once its turn has come, needs no frame after `drawn`.
    bool isDoneAt(size_t index, int drawn) const {
        const ScriptEntry& entry = entries[index];
        if (entry.kind == Kind::Expect || entry.kind == Kind::Check) return entry.frame.value_or(1) <= drawn;
        if (entry.kind == Kind::Wait) return entry.frames == 0 && entry.frame.value_or(0) <= drawn;
        const bool isFollowed = index + 1 == entries.size() || !entries[index + 1].frame;
        return isFixed(entry) && (!isFollowed || *entry.frame + entry.frames <= drawn);
    }

    bool isOverAt(size_t next, int drawn) const {
        return next == entries.size() && drawn >= std::max(_busyUntil, 1) &&
               (agenda.empty() || agenda.rbegin()->first <= drawn);
    }

    /// Gives `frame` to the entry whose turn it is. One that waits looks at the frame before, so that it is known
    /// ahead of each frame whether the script will stop there.
    void begin(int frame) {
        if (_next == entries.size()) {
            step = {};
            return;
        }
        const ScriptEntry& entry = entries[_next];
        if (isOrdered && step.number != static_cast<int>(_next) + 1)
            step = {static_cast<int>(_next) + 1, entry.toString()};
        if (isFixed(entry) || entry.kind == Kind::Expect || entry.kind == Kind::Check) return;
        if (frame < entry.frame.value_or(1)) return;
        if (_waited == 0) requireNotPassed(entry.frame, frame);
        if (entry.kind != Kind::Wait && !isReady(entry, frame - 1)) return;

        if (entry.kind == Kind::Gesture) {
            entry.gesture->schedule(agenda, entry.cueAt(frame));
            _turnBegunAt = frame;
        }
        _busyUntil = frame + entry.frames - (entry.kind == Kind::Wait ? 1 : 0);
        _waited = _doubted = 0;
        _lastSeen.clear();
        ++_next;
    }

    /// Counts one more frame of waiting if it is not.
    bool isReady(const ScriptEntry& entry, int drawn) {
        Sighting sighting = drawn > 0 ? lookFor(entry) : Sighting();
        const bool isLate = drawn > 0 && _waited >= entry.limit;
        if (sighting.kind == Sighting::Kind::Doubtful && (isLate || ++_doubted > kBenefitOfDoubt)) return true;
        if (sighting.kind == Sighting::Kind::Found) return true;

        // The game may have moved on by the time limit, and then what stood in the way says more than what is left.
        if (sighting.kind != Sighting::Kind::Absent) _lastSeen = sighting.reason;
        if (isLate) {
            if (sighting.kind == Sighting::Kind::Absent && !_lastSeen.empty())
                sighting.reason = fmt::format("at first {}, and now {}", _lastSeen, sighting.reason);
            failEntry(fmt::format("gave up after {}: {}", counted(_waited, "frame"), sighting.reason), drawn);
        }
        ++_waited;
        return false;
    }

    Sighting lookFor(const ScriptEntry& entry) const {
        using Purpose = ScreenReader::Purpose;
        if (!entry.target) return {Sighting::Kind::Found};
        const bool lands = entry.gesture != nullptr && entry.gesture->fingers == Gesture::Fingers::Lands;
        const Purpose purpose = entry.gesture == nullptr ? Purpose::See
                                : lands && !entry.force  ? Purpose::Touch
                                                         : Purpose::Aim;
        Sighting sighting = player.screen().find(*entry.target, purpose);
        if (entry.gone && sighting.kind == Sighting::Kind::Found)
            return {Sighting::Kind::Obstructed, {}, printable(entry.target->toString()) + " can still be seen"};
        if (entry.gone) sighting.kind = Sighting::Kind::Found;
        const bool awaitsCalm = entry.kind == Kind::WaitFor || purpose == Purpose::Touch;
        if (awaitsCalm && sighting.kind <= Sighting::Kind::Doubtful && player.screen().isInTransition())
            return {Sighting::Kind::Obstructed, {}, "a transition is under way"};
        return sighting;
    }

    void requireNotPassed(std::optional<int> wanted, int now) {
        if (wanted && *wanted < now)
            failEntry(fmt::format("is for frame {}, but the entries before it take until frame {}", *wanted, now),
                      _prepared);
    }

    [[noreturn]] void failEntry(const std::string& what, int drawn) {
        const ScriptEntry& entry = entries[_next];
        fail(entry.value, fmt::format("step {}, {}, {}", _next + 1, entry.toString(), what), drawn);
    }

    [[noreturn]] void fail(const Field& field, const std::string& cause, int drawn) {
        _next = entries.size();
        agenda.clear();
        _busyUntil = _waited = _doubted = 0;
        _lastSeen.clear();
        throw ScriptFailure(field.location(), cause + describeScreen(player.screen().contents(), drawn), drawn);
    }

    std::set<std::string> _checkNames;
    size_t _next = 0;
    int _prepared = 0;
    int _busyUntil = 0;    // The last frame of the last entry that has begun.
    int _turnBegunAt = 0;  // The first frame of the last gesture that waited for its turn.
    int _waited = 0, _doubted = 0;
    std::string _lastSeen;
    std::optional<Mishap> _mishap;
};

InputScript::InputScript() : _sequencer(std::make_unique<Sequencer>()) {}
InputScript::InputScript(InputScript&&) noexcept = default;
InputScript& InputScript::operator=(InputScript&&) noexcept = default;
InputScript::~InputScript() = default;

InputScript InputScript::read(const std::string& path) {
    InputScript script;
    if (path.empty()) return script;
    Field list = Field::read(path);
    if (list.isObject()) {
        const std::optional<Field> test = list.find("test");
        list = (test && test->find("input") ? test->find("input") : list.find("input")).value_or(list);
    }
    for (const Field& entry : list.elements()) script.add(entry);
    return script;
}

void InputScript::append(const std::string& json) {
    const OutsideSandbox outside;
    const std::string name = "the script";
    for (const Field& entry : Field::of(formats::JsonDocument(json, name).root(), name).elements()) add(entry);
}

void InputScript::add(const Field& entry) { _sequencer->add(entry, /*inTimeline=*/false); }

void InputScript::addToTimeline(const Field& entry) { _sequencer->add(entry, /*inTimeline=*/true); }

void InputScript::addToTimeline(int frame, std::function<void()> happen) {
    _sequencer->agenda.emplace(frame, [happen = std::move(happen)](Player& /*player*/) { happen(); });
}

bool InputScript::isOrdered() const { return _sequencer->isOrdered; }

bool InputScript::hasGestures() const {
    return std::ranges::count(_sequencer->entries, ScriptEntry::Kind::Gesture, &ScriptEntry::kind) > 0;
}

bool InputScript::namesThings() const { return _sequencer->namesThings; }

std::vector<std::string> InputScript::checks() const {
    std::vector<std::string> names;
    for (const ScriptEntry& entry : _sequencer->entries)
        if (entry.kind == ScriptEntry::Kind::Check) names.push_back(entry.value.text());
    return names;
}

void InputScript::connect(std::unique_ptr<InputDevice> device, std::unique_ptr<ScreenReader> screen) {
    _sequencer->player = Player(std::move(device), std::move(screen));
}

ScreenReader& InputScript::screen() const { return _sequencer->player.screen(); }

// Looking at the screen must not decide where a game's objects are allocated.

std::optional<ScriptStop> InputScript::stopAt(int frame) {
    const OutsideSandbox outside;
    return _sequencer->stopAt(frame);
}

bool InputScript::prepare(int frame) {
    const OutsideSandbox outside;
    return _sequencer->prepare(frame);
}

void InputScript::play(int frame) { _sequencer->play(frame); }

void InputScript::finish(int frame) {
    const OutsideSandbox outside;
    _sequencer->finish(frame);
}

const ScriptStep& InputScript::step() const { return _sequencer->step; }

}  // namespace dailies::app
