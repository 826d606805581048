// The storage of a renderbuffer, or of one level of one face of a texture.
#pragma once

#include <memory>
#include <optional>

#include "dailies/gl/shared/error.h"
#include "dailies/raster/draw_list.h"

namespace dailies::gl {

using Texels = std::shared_ptr<const raster::Texture>;

/// The number of mip levels of the largest texture.
inline constexpr int kLevelCount = 14;

/// Colours always have eight bits to a channel, and depths 24. Row 0 lies at v = 0, and at the bottom of a framebuffer.
class Image {
public:
    /// `format` is one that glTexImage2D takes, or GL_STENCIL_INDEX8. It starts as zeros, and takes no memory yet.
    Image(int width, int height, GLenum format) : width(width), height(height), format(format) {}

    const int width, height;
    const GLenum format;
    /// Whether depth or stencil may have been changed by anything but a clear to its default, 1 or 0.
    bool depthWritten = false, stencilWritten = false;

    bool isEmpty() const { return width == 0 || height == 0; }
    bool hasDepth() const { return format == GL_DEPTH_COMPONENT || format == GL_DEPTH_STENCIL; }
    bool hasStencil() const { return format == GL_STENCIL_INDEX8 || format == GL_DEPTH_STENCIL; }
    bool hasAlpha() const { return isOneOf(format, {GL_RGBA, GL_LUMINANCE_ALPHA, GL_ALPHA}); }
    bool isColor() const { return !hasDepth() && !hasStencil(); }
    bool isBlank() const { return !_texels && !_edited && !_target; }
    bool isEdited() const { return _edited.has_value(); }
    /// What sampling gives once `color` is stored in this format.
    raster::Rgba8 stored(raster::Rgba8 color) const;

    /// The texels to sample. The pointer changes only when the texels do.
    const Texels& texels();
    /// The render target that holds its depth and stencil; null unless it was last changed by drawing.
    const Texels& target() const { return _target; }
    /// The texels that glGenerateMipmap made it from; null if it has changed since.
    const Texels& averaged() const { return _averaged; }

    /// The texels, for changing. All edits between two uses share one copy.
    raster::Bitmap& edit();
    /// Takes its contents from `result`: the colours for a colour image, and otherwise the depth and stencil.
    void adopt(Texels result);
    /// Becomes the next mip level after `larger`. `base` is the level 0 that both come from.
    void average(const Texels& larger, const Texels& base);
    /// Copies the rectangle `from`, which lies inside `source`, to (`x`, `y`). The copy is deferred, unless this is a
    /// luminance image.
    void copy(const Texels& source, const raster::PixelRect& from, int x, int y);
    /// Rasterizes the image's pending draws, which releases all that they held.
    void resolve() const;

private:
    Texels _texels, _target, _averaged;
    std::optional<raster::Bitmap> _edited;  // Replaces the texels between an edit and the next use.
};

/// GL_RGB for GL_RGB565, and so on. Any other is returned as it is.
GLenum unsizedFormat(GLenum format);

/// The bytes from one row to the next, as glPixelStorei has it.
inline size_t aligned(size_t rowBytes, size_t alignment) { return (rowBytes + alignment - 1) / alignment * alignment; }

/// The part of `area` that lies inside `texels`, whatever its numbers. All zero if there is none.
raster::PixelRect partInside(const raster::Texture& texels, const raster::PixelRect& area);

/// A quad over all of `viewport`, with texture coordinates from 0 to 1.
raster::Draw coveringDraw(const raster::PixelRect& viewport, raster::Material material);

}  // namespace dailies::gl
