// One cause often shows in many frames of a scene, and should be read once.
#pragma once

#include <map>
#include <string>
#include <tuple>

#include "dailies/golden/report/results.h"

namespace dailies::golden {

class CausesSeen {
public:
    struct Sifted {
        Result result;        ///< With only the findings and hazards that are new.
        size_t repeats = 0;   ///< How many were taken out.
        std::string earlier;  ///< The test that had the first of those.

        bool isRepeat() const { return repeats > 0 && result.findings.empty() && result.hazards.empty(); }
    };

    /// A finding is a repeat if an earlier test of the same scene had one of its kind about its node.
    Sifted sift(const Result& result) {
        Sifted sifted{result};
        const auto isRepeat = [&](const Remark& remark) {
            const std::string& first = firstTestWith(remark, result);
            if (first != result.name && sifted.earlier.empty()) sifted.earlier = first;
            return first != result.name;
        };
        sifted.repeats = std::erase_if(sifted.result.findings, isRepeat);
        sifted.repeats += std::erase_if(sifted.result.hazards, isRepeat);
        return sifted;
    }

private:
    const std::string& firstTestWith(const Remark& remark, const Result& result) {
        const auto meet = [&](const std::string& subject) -> const std::string& {
            return _firstTests.try_emplace({result.scene, remark.kind, subject}, result.name).first->second;
        };
        const std::string& first = meet(remark.node.empty() ? remark.text : remark.node);
        for (const std::string& other : remark.alike) meet(other);
        return first;
    }

    std::map<std::tuple<std::string, std::string, std::string>, std::string> _firstTests;
};

}  // namespace dailies::golden
