// Nodes that are missing from the picture or misplaced in it. Each is drawn by itself, as a "ghost", to count the
// pixels that it should have covered.
#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <optional>

#include "dailies/golden/audit/internal/checks.h"
#include "dailies/golden/inspect/shared/per_worker.h"
#include "dailies/golden/trace/shared/boxes.h"
#include "dailies/golden/trace/shared/passes.h"
#include "dailies/math/mat4.h"
#include "dailies/math/vec2.h"

namespace dailies::golden {
namespace {

/// The six faces of a box.
raster::Draw facesOf(const formats::Bounds& bounds) {
    constexpr std::array kCorners{0, 1, 2, 3, 4, 5, 6, 7, 0, 1, 4, 5, 2, 3, 6, 7, 0, 2, 4, 6, 1, 3, 5, 7};
    auto geometry = std::make_shared<raster::Geometry>();
    for (const int corner : kCorners) geometry->vertices.push_back({cornerOf(bounds, corner)});
    const uint32_t faces = bounds.min[2] == bounds.max[2] ? 1 : 6;
    return {.geometry = std::move(geometry), .topology = raster::Topology::Quads, .primitiveCount = faces};
}

/// How many pixels apart two passes show a node's origin. Gives nothing unless the second pass is just a scroll or zoom
/// of the first: it must face the plane z = 0, at a scale within a factor of four.
std::optional<cocos2d::Vec2> offsetBetween(const CameraPass& first, const CameraPass& second,
                                           const raster::Matrix& toWorld) {
    const auto pixelIn = [&](const CameraPass& pass, float dx) {
        const cocos2d::Vec4 clip =
            cocos2d::Mat4(pass.viewProjection.data()) * cocos2d::Vec4(toWorld[12] + dx, toWorld[13], toWorld[14], 1);
        return cocos2d::Vec2(clip.x * pass.viewport.width, clip.y * pass.viewport.height) / (2 * clip.w);
    };
    const auto scaleOf = [&](const CameraPass& pass) { return (pixelIn(pass, 1) - pixelIn(pass, 0)).length(); };
    const raster::Matrix& m = second.viewProjection;
    const bool faces = std::abs(m[2]) + std::abs(m[6]) < 1e-3f * std::abs(m[10]);
    const float zoom = scaleOf(second) / scaleOf(first);
    if (!faces || !(zoom > 0.25f && zoom < 4)) return std::nullopt;
    return pixelIn(second, 0) - pixelIn(first, 0);
}

class AbsenceCheck {
public:
    explicit AbsenceCheck(Auditor& auditor)
        : _auditor(auditor),
          _snapshot(auditor.snapshot),
          _screen(*_snapshot.frame.screen),
          _nodes(_snapshot),
          _hidden(hiddenNodes(_snapshot.trace)),
          _drawnBoxes(_snapshot.facts.size()) {
        for (const Author& author : auditor.replay.authors())
            _drawnBoxes[author.node] = hullOf(_drawnBoxes[author.node], author.box);
        for (const CameraPass& pass : _snapshot.frame.passes) {
            const NodeIndex camera = _nodes.find(pass.camera);
            if (camera != kNoIndex && pass.target.get() == &_screen) _views.push_back({&pass, camera});
        }
        std::vector<bool> hasRun(_snapshot.facts.size());
        for (const CameraPass& pass : _snapshot.frame.passes) hasRun[_nodes.findOrRoot(pass.camera)] = true;
        for (NodeIndex node = 0; node < _snapshot.facts.size(); ++node) {
            const NodeFacts& facts = _auditor.facts(node);
            if (facts.role != NodeFacts::Role::Camera || facts.inWorld) continue;
            if (_auditor.facts(0).isTransition && !hasRun[node] && _snapshot.trace.nodes[node].isVisible())
                _suspended.push_back(node);
            else
                _allFlags |= facts.mask;
        }
    }

