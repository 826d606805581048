#include "dailies/golden/game/internal/program_screen.h"

#include <fmt/core.h>

#include "dailies/base/shared/text.h"
#include "dailies/golden/trace/names.h"
#include "dailies/golden/trace/shared/boxes.h"

namespace dailies::golden {
namespace {

/// For each node, the box around what it and its descendants draw on the screen.
std::vector<raster::PixelRect> screenBoxesOf(const Trace& trace) {
    std::vector<raster::PixelRect> boxes(trace.nodes.size());
    for (const TracePass& pass : trace.passes)
        for (const TraceDraw& draw : pass.draws)
            for (NodeIndex node = draw.node; node != kNoIndex && !pass.offscreen; node = trace.nodes[node].parent)
                boxes[node] = hullOf(boxes[node], draw.box);
    return boxes;
}

cocos2d::Vec2 middleOf(const raster::PixelRect& box) { return {box.x + box.width / 2.0f, box.y + box.height / 2.0f}; }

class ProgramScreen final : public app::ScreenReader {
public:
    explicit ProgramScreen(std::function<Trace()> traceLastFrame) : _traceLastFrame(std::move(traceLastFrame)) {}

    app::Sighting find(const app::Target& target, Purpose purpose) override {
        using Kind = app::Sighting::Kind;
        if (target.kind != app::Target::Kind::Path)
            throw InputError(
                {}, fmt::format("in an OGRE or OpenGL ES program a script names things by their paths, not as {}",
                                printable(target.toString())));
        const Trace trace = _traceLastFrame();
        const std::vector<raster::PixelRect> boxes = screenBoxesOf(trace);
        std::vector<NodeIndex> named, shown;
        std::vector<std::string_view> names;
        for (NodeIndex node = 0; node < trace.nodes.size(); ++node) {
            names.push_back(lastSegment(trace.nodes[node].path));
            if (!endsInSegments(unescape(trace.nodes[node].path), target.name)) continue;
            named.push_back(node);
            // An entity is often named as the scene node that holds it.
            const bool isRepeat = !shown.empty() && isWithin(trace, node, shown.back());
            if (areaOf(boxes[node]) > 0 && !isRepeat) shown.push_back(node);
        }
        if (named.empty() || target.nth > std::max<int>(1, std::ssize(shown)))
            return {Kind::Absent, {}, "the frame has no node " + quote(target.name) + didYouMean(target.name, names)};
        if (shown.empty()) return {Kind::Obstructed, {}, trace.nodes[named[0]].path + " is hidden or off screen"};
        if (shown.size() > 1 && target.nth == 0 && purpose != Purpose::See)
            return {Kind::Ambiguous,
                    {},
                    fmt::format("{} nodes are called {}; put a parent's name first", shown.size(), quote(target.name))};
        return {Kind::Found, middleOf(boxes[shown[std::max(target.nth, 1) - 1]])};
    }

    /// Nothing says what a program listens to, so this lists all that it draws.
    app::ScreenContents contents() override {
        const Trace trace = _traceLastFrame();
        const std::vector<raster::PixelRect> boxes = screenBoxesOf(trace);
        app::ScreenContents contents;
        for (NodeIndex node = 1; node < trace.nodes.size(); ++node) {
            const bool isLeaf = node + 1 == trace.nodes.size() || trace.nodes[node + 1].parent != node;
            if (!isLeaf || areaOf(boxes[node]) == 0) continue;
            const cocos2d::Vec2 middle = middleOf(boxes[node]);
            const std::string path = unescape(trace.nodes[node].path);
            contents.tappables.push_back({.kind = app::Tappable::Kind::Listener,
                                          .path = path,
                                          .type = trace.nodes[node].type,
                                          .place = app::Target{.name = path}.toString(),
                                          .x = static_cast<int>(middle.x),
                                          .y = static_cast<int>(middle.y)});
        }
        return contents;
    }

private:
    std::function<Trace()> _traceLastFrame;
};

}  // namespace

std::unique_ptr<app::ScreenReader> programScreen(std::function<Trace()> traceLastFrame) {
    return std::make_unique<ProgramScreen>(std::move(traceLastFrame));
}

}  // namespace dailies::golden
