#include "dailies/gl/internal/targets.h"

#include <utility>

#include "dailies/base/input_error.h"
#include "dailies/raster/glsl.h"

namespace dailies::gl {
namespace {

/// After this many draws and clears, a frame's contents so far become a texture, and those draws lose their names.
constexpr size_t kMostSteps = 1 << 14, kMostRecordedSteps = 1 << 18;

/// A render target with the depth of `image`, and the stencil of `stencil`, which may be null.
Texels withDepthOf(Image& image, Texels stencil) {
    constexpr const char* kVertex =
        "varying vec2 uv; void main() { gl_Position = gl_Vertex; uv = gl_Vertex.xy * 0.5 + 0.5; }";
    constexpr const char* kFragment =
        "uniform sampler2D depths; varying vec2 uv; void main() { gl_FragDepth = texture2D(depths, uv).r; }";
    raster::Material material{.units = {{image.texels(), {raster::Filter::Nearest, raster::Filter::Nearest}}},
                              .program = raster::linkProgram({kVertex}, {kFragment}, raster::Dialect::Desktop),
                              .attributes = {{raster::AttributeSource::Kind::Position}}};
    material.uniforms = material.program->initialUniforms;
    raster::Draw draw = coveringDraw({0, 0, image.width, image.height}, std::move(material));
    draw.state.depth.write = true;
    return raster::Texture::fromDrawList(std::make_shared<raster::DrawList>(raster::DrawList{
        .width = image.width, .height = image.height, .steps = {draw}, .initialDepthStencil = std::move(stencil)}));
}

/// One render target that holds what the two images do. Either may be null, and so may the result.
Texels depthStencilOf(Image* depth, const Image* stencil) {
    Texels joint = stencil != nullptr ? stencil->target() : nullptr;
    if (depth == nullptr || depth->isBlank()) return joint;
    if (depth->target() && (!joint || joint == depth->target())) return depth->target();
    return withDepthOf(*depth, std::move(joint));
}

}  // namespace

Targets::Targets(Canvas* engine) : _engine(engine) {
    if (engine == nullptr) setScreens(nullptr, nullptr);
}

Targets::~Targets() = default;

void Targets::setScreens(Screen* draw, Screen* read) {
    close();
    if (draw == nullptr && !_nowhere) _nowhere = std::make_unique<Screen>(Screen::Format{1, 1});
    _draw = draw != nullptr ? draw : _nowhere.get();
    _read = read;
}

Canvas& Targets::canvas() { return _engine != nullptr ? *_engine : _draw->_canvas; }

void Targets::bind(std::shared_ptr<Framebuffer> framebuffer) {
    if (framebuffer == _framebuffer) return;
    if (isCovered())
        throw InputError({},
                         "glBindFramebuffer inside one of the engine's render targets, which is itself inside a "
                         "framebuffer object, is not supported");
    interrupt([&] { _framebuffer = std::move(framebuffer); });
}

GLenum Targets::status() const {
    if (_framebuffer) return _framebuffer->status();
    return _engine != nullptr || _draw != _nowhere.get() ? GL_FRAMEBUFFER_COMPLETE : GL_FRAMEBUFFER_UNDEFINED;
}

Targets::Description Targets::describe() {
    open();
    if (!_open && status() != GL_FRAMEBUFFER_COMPLETE) return {};
    const raster::DrawList& list = canvas().target();
    Description description{list.width, list.height, true, true, list.hasDepth, list.hasStencil};
    if (_open && !isCovered()) {
        const Image* color = _open->images[Framebuffer::kColor].get();
        description.hasColor = color != nullptr;
        description.hasAlpha = color != nullptr && color->hasAlpha();
    } else if (_engine == nullptr) {
        description.hasAlpha = _draw->format().hasAlpha;
    }
    return description;
}

void Targets::followCanvas() {
    if (_open && !canvas().isOpen(*_open->surface)) close();
}

/// Whether the engine has opened a target of its own on top of the framebuffer object.
bool Targets::isCovered() {
    return _open && canvas().surface() != _open->surface.get() && canvas().isOpen(*_open->surface);
}

void Targets::open() {
    if (_open || !_framebuffer || _framebuffer->status() != GL_FRAMEBUFFER_COMPLETE) return;
    Open open{.colorTexture = _framebuffer->attachments[Framebuffer::kColor].texture};
    raster::DrawList start;
    for (size_t point = 0; point < open.images.size(); ++point) {
        const auto& image = open.images[point] = _framebuffer->attachments[point].image();
        if (!image) continue;
        start.width = image->width;
        start.height = image->height;
    }
    const auto& [color, depth, stencil] = open.images;
    start.hasDepth = depth != nullptr;
    start.hasStencil = stencil != nullptr;
    if (color && !(color->isBlank() && color->hasAlpha())) start.initial = color->texels();
    if (Texels joint = depthStencilOf(depth.get(), stencil.get()); joint != start.initial)
        start.initialDepthStencil = std::move(joint);

    open.start = start.initial;
    open.surface = std::make_shared<Surface>(std::move(start));
    canvas().pushTarget(open.surface);
    _open = std::move(open);
}

void Targets::close() {
    _cleared = {};
    if (!_open || isCovered()) return;
    const Open open = *std::exchange(_open, std::nullopt);
    if (canvas().surface() == open.surface.get()) canvas().popTarget();
    if (open.surface->contents() == open.start) return;
    for (const auto& image : open.images)
        if (image) image->adopt(open.surface->contents());
    if (open.colorTexture) open.colorTexture->pushImages();
}

/// Restarts the frame from a snapshot of its contents so far. Taking the snapshot rasterizes nothing.
void Targets::restart() {
    interrupt([&] { _draw->restart(canvas().snapshot()); });
}

void Targets::requireComplete() {
    if (_engine == nullptr && _draw->_stepCount >= (isRecorded() ? kMostRecordedSteps : kMostSteps)) restart();
    open();
    require(_open || status() == GL_FRAMEBUFFER_COMPLETE, GL_INVALID_FRAMEBUFFER_OPERATION,
            "the framebuffer is incomplete");
}

// Null if there is no such buffer, or if the engine may also write to it.
bool* Targets::depthWritten() {
    if (_engine != nullptr || !canvas().target().hasDepth) return nullptr;
    return _open ? &_open->images[Framebuffer::kDepth]->depthWritten : &_draw->_depthWritten;
}

bool* Targets::stencilWritten() {
    if (_engine != nullptr || !canvas().target().hasStencil) return nullptr;
    return _open ? &_open->images[Framebuffer::kStencil]->stencilWritten : &_draw->_stencilWritten;
}

void Targets::draw(raster::Draw draw) {
    const raster::State& state = draw.state;
    const raster::Stencil& stencil = state.stencil;
    constexpr auto kKeep = raster::StencilOp::Keep;
    if (bool* written = depthWritten()) *written |= state.depth.write;
    if (bool* written = stencilWritten())
        *written |=
            state.backStencil || stencil.onFail != kKeep || stencil.onDepthFail != kKeep || stencil.onPass != kKeep;
    _cleared = {};
    if (_engine == nullptr) ++_draw->_stepCount;
    canvas().draw(std::move(draw));
}

void Targets::clear(raster::Clear clear) {
    if (_engine != nullptr) return _engine->clear(clear);
    const Description target = describe();
    const raster::PixelRect all{0, 0, target.width, target.height};
    bool *const depth = depthWritten(), *const stencil = stencilWritten();
    if (depth != nullptr) *depth |= clear.depth.value_or(1) != 1;
    if (stencil != nullptr) *stencil |= clear.stencil.value_or(0) != 0;
    ++_draw->_stepCount;
    if (overlapOf(clear.scissor.value_or(all), all) != all || (clear.stencil && clear.stencilMask != 0xff)) {
        _cleared = {};
        return canvas().clear(clear);
    }

    // Earlier draws can be dropped only when every buffer is cleared at once. Programs clear buffers one at a time, or
    // skip those that they never use, so widen this clear to the buffers that are known to be clear already.
    raster::Clear whole{clear.color ? clear.color : _cleared.color, clear.depth ? clear.depth : _cleared.depth,
                        clear.stencil ? clear.stencil : _cleared.stencil};
    if (!target.hasColor) whole.color = raster::Rgba8{};
    if (depth != nullptr && !*depth) whole.depth = 1;
    if (stencil != nullptr && !*stencil) whole.stencil = 0;
    const bool isEverything = whole.color && (whole.depth || !target.hasDepth) && (whole.stencil || !target.hasStencil);
    if (isEverything && !canvas().target().steps.empty()) {
        if (_open) {
            interrupt([] {});
        } else if (!isRecorded()) {
            _draw->restart(nullptr);
        }
    }
    if (isEverything && depth != nullptr) *depth = whole.depth != 1;
    if (isEverything && stencil != nullptr) *stencil = whole.stencil != 0;
    canvas().clear(isEverything ? whole : clear);
    _cleared = whole;
}

Texels Targets::contents() {
    // Restart first, or the frame's draw lists would keep alive every texture that this read rasterizes.
    if (_engine == nullptr && !isRecorded() && _draw->_stepCount > 0) restart();
    if (_open && !isCovered()) {
        const std::shared_ptr<Image> color = _open->images[Framebuffer::kColor];
        requireState(color != nullptr, "the framebuffer has no colour buffer");
        interrupt([] {});
        return color->texels();
    }
    return _engine != nullptr ? _engine->snapshot() : _read->_canvas.snapshot();
}

bool Targets::readsAlpha() { return _open || _read == nullptr ? describe().hasAlpha : _read->format().hasAlpha; }

std::shared_ptr<const Frame> Targets::swap() {
    close();
    return _draw->swap();
}

void Targets::resolve() {
    if (_engine != nullptr) return;
    interrupt([&] {
        if (isRecorded()) {
            if (const Texels& earlierFrames = canvas().target().initial) earlierFrames->resolve();
            return;
        }
        Texels screen = canvas().snapshot();
        screen->resolve();
        _draw->restart(std::move(screen));
    });
}

}  // namespace dailies::gl
