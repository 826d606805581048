#include "rendering.h"

#include <algorithm>

#include "dailies/app/matte.h"
#include "dailies/app/playback.h"
#include "dailies/golden/picture/picture.h"
#include "dailies/golden/suite/settings.h"

namespace dailies::cli {

Shots Shots::turntable(int count) {
    constexpr int kFramesPerTurn = 4 * app::kFramesPerSecond;
    return {.kind = Kind::Turntable, .step = std::max((kFramesPerTurn + count / 2) / count, 1), .count = count};
}

Rendering::Rendering(std::string scene, const app::SceneOptions& defaults, const app::SceneOptions& options,
                     const Shots& shots, std::optional<golden::View> debugView)
    : _scene(std::move(scene)),
      _options(defaults.overlaidWith(golden::readSettings(_scene).scene).overlaidWith(options)),
      _shots(shots),
      _debugView(debugView) {
    if (shots.kind == Shots::Kind::Turntable) _options.framesPerTurn = shots.count * shots.step;
}

formats::PngAlpha Rendering::alpha() const {
    const bool isTranslucent = _options.background && _options.background->a != 255;
    return isTranslucent && !_debugView ? formats::PngAlpha::Keep : formats::PngAlpha::Drop;
}

void Rendering::rehearse() const {
    const auto source = golden::FrameSource::open(_scene, _options, golden::FrameSource::Tracing::Off);
    for (int i = 0; i < _shots.count; ++i) source->advanceTo(_shots.frameAt(i));
}

void Rendering::draw(const Use& use) const {
    using Tracing = golden::FrameSource::Tracing;
    const bool isPlain = !_debugView && alpha() == formats::PngAlpha::Drop;
    const auto source = golden::FrameSource::open(_scene, _options, isPlain ? Tracing::Off : Tracing::On);
    for (int i = 0; i < _shots.count; ++i) {
        if (isPlain) {
            use(i, source->pictureAt(_shots.frameAt(i)), *source);
            continue;
        }
        const golden::Snapshot snapshot = source->snapshotAt(_shots.frameAt(i));
        raster::Bitmap whole = _debugView ? golden::drawView(snapshot, *_debugView)
                                          : app::drawWithAlpha(*snapshot.frame.screen, samplesOf(snapshot.trace));
        use(i, croppedLike(snapshot.trace, std::move(whole)), *source);
    }
}

}  // namespace dailies::cli
