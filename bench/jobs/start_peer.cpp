// Usage: start_peer BALLOON.png OUT.png
// The least that an OpenGL program must do to turn start.scene.json into a PNG.
#include <EGL/egl.h>
#include <EGL/eglext.h>
#include <GL/gl.h>
#include <lodepng.h>

#include <vector>

namespace {

constexpr int kWidth = 480, kHeight = 320;

bool openPbuffer() {
    EGLDisplay display = eglGetPlatformDisplay(EGL_PLATFORM_SURFACELESS_MESA, nullptr, nullptr);
    const EGLint wanted[] = {EGL_SURFACE_TYPE, EGL_PBUFFER_BIT, EGL_RENDERABLE_TYPE, EGL_OPENGL_BIT, EGL_NONE};
    const EGLint size[] = {EGL_WIDTH, kWidth, EGL_HEIGHT, kHeight, EGL_NONE};
    EGLConfig configs[256];
    EGLint count = 0;
    if (!eglInitialize(display, nullptr, nullptr) || !eglChooseConfig(display, wanted, configs, 256, &count))
        return false;
    eglBindAPI(EGL_OPENGL_API);
    for (int i = 0; i < count; ++i) {
        EGLint redBits = 0;
        eglGetConfigAttrib(display, configs[i], EGL_RED_SIZE, &redBits);
        if (redBits != 8) continue;
        EGLSurface surface = eglCreatePbufferSurface(display, configs[i], size);
        return eglMakeCurrent(display, surface, surface, eglCreateContext(display, configs[i], nullptr, nullptr));
    }
    return false;
}

void drawRectangle(int left, int top, int width, int height) {
    glBegin(GL_TRIANGLE_STRIP);
    for (const int corner : {0, 1, 2, 3}) {
        glTexCoord2i(corner % 2, corner / 2);
        glVertex2i(left + corner % 2 * width, top + corner / 2 * height);
    }
    glEnd();
}

}  // namespace

int main(int argc, char** argv) {
    std::vector<unsigned char> texels;
    unsigned width = 0, height = 0;
    if (argc != 3 || lodepng::decode(texels, width, height, argv[1]) != 0 || !openPbuffer()) return 2;

    // Drawn upside down, so that the rows are read back in a PNG's order.
    glOrtho(0, kWidth, 0, kHeight, -1, 1);
    glClearColor(0x1e / 255.0f, 0x3c / 255.0f, 0x78 / 255.0f, 1);
    glClear(GL_COLOR_BUFFER_BIT);
    glEnable(GL_BLEND);
    glBlendFunc(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA);
    glColor4ub(255, 0, 0, 128);
    drawRectangle(40, kHeight - 140, 200, 100);

    glEnable(GL_TEXTURE_2D);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA, width, height, 0, GL_RGBA, GL_UNSIGNED_BYTE, texels.data());
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
    glColor4ub(255, 255, 255, 255);
    drawRectangle((kWidth - width) / 2, (kHeight - height) / 2, width, height);

    std::vector<unsigned char> pixels(size_t{kWidth} * kHeight * 3);
    glReadPixels(0, 0, kWidth, kHeight, GL_RGB, GL_UNSIGNED_BYTE, pixels.data());
    return lodepng::encode(argv[2], pixels, kWidth, kHeight, LCT_RGB) == 0 ? 0 : 2;
}
