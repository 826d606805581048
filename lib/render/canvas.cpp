#include "dailies/render/canvas.h"

#include <algorithm>
#include <utility>

namespace dailies {
namespace {

/// `old` if nobody else holds it, and otherwise a new object.
template <class T>
std::shared_ptr<T> reclaim(std::shared_ptr<T> old) {
    return old.use_count() == 1 ? std::move(old) : std::make_shared<T>();
}

bool clearsEverything(const raster::Clear& clear, const raster::DrawList& list) {
    const bool allPixels = !clear.scissor || *clear.scissor == raster::PixelRect{0, 0, list.width, list.height};
    return allPixels && clear.color && (clear.depth || !list.hasDepth) &&
           ((clear.stencil && clear.stencilMask == 0xff) || !list.hasStencil);
}

}  // namespace

Canvas::Canvas() { openFrame({}); }

void Canvas::beginScreen(int width, int height, bool hasDepth, bool hasStencil,
                         std::shared_ptr<const raster::Texture> initial) {
    _targets.front() = _frame.screen;
    raster::DrawList& screen = *_frame.screen.list;
    screen.initial = std::move(initial);
    screen.width = width;
    screen.height = height;
    screen.hasDepth = hasDepth;
    screen.hasStencil = hasStencil;
    screen.steps.clear();
    std::erase_if(_frame.frame->passes, [&](const CameraPass& pass) { return pass.target.get() == &screen; });
    _pass = _cameraPass = std::nullopt;
}

void Canvas::beginPass(NodeId camera, std::string cameraName, const raster::Matrix& viewProjection,
                       raster::PixelRect viewport) {
    _blankPass = {camera, std::move(cameraName), viewProjection, viewport};
    _pass = _cameraPass = std::nullopt;
    // A camera that draws nothing is still part of the frame.
    if (camera != kNoNode || !_blankPass.cameraName.empty()) currentPass();
}

std::shared_ptr<const Frame> Canvas::finishFrame() {
    while (_targets.size() > 1) popTarget();
    openFrame(std::exchange(_finished, std::move(_frame)));
    return _finished.frame;
}

void Canvas::pushTarget(std::shared_ptr<Surface> surface) {
    auto list = surface->continuation();
    _targets.push_back({std::move(surface), std::move(list), std::make_shared<raster::Geometry>()});
    _pass.reset();
}

void Canvas::popTarget() {
    if (_targets.size() == 1) return;
    _targets.back().surface->adopt(std::move(_targets.back().list));
    _targets.pop_back();
    _pass.reset();
}

bool Canvas::isOpen(const Surface& surface) const {
    return std::ranges::any_of(_targets, [&](const OpenTarget& target) { return target.surface.get() == &surface; });
}

std::shared_ptr<const raster::Texture> Canvas::snapshot() {
    OpenTarget& target = _targets.back();
    const raster::DrawList& all = *target.list;
    if (target.snapshot && target.stepsInSnapshot == all.steps.size()) return target.snapshot;
    if (all.steps.empty() && all.initial) return all.initial;
    auto since =
        std::make_shared<raster::DrawList>(raster::DrawList{all.width, all.height, all.hasDepth, all.hasStencil});
    since->colorBits = all.colorBits;
    since->initial = target.snapshot ? target.snapshot : all.initial;
    if (!target.snapshot) since->initialDepthStencil = all.initialDepthStencil;
    since->steps.assign(all.steps.begin() + static_cast<ptrdiff_t>(target.stepsInSnapshot), all.steps.end());
    target.stepsInSnapshot = all.steps.size();
    return target.snapshot = raster::Texture::fromDrawList(std::move(since));
}

void Canvas::clear(const raster::Clear& clear) {
    // A render target that is only cleared is still part of the frame.
    if (_targets.size() > 1) currentPass();
    raster::DrawList& list = *_targets.back().list;
    if (list.steps.empty() && clearsEverything(clear, list)) list.initial = list.initialDepthStencil = nullptr;
    list.steps.emplace_back(clear);
}

void Canvas::draw(raster::Draw draw) {
    currentPass();
    const uint32_t primitives = std::exchange(draw.primitiveCount, 0);
    _targets.back().list->steps.emplace_back(std::move(draw));
    extendLastDraw(primitives);
}

void Canvas::draw(raster::Draw draw, WorldPlace place) {
    this->draw(std::move(draw));
    currentPass().worldPlaces.push_back(std::move(place));
}

void Canvas::noteCulled(NodeId node) {
    if (!_cameraPass) currentPass();
    _frame.frame->passes[*_cameraPass].culled.push_back(node);
}

// Each frame reuses the memory of the frame before last, because getting fresh pages costs more than filling them.
void Canvas::openFrame(FrameMemory old) {
    _targets.clear();
    _frame.frame = reclaim(std::move(old.frame));
    _spareSubmissions.clear();
    for (std::vector<CameraPass>& passes = _frame.frame->passes; !passes.empty(); passes.pop_back())
        _spareSubmissions.emplace_back(std::move(passes.back().submissions)).clear();
    _frame.frame->screen = nullptr;

    _frame.screen.list = reclaim(std::move(old.screen.list));
    _frame.screen.list->steps.clear();
    _frame.screen.list->initial = nullptr;
    _frame.screen.stream = reclaim(std::move(old.screen.stream));
    _frame.screen.stream->vertices.clear();
    _frame.screen.stream->indices.clear();

    _frame.frame->screen = _frame.screen.list;
    _targets.push_back(_frame.screen);
    beginPass(kNoNode, {});
}

CameraPass& Canvas::currentPass() {
    std::vector<CameraPass>& passes = _frame.frame->passes;
    if (_pass) return passes[*_pass];
    _pass = passes.size();
    if (!_cameraPass) _cameraPass = _pass;
    passes.emplace_back(_blankPass).target = _targets.back().list;
    if (!_spareSubmissions.empty()) {
        passes.back().submissions = std::move(_spareSubmissions.back());
        _spareSubmissions.pop_back();
    }
    return passes.back();
}

}  // namespace dailies
