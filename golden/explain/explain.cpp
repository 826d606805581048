#include "dailies/golden/explain/explain.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cassert>
#include <span>

#include "dailies/base/shared/text.h"
#include "dailies/golden/explain/internal/comparison.h"
#include "dailies/golden/explain/order.h"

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
        {"shader", "was edited"},
        {"program", "draws with another program"},
        {"lifecycle", "has other events"},
        {"resized", "was resized"},
        {"environment", "is not the one that made the golden"},
        {"unexplained", "best fits a change that the trace does not explain"},
    });
    static_assert(kWords.size() == static_cast<size_t>(Finding::Kind::Unexplained) + 1);
    return kWords.at(static_cast<size_t>(kind));
}

bool isEnvironment(const Finding& finding) { return finding.kind == Finding::Kind::Environment; }

/// These change a frame as a whole, so they are listed first, and even if no pixel is left for them.
int precedenceOf(const Finding& finding) {
    return finding.kind == Finding::Kind::Resized ? 2 : isEnvironment(finding) ? 1 : 0;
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

std::string_view shownValue(const Trace& trace, NodeIndex node, std::string_view property) {
    std::string_view value = valueOf(trace.nodes[node].properties, property);
    if (!showsThroughChildren(trace.nodes[node].type)) return value;
    for (NodeIndex part = node + 1; value.empty() && part < trace.nodes.size() && isWithin(trace, part, node); ++part)
        if (trace.nodes[part].isVisible()) value = valueOf(trace.nodes[part].properties, property);
    return value;
}

/// Empty if the finding already gives the node's texture or text.
std::string contentClauseOf(const Cause& cause, const TraceComparison& c) {
    const Finding& finding = cause.finding;
    const bool isGone = cause.after.empty();
    if (isGone && cause.before.empty()) return {};
    const Trace& trace = isGone ? c.golden.trace : c.actual.trace;
    const NodeIndex node = isGone ? cause.before.front() : cause.after.front();
    const NodeContent content = contentOf(trace, node);
    const bool isGiven = std::ranges::count(finding.changes, content.property, &Change::property) > 0;
    return trace.nodes[node].path == finding.node && !isGiven ? content.clause(isGone) : "";
}

std::string sentenceFor(const Cause& cause) {
    const Finding& finding = cause.finding;
    std::string text = finding.node == "/" ? "the scene" : finding.node;
    if (finding.kind == Finding::Kind::Material) text = "material " + text;
    if (finding.kind == Finding::Kind::Shader) text = "shader " + text;

    const std::string_view usual = wordsFor(finding.kind).phrase;
    if (!cause.escape.empty())
        text += fmt::format(" {}{}{}", cause.escape, cause.phrase.empty() ? "" : " and ", cause.phrase);
    else if (finding.kind == Finding::Kind::Renamed)
        text += fmt::format(" {} {}", usual, finding.other);
    else if (finding.kind != Finding::Kind::Reordered && !finding.other.empty())
        text += fmt::format(" {} and {}", usual, cause.phrase);
    else
        text += fmt::format(" {}", cause.phrase.empty() ? usual : cause.phrase);

    for (size_t i = 0; i < finding.changes.size(); ++i) text += (i == 0 ? ": " : ", ") + changeText(finding.changes[i]);
    if (!finding.alike.empty()) text += "; likewise " + listOfNodes(finding.alike);
    if (finding.pixels > 0) return text + " (" + counted(finding.pixels, "pixel") + ")";
    // A size or a library may well lie behind the pixels of other findings.
    return precedenceOf(finding) > 0 ? text : text + " (no pixels)";
}

/// Sees to it that a change of order never goes without a finding. Returns whether a direct cause answers for it.
bool answerForOrder(TraceComparison& c) {
    if (std::ranges::any_of(c.causes, [](const Cause& cause) { return cause.changesOrder && !cause.circumstantial; }))
        return true;
    const std::vector<DiffLine> diff = orderDiff(c.golden.trace, c.actual.trace, 0);
    if (diff.empty()) return true;
    // A material decides the queue and the number of draws.
    const auto material =
        std::ranges::find(c.causes, Finding::Kind::Material, [](const Cause& cause) { return cause.finding.kind; });
    if (material != c.causes.end()) return material->changesOrder = true;
    if (std::ranges::none_of(c.causes, &Cause::changesOrder)) {
        const DiffLine& line = diff.front().kind == DiffLine::Kind::Gap ? diff[1] : diff.front();
        Cause& cause = c.addCause(Finding::Kind::Reordered, 0);
        cause.changesOrder = true;
        cause.phrase = fmt::format("{} the step \"{}\"",
                                   line.kind == DiffLine::Kind::Added ? "now has" : "no longer has", line.text);
    }
    return false;
}

}  // namespace

std::string_view nameOf(Finding::Kind kind) { return wordsFor(kind).name; }

std::string NodeContent::clause(bool isGone) const {
    if (value.empty()) return {};
    return fmt::format("; its {} {} {}", property == "texture" ? property : "text", isGone ? "was" : "is", value);
}

NodeContent contentOf(const Trace& trace, NodeIndex node) {
    for (const std::string_view property : {"string", "titleText", "texture"})
        if (const std::string_view value = shownValue(trace, node, property); !value.empty()) return {property, value};
    return {};
}

std::string listOfNodes(const std::vector<std::string>& paths) {
    constexpr size_t kMostNamed = 3;
    if (paths.size() == 1) return paths.front();
    const size_t leading = std::min(paths.size(), kMostNamed) - 1;
    return fmt::format("{} and {}", fmt::join(std::span(paths).first(leading), ", "),
                       paths.size() <= kMostNamed ? paths.back() : counted(paths.size() - leading, "other node"));
}

std::vector<Finding> explain(const Trace& golden, const Snapshot& actual, const std::vector<uint8_t>& changed) {
    assert(changed.empty() || changed.size() == static_cast<size_t>(actual.trace.width) * actual.trace.height);
    TraceComparison comparison(golden, actual.trace);
    findEdits(comparison);
    findResize(comparison);
    findEscapes(comparison, actual);
    if (!comparison.isRegrouped) {
        findPresenceChanges(comparison);
        findReorderings(comparison);
    }
    findProgramChanges(comparison);
    findOtherChanges(comparison);
    findRendererChange(comparison, actual);
    mergeAlike(comparison);
    accountForPixels(comparison, actual, changed);

    const bool orderIsExplained = answerForOrder(comparison);
    std::vector<Finding> findings;
    for (Cause& cause : comparison.causes) {
        const bool changesOrder = cause.changesOrder && !(cause.circumstantial && orderIsExplained);
        const bool isSuspect = precedenceOf(cause.finding) > 0 ||
                               (changed.empty() && !cause.circumstantial && cause.reach != Cause::Reach::Nothing);
        if (cause.finding.pixels == 0 && !changesOrder && !isSuspect) continue;
        spellOutDefaults(cause, actual.trace);
        cause.finding.text = sentenceFor(cause) + contentClauseOf(cause, comparison);
        findings.push_back(std::move(cause.finding));
    }
    const bool samePicture = !changed.empty() && std::ranges::none_of(changed, std::identity());
    if (samePicture && std::ranges::all_of(findings, isEnvironment)) return {};
    std::ranges::stable_sort(findings, std::greater(),
                             [](const Finding& finding) { return std::pair(precedenceOf(finding), finding.pixels); });
    return findings;
}

}  // namespace dailies::golden
