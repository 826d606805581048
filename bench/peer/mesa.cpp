#include "peer/mesa.h"

#define GL_GLEXT_PROTOTYPES
#include <EGL/egl.h>
#include <EGL/eglext.h>
#include <GL/gl.h>
#include <GL/glext.h>
#include <fmt/format.h>

#include <Eigen/LU>
#include <algorithm>
#include <cstdlib>
#include <functional>
#include <map>
#include <span>
#include <stdexcept>

#include "dailies/gl/internal/enumerations.h"
#include "dailies/raster/internal/setup/plan.h"
#include "peer/programs.h"
#include "peer/shaders.h"

namespace dailies::bench {
namespace {

using gl::toGl;
using raster::Draw;

// OpenGL's names for the enumerators of raster, in their order.
constexpr GLenum kTopologies[] = {GL_TRIANGLES, GL_LINES, GL_POINTS, GL_TRIANGLES};
constexpr int kIndicesEach[] = {3, 2, 1, 6};

template <class Table, class Enum>
const auto& in(const Table& table, Enum value) {
    return table[static_cast<size_t>(value)];
}

void require(bool condition, std::string_view what) {
    if (!condition) throw std::runtime_error(fmt::format("Mesa could not {}", what));
}

void enable(GLenum capability, bool on) { on ? glEnable(capability) : glDisable(capability); }

raster::Float4 toFloats(raster::Rgba8 c) { return {c.r / 255.0f, c.g / 255.0f, c.b / 255.0f, c.a / 255.0f}; }

/// OpenGL takes an offset into a buffer as a pointer.
const void* atOffset(size_t bytes) {
    return reinterpret_cast<const void*>(bytes);  // NOLINT(performance-no-int-to-ptr)
}

void setScissor(const std::optional<raster::PixelRect>& scissor) {
    enable(GL_SCISSOR_TEST, scissor.has_value());
    if (scissor) glScissor(scissor->x, scissor->y, scissor->width, scissor->height);
}

void setRasterization(const raster::State& state, bool frontIsClockwise) {
    glViewport(state.viewport.x, state.viewport.y, state.viewport.width, state.viewport.height);
    setScissor(state.scissor);
    enable(GL_CULL_FACE, state.cull != raster::Cull::None);
    glFrontFace(frontIsClockwise ? GL_CW : GL_CCW);
    const bool cullsFront = (state.cull == raster::Cull::Clockwise) == frontIsClockwise;
    glCullFace(state.cull == raster::Cull::All ? GL_FRONT_AND_BACK : cullsFront ? GL_FRONT : GL_BACK);
    glPolygonMode(GL_FRONT_AND_BACK, toGl(state.polygonMode));
    glLineWidth(std::max(state.lineWidth, 1.0f));
    glPointSize(std::max(state.pointSize, 1.0f));
    enable(GL_POINT_SPRITE, state.pointSprites);
    glDepthRange(state.depth.atNearPlane, state.depth.atFarPlane);
    for (const GLenum kind : {GL_POLYGON_OFFSET_FILL, GL_POLYGON_OFFSET_LINE, GL_POLYGON_OFFSET_POINT})
        enable(kind, state.depth.biasSlope != 0 || state.depth.biasUnits != 0);
    glPolygonOffset(state.depth.biasSlope, state.depth.biasUnits);
}

void setStencil(GLenum face, const raster::Stencil& stencil) {
    glStencilFuncSeparate(face, toGl(stencil.test), stencil.reference, stencil.readMask);
    glStencilOpSeparate(face, toGl(stencil.onFail), toGl(stencil.onDepthFail), toGl(stencil.onPass));
    glStencilMaskSeparate(face, stencil.writeMask);
}

void setTests(const raster::State& state, const raster::DrawList& list, bool frontIsClockwise) {
    const raster::Stencil& stencil = state.stencil;
    enable(GL_ALPHA_TEST, state.alphaTest.test != raster::Compare::Always);
    glAlphaFunc(toGl(state.alphaTest.test), state.alphaTest.reference);
    const bool changesStencil =
        stencil.onPass != raster::StencilOp::Keep || stencil.onDepthFail != raster::StencilOp::Keep;
    enable(GL_STENCIL_TEST,
           list.hasStencil && (stencil.test != raster::Compare::Always || changesStencil || state.backStencil));
    setStencil(GL_FRONT_AND_BACK, stencil);
    if (state.backStencil)
        setStencil(frontIsClockwise == state.frontIsClockwise ? GL_BACK : GL_FRONT, *state.backStencil);
    enable(GL_DEPTH_TEST, list.hasDepth && (state.depth.test != raster::Compare::Always || state.depth.write));
    glDepthFunc(toGl(state.depth.test));
    glDepthMask(state.depth.write);
}

void setBlending(const raster::State& state) {
    const raster::Blend& blend = state.blend;
    enable(GL_BLEND, !blend.overwrites());
    glBlendFuncSeparate(toGl(blend.color.source), toGl(blend.color.dest), toGl(blend.alpha.source),
                        toGl(blend.alpha.dest));
    glBlendEquationSeparate(toGl(blend.color.equation), toGl(blend.alpha.equation));
    const auto [red, green, blue, alpha] = toFloats(blend.constant);
    glBlendColor(red, green, blue, alpha);
    glColorMask(state.colorMask.r, state.colorMask.g, state.colorMask.b, state.colorMask.a);
}

void clear(const raster::Clear& clear) {
    setScissor(clear.scissor);
    glColorMask(true, true, true, true);
    glDepthMask(true);
    glStencilMask(clear.stencilMask);
    const auto [red, green, blue, alpha] = toFloats(clear.color.value_or(raster::Rgba8{}));
    glClearColor(red, green, blue, alpha);
    glClearDepth(clear.depth.value_or(1));
    glClearStencil(clear.stencil.value_or(0));
    glClear((clear.color ? GL_COLOR_BUFFER_BIT : 0) | (clear.depth ? GL_DEPTH_BUFFER_BIT : 0) |
            (clear.stencil ? GL_STENCIL_BUFFER_BIT : 0));
}

void uploadTexture(const raster::Texture& texture, GLuint name) {
    const bool isCube = texture.faceCount() > 1, isDepth = texture.format() == raster::Texture::Format::Depth;
    const GLenum target = isCube ? GL_TEXTURE_CUBE_MAP : GL_TEXTURE_2D;
    glBindTexture(target, name);
    for (int face = 0; face < texture.faceCount(); ++face) {
        for (int level = 0; level < texture.levelCount(); ++level) {
            raster::Bitmap texels = texture.read(face, level);
            // OpenGL wants a depth in the high bits of its word.
            for (raster::Rgba8& texel : std::span(texels.data(), isDepth ? texels.pixelCount() : 0))
                texel = {texel.b, texel.r, texel.g, texel.b};
            glTexImage2D(isCube ? GL_TEXTURE_CUBE_MAP_POSITIVE_X + face : target, level,
                         isDepth ? GL_DEPTH_COMPONENT24 : GL_RGBA8, texels.width(), texels.height(), 0,
                         isDepth ? GL_DEPTH_COMPONENT : GL_RGBA, isDepth ? GL_UNSIGNED_INT : GL_UNSIGNED_BYTE,
                         texels.data());
        }
    }
    glTexParameteri(target, GL_TEXTURE_BASE_LEVEL, texture.levelCount() - 1);
    glGenerateMipmap(target);
    glTexParameteri(target, GL_TEXTURE_BASE_LEVEL, 0);
}

bool usesDepthOrStencil(const raster::Step& step) {
    const auto* draw = std::get_if<Draw>(&step);
    return draw && (draw->state.depth.test != raster::Compare::Always ||
                    draw->state.stencil.test != raster::Compare::Always || draw->state.backStencil);
}

}  // namespace

MesaContext::MesaContext() {
    setenv("LIBGL_ALWAYS_SOFTWARE", "1", 1);
    _display = eglGetPlatformDisplay(EGL_PLATFORM_SURFACELESS_MESA, nullptr, nullptr);
    require(eglInitialize(_display, nullptr, nullptr) && eglBindAPI(EGL_OPENGL_API),
            "start EGL; is libgl1-mesa-dri installed?");
    _context = eglCreateContext(_display, EGL_NO_CONFIG_KHR, EGL_NO_CONTEXT, nullptr);
    require(_context && eglMakeCurrent(_display, EGL_NO_SURFACE, EGL_NO_SURFACE, _context), "make a context");
    glDisable(GL_DITHER);
    glMinSampleShading(1);
}

MesaContext::~MesaContext() {
    eglMakeCurrent(_display, EGL_NO_SURFACE, EGL_NO_SURFACE, EGL_NO_CONTEXT);
    eglDestroyContext(_display, _context);
}

std::string MesaContext::description() const {
    const auto text = [](GLenum name) { return reinterpret_cast<const char*>(glGetString(name)); };
    return fmt::format("{}, OpenGL {}", text(GL_RENDERER), text(GL_VERSION));
}

class MesaReplay::Objects {
public:
    explicit Objects(const raster::DrawList& list) : _list(list) {
        const GLuint colors = make(glGenTextures, glDeleteTextures);
        glBindTexture(GL_TEXTURE_2D, colors);
        glTexStorage2D(GL_TEXTURE_2D, 1, GL_RGBA8, list.width, list.height);
        _framebuffer = _resolved = makeFramebuffer(colors);
        if (list.samples.size() > 1) {
            _framebuffer = make(glGenFramebuffers, glDeleteFramebuffers);
            glBindFramebuffer(GL_FRAMEBUFFER, _framebuffer);
            attachBuffer(GL_COLOR_ATTACHMENT0, GL_RGBA8);
        }
        // A frame that needs no depth or stencil is spared the buffer, which lets llvmpipe skip hidden work.
        if (std::ranges::any_of(list.steps, usesDepthOrStencil))
            attachBuffer(GL_DEPTH_STENCIL_ATTACHMENT, GL_DEPTH24_STENCIL8);
        require(glCheckFramebufferStatus(GL_FRAMEBUFFER) == GL_FRAMEBUFFER_COMPLETE, "make the target");
        if (list.initial) _initial = makeFramebuffer(textureFor(list.initial.get()));
        for (const raster::Step& step : list.steps) {
            const auto* draw = std::get_if<Draw>(&step);
            if (!draw || draw->primitiveCount == 0) continue;
            _calls.push_back(prepare(*draw));
            _calls.back().shadesEachSample = !raster::DrawPlan(*draw, list, raster::NativeSet::None).shadesAtCentres;
        }
    }