    void run() {
        for (const CameraView& view : _views)
            for (const NodeId id : view.pass->culled) checkCull(view, _nodes.findOrRoot(id));
        for (NodeIndex node = 1; node < _snapshot.facts.size(); ++node) {
            const NodeFacts& facts = _auditor.facts(node);
            if (_hidden[node] || facts.inWorld || facts.transparent || facts.role != NodeFacts::Role::Drawable)
                continue;
            if (checkCameras(node) || checkParentsCamera(node)) continue;
            if (facts.stale) checkStale(node);
        }
        for (auto& [key, finding] : _findings) {
            const std::string& path = _auditor.path(key.second);
            _auditor.report(
                {key.first, {key.second}, finding.camera, path + ' ' + finding.predicate, finding.predicate},
                std::move(finding.pixels));
        }
    }

private:
    struct CameraView {
        const CameraPass* pass;
        NodeIndex camera;
    };
    struct Absence {
        NodeIndex camera;
        std::string predicate;  ///< The cause, without the path that it starts with.
        PixelSet pixels;
    };

    void note(Hazard::Kind kind, NodeIndex node, NodeIndex camera, std::string predicate, PixelSet pixels) {
        Absence& finding = _findings.try_emplace({kind, node}, Absence{camera, std::move(predicate)}).first->second;
        finding.pixels.add(std::move(pixels));
    }

    const CameraView* viewOf(uint32_t mask) const {
        const auto sees = [&](const CameraView& view) { return (_auditor.facts(view.camera).mask & mask) != 0; };
        const auto found = std::ranges::find_if(_views, sees);
        return found == _views.end() ? nullptr : &*found;
    }

    /// Climbs from `node` while the ancestors are `alike`, and gives the last one, so that a subtree is one finding.
    NodeIndex highest(NodeIndex node, auto alike) const {
        while (_auditor.parent(node) != 0 && alike(_auditor.facts(_auditor.parent(node)))) node = _auditor.parent(node);
        return node;
    }

    /// The pixels that the node would cover if this pass drew it where it is.
    PixelSet ghostOf(NodeIndex node, const CameraPass& pass) {
        const NodeFacts& facts = _auditor.facts(node);
        if (facts.overflow.empty() && facts.bounds.empty()) return {};
        raster::DrawList list{.width = _screen.width, .height = _screen.height};
        raster::PixelRect region;
        for (raster::Draw draw : facts.overflow.empty() ? std::vector{facesOf(facts.bounds)} : facts.overflow) {
            draw.modelView = facts.toWorld;
            draw.projection = pass.viewProjection;
            draw.state = {.viewport = pass.viewport, .depth = {raster::Compare::LessEqual}};
            const Submission whole{.step = static_cast<uint32_t>(list.steps.size()),
                                   .primitiveCount = draw.primitiveCount};
            list.steps.emplace_back(std::move(draw));
            region = hullOf(region, _boxes.of(list, whole));
        }
        if (areaOf(region) == 0) return {};

        // In a world, what was drawn may hide it anyway.
        const size_t scenery = facts.inWorld && !pass.submissions.empty() ? pass.submissions.back().step + 1 : 0;
        list.steps.insert(list.steps.begin(), _screen.steps.begin(), _screen.steps.begin() + scenery);
        raster::Inspector inspector(list);
        PerWorker<PixelSet> shares;
        inspector.forEachSegment(region, [&](raster::Segment& segment) {
            for (const raster::Span& span : segment.spans)
                if (inspector.origins()[span.origin].step >= scenery)
                    shares[segment].add({segment.x, segment.y, span.written()});
        });
        PixelSet pixels;
        shares.forEach([&](PixelSet& share) { pixels.add(std::move(share)); });
        return pixels;
    }

    void checkCull(const CameraView& view, NodeIndex node) {
        const NodeFacts& facts = _auditor.facts(node);
        if (_hidden[node] || facts.stale || facts.transparent || (facts.inWorld && facts.overflow.empty())) return;
        PixelSet pixels = ghostOf(node, *view.pass);
        if (pixels.empty()) return;
        const char* reason = facts.overflow.empty() ? "culling ignores perspective and the camera's own movement"
                                                    : "its mesh is larger than its bounds";
        note(Hazard::Kind::WrongCull, node, view.camera, fmt::format("is culled although it is in view: {}", reason),
             std::move(pixels));
    }

