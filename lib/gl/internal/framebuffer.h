// Framebuffer objects, and what is attached to them.
#pragma once

#include <array>
#include <memory>

#include "dailies/gl/shared/texture.h"

namespace dailies::gl {

struct Renderbuffer : Object {
    GLenum format = GL_RGBA4;
    std::shared_ptr<Image> image;
};

/// One of the two objects, or neither.
struct Attachment {
    std::shared_ptr<Renderbuffer> renderbuffer;
    std::shared_ptr<Texture> texture;
    int face = 0, level = 0;

    const Object* object() const { return texture ? static_cast<const Object*>(texture.get()) : renderbuffer.get(); }
    /// Null if it has no storage.
    std::shared_ptr<Image> image() const;
};

struct Framebuffer : Object {
    enum Point : uint8_t { kColor, kDepth, kStencil };

    std::array<Attachment, 3> attachments;

    GLenum status() const;
    bool holds(const Texture& texture) const;
};

}  // namespace dailies::gl