    ~Objects() {
        for (const auto& release : _releases) release();
    }

    void draw() const {
        glBindFramebuffer(GL_FRAMEBUFFER, _framebuffer);
        start();
        auto call = _calls.begin();
        for (const raster::Step& step : _list.steps) {
            if (const auto* clearing = std::get_if<raster::Clear>(&step)) {
                clear(*clearing);
            } else if (const Draw& draw = std::get<Draw>(step); draw.primitiveCount > 0) {
                issue(draw, *call++);
            }
        }
        if (_framebuffer != _resolved) copy(_framebuffer, _resolved);
        glFinish();
        require(glGetError() == GL_NO_ERROR, "draw the list");
    }

    raster::Bitmap read() const {
        raster::Bitmap picture(_list.width, _list.height);
        glBindFramebuffer(GL_FRAMEBUFFER, _resolved);
        glReadPixels(0, 0, _list.width, _list.height, GL_RGBA, GL_UNSIGNED_BYTE, picture.data());
        for (int low = 0, high = _list.height - 1; low < high; ++low, --high)
            std::swap_ranges(picture.row(low), picture.row(low) + _list.width, picture.row(high));
        return picture;
    }

private:
    struct Program {
        GLuint name;
        GLint modelView, projection, normalMatrix, values;
    };
    struct Call {
        Program program;
        GLuint vertexArray;
        std::vector<raster::Float4> values;
        std::vector<std::pair<GLuint, GLuint>> texturesAndSamplers;
        Eigen::Matrix3f normalMatrix = Eigen::Matrix3f::Identity();
        std::vector<GLint> uniformLocations;  ///< Of a compiled program.
        bool shadesEachSample = false;
    };

