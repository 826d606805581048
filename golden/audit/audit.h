// Finds order bugs in one frame, without a golden.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "dailies/golden/trace/snapshot.h"

namespace dailies::golden {

struct Pixel {
    int x = 0, y = 0;  ///< From the top left.
};

struct Hazard {
    enum class Kind : uint8_t {
        BlendOrder,
        DepthWrite,
        EscapedClip,
        EscapedTarget,
        Tie,
        NoCamera,
        ZOverruled,
        StaleTransform,
        WrongCull,
        Lifecycle,
        OtherCamera,
        DrawnTwice,
        NoDepth,
        AtlasBleed,
        DoubleAlpha,
    };

    Kind kind = Kind::BlendOrder;
    std::vector<std::string> nodes;  ///< The nodes' paths, with the most relevant first.
    std::string camera;              ///< Empty where none is involved.
    std::string cause;
    int64_t pixels = 0;
    std::optional<Pixel> pixel;  ///< One affected pixel, unless they are in a render target.

    /// "blend-order: the cause (camera cam, 1,840 pixels, such as 12,34)"
    std::string toString() const;
};

/// In lower case with hyphens, such as "blend-order".
std::string_view nameOf(Hazard::Kind kind);

/// Silences the hazards that name a node or anything below it.
struct Allowance {
    std::optional<Hazard::Kind> kind;  ///< None for all.
    std::string path;                  ///< A whole path, or its last segments.

    /// Reads "PATH" or "KIND:PATH".
    static Allowance parse(std::string_view text);
};

/// Returns the hazards, those with the most pixels first. A correct scene has none. Five or more hazards with the same
/// reason are merged into the worst of them, which then names the nodes of all.
std::vector<Hazard> audit(const Snapshot& snapshot, const std::vector<Allowance>& allowed = {});

}  // namespace dailies::golden
