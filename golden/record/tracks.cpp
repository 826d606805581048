#include "dailies/golden/record/internal/tracks.h"

#include <xxhash.h>

#include <algorithm>
#include <array>
#include <map>
#include <set>

#include "dailies/golden/record/shared/mixing.h"
#include "dailies/golden/trace/names.h"

namespace dailies::golden {
namespace {

constexpr size_t kUsualTracks = 64, kMostTracks = 128;

/// The labels that a node may go under, from its own to the widest.
using Labels = std::array<std::string, 4>;

std::vector<Labels> labelsOf(const std::vector<RecordedNode>& nodes) {
    std::vector<Labels> all;
    std::map<std::string_view, int> seen;
    for (const RecordedNode& node : nodes) {
        const int ordinal = ++seen[node.path];
        const std::string crowd = node.path == "/" ? "/" : withoutOrdinals(node.path);
        const bool isPlain = ordinal == 1 && node.path.find_first_of("#*") == std::string::npos;
        all.push_back({isPlain ? node.path : node.path + '#' + std::to_string(ordinal), crowd + "#*",
                       withStarsForNumbers(crowd) + "#*", "*"});
    }
    return all;
}

/// Moves the largest crowds up to `level`, until few enough labels are left.
void gatherCrowds(const std::vector<Labels>& labels, size_t level, std::vector<Membership>& members) {
    std::map<std::string_view, std::set<std::string>> crowds;
    for (size_t i = 0; i < labels.size(); ++i) crowds[labels[i][level]].insert(members[i].label);
    std::vector<std::pair<size_t, std::string_view>> bySize;
    size_t tracks = 0;
    for (const auto& [crowd, own] : crowds) {
        bySize.emplace_back(own.size(), crowd);
        tracks += own.size();
    }
    std::ranges::sort(bySize, std::greater());
    std::set<std::string_view> gathered;
    for (const auto& [size, crowd] : bySize) {
        if (tracks <= kUsualTracks || size == 1) break;
        gathered.insert(crowd);
        tracks -= size - 1;
    }
    for (size_t i = 0; i < labels.size(); ++i)
        if (gathered.contains(labels[i][level])) members[i].label = labels[i][level];
}

void gatherTheRest(const std::vector<Labels>& labels, std::vector<Membership>& members) {
    std::set<std::string> kept;
    for (size_t i = 0; i < labels.size(); ++i) {
        if (kept.size() < kMostTracks) kept.insert(members[i].label);
        if (!kept.contains(members[i].label)) members[i].label = labels[i].back();
    }
}

}  // namespace

std::vector<Membership> assignTracks(const std::vector<RecordedNode>& nodes, const FrameRecord* like) {
    const std::vector<Labels> labels = labelsOf(nodes);
    std::vector<Membership> members;
    members.reserve(labels.size());
    for (const Labels& own : labels) members.push_back({own[0], weightOf(XXH3_64bits(own[0].data(), own[0].size()))});
    gatherCrowds(labels, 1, members);
    gatherCrowds(labels, 2, members);
    gatherTheRest(labels, members);
    if (like == nullptr) return members;

    std::set<std::string_view> known;
    for (const FrameRecord::Track& track : like->tracks) known.insert(track.label);
    for (size_t i = 0; i < labels.size(); ++i) {
        const auto* label =
            std::ranges::find_if(labels[i], [&](const std::string& own) { return known.contains(own); });
        if (label != labels[i].end())
            members[i].label = *label;
        else if (members[i].label == labels[i].back())
            members[i].label = labels[i].front();
    }
    return members;
}

std::string pathOfLabel(std::string_view label) { return std::string(label.substr(0, label.rfind('#'))); }

}  // namespace dailies::golden
