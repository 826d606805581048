// Keeps a canvas's current target in step with the bound framebuffer, and its history within bounds.
#pragma once

#include <array>
#include <memory>
#include <optional>

#include "dailies/gl/internal/framebuffer.h"
#include "dailies/gl/screen.h"
#include "dailies/render/canvas.h"

namespace dailies::gl {

class Targets {
public:
    /// What draws go into, or reads come from.
    struct Description {
        int width = 0, height = 0;
        bool hasColor = false, hasAlpha = false, hasDepth = false, hasStencil = false;
    };

    /// `engine` is the Renderer's canvas, or null for a machine that draws on Screens.
    explicit Targets(Canvas* engine);
    ~Targets();

    void setScreens(Screen* draw, Screen* read);
    Canvas& canvas();
    bool isRecorded() const { return _draw != nullptr && _draw->isRecorded(); }

    const std::shared_ptr<Framebuffer>& framebuffer() const { return _framebuffer; }
    void bind(std::shared_ptr<Framebuffer> framebuffer);
    GLenum status() const;
    /// All zero if the framebuffer is incomplete.
    Description describe();

    /// Stores what has been drawn in the attached images, lets `change` read or replace them, and resumes drawing.
    template <class Change>
    void interrupt(Change change) {
        close();
        change();
        open();
    }
    /// Notices that the engine has ended the frame under an open framebuffer.
    void followCanvas();

    /// Throws Error if the framebuffer is incomplete.
    void requireComplete();
    // These need `requireComplete` first.
    void draw(raster::Draw draw);
    void clear(raster::Clear clear);
    /// The colours that a read sees, which may not have been drawn yet.
    Texels contents();
    bool readsAlpha();

    std::shared_ptr<const Frame> swap();
    /// Rasterizes the screen's pending draws, unless they belong to a recorded frame that has not ended.
    void resolve();

private:
    struct Open {
        std::shared_ptr<Surface> surface;
        Texels start;
        std::shared_ptr<Texture> colorTexture;
        std::array<std::shared_ptr<Image>, 3> images;
    };

    bool isCovered();
    void open();
    void close();
    void restart();
    bool* depthWritten();
    bool* stencilWritten();

    Canvas* _engine;
    Screen* _draw = nullptr;
    Screen* _read = nullptr;
    std::unique_ptr<Screen> _nowhere;  // Supplies a canvas while no screen is current.
    std::shared_ptr<Framebuffer> _framebuffer;
    std::optional<Open> _open;
    raster::Clear _cleared;  // What was cleared all over since the last draw or change of target.
};

}  // namespace dailies::gl
