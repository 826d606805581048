// Cuts a large DotScene into pieces that can be parsed one by one, since a parsed document takes several
// times the memory of its text.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace dailies::formats {

struct NodeRuns {
    /// Whole children of the `nodes` element.
    struct Siblings {
        std::string_view text;
        int linesBefore = 0;
    };

    std::vector<Siblings> runs;
    std::string rest;  ///< The file with only the line ends of the runs.
};

/// Each run is a little over `runBytes` long. From anything unusual or malformed on, all stays in the rest.
NodeRuns splitNodeRuns(std::string_view text, size_t runBytes);

}  // namespace dailies::formats
