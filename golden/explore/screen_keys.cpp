#include "dailies/golden/explore/internal/screen_keys.h"

#include <fmt/format.h>

#include <algorithm>
#include <map>

namespace dailies::golden {
namespace {

/// What shows for less than this is a message, and what is away for less is blinking.
constexpr int kShortStay = 5 * 60, kShortAbsence = 75;
/// A banner that is seen to have moved in this many glances is not just sliding into place.
constexpr int kLongTravel = 12;

std::string featureOf(const Landmark& landmark) {
    return landmark.path + '\n' + landmark.caption + (landmark.detail.empty() ? "" : '\n' + landmark.detail);
}

/// When the landmarks with one feature have been on the screen.
struct Attendance {
    int arrived = 0;  ///< 0 if they were there from the start.
    int lastSeen = 0;
    int lastBirth = 0;
    int moves = 0;
};

}  // namespace

std::vector<Landmark> landmarksShown(const Glance& glance, const std::vector<Landmark>& landmarks) {
    std::vector<Landmark> shown;
    shown.reserve(glance.shown.size());
    for (const uint32_t index : glance.shown) shown.push_back(landmarks.at(index));
    return shown;
}

Novelty Novelty::of(const ScreenKey& key, std::span<const ScreenKey* const> known) {
    const auto countHaving = [&](const std::string& feature) {
        return std::ranges::count_if(known, [&](const ScreenKey* old) { return old->features.contains(feature); });
    };
    Novelty novelty{key.scene};
    for (const std::string& feature : key.features)
        if (countHaving(feature) == 0) novelty.gained.push_back(feature);
    if (known.empty()) return novelty;
    for (const std::string& feature : known.front()->features)
        if (!key.features.contains(feature) && countHaving(feature) == std::ssize(known))
            novelty.lost.push_back(feature);
    return novelty;
}

bool Novelty::holdsFor(const ScreenKey& key) const {
    const auto has = [&](const std::string& feature) { return key.features.contains(feature); };
    return key.scene == scene && std::ranges::all_of(gained, has) && std::ranges::none_of(lost, has);
}

bool ScreenKeys::isFleeting(const Landmark& landmark) const { return _fleeting.contains(featureOf(landmark)); }

ScreenKey ScreenKeys::keyOf(const std::vector<Landmark>& shown) const {
    const bool hasWords = std::ranges::any_of(shown, [&](const Landmark& landmark) {
        return landmark.kind == Landmark::Kind::Text && !isFleeting(landmark);
    });
    ScreenKey key{featureOf(shown.front())};
    // Two dialogs may differ only in which of the game's buttons they have, so a row of controls is one feature.
    std::map<std::string, std::set<std::string>> controls;
    for (const Landmark& landmark : shown) {
        const bool isScenery = landmark.kind == Landmark::Kind::Picture && landmark.caption.empty();
        if ((hasWords && isScenery) || isFleeting(landmark)) continue;
        if (landmark.kind == Landmark::Kind::Control)
            controls[landmark.path].insert(landmark.caption);
        else
            key.features.insert(hasWords ? landmark.path + '\n' + landmark.caption : featureOf(landmark));
    }
    for (const auto& [path, captions] : controls)
        key.features.insert(fmt::format("{}\n{}", path, fmt::join(captions, "\n")));
    return key;
}

std::set<std::string> ScreenKeys::outlineOf(const ScreenKey& key) {
    std::set<std::string> outline;
    for (const std::string& feature : key.features) outline.insert(feature.substr(0, feature.find('\n')));
    return outline;
}

bool ScreenKeys::learn(std::span<const Glance> glances, const std::vector<Landmark>& landmarks) {
    const size_t known = _fleeting.size();
    for (auto first = glances.begin(); first != glances.end();) {
        const auto last = std::find_if(first, glances.end(), [&](const Glance& glance) {
            return glance.shown[0] != first->shown[0] || glance.isInTransition != first->isInTransition;
        });
        if (!first->isInTransition) learnWithinScene({first, last}, landmarks);
        first = last;
    }
    return _fleeting.size() > known;
}

void ScreenKeys::learnWithinScene(std::span<const Glance> glances, const std::vector<Landmark>& landmarks) {
    std::map<std::string, Attendance> byFeature;
    std::map<uint32_t, std::pair<const std::string, Attendance>*> byLandmark;
    int before = 0;  // The frame of the glance before.
    for (const Glance& glance : glances) {
        for (const uint32_t index : glance.shown) {
            const auto [entry, isBorn] = byLandmark.try_emplace(index);
            if (isBorn) entry->second = &*byFeature.try_emplace(featureOf(landmarks.at(index))).first;
            auto& [feature, attendance] = *entry->second;
            if (isBorn && before > 0) {
                if (attendance.lastBirth > 0 && attendance.lastBirth < glance.frame) _fleeting.insert(feature);
                attendance.lastBirth = glance.frame;
            }
            if (attendance.lastSeen < before) {
                if (attendance.lastSeen > 0 && before - attendance.lastSeen < kShortAbsence) _fleeting.insert(feature);
                attendance.arrived = glance.frame;
            }
            attendance.lastSeen = glance.frame;
        }
        for (const auto& [feature, attendance] : byFeature)
            if (attendance.lastSeen == before && attendance.arrived > 0 && before - attendance.arrived < kShortStay)
                _fleeting.insert(feature);
        // Texts, controls, panels and banners slide into place. Any other thing that moves is a piece in the game.
        for (const uint32_t index : glance.moved) {
            const Landmark& landmark = landmarks.at(index);
            auto& [feature, attendance] = *byLandmark.at(index);
            if (before > 0 && landmark.kind >= Landmark::Kind::Listener &&
                (landmark.caption.empty() || ++attendance.moves >= kLongTravel))
                _fleeting.insert(feature);
        }
        before = glance.frame;
    }
}

}  // namespace dailies::golden
