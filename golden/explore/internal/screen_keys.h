// Tells screens apart by their landmarks, leaving out those that have been seen to come and go by themselves.
#pragma once

#include <set>
#include <span>
#include <string>
#include <vector>

#include "dailies/golden/explore/shared/survey.h"

namespace dailies::golden {

struct ScreenKey {
    std::string scene;  ///< The same for all screens of one kind of scene. Empty during a transition.
    std::set<std::string> features;

    friend bool operator==(const ScreenKey&, const ScreenKey&) = default;
};

/// What sets a screen apart from the known screens of its scene. One without any only combines what those show, as a
/// second dialog over a first does, so the count of screens grows with the sum of a game's parts and not their product.
struct Novelty {
    std::string scene;
    std::vector<std::string> gained;  ///< Features that none of them has.
    std::vector<std::string> lost;    ///< Features that all of them have.

    static Novelty of(const ScreenKey& key, std::span<const ScreenKey* const> known);

    bool isEmpty() const { return gained.empty() && lost.empty(); }
    bool holdsFor(const ScreenKey& key) const;
};

std::vector<Landmark> landmarksShown(const Glance& glance, const std::vector<Landmark>& landmarks);

class ScreenKeys {
public:
    ScreenKey keyOf(const std::vector<Landmark>& shown) const;
    /// The features without their captions. The questions of a quiz all have one outline.
    static std::set<std::string> outlineOf(const ScreenKey& key);
    /// Whether the landmark blinks, passes by, or is spawned.
    bool isFleeting(const Landmark& landmark) const;

    /// Finds the fleeting landmarks in glances with no move between them, other than after the first.
    /// Returns whether there were new ones, which changes keys.
    bool learn(std::span<const Glance> glances, const std::vector<Landmark>& landmarks);

private:
    void learnWithinScene(std::span<const Glance> glances, const std::vector<Landmark>& landmarks);

    std::set<std::string> _fleeting;
};

}  // namespace dailies::golden
