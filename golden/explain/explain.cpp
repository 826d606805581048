#include "dailies/golden/explain/explain.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cassert>

#include "dailies/base/internal/text.h"
#include "dailies/golden/explain/internal/comparison.h"

namespace dailies::golden {
namespace {

struct KindWords {
    std::string_view name, phrase;
};

KindWords wordsFor(Finding::Kind kind) {
    constexpr auto kWords = std::to_array<KindWords>({
        {"added", "was added"},
        {"removed", "was removed"},
        {"renamed", "used to be"},
        {"hidden", "is now hidden"},
        {"shown", "is now shown"},
        {"culled", "is now culled"},
        {"unculled", "is no longer culled"},
        {"other-camera", "is now seen by other cameras"},
        {"reordered", "was reordered"},
        {"retextured", "was retextured"},
        {"moved", "moved"},
        {"recoloured", "was recoloured"},
        {"changed", "changed"},
        {"material", "changed"},
        {"lifecycle", "has other events"},
        {"environment", "is not the one that made the golden"},
        {"unexplained", "looks different, though nothing in its trace changed"},
    });
    static_assert(kWords.size() == static_cast<size_t>(Finding::Kind::Unexplained) + 1);
    return kWords.at(static_cast<size_t>(kind));
}

std::string changeText(const Change& change) {
    if (change.property == kArrival) return change.property;
    return fmt::format("{} {} -> {}", change.property, change.before, change.after);
}

void spellOutDefaults(Cause& cause, const Trace& actual) {
    const std::string_view type = cause.after.empty() ? std::string_view() : actual.nodes[cause.after.front()].type;
    for (Change& change : cause.finding.changes)
        for (std::string* value : {&change.before, &change.after})
            if (value->empty() && change.property != kArrival) *value = defaultOf(type, change.property);
}

std::string sentenceFor(const Cause& cause) {
    const Finding& finding = cause.finding;
    std::string text = finding.node == "/" ? "the scene" : finding.node;
    if (finding.kind == Finding::Kind::Material) text = "material " + text;

    const std::string_view usual = wordsFor(finding.kind).phrase;
    if (finding.kind == Finding::Kind::Renamed)
        text += fmt::format(" {} {}", usual, finding.other);
    else if (finding.kind != Finding::Kind::Reordered && !finding.other.empty())
        text += fmt::format(" {} and {}", usual, cause.phrase);
    else
        text += fmt::format(" {}", cause.phrase.empty() ? usual : cause.phrase);

    for (size_t i = 0; i < finding.changes.size(); ++i) text += (i == 0 ? ": " : ", ") + changeText(finding.changes[i]);
    return text + (finding.pixels > 0 ? " (" + counted(finding.pixels, "pixel") + ")" : " (no pixels)");
}

}  // namespace

std::string_view nameOf(Finding::Kind kind) { return wordsFor(kind).name; }

std::vector<Finding> explain(const Trace& golden, const Snapshot& actual, const std::vector<uint8_t>& changed) {
    assert(changed.empty() || changed.size() == static_cast<size_t>(actual.trace.width) * actual.trace.height);
    Comparison comparison(golden, actual.trace);
    findEdits(comparison);
    findPresenceChanges(comparison);
    findReorderings(comparison);
    findOtherChanges(comparison);
    accountForPixels(comparison, actual, changed);

    const auto isDirect = [](const Cause& cause) {
        return !cause.circumstantial && (cause.changesOrder || cause.finding.kind == Finding::Kind::Material);
    };
    const bool orderIsExplained = std::ranges::any_of(comparison.causes, isDirect);
    const bool pixelsChanged = std::ranges::any_of(changed, std::identity());
    std::vector<Finding> findings;
    for (Cause& cause : comparison.causes) {
        const bool changesOrder = cause.changesOrder && !(cause.circumstantial && orderIsExplained);
        const bool isSuspect = (cause.finding.kind == Finding::Kind::Environment && pixelsChanged) ||
                               (changed.empty() && !cause.circumstantial && cause.reach != Cause::Reach::Nothing);
        if (cause.finding.pixels == 0 && !changesOrder && !isSuspect) continue;
        spellOutDefaults(cause, actual.trace);
        cause.finding.text = sentenceFor(cause);
        findings.push_back(std::move(cause.finding));
    }
    std::ranges::stable_sort(findings, std::greater(), &Finding::pixels);
    return findings;
}

}  // namespace dailies::golden