    GLuint make(void (*generate)(GLsizei, GLuint*), void (*release)(GLsizei, const GLuint*)) {
        GLuint name = 0;
        generate(1, &name);
        _releases.emplace_back([=] { release(1, &name); });
        return name;
    }

    template <class Key, class Value, class Make>
    static Value cached(std::map<Key, Value>& cache, const Key& key, const Make& make) {
        const auto found = cache.find(key);
        return found != cache.end() ? found->second : cache[key] = make();
    }

    GLuint makeFramebuffer(GLuint texture) {
        const GLuint framebuffer = make(glGenFramebuffers, glDeleteFramebuffers);
        glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
        glFramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, texture, 0);
        return framebuffer;
    }

    void attachBuffer(GLenum attachment, GLenum format) {
        const GLuint buffer = make(glGenRenderbuffers, glDeleteRenderbuffers);
        const auto samples = static_cast<GLsizei>(_list.samples.size() > 1 ? _list.samples.size() : 0);
        glBindRenderbuffer(GL_RENDERBUFFER, buffer);
        glRenderbufferStorageMultisample(GL_RENDERBUFFER, samples, format, _list.width, _list.height);
        glFramebufferRenderbuffer(GL_FRAMEBUFFER, attachment, GL_RENDERBUFFER, buffer);
    }

