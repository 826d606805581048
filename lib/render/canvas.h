// Builds Frames. It stands where OpenGL's state machine stands in the real engines, and draws nothing.
//
//     canvas.beginScreen(480, 320);
//     canvas.beginPass(cameraId, "main");
//     canvas.clear({.color = sky, .depth = 1});
//     canvas.setIssuer({nodeId});
//     canvas.draw(draw);
//     std::shared_ptr<const Frame> frame = canvas.finishFrame();
#pragma once

#include <cstddef>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "dailies/render/frame.h"
#include "dailies/render/surface.h"

namespace dailies {

class Canvas {
public:
    /// Who is drawing. The canvas records this with each draw that follows.
    struct Issuer {
        NodeId node = kNoNode;
        Queue queue = Queue::Zero;
        float key = 0;
    };

    Canvas();

    /// Forgets what was drawn on the screen since the last frame. Leaves `state()` alone.
    void beginScreen(int width, int height, bool hasDepth = true, bool hasStencil = true,
                     std::shared_ptr<const raster::Texture> initial = nullptr);
    void beginPass(NodeId camera, std::string cameraName, const raster::Matrix& viewProjection = raster::kIdentity,
                   raster::PixelRect viewport = {});
    /// The camera, matrix and viewport that were given to the last `beginPass`.
    const CameraPass& passHeading() const { return _blankPass; }
    /// Ends the frame that is being built, and any render target left open.
    std::shared_ptr<const Frame> finishFrame();
    /// The last frame finished; null before the first.
    std::shared_ptr<const Frame> lastFrame() const { return _finished.frame; }

    /// Sends the draws that follow into `surface`. Targets nest. The caller must set the viewport and scissor.
    void pushTarget(std::shared_ptr<Surface> surface);
    void popTarget();
    /// The size and buffers of the current target.
    const raster::DrawList& target() const { return *_targets.back().list; }
    /// The current target; null for the screen.
    const Surface* surface() const { return _targets.back().surface.get(); }
    bool isOpen(const Surface& surface) const;
    /// The current target's contents so far, as a texture that is rasterized only when it is read. The last draw must
    /// not be extended afterwards.
    std::shared_ptr<const raster::Texture> snapshot();

    /// The OpenGL state that the Director path's commands inherit. The canvas holds it but does not apply it.
    raster::State& state() { return _state; }
    const raster::State& state() const { return _state; }

    const Issuer& issuer() const { return _issuer; }
    void setIssuer(const Issuer& issuer) { _issuer = issuer; }

    /// Clearing the whole of a render target also releases its earlier contents and the draws behind them.
    void clear(const raster::Clear& clear);
    void draw(raster::Draw draw);
    void draw(raster::Draw draw, WorldPlace place);
    /// Adds the issuer's primitives to the end of the last step, which is a draw.
    void extendLastDraw(uint32_t primitives) {
        auto& steps = _targets.back().list->steps;
        uint32_t& count = std::get<raster::Draw>(steps.back()).primitiveCount;
        _frame.frame->passes[*_pass].submissions.push_back(
            {_issuer.node, static_cast<uint32_t>(steps.size() - 1), count, primitives, _issuer.key, _issuer.queue});
        count += primitives;
    }

    /// Room for vertices that are made anew in each frame. Append only; each target has its own.
    const std::shared_ptr<raster::Geometry>& stream() const { return _targets.back().stream; }

    /// Lists a node as culled by the current camera. Callers do so only while tracing.
    void noteCulled(NodeId node);

private:
    struct OpenTarget {
        std::shared_ptr<Surface> surface;  // Null for the screen.
        std::shared_ptr<raster::DrawList> list;
        std::shared_ptr<raster::Geometry> stream;
        std::shared_ptr<const raster::Texture> snapshot;  // The latest snapshot, from which the next one starts.
        size_t stepsInSnapshot = 0;
    };
    /// A frame and its screen's buffers, whose memory a later frame reuses.
    struct FrameMemory {
        std::shared_ptr<Frame> frame;
        OpenTarget screen;
    };

    void openFrame(FrameMemory old);
    CameraPass& currentPass();

    FrameMemory _frame, _finished;
    std::vector<OpenTarget> _targets;  // The screen, then each open render target.
    std::vector<std::vector<Submission>> _spareSubmissions;

    CameraPass _blankPass;              // What each of the current camera's passes starts as.
    std::optional<size_t> _pass;        // The pass that draws go to. After a change of target, the next draw opens it.
    std::optional<size_t> _cameraPass;  // The pass that lists the culled nodes.

    raster::State _state;
    Issuer _issuer;
};

}  // namespace dailies
