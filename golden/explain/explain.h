// Why a frame differs from its golden.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "dailies/golden/trace/snapshot.h"

namespace dailies::golden {

struct Change {
    std::string property, before, after;
};

struct Finding {
    enum class Kind : uint8_t {
        Added,
        Removed,
        Renamed,
        Hidden,
        Shown,
        Culled,
        Unculled,
        OtherCamera,
        Reordered,
        Retextured,
        Moved,
        Recoloured,
        Changed,  ///< Any other property.
        Material,
        Shader,   ///< The text of a shader was edited.
        Program,  ///< A node draws with another program, or gives it other uniforms.
        Lifecycle,
        Resized,      ///< The frame has another size.
        Environment,  ///< A font file or a library's version.
        Unexplained,  ///< Pixels changed though nothing in the trace did, and this node's box fits them best.
    };

    Kind kind = Kind::Changed;
    std::string node;             ///< Its path; or the name of a material, shader, font or library.
    std::string other;            ///< The node that it changed places with, or its old path.
    std::vector<Change> changes;  ///< The most telling first.
    int64_t pixels = 0;           ///< Changed pixels within its reach. Findings that overlap both count them.
    /// "hud/score now draws before board: globalZOrder 1 -> 0 (1,840 pixels)"
    std::string text;
    std::vector<std::string> alike;  ///< The paths of further nodes with the same kind of change.
};

/// In lower case with hyphens, such as "other-camera".
std::string_view nameOf(Finding::Kind kind);

/// A node's text or texture, by which a reader knows it better than by its path. It points into a trace.
struct NodeContent {
    std::string_view property, value;

    /// Such as "; its texture is coin.png". Empty if the node has neither.
    std::string clause(bool isGone = false) const;
};

NodeContent contentOf(const Trace& trace, NodeIndex node);

/// "a, b and 12 other nodes", for at least one path.
std::string listOfNodes(const std::vector<std::string>& paths);

/// The smallest causes: another size or version first, then by pixels. `actual` has been through `inheritPaths`.
///
/// `changed` has an entry for each pixel of `actual`, top row first, nonzero where the pictures differ by more
/// than the test allows. Leave it empty if they cannot be compared.
std::vector<Finding> explain(const Trace& golden, const Snapshot& actual, const std::vector<uint8_t>& changed);

}  // namespace dailies::golden