    GLuint textureFor(const raster::Texture* texture) {
        if (!texture) return textureFor(_white.get());
        return cached(_textures, texture, [&] {
            const GLuint name = make(glGenTextures, glDeleteTextures);
            uploadTexture(*texture, name);
            return name;
        });
    }

    GLuint samplerFor(const raster::Sampler* sampler, bool compares) {
        return cached(_samplers, sampler, [&] {
            const GLuint name = make(glGenSamplers, glDeleteSamplers);
            glSamplerParameteri(name, GL_TEXTURE_COMPARE_MODE, compares ? GL_COMPARE_REF_TO_TEXTURE : GL_NONE);
            glSamplerParameteri(name, GL_TEXTURE_COMPARE_FUNC, toGl(sampler->compare));
            glSamplerParameteri(name, GL_TEXTURE_MIN_FILTER, gl::minFilterOf(*sampler));
            glSamplerParameteri(name, GL_TEXTURE_MAG_FILTER, toGl(sampler->magnify));
            if (sampler->wrapU == raster::Wrap::AcrossFaces) {
                glSamplerParameteri(name, GL_TEXTURE_CUBE_MAP_SEAMLESS, GL_TRUE);
            } else {
                glSamplerParameteri(name, GL_TEXTURE_WRAP_S, toGl(sampler->wrapU));
                glSamplerParameteri(name, GL_TEXTURE_WRAP_T, toGl(sampler->wrapV));
            }
            glSamplerParameterfv(name, GL_TEXTURE_BORDER_COLOR, toFloats(sampler->border).data());
            return name;
        });
    }

    template <class Item>
    GLuint upload(GLenum target, const std::vector<Item>& items) {
        const GLuint buffer = make(glGenBuffers, glDeleteBuffers);
        glBindBuffer(target, buffer);
        glBufferData(target, items.size() * sizeof(Item), items.data(), GL_STATIC_DRAW);
        return buffer;
    }

    /// Leaves the attribute disabled if the geometry has no such array.
    void setAttribute(GLuint location, const raster::Geometry& geometry, const raster::AttributeSource& source) {
        using Kind = raster::AttributeSource::Kind;
        using raster::Vertex;
        const auto feed = [&](const auto& items, int size, GLenum type, size_t offset = 0) {
            if (items.empty()) return;
            glBindBuffer(GL_ARRAY_BUFFER,
                         cached<const void*>(_buffers, items.data(), [&] { return upload(GL_ARRAY_BUFFER, items); }));
            glEnableVertexAttribArray(location);
            glVertexAttribPointer(location, size, type, type != GL_FLOAT, sizeof(items[0]), atOffset(offset));
        };
        const size_t index = source.index;
        if (source.kind == Kind::Position) feed(geometry.vertices, 3, GL_FLOAT, offsetof(Vertex, position));
        if (source.kind == Kind::Color) feed(geometry.vertices, 4, GL_UNSIGNED_BYTE, offsetof(Vertex, color));
        if (source.kind == Kind::Normal) feed(geometry.normals, 3, GL_FLOAT);
        if (source.kind == Kind::Uv && index == 0) feed(geometry.vertices, 2, GL_FLOAT, offsetof(Vertex, uv));
        if (source.kind == Kind::Uv && index > 0 && index <= geometry.furtherUvs.size())
            feed(geometry.furtherUvs[index - 1], 2, GL_FLOAT);
        if (source.kind == Kind::Generic && index < geometry.attributes.size())
            feed(*geometry.attributes[index], 4, GL_FLOAT);
    }

