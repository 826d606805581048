// What libglvnd's libEGL loads, and the one symbol that this library exports.
#include "functions.h"

#pragma GCC visibility push(default)
#include <glvnd/libeglabi.h>
#pragma GCC visibility pop

namespace dailies::egl {
namespace {

const __EGLapiExports* libEgl = nullptr;
__EGLvendorInfo* thisVendor = nullptr;

constexpr const char* kDeviceAttrib = "eglQueryDeviceAttribEXT";
constexpr const char* kDeviceString = "eglQueryDeviceStringEXT";
constexpr const char* kPixmapSurface = "eglCreatePlatformPixmapSurfaceEXT";
constexpr const char* kWindowSurface = "eglCreatePlatformWindowSurfaceEXT";

/// libEGL expects each vendor to dispatch its extensions' calls. This is the only driver loaded, so it takes them all.
template <const char* const& kName, class Result, class... Arguments>
NamedFunction dispatcher(Result (* /*signature*/)(Arguments...)) {
    const auto dispatch = [](Arguments... arguments) {
        libEgl->threadInit();
        libEgl->setLastVendor(thisVendor);
        return reinterpret_cast<Result (*)(Arguments...)>(findEglFunction(kName))(arguments...);
    };
    return {kName, reinterpret_cast<void*>(+dispatch)};
}

void* findDispatcher(const char* name) {
    const NamedFunction dispatchers[] = {dispatcher<kDeviceAttrib>(PFNEGLQUERYDEVICEATTRIBEXTPROC()),
                                         dispatcher<kDeviceString>(PFNEGLQUERYDEVICESTRINGEXTPROC()),
                                         dispatcher<kPixmapSurface>(PFNEGLCREATEPLATFORMPIXMAPSURFACEEXTPROC()),
                                         dispatcher<kWindowSurface>(PFNEGLCREATEPLATFORMWINDOWSURFACEEXTPROC())};
    return findIn(dispatchers, name);
}

}  // namespace
}  // namespace dailies::egl

EGLBoolean __egl_Main(uint32_t version, const __EGLapiExports* exports, __EGLvendorInfo* vendor,
                      __EGLapiImports* imports) {
    namespace egl = dailies::egl;
    if (EGL_VENDOR_ABI_GET_MAJOR_VERSION(version) != EGL_VENDOR_ABI_MAJOR_VERSION) return EGL_FALSE;
    egl::libEgl = exports;
    egl::thisVendor = vendor;
    imports->getPlatformDisplay = egl::getPlatformDisplay;
    imports->getSupportsAPI = [](EGLenum api) -> EGLBoolean { return api == EGL_OPENGL_ES_API; };
    imports->getVendorString = [](int name) -> const char* {
        if (name != __EGL_VENDOR_STRING_PLATFORM_EXTENSIONS) return nullptr;
        return "EGL_EXT_platform_device EGL_EXT_platform_x11 EGL_KHR_platform_x11 EGL_MESA_platform_surfaceless";
    };
    imports->getProcAddress = [](const char* name) {
        return name[0] == 'e' ? egl::findEglFunction(name) : egl::findGlFunction(name);
    };
    imports->getDispatchAddress = egl::findDispatcher;
    imports->setDispatchIndex = [](const char*, int) {};
    return EGL_TRUE;
}