    /// Returns whether it found something.
    bool checkCameras(NodeIndex node) {
        const uint32_t mask = _auditor.facts(node).mask;
        if (areaOf(_drawnBoxes[node]) > 0 || _auditor.facts(node).captor != kNoIndex || _views.empty()) return false;
        const NodeIndex top = highest(node, [&](const NodeFacts& above) { return above.mask == mask; });
        const NodeIndex parent = _auditor.parent(top);
        const CameraView* meant = viewMeantFor(top);
        if (meant == nullptr && (mask & _allFlags) != 0) return false;
        const CameraView& view = meant != nullptr ? *meant : _views.front();
        PixelSet pixels = ghostOf(node, *view.pass);
        if (pixels.empty() && (mask & _allFlags) != 0) return false;

        const auto suspended = std::ranges::find_if(
            _suspended, [&](NodeIndex camera) { return (_auditor.facts(camera).mask & mask) != 0; });
        std::string detail = "which no camera's flag matches";
        if (meant != nullptr)
            detail = fmt::format("while that of {} is {}", _auditor.path(parent), _auditor.facts(parent).mask);
        else if (suspended != _suspended.end())
            detail =
                fmt::format("for {}, but a transition does not run its scenes' cameras", _auditor.path(*suspended));
        note(Hazard::Kind::NoCamera, top, view.camera,
             fmt::format("is seen by no camera: its cameraMask is {}, {}", mask, detail), std::move(pixels));
        return true;
    }

    /// The view of the parent's camera, if the author seems to have forgotten to give the node its parent's mask. A new
    /// node has mask 1, whatever its parent's is. Any other mask was chosen on purpose, perhaps for a camera that is
    /// off.
    const CameraView* viewMeantFor(NodeIndex node) const {
        const NodeIndex parent = _auditor.parent(node);
        const uint32_t parentMask = _auditor.facts(parent).mask;
        return _auditor.facts(node).mask == 1 && parent != 0 && (parentMask & 1) == 0 ? viewOf(parentMask) : nullptr;
    }

    /// Reports a node that is in view, but not where its parent's camera would show it. Returns whether it did.
    bool checkParentsCamera(NodeIndex node) {
        const NodeFacts& facts = _auditor.facts(node);
        if (facts.mask != 1 || areaOf(_drawnBoxes[node]) == 0) return false;
        const NodeIndex top = highest(node, [](const NodeFacts& above) { return above.mask == 1; });
        const CameraView *meant = viewMeantFor(top), *own = viewOf(1);
        if (meant == nullptr || own == nullptr) return false;

        // Flat controls are often put in the layer of a 3D scene, and are meant to stay put while its camera moves.
        const NodeIndex parent = _auditor.parent(top);
        const auto offset = offsetBetween(*own->pass, *meant->pass, facts.toWorld);
        if (!offset && _auditor.facts(parent).role != NodeFacts::Role::Drawable) return false;
        if (offset && offset->length() < 1) return false;
        note(Hazard::Kind::OtherCamera, top, own->camera,
             fmt::format("does not follow the camera {}: its cameraMask is 1, while that of {} is {}",
                         _auditor.path(meant->camera), _auditor.path(parent), _auditor.facts(parent).mask),
             PixelSet(_drawnBoxes[node]));
        return true;
    }

    void checkStale(NodeIndex node) {
        const uint32_t mask = _auditor.facts(node).mask;
        const CameraView* view = viewOf(mask);
        if (view == nullptr) return;
        PixelSet pixels = ghostOf(node, *view->pass);
        if (pixels.empty()) pixels = PixelSet(_drawnBoxes[node]);
        if (pixels.empty()) return;

        const NodeIndex top = highest(node, [](const NodeFacts& above) { return above.stale; });
        const NodeIndex parent =
            _auditor.parent(highest(top, [&](const NodeFacts& above) { return above.mask == mask; }));
        note(Hazard::Kind::StaleTransform, top, view->camera,
             fmt::format("misses the transform of {}: its cameraMask is {}, while its parent's is {}",
                         parent == 0 ? "the scene" : _auditor.path(parent), mask, _auditor.facts(parent).mask),
             std::move(pixels));
    }

    Auditor& _auditor;
    const Snapshot& _snapshot;
    const raster::DrawList& _screen;
    NodeLookup _nodes;
    SubmissionBoxes _boxes;
    std::vector<bool> _hidden;
    std::vector<raster::PixelRect> _drawnBoxes;
    std::vector<CameraView> _views;
    std::vector<NodeIndex> _suspended;  // The cameras of the scenes in a transition.
    uint32_t _allFlags = 0;             // The flags of all other cameras, including those that are switched off.
    std::map<std::pair<Hazard::Kind, NodeIndex>, Absence> _findings;
};

}  // namespace

void checkAbsences(Auditor& auditor) { AbsenceCheck(auditor).run(); }

}  // namespace dailies::golden