    GLuint vertexArrayFor(const Draw& draw, const std::vector<raster::AttributeSource>& sources) {
        const raster::Geometry& geometry = *draw.geometry;
        const bool ofQuads = draw.topology == raster::Topology::Quads;
        std::string layout(1, ofQuads ? 'q' : 'i');
        for (const raster::AttributeSource& source : sources)
            layout += {static_cast<char>(source.kind), static_cast<char>(source.index)};
        return cached(_vertexArrays, std::pair(&geometry, layout), [&] {
            const GLuint array = make(glGenVertexArrays, glDeleteVertexArrays);
            glBindVertexArray(array);
            for (GLuint location = 0; location < sources.size(); ++location)
                setAttribute(location, geometry, sources[location]);
            std::vector<uint32_t> quadIndices;
            for (uint32_t first = 0; ofQuads && first < geometry.vertexCount(); first += 4)
                for (const uint32_t corner : {0, 1, 2, 3, 2, 1}) quadIndices.push_back(first + corner);
            upload(GL_ELEMENT_ARRAY_BUFFER, ofQuads ? quadIndices : geometry.indices);
            return array;
        });
    }

    Program makeProgram(const Shaders& shaders) {
        const GLuint name = linkOnMesa(shaders.vertex, shaders.fragment);
        _releases.emplace_back([=] { glDeleteProgram(name); });
        const auto place = [&](const std::string& uniform) { return glGetUniformLocation(name, uniform.c_str()); };
        glUseProgram(name);
        for (size_t unit = 0; unit < raster::kMaxTextureUnits; ++unit)
            glUniform1i(place(fmt::format("unit{}", unit)), static_cast<GLint>(unit));
        return {name, place("modelView"), place("projection"), place("normalMatrix"), place("values")};
    }

    Call prepareBuiltIn(const Draw& draw) {
        const Shaders shaders = shadersFor(draw);
        Call call{cached(_programs, shaders.vertex + shaders.fragment, [&] { return makeProgram(shaders); }),
                  vertexArrayFor(draw, shaders.attributes),
                  shaders.values,
                  {},
                  Eigen::Matrix4f(draw.modelView.data()).topLeftCorner<3, 3>().inverse().transpose()};
        for (const raster::TextureUnit& unit : materialOf(draw).units)
            call.texturesAndSamplers.emplace_back(textureFor(unit.texture.get()), samplerFor(&unit.sampler, false));
        return call;
    }

    Call prepare(const Draw& draw) {
        const raster::Material& material = materialOf(draw);
        if (!material.program) return prepareBuiltIn(draw);
        const Program program = cached(_programs, std::to_string(material.program->hash), [&] {
            const GLuint name = linkOnMesa(*material.program);
            _releases.emplace_back([=] { glDeleteProgram(name); });
            return Program{.name = name};
        });
        Call call{.program = program,
                  .vertexArray = vertexArrayFor(draw, material.attributes),
                  .uniformLocations = uniformLocationsOf(*material.program, program.name)};
        for (const raster::Variable& uniform : material.program->uniforms) {
            const bool compares = uniform.type >= raster::Variable::Type::Sampler2DShadow;
            for (uint32_t i = 0; uniform.isSampler() && i < uniform.count; ++i) {
                const raster::TextureUnit& unit = material.units[uniform.offset + i];
                call.texturesAndSamplers.emplace_back(textureFor(unit.texture.get()),
                                                      samplerFor(&unit.sampler, compares));
            }
        }
        return call;
    }

    void start() const {
        const auto* first = _list.steps.empty() ? nullptr : std::get_if<raster::Clear>(&_list.steps.front());
        if (first && first->color && first->depth && first->stencil && first->stencilMask == 0xff && !first->scissor)
            return;
        clear({raster::Rgba8{}, 1.0f, 0});
        if (_initial != 0) copy(_initial, _framebuffer);
    }

