// The glGet family of calls.
#include <cmath>
#include <utility>

#include "dailies/gl/internal/state.h"

namespace dailies::gl {
namespace {

struct Answer {
    std::vector<double> numbers;
    bool isFraction = false;  ///< An integer query maps 1.0 to the largest integer.
};

template <class... Numbers>
Answer answer(Numbers... numbers) {
    return {{static_cast<double>(numbers)...}};
}

Answer answerOf(const raster::PixelRect& area) { return answer(area.x, area.y, area.width, area.height); }
Answer answerOf(const raster::Float4& color) { return {{color.begin(), color.end()}, true}; }
Answer answerOf(const std::vector<cocos2d::Mat4>& stack) {
    return {{std::begin(stack.back().m), std::end(stack.back().m)}};
}

std::optional<Answer> limitNamed(GLenum name) {
    switch (name) {
        case GL_ALIASED_LINE_WIDTH_RANGE: return answer(1, kWidestLine);
        case GL_ALIASED_POINT_SIZE_RANGE: return answer(1, kLargestPoint);
        case GL_COMPRESSED_TEXTURE_FORMATS:
        case GL_SHADER_BINARY_FORMATS: return answer();
        case GL_MAX_CLIP_PLANES:  // Not of OpenGL ES 2.0, but Mesa answers it, and so programs ask.
        case GL_NUM_COMPRESSED_TEXTURE_FORMATS:
        case GL_NUM_SHADER_BINARY_FORMATS:
        case GL_SAMPLES:
        case GL_SAMPLE_BUFFERS: return answer(0);
        case GL_IMPLEMENTATION_COLOR_READ_FORMAT: return answer(GL_RGB);
        case GL_IMPLEMENTATION_COLOR_READ_TYPE: return answer(GL_UNSIGNED_BYTE);
        case GL_MAX_COMBINED_TEXTURE_IMAGE_UNITS:
        case GL_MAX_TEXTURE_IMAGE_UNITS:
        case GL_MAX_VERTEX_TEXTURE_IMAGE_UNITS: return answer(kTextureUnits);
        case GL_MAX_CUBE_MAP_TEXTURE_SIZE:
        case GL_MAX_RENDERBUFFER_SIZE:
        case GL_MAX_TEXTURE_SIZE: return answer(kLargestSide);
        case GL_MAX_FRAGMENT_UNIFORM_VECTORS:
        case GL_MAX_VERTEX_UNIFORM_VECTORS: return answer(raster::kMaxUniformVectors);
        case GL_MAX_VARYING_VECTORS: return answer(raster::kMaxVaryingVectors);
        case GL_MAX_VERTEX_ATTRIBS: return answer(kGenericAttributes);
        case GL_MAX_VIEWPORT_DIMS: return answer(raster::kMaxSide, raster::kMaxSide);
        case GL_SHADER_COMPILER: return answer(true);
        case GL_SUBPIXEL_BITS: return answer(8);
        case GL_MAX_DEBUG_GROUP_STACK_DEPTH: return answer(DebugOutput::kDeepestGroup);
        case GL_MAX_DEBUG_LOGGED_MESSAGES: return answer(DebugOutput::kMostLogged);
        case GL_MAX_DEBUG_MESSAGE_LENGTH: return answer(DebugOutput::kLongestMessage);
        case GL_MAX_LABEL_LENGTH: return answer(DebugOutput::kLongestLabel);
        default: return std::nullopt;
    }
}

std::optional<Answer> settingNamed(const FixedState& fixed, GLenum name) {
    const auto mask = [](GLuint bits) { return answer(static_cast<GLint>(bits)); };
    switch (name) {
        case GL_BLEND_COLOR: return answerOf(fixed.blendColor);
        case GL_BLEND_DST_ALPHA: return answer(toGl(fixed.alphaRule.dest));
        case GL_BLEND_DST_RGB: return answer(toGl(fixed.colorRule.dest));
        case GL_BLEND_EQUATION_ALPHA: return answer(toGl(fixed.alphaRule.equation));
        case GL_BLEND_EQUATION_RGB: return answer(toGl(fixed.colorRule.equation));
        case GL_BLEND_SRC_ALPHA: return answer(toGl(fixed.alphaRule.source));
        case GL_BLEND_SRC_RGB: return answer(toGl(fixed.colorRule.source));
        case GL_COLOR_CLEAR_VALUE: return answerOf(fixed.clearColor);
        case GL_COLOR_WRITEMASK:
            return answer(fixed.colorMask.r, fixed.colorMask.g, fixed.colorMask.b, fixed.colorMask.a);
        case GL_CULL_FACE_MODE: return answer(fixed.cullFace);
        case GL_DEPTH_CLEAR_VALUE: return Answer{{fixed.clearDepth}, true};
        case GL_DEPTH_FUNC: return answer(toGl(fixed.depth.test));
        case GL_DEPTH_RANGE: return Answer{{fixed.depth.atNearPlane, fixed.depth.atFarPlane}, true};
        case GL_DEPTH_WRITEMASK: return answer(fixed.depth.write);
        case GL_FRAGMENT_SHADER_DERIVATIVE_HINT: return answer(fixed.derivativeHint);
        case GL_FRONT_FACE: return answer(fixed.frontFace);
        case GL_GENERATE_MIPMAP_HINT: return answer(fixed.mipmapHint);
        case GL_LINE_WIDTH: return answer(fixed.lineWidth);
        case GL_PACK_ALIGNMENT: return answer(fixed.packAlignment);
        case GL_POLYGON_OFFSET_FACTOR: return answer(fixed.depth.biasSlope);
        case GL_POLYGON_OFFSET_UNITS: return answer(fixed.depth.biasUnits);
        case GL_SAMPLE_COVERAGE_INVERT: return answer(fixed.coverageInverts);
        case GL_SAMPLE_COVERAGE_VALUE: return answer(fixed.coverage);
        case GL_SCISSOR_BOX: return answerOf(fixed.scissor);
        case GL_STENCIL_BACK_FAIL: return answer(toGl(fixed.back.onFail));
        case GL_STENCIL_BACK_FUNC: return answer(toGl(fixed.back.test));
        case GL_STENCIL_BACK_PASS_DEPTH_FAIL: return answer(toGl(fixed.back.onDepthFail));
        case GL_STENCIL_BACK_PASS_DEPTH_PASS: return answer(toGl(fixed.back.onPass));
        case GL_STENCIL_BACK_REF: return answer(std::clamp(fixed.back.reference, 0, 255));
        case GL_STENCIL_BACK_VALUE_MASK: return mask(fixed.back.readMask);
        case GL_STENCIL_BACK_WRITEMASK: return mask(fixed.back.writeMask);
        case GL_STENCIL_CLEAR_VALUE: return answer(fixed.clearStencil);
        case GL_STENCIL_FAIL: return answer(toGl(fixed.front.onFail));
        case GL_STENCIL_FUNC: return answer(toGl(fixed.front.test));
        case GL_STENCIL_PASS_DEPTH_FAIL: return answer(toGl(fixed.front.onDepthFail));
        case GL_STENCIL_PASS_DEPTH_PASS: return answer(toGl(fixed.front.onPass));
        case GL_STENCIL_REF: return answer(std::clamp(fixed.front.reference, 0, 255));
        case GL_STENCIL_VALUE_MASK: return mask(fixed.front.readMask);
        case GL_STENCIL_WRITEMASK: return mask(fixed.front.writeMask);
        case GL_UNPACK_ALIGNMENT: return answer(fixed.unpackAlignment);
        case GL_VIEWPORT: return answerOf(fixed.viewport);
        default: return std::nullopt;
    }
}

std::optional<Answer> bindingNamed(State& gl, GLenum name) {
    switch (name) {
        case GL_ACTIVE_TEXTURE: return answer(GL_TEXTURE0 + gl.activeUnit);
        case GL_ARRAY_BUFFER_BINDING: return answer(nameOf(gl.arrayBuffer));
        case GL_CURRENT_PROGRAM: return answer(nameOf(gl.program));
        case GL_ELEMENT_ARRAY_BUFFER_BINDING: return answer(nameOf(gl.vertexArray->indices));
        case GL_FRAMEBUFFER_BINDING: return answer(nameOf(gl.targets.framebuffer()));
        case GL_RENDERBUFFER_BINDING: return answer(nameOf(gl.renderbuffer));
        case GL_TEXTURE_BINDING_2D: return answer(nameOf(gl.units[gl.activeUnit].flat));
        case GL_TEXTURE_BINDING_CUBE_MAP: return answer(nameOf(gl.units[gl.activeUnit].cube));
        case GL_VERTEX_ARRAY_BINDING: return answer(nameOf(gl.vertexArray));
        case GL_RED_BITS:
        case GL_GREEN_BITS:
        case GL_BLUE_BITS: return answer(gl.targets.describe().hasColor ? 8 : 0);
        case GL_ALPHA_BITS: return answer(gl.targets.describe().hasAlpha ? 8 : 0);
        case GL_DEPTH_BITS: return answer(gl.targets.describe().hasDepth ? 24 : 0);
        case GL_STENCIL_BITS: return answer(gl.targets.describe().hasStencil ? 8 : 0);
        case GL_CONTEXT_FLAGS: return answer(gl.isDebugContext ? GL_CONTEXT_FLAG_DEBUG_BIT : 0);
        case GL_DEBUG_GROUP_STACK_DEPTH: return answer(gl.debug.depth());
        case GL_DEBUG_LOGGED_MESSAGES: return answer(gl.debug.log.size());
        case GL_DEBUG_NEXT_LOGGED_MESSAGE_LENGTH:
            return answer(gl.debug.log.empty() ? 0 : gl.debug.log.front().text.size() + 1);
        default: return std::nullopt;
    }
}

std::optional<Answer> desktopStateNamed(const State& gl, GLenum name) {
    switch (name) {
        case GL_ALPHA_TEST_FUNC: return answer(toGl(gl.fixed.alphaTest.test));
        case GL_ALPHA_TEST_REF: return Answer{{gl.fixed.alphaTest.reference}, true};
        case GL_BLEND_DST: return settingNamed(gl.fixed, GL_BLEND_DST_RGB);
        case GL_BLEND_SRC: return settingNamed(gl.fixed, GL_BLEND_SRC_RGB);
        case GL_CURRENT_COLOR: return answerOf(gl.constants[kColorLocation]);
        case GL_MATRIX_MODE: return answer(gl.matrixMode);
        case GL_MODELVIEW_MATRIX: return answerOf(gl.modelViews);
        case GL_POINT_SIZE: return answer(gl.fixed.pointSize);
        case GL_PROJECTION_MATRIX: return answerOf(gl.projections);
        default: return std::nullopt;
    }
}

Answer query(State& gl, GLenum name) {
    if (const bool* flag = switchOf(gl, name)) return answer(*flag);
    std::optional<Answer> found = bindingNamed(gl, name);
    if (!found) found = settingNamed(gl.fixed, name);
    if (!found) found = limitNamed(name);
    if (!found && gl.isDesktop()) found = desktopStateNamed(gl, name);
    if (!found) throw Error{GL_INVALID_ENUM, "there is no such state"};
    return *found;
}

}  // namespace

GLint nearestInteger(double value) {
    return std::isnan(value) ? 0 : static_cast<GLint>(std::lround(std::clamp<double>(value, INT32_MIN, INT32_MAX)));
}

void api::glGetBooleanv(GLenum name, GLboolean* values) {
    run([&](State& gl) { std::ranges::transform(query(gl, name).numbers, values, [](double n) { return n != 0; }); });
}

void api::glGetFloatv(GLenum name, GLfloat* values) {
    run([&](State& gl) { std::ranges::copy(query(gl, name).numbers, values); });
}

void api::glGetIntegerv(GLenum name, GLint* values) {
    run([&](State& gl) {
        const Answer found = query(gl, name);
        for (const double number : found.numbers)
            *values++ = nearestInteger(found.isFraction ? number * INT32_MAX : number);
    });
}

GLenum api::glGetError() {
    return run([](State& gl) { return std::exchange(gl.error, GL_NO_ERROR); });
}

const GLubyte* api::glGetString(GLenum name) {
    constexpr const char* kExtensions =
        "GL_EXT_blend_minmax GL_KHR_debug GL_OES_depth24 GL_OES_depth_texture GL_OES_element_index_uint "
        "GL_OES_fbo_render_mipmap GL_OES_mapbuffer GL_OES_packed_depth_stencil GL_OES_rgb8_rgba8 "
        "GL_OES_standard_derivatives GL_OES_surfaceless_context GL_OES_texture_npot GL_OES_vertex_array_object";
    return reinterpret_cast<const GLubyte*>(run([&](State& gl) -> const char* {
        switch (name) {
            case GL_VENDOR:
            case GL_RENDERER: return "dailies";
            case GL_VERSION: return gl.isDesktop() ? "2.1 dailies" : "OpenGL ES 2.0 dailies";
            case GL_SHADING_LANGUAGE_VERSION: return gl.isDesktop() ? "1.20" : "OpenGL ES GLSL ES 1.00";
            case GL_EXTENSIONS: return kExtensions;
            default: throw Error{GL_INVALID_ENUM, "there is no such string"};
        }
    }));
}

}  // namespace dailies::gl
