// Desktop OpenGL's matrix stacks. They are separate from the Director's, and only shaders' built-in matrices, such as
// gl_ModelViewMatrix, show them.
#include <numbers>

#include "dailies/gl/internal/state.h"

namespace dailies::gl {
namespace {

using cocos2d::Mat4;

constexpr size_t kDeepestMatrixStack = 32;

std::vector<Mat4>& currentStack(State& gl) {
    if (gl.matrixMode != GL_TEXTURE) return gl.matrixMode == GL_MODELVIEW ? gl.modelViews : gl.projections;
    requireState(gl.activeUnit < kTextureCoordinateSets, "the texture unit has no matrix");
    return gl.textureMatrices[gl.activeUnit];
}

}  // namespace

void api::glMatrixMode(GLenum mode) {
    run([&](State& gl) {
        requireEnum(isOneOf(mode, {GL_MODELVIEW, GL_PROJECTION, GL_TEXTURE}), "there is no such matrix");
        gl.matrixMode = mode;
    });
}

void api::glPushMatrix() {
    run([](State& gl) {
        std::vector<Mat4>& stack = currentStack(gl);
        require(stack.size() < kDeepestMatrixStack, GL_STACK_OVERFLOW, "the stack is full");
        stack.push_back(stack.back());
    });
}

void api::glPopMatrix() {
    run([](State& gl) {
        require(currentStack(gl).size() > 1, GL_STACK_UNDERFLOW, "no matrix was pushed");
        currentStack(gl).pop_back();
    });
}

void api::glLoadMatrixf(const GLfloat* matrix) {
    run([&](State& gl) { currentStack(gl).back() = Mat4(matrix); });
}

void api::glMultMatrixf(const GLfloat* matrix) {
    run([&](State& gl) { currentStack(gl).back() *= Mat4(matrix); });
}

void api::glLoadIdentity() { glLoadMatrixf(Mat4().m); }

void api::glTranslatef(GLfloat x, GLfloat y, GLfloat z) {
    Mat4 translation;
    Mat4::createTranslation(x, y, z, &translation);
    glMultMatrixf(translation.m);
}

void api::glScalef(GLfloat x, GLfloat y, GLfloat z) {
    Mat4 scale;
    Mat4::createScale(x, y, z, &scale);
    glMultMatrixf(scale.m);
}

void api::glRotatef(GLfloat degrees, GLfloat x, GLfloat y, GLfloat z) {
    Mat4 rotation;
    Mat4::createRotation({x, y, z}, degrees * std::numbers::pi_v<float> / 180, &rotation);
    glMultMatrixf(rotation.m);
}

void api::glOrtho(GLdouble left, GLdouble right, GLdouble bottom, GLdouble top, GLdouble zNear, GLdouble zFar) {
    run([&](State& gl) {
        requireValue(left != right && bottom != top && zNear != zFar, "the box is flat");
        Mat4 box;
        Mat4::createOrthographicOffCenter(left, right, bottom, top, zNear, zFar, &box);
        currentStack(gl).back() *= box;
    });
}

void api::glFrustum(GLdouble left, GLdouble right, GLdouble bottom, GLdouble top, GLdouble zNear, GLdouble zFar) {
    run([&](State& gl) {
        const double width = right - left, height = top - bottom, depth = zFar - zNear;
        requireValue(width != 0 && height != 0 && depth != 0 && zNear > 0 && zFar > 0,
                     "the frustum is flat, or not in front of the eye");
        currentStack(gl).back() *= Mat4(2 * zNear / width, 0, (right + left) / width, 0,           //
                                        0, 2 * zNear / height, (top + bottom) / height, 0,         //
                                        0, 0, -(zFar + zNear) / depth, -2 * zFar * zNear / depth,  //
                                        0, 0, -1, 0);
    });
}

}  // namespace dailies::gl
