#include "dailies/golden/audit/audit.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <map>
#include <set>
#include <span>
#include <tuple>

#include "dailies/base/shared/text.h"
#include "dailies/golden/audit/internal/checks.h"
#include "dailies/golden/trace/names.h"

namespace dailies::golden {
namespace {

constexpr auto kHazardNames =
    std::to_array<std::string_view>({"blend-order", "depth-write", "escaped-clip", "escaped-target", "tie", "no-camera",
                                     "z-overruled", "stale-transform", "wrong-cull", "lifecycle", "other-camera",
                                     "drawn-twice", "no-depth", "atlas-bleed", "double-alpha"});
static_assert(kHazardNames.size() == static_cast<size_t>(Hazard::Kind::DoubleAlpha) + 1);

std::string_view phraseFor(Imbalance::Kind kind) {
    using enum Imbalance::Kind;
    switch (kind) {
        case NeverCleanedUp: return "left the scene stack without cleanup, as after a replace and a push in one frame";
        case NeverExited: return "was destroyed while running, without Node::onExit";
        case NeverEntered: return "is drawn but not running, so Node::onEnter was not called";
        case EnteredTwice: return "entered while it was already running";
        case SceneNeverEntered: return "runs but never got Node::onEnter, so it has no camera and draws nothing";
        case ReplacedTransition: return "runs but never got onEnter, as it replaced a transition that had not finished";
        case ExitedTwice: break;
    }
    return "exited while it was not running";
}

void checkLifecycle(Auditor& auditor) {
    std::set<std::string_view> neverEntered;
    for (const auto& [kind, frame, subject] : auditor.snapshot.imbalances) {
        if (kind == Imbalance::Kind::ReplacedTransition) neverEntered.insert(subject);
        const bool follows = kind == Imbalance::Kind::SceneNeverEntered || kind == Imbalance::Kind::ExitedTwice;
        if (follows && neverEntered.contains(subject)) continue;
        auditor.found.push_back({{.kind = Hazard::Kind::Lifecycle,
                                  .nodes = {subject},
                                  .cause = fmt::format("{} {} (frame {})", subject, phraseFor(kind), frame)},
                                 std::string(phraseFor(kind))});
    }
}

void checkTarget(Auditor& auditor) {
    for (const auto check :
         {checkOverlaps, checkEscapes, checkBurials, checkRepeats, checkBleeding, checkPremultiplication})
        check(auditor);
}

/// The first hazard of `alike`, extended to summarise them all.
Hazard summaryOf(std::span<Hazard* const> alike) {
    Hazard summary = *alike.front();
    std::set<std::string_view> named(alike.front()->nodes.begin(), alike.front()->nodes.end());
    for (const Hazard* hazard : alike)
        for (const std::string& node : hazard->nodes)
            if (named.insert(node).second) summary.nodes.push_back(node);
    summary.cause += fmt::format("; {} like it, among {}", counted(alike.size() - 1, "more hazard"),
                                 counted(summary.nodes.size(), "node"));
    return summary;
}

std::vector<Hazard> grouped(std::vector<Found> found) {
    constexpr size_t kFewestInGroup = 5;
    std::ranges::stable_sort(found, std::greater(), [](const Found& one) { return one.hazard.pixels; });
    const auto keyOf = [](const Found& one) { return std::tuple(one.hazard.kind, one.hazard.camera, one.reason); };
    std::map<std::tuple<Hazard::Kind, std::string, std::string>, std::vector<Hazard*>> groups;
    for (Found& one : found) groups[keyOf(one)].push_back(&one.hazard);

    std::vector<Hazard> hazards;
    for (const Found& one : found) {
        const std::vector<Hazard*>& alike = groups[keyOf(one)];
        if (alike.size() < kFewestInGroup)
            hazards.push_back(one.hazard);
        else if (alike.front() == &one.hazard)
            hazards.push_back(summaryOf(alike));
    }
    return hazards;
}

bool allows(const Allowance& allowance, const Hazard& hazard) {
    if (allowance.kind && *allowance.kind != hazard.kind) return false;
    const auto isAllowed = [&](std::string_view path) { return endsInSegments(path, allowance.path); };
    return allowance.path == "/" || std::ranges::any_of(hazard.nodes, [&](std::string_view path) {
               return std::ranges::any_of(pathsUpFrom(path), isAllowed);
           });
}

}  // namespace

std::string_view nameOf(Hazard::Kind kind) { return kHazardNames.at(static_cast<size_t>(kind)); }

std::string Hazard::toString() const {
    std::vector<std::string> details;
    if (!camera.empty()) details.push_back("camera " + camera);
    if (pixel) details.push_back(fmt::format("{}, such as {},{}", counted(pixels, "pixel"), pixel->x, pixel->y));
    if (!pixel && pixels > 0) details.push_back(counted(pixels, "pixel") + " of a render target");
    const std::string text = fmt::format("{}: {}", nameOf(kind), cause);
    return details.empty() ? text : fmt::format("{} ({})", text, fmt::join(details, ", "));
}

Allowance Allowance::parse(std::string_view text) {
    Allowance allowance;
    const size_t colon = text.find(':');
    const auto* name = std::ranges::find(kHazardNames, text.substr(0, colon));
    if (colon != std::string_view::npos && name != kHazardNames.end()) {
        allowance.kind = static_cast<Hazard::Kind>(name - kHazardNames.begin());
        text.remove_prefix(colon + 1);
    }
    allowance.path = text.size() > 1 && text.front() == '/' ? text.substr(1) : text;
    return allowance;
}

void Auditor::report(Charge charge, PixelSet pixels) {
    found.push_back(
        {{.kind = charge.kind, .cause = std::move(charge.cause), .pixels = pixels.count()}, std::move(charge.reason)});
    Hazard& hazard = found.back().hazard;
    for (const NodeIndex node : charge.nodes) hazard.nodes.push_back(path(node));
    if (charge.camera != kNoIndex) hazard.camera = path(charge.camera);
    if (pixels.empty() || offscreen) return;
    const auto [x, y] = pixels.middle();
    hazard.pixel = {x, y};
}

std::vector<Hazard> audit(const Snapshot& snapshot, const std::vector<Allowance>& allowed) {
    Auditor auditor(snapshot, *snapshot.frame.screen);
    checkTarget(auditor);
    checkAbsences(auditor);
    checkLifecycle(auditor);
    for (const auto& target : offscreenTargetsOf(snapshot.frame)) {
        Auditor inside(snapshot, *target);
        checkTarget(inside);
        std::ranges::move(inside.found, std::back_inserter(auditor.found));
    }
    std::erase_if(auditor.found, [&](const Found& one) {
        return std::ranges::any_of(allowed, [&](const Allowance& allowance) { return allows(allowance, one.hazard); });
    });
    return grouped(std::move(auditor.found));
}

}  // namespace dailies::golden
