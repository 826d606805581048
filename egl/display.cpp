#include "display.h"

#include <fmt/core.h>

#include <algorithm>
#include <cstdio>
#include <cstdlib>
#include <utility>

#include "dailies/base/shared/text.h"
#include "dailies/golden/game/shared/program_host.h"
#include "dailies/golden/trace/shared/draw_sources.h"

namespace dailies::egl {
namespace {

/// The size of a window surface when there is no window system to ask.
constexpr Size kDefaultWindowSize{960, 640};

const Attributes kSurfaceDefaults{{EGL_VG_ALPHA_FORMAT, EGL_VG_ALPHA_FORMAT_NONPRE},
                                  {EGL_VG_COLORSPACE, EGL_VG_COLORSPACE_sRGB}};

Attributes forSurface(Attributes own) {
    own.insert(kSurfaceDefaults.begin(), kSurfaceDefaults.end());
    return own;
}

Size limited(Size size) { return {std::min(size.width, gl::kLargestSide), std::min(size.height, gl::kLargestSide)}; }

}  // namespace

void giveUp(const std::exception& fault) {
    fmt::print(stderr, "dailies: {}\n", printable(fault.what()));
    std::fflush(nullptr);
    std::_Exit(2);
}

void Display::initialize() {
    if (_configs.empty()) {
        if (hasWindows()) _x11 = X11::connect(_native);
        require(_x11 || _native == nullptr || !hasWindows(), EGL_NOT_INITIALIZED);
        _configs = makeConfigs(_x11 ? static_cast<EGLint>(_x11->defaultVisual()) : 0);
    }
    _host = golden::ProgramHost::attach(/*input=*/nullptr);
    _isInitialized = true;
}

void Display::terminate() {
    contexts.clear();
    surfaces.clear();
    _isInitialized = false;
}

const Config& Display::config(EGLConfig handle) const {
    const auto found = std::ranges::find(_configs, handle, [](const Config& config) -> const void* { return &config; });
    require(found != _configs.end(), EGL_BAD_CONFIG);
    return *found;
}

std::optional<Size> Display::sizeOf(uintptr_t window) const {
    if (const auto asked = _host ? _host->windowSize() : std::nullopt) return Size{asked->width, asked->height};
    return _x11 && window != 0 ? _x11->sizeOf(window) : kDefaultWindowSize;
}

EGLSurface Display::createWindow(EGLConfig configHandle, uintptr_t window, const Attributes& given) {
    require(hasWindows(), EGL_BAD_NATIVE_WINDOW);
    const Attributes attributes = overriding(forSurface({{EGL_RENDER_BUFFER, EGL_BACK_BUFFER}}), given);
    for (const auto& [handle, surface] : surfaces) require(window == 0 || surface->window != window, EGL_BAD_ALLOC);
    const std::optional<Size> size = sizeOf(window);
    if (!size) throw Error{EGL_BAD_NATIVE_WINDOW};
    return addSurface(config(configHandle), window, attributes, limited(*size));
}

EGLSurface Display::createPbuffer(const Config& config, const Attributes& given) {
    const Attributes attributes = overriding(forSurface({{EGL_WIDTH, 0},
                                                         {EGL_HEIGHT, 0},
                                                         {EGL_LARGEST_PBUFFER, EGL_FALSE},
                                                         {EGL_TEXTURE_FORMAT, EGL_NO_TEXTURE},
                                                         {EGL_TEXTURE_TARGET, EGL_NO_TEXTURE},
                                                         {EGL_MIPMAP_TEXTURE, EGL_FALSE}}),
                                             given);
    const Size size{attributes.at(EGL_WIDTH), attributes.at(EGL_HEIGHT)};
    require(size.width >= 0 && size.height >= 0, EGL_BAD_PARAMETER);
    require(attributes.at(EGL_TEXTURE_FORMAT) == EGL_NO_TEXTURE, EGL_BAD_ATTRIBUTE);
    require(attributes.at(EGL_TEXTURE_TARGET) == EGL_NO_TEXTURE, EGL_BAD_MATCH);
    require(std::max(size.width, size.height) <= gl::kLargestSide || attributes.at(EGL_LARGEST_PBUFFER) != EGL_FALSE,
            EGL_BAD_ALLOC);
    return addSurface(config, std::nullopt, attributes, limited(size));
}

EGLSurface Display::addSurface(const Config& config, std::optional<uintptr_t> window, Attributes attributes,
                               Size size) {
    attributes.insert({{EGL_CONFIG_ID, config.at(EGL_CONFIG_ID)},
                       {EGL_RENDER_BUFFER, EGL_BACK_BUFFER},
                       {EGL_MIPMAP_LEVEL, 0},
                       {EGL_MULTISAMPLE_RESOLVE, EGL_MULTISAMPLE_RESOLVE_DEFAULT},
                       {EGL_HORIZONTAL_RESOLUTION, EGL_UNKNOWN},
                       {EGL_VERTICAL_RESOLUTION, EGL_UNKNOWN},
                       {EGL_PIXEL_ASPECT_RATIO, EGL_UNKNOWN}});
    const gl::Screen::Format format{size.width, size.height, config.at(EGL_ALPHA_SIZE) > 0,
                                    config.at(EGL_DEPTH_SIZE) > 0, config.at(EGL_STENCIL_SIZE) > 0};
    const std::shared_ptr<Drawable> surface(
        new Drawable{config, window, std::move(attributes), gl::Screen(format, _host != nullptr)});
    surface->screen.setPreserved(!window || surface->attributes.at(EGL_RENDER_BUFFER) == EGL_SINGLE_BUFFER);
    return surfaces.add(surface);
}

EGLContext Display::createContext(const Config* config, EGLContext shareWith, const Attributes& given) {
    const Attributes attributes = overriding({{EGL_CONTEXT_MAJOR_VERSION, 1},
                                              {EGL_CONTEXT_MINOR_VERSION, 0},
                                              {EGL_CONTEXT_FLAGS_KHR, 0},
                                              {EGL_CONTEXT_OPENGL_DEBUG, EGL_FALSE}},
                                             given);
    require(attributes.at(EGL_CONTEXT_MAJOR_VERSION) == 2 && attributes.at(EGL_CONTEXT_MINOR_VERSION) == 0,
            EGL_BAD_MATCH);
    const EGLint flags = attributes.at(EGL_CONTEXT_FLAGS_KHR);
    require((flags & ~EGL_CONTEXT_OPENGL_DEBUG_BIT_KHR) == 0, EGL_BAD_ATTRIBUTE);
    const gl::Machine::Options options{
        .shareWith = shareWith != EGL_NO_CONTEXT ? &contexts.at(shareWith)->machine : nullptr,
        .debug = flags != 0 || attributes.at(EGL_CONTEXT_OPENGL_DEBUG) != EGL_FALSE,
        .onFault = giveUp};
    // NOLINTNEXTLINE(modernize-make-shared): a machine cannot be moved, so it is made in place.
    return contexts.add(std::shared_ptr<Context>(new Context{config, gl::Machine(options)}));
}

void Display::swap(Context& context) {
    Drawable& surface = *context.draw;
    if (const auto size = surface.window ? sizeOf(*surface.window) : std::nullopt)
        surface.screen.resize(limited(*size).width, limited(*size).height);
    const gl::NamedFrame named = context.machine.swap();
    if (_host)
        _host->present(named.frame,
                       [&](golden::Snapshot& snapshot) { golden::traceDrawSources(named.sources, snapshot); });
}

}  // namespace dailies::egl
