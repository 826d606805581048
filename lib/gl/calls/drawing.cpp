// The calls that draw, clear and read back.
#include <cstring>

#include "dailies/base/input_error.h"
#include "dailies/base/limits.h"
#include "dailies/gl/internal/state.h"

namespace dailies::gl {
namespace {

/// Pending draws can keep old texels, vertices and uniforms alive. They are rasterized after this many new bytes.
constexpr size_t kMostNewBytes = size_t{256} << 20;

void boundPendingMemory(State& gl) {
    if (gl.newBytes < kMostNewBytes) return;
    gl.newBytes = 0;
    gl.targets.resolve();
    gl.targets.interrupt([&] {
        gl.shared->textures.forEach([](const Texture& texture) { texture.resolve(); });
        gl.shared->renderbuffers.forEach([](const Renderbuffer& renderbuffer) {
            if (renderbuffer.image) renderbuffer.image->resolve();
        });
    });
}

void submit(State& gl, raster::Draw draw, std::string_view name) {
    if (!gl.targets.describe().hasAlpha) draw.state.colorMask.a = false;
    if (gl.targets.isRecorded()) gl.targets.canvas().setIssuer({gl.drawNames.addDraw(name)});
    gl.targets.draw(std::move(draw));
}

/// Lists the arrays that the program reads in the request, and says where each of its slots gets its numbers.
void gatherAttributes(State& gl, const Executable& executable) {
    gl.request.attributes.clear();
    gl.attributeSources.clear();
    for (const GLuint location : executable.slotLocations) {
        const VertexArray::Pointer& pointer = gl.vertexArray->pointers[location];
        if (!pointer.enabled) {
            gl.attributeSources.push_back({.constant = gl.constants[location]});
            continue;
        }
        requireState(pointer.buffer || pointer.pointer != nullptr, "an enabled array has neither buffer nor pointer");
        requireState(!pointer.buffer || !pointer.buffer->isMapped, "an array's buffer is mapped");
        gl.attributeSources.push_back(
            {raster::AttributeSource::Kind::Generic, static_cast<uint8_t>(gl.request.attributes.size())});
        gl.request.attributes.push_back(pointer.stream());
    }
}

void drawVertices(State& gl, GLenum mode, GLint first, GLsizei count, const Stream& indices) {
    requireEnum(mode <= GL_TRIANGLE_FAN || (gl.isDesktop() && mode == GL_QUADS), "the mode is not supported");
    requireValue(first >= 0 && count >= 0, "the first vertex or the count is negative");
    require(static_cast<size_t>(count) <= limits::kMeshVertices, GL_OUT_OF_MEMORY, "a draw has at most 2^24 vertices");
    boundPendingMemory(gl);
    gl.targets.requireComplete();
    Executable* executable = currentExecutable(gl);
    if (executable == nullptr && gl.isDesktop())
        throw InputError({}, "drawing with no program in use needs OpenGL's fixed function, which is not supported");
    if (executable == nullptr || count == 0) return;
    requireState(executable->samplersAgree(), "samplers of two kinds use one texture unit");

    gatherAttributes(gl, *executable);
    gl.request.mode = mode;
    gl.request.first = first;
    gl.request.count = count;
    gl.request.indices = indices;
    raster::Draw draw{.geometry = assemble(gl.request, gl.newBytes),
                      .material = currentMaterial(gl, *executable, gl.attributeSources),
                      .state = gl.inEffect};
    draw.primitiveCount = draw.geometry->indices.size();
    if (mode >= GL_TRIANGLES) {
        draw.primitiveCount /= 3;
    } else {
        draw.topology = mode == GL_POINTS ? raster::Topology::Points : raster::Topology::Lines;
        draw.primitiveCount /= mode == GL_POINTS ? 1 : 2;
        draw.state.depth.biasUnits = draw.state.depth.biasSlope = 0;
    }
    const std::string& label = gl.program->label;
    if (draw.primitiveCount > 0) submit(gl, std::move(draw), label.empty() ? "draw" : std::string_view(label));
}

}  // namespace

void api::glDrawArrays(GLenum mode, GLint first, GLsizei count) {
    run([&](State& gl) { drawVertices(gl, mode, first, count, {}); });
}

void api::glDrawElements(GLenum mode, GLsizei count, GLenum type, const void* indices) {
    run([&](State& gl) {
        requireEnum(isOneOf(type, {GL_UNSIGNED_BYTE, GL_UNSIGNED_SHORT, GL_UNSIGNED_INT}),
                    "there is no such type of index");
        Buffer* buffer = gl.vertexArray->indices.get();
        requireState(buffer != nullptr || indices != nullptr || count <= 0, "there are no indices");
        requireState(buffer == nullptr || !buffer->isMapped, "the index buffer is mapped");
        drawVertices(gl, mode, 0, count, {buffer, reinterpret_cast<uintptr_t>(indices), sizeOfType(type), 1, type});
    });
}

void api::glClear(GLbitfield mask) {
    run([&](State& gl) {
        requireValue((mask & ~(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT | GL_STENCIL_BUFFER_BIT)) == 0,
                     "there is no such buffer");
        gl.targets.requireComplete();
        const FixedState& fixed = gl.fixed;
        const Targets::Description target = gl.targets.describe();
        raster::Clear clear{.scissor = gl.inEffect.scissor};
        if ((mask & GL_DEPTH_BUFFER_BIT) != 0 && target.hasDepth && fixed.depth.write) clear.depth = fixed.clearDepth;
        if ((mask & GL_STENCIL_BUFFER_BIT) != 0 && target.hasStencil) {
            clear.stencil = static_cast<uint8_t>(fixed.clearStencil);
            clear.stencilMask = static_cast<uint8_t>(fixed.front.writeMask);
        }
        if ((mask & GL_COLOR_BUFFER_BIT) != 0 && target.hasColor) {
            raster::Float4 color = fixed.clearColor;
            if (!target.hasAlpha) color[3] = 1;
            const auto [r, g, b, a] = fixed.colorMask;
            if (r && g && b && (a || !target.hasAlpha)) {
                clear.color = toBytes(color);
            } else if (r || g || b || a) {
                raster::Draw quad = coveringDraw({0, 0, target.width, target.height}, {.tint = color});
                quad.state.scissor = clear.scissor;
                quad.state.colorMask = fixed.colorMask;
                submit(gl, std::move(quad), "masked clear");
            }
        }
        if (clear.color || clear.depth || clear.stencil) gl.targets.clear(clear);
    });
}

void api::glFlush() {
    // Let the contexts that share this one's objects see what was drawn into the attached textures.
    run([](State& gl) { gl.targets.interrupt([] {}); });
}

void api::glFinish() { glFlush(); }

void api::glReadPixels(GLint x, GLint y, GLsizei width, GLsizei height, GLenum format, GLenum type, void* pixels) {
    run([&](State& gl) {
        requireValue(width >= 0 && height >= 0, "the size is negative");
        requireEnum(isOneOf(format, {GL_RGBA, GL_RGB, GL_ALPHA, GL_LUMINANCE, GL_LUMINANCE_ALPHA}),
                    "the format is not supported");
        requireEnum(isOneOf(type, {GL_UNSIGNED_BYTE, GL_UNSIGNED_SHORT_5_6_5, GL_UNSIGNED_SHORT_4_4_4_4,
                                   GL_UNSIGNED_SHORT_5_5_5_1}),
                    "the type is not supported");
        requireState(type == GL_UNSIGNED_BYTE && isOneOf(format, {GL_RGBA, GL_RGB}),
                     "pixels are read as bytes of GL_RGBA or GL_RGB");
        gl.targets.requireComplete();
        const Texels source = gl.targets.contents();
        const raster::PixelRect area = partInside(*source, {x, y, width, height});
        if (area.width == 0 || pixels == nullptr) return;

        const size_t pixelBytes = format == GL_RGBA ? 4 : 3,
                     pitch = aligned(width * pixelBytes, gl.fixed.packAlignment);
        uint8_t* row =
            static_cast<uint8_t*>(pixels) + (int64_t{area.y} - y) * pitch + (int64_t{area.x} - x) * pixelBytes;
        raster::Rasterizer& rasterizer = gl.rasterizer ? *gl.rasterizer : gl.rasterizer.emplace();
        if (format == GL_RGBA)
            return rasterizer.read(*source, area, reinterpret_cast<raster::Rgba8*>(row),
                                   static_cast<ptrdiff_t>(pitch / 4));

        raster::Bitmap wide(area.width, area.height);
        rasterizer.read(*source, area, wide.data(), area.width);
        for (int j = 0; j < area.height; ++j, row += pitch)
            for (int i = 0; i < area.width; ++i) std::memcpy(row + i * pixelBytes, &wide.at(i, j), pixelBytes);
    });
}

}  // namespace dailies::gl
