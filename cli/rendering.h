// The pictures of one scene, for `dailies render`.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "dailies/app/scene_options.h"
#include "dailies/formats/image/png.h"
#include "dailies/golden/inspect/views.h"
#include "dailies/golden/source/frame_source.h"

namespace dailies::cli {

/// Which frames of each scene are drawn, and how.
struct Shots {
    enum class Kind { Still, Range, Turntable };

    /// A turntable goes round in about four seconds of the scene's time.
    static Shots turntable(int count);

    int frameAt(int index) const { return first + index * step; }
    /// What a file or a caption calls the picture: its frame, or its place in a turntable's round.
    int numberAt(int index) const { return kind == Kind::Turntable ? index + 1 : frameAt(index); }

    Kind kind = Kind::Still;
    int first = 1, step = 1, count = 1;
};

/// Every call may throw InputError.
class Rendering {
public:
    /// `options` are laid over the scene's settings, and `defaults` under them.
    Rendering(std::string scene, const app::SceneOptions& defaults, const app::SceneOptions& options,
              const Shots& shots, std::optional<golden::View> debugView);

    formats::PngAlpha alpha() const;

    /// Stepping draws no pixels, so it is a cheap way to meet a fault, or the file of an asset, late in the shots.
    void rehearse() const;

    /// Hears of each shot in turn, with the source that has its notices.
    using Use = std::function<void(int index, const raster::Bitmap& picture, golden::FrameSource& source)>;
    void draw(const Use& use) const;

private:
    std::string _scene;
    app::SceneOptions _options;
    Shots _shots;
    std::optional<golden::View> _debugView;
};

}  // namespace dailies::cli