    void copy(GLuint from, GLuint to) const {
        setScissor(std::nullopt);
        glBlitNamedFramebuffer(from, to, 0, 0, _list.width, _list.height, 0, 0, _list.width, _list.height,
                               GL_COLOR_BUFFER_BIT, GL_NEAREST);
    }

    static void setBuiltInInputs(const Draw& draw, const Call& call) {
        glUniformMatrix4fv(call.program.modelView, 1, false, draw.modelView.data());
        glUniformMatrix4fv(call.program.projection, 1, false, draw.projection.data());
        glUniformMatrix3fv(call.program.normalMatrix, 1, false, call.normalMatrix.data());
        if (!call.values.empty())
            glUniform4fv(call.program.values, static_cast<GLsizei>(call.values.size()), call.values[0].data());
        glVertexAttrib3f(kNormalAttribute, 0, 0, 1);
    }

    void issue(const Draw& draw, const Call& call) const {
        const raster::Material& material = materialOf(draw);
        // The shaders that stand in for the built-in program take anticlockwise faces for the front.
        const bool frontIsClockwise = material.program && draw.state.frontIsClockwise;
        setRasterization(draw.state, frontIsClockwise);
        setTests(draw.state, _list, frontIsClockwise);
        setBlending(draw.state);
        enable(GL_PROGRAM_POINT_SIZE, material.program && material.program->pointSizeVarying);
        if (_framebuffer != _resolved) enable(GL_SAMPLE_SHADING, call.shadesEachSample);
        glUseProgram(call.program.name);
        material.program ? setProgramInputs(material, call.uniformLocations) : setBuiltInInputs(draw, call);
        for (GLuint unit = 0; unit < call.texturesAndSamplers.size(); ++unit) {
            glBindTextureUnit(unit, call.texturesAndSamplers[unit].first);
            glBindSampler(unit, call.texturesAndSamplers[unit].second);
        }
        glBindVertexArray(call.vertexArray);
        const bool ofQuads = draw.topology == raster::Topology::Quads;
        glDrawElementsBaseVertex(in(kTopologies, draw.topology), draw.primitiveCount * in(kIndicesEach, draw.topology),
                                 GL_UNSIGNED_INT, atOffset(ofQuads ? 0 : draw.first * sizeof(uint32_t)),
                                 ofQuads ? draw.first : 0);
    }

    const raster::DrawList& _list;
    GLuint _framebuffer = 0, _initial = 0;
    GLuint _resolved = 0;  ///< Has the finished pixels. It is `_framebuffer` unless there are several samples.
    std::vector<Call> _calls;
    std::shared_ptr<const raster::Texture> _white = raster::Texture::fromPixels({1, 1, {255, 255, 255, 255}});
    std::map<const raster::Texture*, GLuint> _textures;
    std::map<const raster::Sampler*, GLuint> _samplers;
    std::map<const void*, GLuint> _buffers;
    std::map<std::pair<const raster::Geometry*, std::string>, GLuint> _vertexArrays;
    std::map<std::string, Program> _programs;
    std::vector<std::function<void()>> _releases;
};

MesaReplay::MesaReplay(const raster::DrawList& list) : _objects(std::make_unique<Objects>(list)) {}

MesaReplay::~MesaReplay() = default;

void MesaReplay::draw() { _objects->draw(); }

raster::Bitmap MesaReplay::read() const { return _objects->read(); }

double shareApart(const raster::Bitmap& a, const raster::Bitmap& b) {
    const auto apart = [](int x, int y) { return std::abs(x - y) > 8; };
    size_t count = 0;
    for (size_t i = 0; i < a.pixelCount(); ++i) {
        const raster::Rgba8 x = a.data()[i], y = b.data()[i];
        count += apart(x.r, y.r) || apart(x.g, y.g) || apart(x.b, y.b) || apart(x.a, y.a);
    }
    return static_cast<double>(count) / static_cast<double>(std::max<size_t>(a.pixelCount(), 1));
}

}  // namespace dailies::bench
