#include "dailies/golden/audit/audit.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "dailies/base/internal/text.h"
#include "dailies/golden/audit/internal/checks.h"
#include "dailies/golden/trace/names.h"

namespace dailies::golden {
namespace {

constexpr auto kHazardNames =
    std::to_array<std::string_view>({"blend-order", "depth-write", "escaped-clip", "escaped-target", "tie", "no-camera",
                                     "z-overruled", "stale-transform", "wrong-cull", "lifecycle"});
static_assert(kHazardNames.size() == static_cast<size_t>(Hazard::Kind::Lifecycle) + 1);

std::string_view phraseFor(Imbalance::Kind kind) {
    using enum Imbalance::Kind;
    switch (kind) {
        case NeverCleanedUp: return "left the scene stack without cleanup, as after a replace and a push in one frame";
        case NeverExited: return "was destroyed while running, without Node::onExit";
        case NeverEntered: return "is drawn but not running, so Node::onEnter was not called";
        case EnteredTwice: return "entered while it was already running";
        case ExitedTwice: break;
    }
    return "exited while it was not running";
}

void checkLifecycle(Auditor& auditor) {
    for (const Imbalance& imbalance : auditor.snapshot.imbalances) {
        auditor.hazards.push_back(
            {.kind = Hazard::Kind::Lifecycle,
             .nodes = {imbalance.subject},
             .cause = fmt::format("{} {} (frame {})", imbalance.subject, phraseFor(imbalance.kind), imbalance.frame)});
    }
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

void Auditor::report(Hazard::Kind kind, std::initializer_list<NodeIndex> nodes, NodeIndex camera, std::string cause,
                     std::span<const uint32_t> pixels) {
    Hazard& hazard =
        hazards.emplace_back(Hazard{.kind = kind, .cause = std::move(cause), .pixels = std::ssize(pixels)});
    for (const NodeIndex node : nodes) hazard.nodes.push_back(path(node));
    if (camera != kNoIndex) hazard.camera = path(camera);
    if (pixels.empty() || offscreen) return;
    // The middle of the middle row is well inside most shapes, where `dailies why` has the most to tell.
    const uint32_t width = snapshot.trace.width;
    const uint32_t rowStart = pixels[pixels.size() / 2] / width * width;
    const auto first = std::ranges::lower_bound(pixels, rowStart);
    const uint32_t middle = first[(std::ranges::lower_bound(pixels, rowStart + width) - first) / 2];
    hazard.pixel = {static_cast<int>(middle % width), static_cast<int>(middle / width)};
}

std::vector<Hazard> audit(const Snapshot& snapshot, const std::vector<Allowance>& allowed) {
    Auditor auditor(snapshot, *snapshot.frame.screen);
    checkOverlaps(auditor);
    checkEscapes(auditor);
    checkAbsences(auditor);
    checkLifecycle(auditor);
    for (const auto& target : offscreenTargetsOf(snapshot.frame)) {
        Auditor inside(snapshot, *target);
        checkOverlaps(inside);
        checkEscapes(inside);
        std::ranges::move(inside.hazards, std::back_inserter(auditor.hazards));
    }
    std::erase_if(auditor.hazards, [&](const Hazard& hazard) {
        return std::ranges::any_of(allowed, [&](const Allowance& allowance) { return allows(allowance, hazard); });
    });
    std::ranges::stable_sort(auditor.hazards, std::greater(), &Hazard::pixels);
    return std::move(auditor.hazards);
}

}  // namespace dailies::golden
