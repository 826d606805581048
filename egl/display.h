// EGL's objects. A handle is an object's address, which is looked up before it is trusted.
#pragma once

#include <map>
#include <memory>
#include <optional>
#include <thread>
#include <vector>

#include "configs.h"
#include "dailies/gl/machine.h"
#include "dailies/gl/screen.h"
#include "x11.h"

namespace dailies::golden {
class ProgramHost;
}

namespace dailies::egl {

/// What EGL calls a surface: a window or a pbuffer.
struct Drawable {
    const Config& config;
    std::optional<uintptr_t> window;  ///< None for a pbuffer.
    Attributes attributes;
    gl::Screen screen;
    std::thread::id user;  ///< The thread that it is current on, if any.
};

struct Context {
    const Config* config;  ///< Null if it suits every surface.
    gl::Machine machine;
    std::thread::id user;
    std::shared_ptr<Drawable> draw, read;
};

/// The live handles of one kind. Destroying a handle removes it at once, but an object that is current lives until it
/// is released.
template <class T>
class Handles {
public:
    explicit Handles(EGLint ifUnknown) : _ifUnknown(ifUnknown) {}

    void* add(std::shared_ptr<T> object) { return _objects.emplace(object.get(), object).first->first; }
    const std::shared_ptr<T>& at(void* handle) const {
        require(_objects.contains(handle), _ifUnknown);
        return _objects.at(handle);
    }
    void remove(void* handle) { require(_objects.erase(handle) > 0, _ifUnknown); }
    void clear() { _objects.clear(); }

    auto begin() const { return _objects.begin(); }
    auto end() const { return _objects.end(); }

private:
    std::map<void*, std::shared_ptr<T>> _objects;
    EGLint _ifUnknown;
};

class Display {
public:
    /// `platform` is EGL_NONE for the default display.
    Display(EGLenum platform, void* native) : _platform(platform), _native(native) {}

    Handles<Drawable> surfaces{EGL_BAD_SURFACE};
    Handles<Context> contexts{EGL_BAD_CONTEXT};

    void initialize();
    void terminate();
    bool isInitialized() const { return _isInitialized; }

    const std::vector<Config>& configs() const { return _configs; }
    const Config& config(EGLConfig handle) const;

    /// Whether native window handles are X11 windows. Otherwise they are arbitrary numbers.
    bool isX11() const { return _x11.has_value(); }
    EGLSurface createWindow(EGLConfig configHandle, uintptr_t window, const Attributes& given);
    EGLSurface createPbuffer(const Config& config, const Attributes& given);
    EGLContext createContext(const Config* config, EGLContext shareWith, const Attributes& given);

    /// Every eglSwapBuffers comes here. The context is the calling thread's, and draws on a surface.
    void swap(Context& context);

private:
    bool hasWindows() const { return _platform == EGL_NONE || _platform == EGL_PLATFORM_X11_KHR; }
    std::optional<Size> sizeOf(uintptr_t window) const;
    EGLSurface addSurface(const Config& config, std::optional<uintptr_t> window, Attributes attributes, Size size);

    EGLenum _platform;
    void* _native;
    bool _isInitialized = false;
    std::optional<X11> _x11;
    golden::ProgramHost* _host = nullptr;  // Null unless dailies is stepping the program.
    std::vector<Config> _configs;
};

/// For a fault that OpenGL has no error code for. Prints it on standard error and exits with status 2.
[[noreturn]] void giveUp(const std::exception& fault);

}  // namespace dailies::egl
