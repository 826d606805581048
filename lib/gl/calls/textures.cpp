// The calls that name, bind and set up textures.
#include "dailies/base/context.h"
#include "dailies/gl/internal/state.h"
#include "dailies/render/texture/texture_2d.h"
#include "dailies/render/texture/texture_names.h"

namespace dailies::gl {
namespace {

raster::Wrap wrapNamed(const State& gl, GLenum mode) {
    if (gl.isDesktop() && mode == GL_CLAMP) return raster::Wrap::Clamp;
    for (const auto wrap : {raster::Wrap::Clamp, raster::Wrap::Repeat, raster::Wrap::Mirror})
        if (mode == toGl(wrap)) return wrap;
    throw Error{GL_INVALID_ENUM, "the wrap mode is not supported"};
}

void setMinFilter(raster::Sampler& sampler, GLenum wanted) {
    for (const auto minify : {raster::Filter::Nearest, raster::Filter::Linear}) {
        for (const auto mip : {raster::MipFilter::None, raster::MipFilter::Nearest, raster::MipFilter::Linear}) {
            if (minFilterOf({.minify = minify, .mip = mip}) != wanted) continue;
            sampler.minify = minify;
            sampler.mip = mip;
            return;
        }
    }
    throw Error{GL_INVALID_ENUM, "there is no such filter"};
}

GLenum textureParameter(State& gl, GLenum target, GLenum name) {
    Texture& texture = boundTexture(gl, target);
    texture.pullSampler();
    switch (name) {
        case GL_TEXTURE_MIN_FILTER: return minFilterOf(texture.sampler);
        case GL_TEXTURE_MAG_FILTER: return toGl(texture.sampler.magnify);
        case GL_TEXTURE_WRAP_S: return toGl(texture.sampler.wrapU);
        case GL_TEXTURE_WRAP_T: return toGl(texture.sampler.wrapV);
        default: throw Error{GL_INVALID_ENUM, "the parameter is not supported"};
    }
}

void requireTextureTarget(GLenum target) {
    requireEnum(isOneOf(target, {GL_TEXTURE_2D, GL_TEXTURE_CUBE_MAP}), "the texture target is not supported");
}

}  // namespace

Texture& boundTexture(State& gl, GLenum target) {
    requireTextureTarget(target);
    return *gl.units[gl.activeUnit][target];
}

std::shared_ptr<Texture> findTexture(State& gl, GLuint name) {
    if (auto own = gl.shared->textures.find(name); own || gl.engine == nullptr) return own;
    cocos2d::Texture2D* engines = service<TextureNames>().find(name);
    if (engines == nullptr) return nullptr;
    auto standIn = std::make_shared<Texture>();
    standIn->name = name;
    standIn->isEngines = true;
    if (engines->texels()) standIn->target = engines->texels()->faceCount() == 1 ? GL_TEXTURE_2D : GL_TEXTURE_CUBE_MAP;
    return standIn;
}

void api::glGenTextures(GLsizei count, GLuint* textures) {
    run([&](State& gl) {
        if (gl.engine == nullptr) return gl.shared->textures.reserve(arrayOf(textures, count));
        for (GLuint& name : arrayOf(textures, count)) name = service<TextureNames>().add(nullptr);
    });
}

void api::glDeleteTextures(GLsizei count, const GLuint* textures) {
    run([&](State& gl) {
        for (const GLuint name : arrayOf(textures, count)) {
            if (name == 0) continue;
            if (const auto texture = findTexture(gl, name)) detachFromBoundFramebuffer(gl, *texture);
            gl.shared->textures.remove(name);
            for (State::TextureBindings& unit : gl.units)
                for (const GLenum target : {GL_TEXTURE_2D, GL_TEXTURE_CUBE_MAP})
                    if (unit[target]->name == name) unit[target] = gl.defaultTextures[target];
        }
    });
}

GLboolean api::glIsTexture(GLuint texture) {
    return run([&](State& gl) { return findTexture(gl, texture) != nullptr; });
}

void api::glActiveTexture(GLenum unit) {
    run([&](State& gl) {
        requireEnum(unit - GL_TEXTURE0 < kTextureUnits, "there is no such texture unit");
        gl.activeUnit = unit - GL_TEXTURE0;
    });
}

void api::glBindTexture(GLenum target, GLuint texture) {
    run([&](State& gl) {
        requireTextureTarget(target);
        std::shared_ptr<Texture>& binding = gl.units[gl.activeUnit][target];
        if (binding->isEngines && binding->name == texture) return;
        auto object = texture == 0 ? gl.defaultTextures[target] : findTexture(gl, texture);
        if (!object) object = gl.shared->textures.obtain(texture);
        requireState(object->target == 0 || object->target == target, "the texture is of the other kind");
        object->target = target;
        binding = std::move(object);
    });
}

void api::glTexParameteri(GLenum target, GLenum name, GLint value) {
    run([&](State& gl) {
        Texture& texture = boundTexture(gl, target);
        texture.pullSampler();
        raster::Sampler& sampler = texture.sampler;
        switch (name) {
            case GL_TEXTURE_MIN_FILTER: setMinFilter(sampler, value); break;
            case GL_TEXTURE_MAG_FILTER: sampler.magnify = fromGl<raster::Filter>(value); break;
            case GL_TEXTURE_WRAP_S: sampler.wrapU = wrapNamed(gl, value); break;
            case GL_TEXTURE_WRAP_T: sampler.wrapV = wrapNamed(gl, value); break;
            case GL_TEXTURE_COMPARE_FUNC:
                requireEnum(gl.isDesktop(), "the parameter is not supported");
                sampler.compare = fromGl<raster::Compare>(value);
                break;
            // These are accepted and ignored: no texture has a third axis, and a sampler's type decides on comparison.
            default:
                requireEnum(gl.isDesktop() && isOneOf(name, {GL_TEXTURE_WRAP_R, GL_TEXTURE_COMPARE_MODE}),
                            "the parameter is not supported");
        }
        texture.pushSampler();
    });
}

void api::glTexParameterf(GLenum target, GLenum name, GLfloat value) {
    glTexParameteri(target, name, nearestInteger(value));
}
void api::glTexParameterfv(GLenum target, GLenum name, const GLfloat* value) { glTexParameterf(target, name, *value); }
void api::glTexParameteriv(GLenum target, GLenum name, const GLint* value) { glTexParameteri(target, name, *value); }

void api::glGetTexParameterfv(GLenum target, GLenum name, GLfloat* value) {
    run([&](State& gl) { *value = static_cast<GLfloat>(textureParameter(gl, target, name)); });
}

void api::glGetTexParameteriv(GLenum target, GLenum name, GLint* value) {
    run([&](State& gl) { *value = static_cast<GLint>(textureParameter(gl, target, name)); });
}

}  // namespace dailies::gl
