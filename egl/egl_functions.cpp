// EGL 1.4. libEGL itself answers the calls that ask what is current.
#include <algorithm>
#include <mutex>
#include <type_traits>
#include <utility>

#include "dailies/gl/functions.h"
#include "display.h"
#include "functions.h"

namespace dailies::egl {
namespace {

struct Driver {
    std::mutex mutex;
    std::map<std::pair<EGLenum, void*>, Display> displays;
    std::map<std::thread::id, std::shared_ptr<Context>> current;
};

/// Never destroyed, as programs go on calling from their own exit handlers.
Driver& driver() {
    static auto* const instance = new Driver;
    return *instance;
}

thread_local EGLint lastError = EGL_SUCCESS;

/// Runs one EGL call. Returns the result of `body`, or EGL_TRUE if `body` returns void. Returns zero if it fails.
template <class Body>
auto call(Body body) {
    constexpr bool kHasResult = !std::is_void_v<std::invoke_result_t<Body>>;
    using Result = std::conditional_t<kHasResult, std::invoke_result_t<Body>, EGLBoolean>;
    const std::lock_guard lock(driver().mutex);
    lastError = EGL_SUCCESS;
    try {
        if constexpr (kHasResult) {
            return body();
        } else {
            body();
            return Result{EGL_TRUE};
        }
    } catch (const Error& error) {
        lastError = error.code;
    } catch (const std::bad_alloc&) {
        lastError = EGL_BAD_ALLOC;
    } catch (const std::exception& fault) {
        giveUp(fault);
    }
    return Result{};
}

Display& anyDisplay(EGLDisplay handle) {
    for (auto& [key, display] : driver().displays)
        if (&display == handle) return display;
    throw Error{EGL_BAD_DISPLAY};
}

Display& displayOf(EGLDisplay handle) {
    Display& display = anyDisplay(handle);
    require(display.isInitialized(), EGL_NOT_INITIALIZED);
    return display;
}

Context* currentContext() {
    const auto found = driver().current.find(std::this_thread::get_id());
    return found != driver().current.end() ? found->second.get() : nullptr;
}

void markUser(Context& context, std::thread::id user) {
    context.user = user;
    if (context.draw) context.draw->user = context.read->user = user;
}

void releaseContext() {
    Context* context = currentContext();
    if (context == nullptr) return;
    context->machine.release();
    markUser(*context, {});
    context->draw = context->read = nullptr;
    driver().current.erase(std::this_thread::get_id());
}

void giveConfigs(const std::vector<const Config*>& all, EGLConfig* configs, EGLint room, EGLint* count) {
    require(count != nullptr, EGL_BAD_PARAMETER);
    *count = static_cast<EGLint>(all.size());
    if (configs == nullptr) return;
    *count = std::clamp(room, 0, *count);
    std::transform(all.begin(), all.begin() + *count, configs,
                   [](const Config* config) { return const_cast<Config*>(config); });
}

void give(EGLint* out, EGLint value) {
    require(out != nullptr, EGL_BAD_PARAMETER);
    *out = value;
}

EGLint getError() { return std::exchange(lastError, EGL_SUCCESS); }

EGLBoolean initialize(EGLDisplay display, EGLint* major, EGLint* minor) {
    return call([&] {
        anyDisplay(display).initialize();
        if (major != nullptr) *major = 1;
        if (minor != nullptr) *minor = 4;
    });
}

EGLBoolean terminate(EGLDisplay display) {
    return call([&] { anyDisplay(display).terminate(); });
}

const char* queryString(EGLDisplay display, EGLint name) {
    return call([&]() -> const char* {
        if (display == EGL_NO_DISPLAY && name == EGL_EXTENSIONS)
            return "EGL_EXT_client_extensions EGL_EXT_device_base EGL_EXT_device_enumeration EGL_EXT_device_query "
                   "EGL_EXT_platform_base EGL_KHR_client_get_all_proc_addresses";
        displayOf(display);
        switch (name) {
            case EGL_CLIENT_APIS: return "OpenGL_ES";
            case EGL_VENDOR: return "dailies";
            case EGL_VERSION: return "1.4 dailies";
            case EGL_EXTENSIONS:
                return "EGL_KHR_create_context EGL_KHR_get_all_proc_addresses EGL_KHR_no_config_context "
                       "EGL_KHR_surfaceless_context";
            default: throw Error{EGL_BAD_PARAMETER};
        }
    });
}

EGLBoolean getConfigs(EGLDisplay display, EGLConfig* configs, EGLint room, EGLint* count) {
    return call([&] { giveConfigs(chooseConfigs(displayOf(display).configs(), {}), configs, room, count); });
}

EGLBoolean chooseConfig(EGLDisplay display, const EGLint* wanted, EGLConfig* configs, EGLint room, EGLint* count) {
    return call(
        [&] { giveConfigs(chooseConfigs(displayOf(display).configs(), attributesOf(wanted)), configs, room, count); });
}

EGLBoolean getConfigAttrib(EGLDisplay display, EGLConfig config, EGLint name, EGLint* value) {
    return call([&] { give(value, valueIn(displayOf(display).config(config), name)); });
}

EGLSurface createWindowSurface(EGLDisplay handle, EGLConfig config, EGLNativeWindowType window,
                               const EGLint* attributes) {
    return call([&] {
        Display& display = displayOf(handle);
        return display.createWindow(config, window, attributesOf(attributes));
    });
}

template <class Word>
EGLSurface createPlatformWindowSurface(EGLDisplay handle, EGLConfig config, void* window, const Word* attributes) {
    return call([&] {
        Display& display = displayOf(handle);
        const bool pointsAtId = display.isX11() && window != nullptr;
        const uintptr_t id = pointsAtId ? *static_cast<unsigned long*>(window) : reinterpret_cast<uintptr_t>(window);
        return display.createWindow(config, id, attributesOf(attributes));
    });
}

EGLSurface createPbufferSurface(EGLDisplay handle, EGLConfig config, const EGLint* attributes) {
    return call([&] {
        Display& display = displayOf(handle);
        return display.createPbuffer(display.config(config), attributesOf(attributes));
    });
}

/// Fails a call that needs pixmaps, OpenVG buffers or pbuffers bound as textures. No configuration offers those.
template <class Result, EGLint kError, class... Ignored>
Result refuse(EGLDisplay display, Ignored... /*arguments*/) {
    return call([&]() -> Result {
        displayOf(display);
        throw Error{kError};
    });
}

EGLBoolean destroySurface(EGLDisplay display, EGLSurface surface) {
    return call([&] { displayOf(display).surfaces.remove(surface); });
}

EGLBoolean querySurface(EGLDisplay display, EGLSurface handle, EGLint name, EGLint* value) {
    return call([&] {
        const Drawable& surface = *displayOf(display).surfaces.at(handle);
        switch (name) {
            case EGL_WIDTH: return give(value, surface.screen.format().width);
            case EGL_HEIGHT: return give(value, surface.screen.format().height);
            case EGL_SWAP_BEHAVIOR:
                return give(value, surface.screen.isPreserved() ? EGL_BUFFER_PRESERVED : EGL_BUFFER_DESTROYED);
            case EGL_LARGEST_PBUFFER:
            case EGL_TEXTURE_FORMAT:
            case EGL_TEXTURE_TARGET:
            case EGL_MIPMAP_TEXTURE:
                if (surface.window) return;
                [[fallthrough]];
            default: return give(value, valueIn(surface.attributes, name));
        }
    });
}

EGLBoolean surfaceAttrib(EGLDisplay display, EGLSurface handle, EGLint name, EGLint value) {
    return call([&] {
        Drawable& surface = *displayOf(display).surfaces.at(handle);
        if (name == EGL_MULTISAMPLE_RESOLVE) return require(value == EGL_MULTISAMPLE_RESOLVE_DEFAULT, EGL_BAD_MATCH);
        if (name == EGL_MIPMAP_LEVEL) return;
        require(name == EGL_SWAP_BEHAVIOR, EGL_BAD_ATTRIBUTE);
        require(value == EGL_BUFFER_PRESERVED || value == EGL_BUFFER_DESTROYED, EGL_BAD_PARAMETER);
        surface.screen.setPreserved(value == EGL_BUFFER_PRESERVED || !surface.window);
    });
}

EGLContext createContext(EGLDisplay handle, EGLConfig config, EGLContext shareWith, const EGLint* attributes) {
    return call([&] {
        Display& display = displayOf(handle);
        return display.createContext(config != EGL_NO_CONFIG_KHR ? &display.config(config) : nullptr, shareWith,
                                     attributesOf(attributes));
    });
}

EGLBoolean destroyContext(EGLDisplay display, EGLContext context) {
    return call([&] { displayOf(display).contexts.remove(context); });
}

EGLBoolean queryContext(EGLDisplay display, EGLContext handle, EGLint name, EGLint* value) {
    return call([&] {
        const Context& context = *displayOf(display).contexts.at(handle);
        give(value, valueIn({{EGL_CONFIG_ID, context.config != nullptr ? context.config->at(EGL_CONFIG_ID) : 0},
                             {EGL_CONTEXT_CLIENT_TYPE, EGL_OPENGL_ES_API},
                             {EGL_CONTEXT_CLIENT_VERSION, 2},
                             {EGL_RENDER_BUFFER, context.draw ? EGL_BACK_BUFFER : EGL_NONE}},
                            name));
    });
}

EGLBoolean makeCurrent(EGLDisplay handle, EGLSurface drawHandle, EGLSurface readHandle, EGLContext contextHandle) {
    return call([&] {
        const bool hasSurfaces = drawHandle != EGL_NO_SURFACE;
        require(hasSurfaces == (readHandle != EGL_NO_SURFACE) && (!hasSurfaces || contextHandle != EGL_NO_CONTEXT),
                EGL_BAD_MATCH);
        if (contextHandle == EGL_NO_CONTEXT) return releaseContext();

        const Display& display = displayOf(handle);
        const std::shared_ptr<Context> context = display.contexts.at(contextHandle);
        const auto requireFree = [](std::thread::id user) {
            require(user == std::thread::id() || user == std::this_thread::get_id(), EGL_BAD_ACCESS);
        };
        const auto usableSurface = [&](EGLSurface surfaceHandle) -> std::shared_ptr<Drawable> {
            if (!hasSurfaces) return nullptr;
            const auto& surface = display.surfaces.at(surfaceHandle);
            requireFree(surface->user);
            require(context->config == nullptr || context->config == &surface->config, EGL_BAD_MATCH);
            return surface;
        };
        requireFree(context->user);
        const auto draw = usableSurface(drawHandle), read = usableSurface(readHandle);

        releaseContext();
        context->draw = draw;
        context->read = read;
        markUser(*context, std::this_thread::get_id());
        context->machine.makeCurrent(hasSurfaces ? &draw->screen : nullptr, hasSurfaces ? &read->screen : nullptr);
        driver().current[context->user] = context;
    });
}

EGLBoolean releaseThread() { return call(releaseContext); }

EGLBoolean swapBuffers(EGLDisplay handle, EGLSurface surface) {
    return call([&] {
        Display& display = displayOf(handle);
        Context* context = currentContext();
        require(context != nullptr && display.surfaces.at(surface) == context->draw, EGL_BAD_SURFACE);
        display.swap(*context);
    });
}

// No screen shows the frames, so there is nothing to wait for.
EGLBoolean swapInterval(EGLDisplay display, EGLint /*interval*/) {
    return call([&] {
        displayOf(display);
        require(currentContext() != nullptr, EGL_BAD_CONTEXT);
        require(currentContext()->draw != nullptr, EGL_BAD_SURFACE);
    });
}

EGLBoolean waitClient() {
    return call([] {
        if (currentContext() != nullptr) gl::api::glFinish();
    });
}

EGLBoolean waitNative(EGLint engine) {
    return call([&] { require(engine == EGL_CORE_NATIVE_ENGINE, EGL_BAD_PARAMETER); });
}

/// The one device. Programs that want no window system, SDL's offscreen driver among them, ask for it.
EGLDeviceEXT theDevice() { return &driver(); }

EGLBoolean queryDevices(EGLint room, EGLDeviceEXT* devices, EGLint* count) {
    return call([&] {
        require(devices == nullptr || room > 0, EGL_BAD_PARAMETER);
        give(count, 1);
        if (devices != nullptr) devices[0] = theDevice();
    });
}

const char* queryDeviceString(EGLDeviceEXT device, EGLint name) {
    return call([&] {
        require(device == theDevice(), EGL_BAD_DEVICE_EXT);
        require(name == EGL_EXTENSIONS, EGL_BAD_PARAMETER);
        return "";
    });
}

EGLBoolean queryDeviceAttrib(EGLDeviceEXT device, EGLint /*name*/, EGLAttrib* /*value*/) {
    return call([&] { throw Error{device == theDevice() ? EGL_BAD_ATTRIBUTE : EGL_BAD_DEVICE_EXT}; });
}

EGLBoolean queryDisplayAttrib(EGLDisplay display, EGLint name, EGLAttrib* value) {
    return call([&] {
        displayOf(display);
        require(name == EGL_DEVICE_EXT, EGL_BAD_ATTRIBUTE);
        *value = reinterpret_cast<EGLAttrib>(theDevice());
    });
}

/// Checks that `function` has the type that EGL's header gives it.
template <class Pointer>
void* entry(Pointer function) {
    return reinterpret_cast<void*>(function);
}

}  // namespace

EGLDisplay getPlatformDisplay(EGLenum platform, void* native, const EGLAttrib* /*attributes*/) {
    return call([&]() -> EGLDisplay {
        const bool isHeadless = platform == EGL_NONE || platform == EGL_PLATFORM_SURFACELESS_MESA;
        const bool isDevice = platform == EGL_PLATFORM_DEVICE_EXT && native == theDevice();
        require(platform == EGL_PLATFORM_X11_KHR || isDevice || (isHeadless && native == nullptr), EGL_BAD_PARAMETER);
        return &driver().displays.try_emplace({platform, native}, platform, native).first->second;
    });
}

void* findEglFunction(std::string_view name) {
    static const NamedFunction kFunctions[] = {
        {"eglBindTexImage", entry<PFNEGLBINDTEXIMAGEPROC>(refuse<EGLBoolean, EGL_BAD_MATCH>)},
        {"eglChooseConfig", entry<PFNEGLCHOOSECONFIGPROC>(chooseConfig)},
        {"eglCopyBuffers", entry<PFNEGLCOPYBUFFERSPROC>(refuse<EGLBoolean, EGL_BAD_NATIVE_PIXMAP>)},
        {"eglCreateContext", entry<PFNEGLCREATECONTEXTPROC>(createContext)},
        {"eglCreatePbufferFromClientBuffer",
         entry<PFNEGLCREATEPBUFFERFROMCLIENTBUFFERPROC>(refuse<EGLSurface, EGL_BAD_PARAMETER>)},
        {"eglCreatePbufferSurface", entry<PFNEGLCREATEPBUFFERSURFACEPROC>(createPbufferSurface)},
        {"eglCreatePixmapSurface", entry<PFNEGLCREATEPIXMAPSURFACEPROC>(refuse<EGLSurface, EGL_BAD_NATIVE_PIXMAP>)},
        {"eglCreatePlatformPixmapSurface",
         entry<PFNEGLCREATEPLATFORMPIXMAPSURFACEPROC>(refuse<EGLSurface, EGL_BAD_NATIVE_PIXMAP>)},
        {"eglCreatePlatformPixmapSurfaceEXT",
         entry<PFNEGLCREATEPLATFORMPIXMAPSURFACEEXTPROC>(refuse<EGLSurface, EGL_BAD_NATIVE_PIXMAP>)},
        {"eglCreatePlatformWindowSurface", entry<PFNEGLCREATEPLATFORMWINDOWSURFACEPROC>(createPlatformWindowSurface)},
        {"eglCreatePlatformWindowSurfaceEXT",
         entry<PFNEGLCREATEPLATFORMWINDOWSURFACEEXTPROC>(createPlatformWindowSurface)},
        {"eglCreateWindowSurface", entry<PFNEGLCREATEWINDOWSURFACEPROC>(createWindowSurface)},
        {"eglDestroyContext", entry<PFNEGLDESTROYCONTEXTPROC>(destroyContext)},
        {"eglDestroySurface", entry<PFNEGLDESTROYSURFACEPROC>(destroySurface)},
        {"eglGetConfigAttrib", entry<PFNEGLGETCONFIGATTRIBPROC>(getConfigAttrib)},
        {"eglGetConfigs", entry<PFNEGLGETCONFIGSPROC>(getConfigs)},
        {"eglGetError", entry<PFNEGLGETERRORPROC>(getError)},
        {"eglInitialize", entry<PFNEGLINITIALIZEPROC>(initialize)},
        {"eglMakeCurrent", entry<PFNEGLMAKECURRENTPROC>(makeCurrent)},
        {"eglQueryContext", entry<PFNEGLQUERYCONTEXTPROC>(queryContext)},
        {"eglQueryDeviceAttribEXT", entry<PFNEGLQUERYDEVICEATTRIBEXTPROC>(queryDeviceAttrib)},
        {"eglQueryDeviceStringEXT", entry<PFNEGLQUERYDEVICESTRINGEXTPROC>(queryDeviceString)},
        {"eglQueryDevicesEXT", entry<PFNEGLQUERYDEVICESEXTPROC>(queryDevices)},
        {"eglQueryDisplayAttribEXT", entry<PFNEGLQUERYDISPLAYATTRIBEXTPROC>(queryDisplayAttrib)},
        {"eglQueryString", entry<PFNEGLQUERYSTRINGPROC>(queryString)},
        {"eglQuerySurface", entry<PFNEGLQUERYSURFACEPROC>(querySurface)},
        {"eglReleaseTexImage", entry<PFNEGLRELEASETEXIMAGEPROC>(refuse<EGLBoolean, EGL_BAD_MATCH>)},
        {"eglReleaseThread", entry<PFNEGLRELEASETHREADPROC>(releaseThread)},
        {"eglSurfaceAttrib", entry<PFNEGLSURFACEATTRIBPROC>(surfaceAttrib)},
        {"eglSwapBuffers", entry<PFNEGLSWAPBUFFERSPROC>(swapBuffers)},
        {"eglSwapInterval", entry<PFNEGLSWAPINTERVALPROC>(swapInterval)},
        {"eglTerminate", entry<PFNEGLTERMINATEPROC>(terminate)},
        {"eglWaitClient", entry<PFNEGLWAITCLIENTPROC>(waitClient)},
        {"eglWaitGL", entry<PFNEGLWAITGLPROC>(waitClient)},
        {"eglWaitNative", entry<PFNEGLWAITNATIVEPROC>(waitNative)},
    };
    return findIn(kFunctions, name);
}

}  // namespace dailies::egl
