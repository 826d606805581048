// The calls that give textures their texels.
#include <cstring>

#include "dailies/formats/image/pixel_format.h"
#include "dailies/gl/internal/state.h"

namespace dailies::gl {
namespace {

using formats::PixelFormat;

/// A pair of format and type that texels may come in.
struct Transfer {
    GLenum format, type;
    size_t bytes;
    PixelFormat colors;  ///< NONE for depths.
};

constexpr Transfer kTransfers[] = {
    {GL_RGBA, GL_UNSIGNED_BYTE, 4, PixelFormat::RGBA8888},
    {GL_RGBA, GL_UNSIGNED_SHORT_4_4_4_4, 2, PixelFormat::RGBA4444},
    {GL_RGBA, GL_UNSIGNED_SHORT_5_5_5_1, 2, PixelFormat::RGB5A1},
    {GL_RGB, GL_UNSIGNED_BYTE, 3, PixelFormat::RGB888},
    {GL_RGB, GL_UNSIGNED_SHORT_5_6_5, 2, PixelFormat::RGB565},
    {GL_LUMINANCE_ALPHA, GL_UNSIGNED_BYTE, 2, PixelFormat::AI88},
    {GL_LUMINANCE, GL_UNSIGNED_BYTE, 1, PixelFormat::I8},
    {GL_ALPHA, GL_UNSIGNED_BYTE, 1, PixelFormat::A8},
    {GL_DEPTH_COMPONENT, GL_UNSIGNED_SHORT, 2, PixelFormat::NONE},
    {GL_DEPTH_COMPONENT, GL_UNSIGNED_INT, 4, PixelFormat::NONE},
    {GL_DEPTH_STENCIL, GL_UNSIGNED_INT_24_8, 4, PixelFormat::NONE},
    {GL_BGRA, GL_UNSIGNED_BYTE, 4, PixelFormat::BGRA8888},
};

bool isTransferFormat(GLenum format) { return std::ranges::count(kTransfers, format, &Transfer::format) > 0; }
bool isDepthFormat(GLenum format) { return isOneOf(format, {GL_DEPTH_COMPONENT, GL_DEPTH_STENCIL}); }

const Transfer& transferOf(const State& gl, GLenum format, GLenum type) {
    requireEnum(isTransferFormat(format) && (format != GL_BGRA || gl.isDesktop()), "the format is not supported");
    requireEnum(std::ranges::count(kTransfers, type, &Transfer::type) > 0, "the type is not supported");
    const auto* found =
        std::ranges::find_if(kTransfers, [&](const Transfer& t) { return t.format == format && t.type == type; });
    requireState(found != std::end(kTransfers), "the type does not go with the format");
    return *found;
}

GLenum storedFormat(const State& gl, GLenum format) {
    // OpenGL 1.0 took the number of channels here, and desktop drivers still accept that.
    if (gl.isDesktop() && isOneOf(format, {3, 4})) return format == 3 ? GL_RGB : GL_RGBA;
    const GLenum stored = unsizedFormat(format);
    requireValue(isTransferFormat(stored) && stored != GL_BGRA, "the internal format is not supported");
    requireState(gl.isDesktop() || stored == format, "a texture's format has no size in OpenGL ES 2.0");
    return stored;
}

void requireFits(const State& gl, GLenum given, GLenum stored) {
    const bool converts = gl.isDesktop() && isDepthFormat(given) == isDepthFormat(stored);
    requireState(given == stored || converts, "the format is not the texture's");
}

raster::Rgba8 depthTexel(const uint8_t* packed, size_t bytes) {
    uint32_t bits = 0;
    std::memcpy(&bits, packed, bytes);
    if (bytes == 2) bits *= 0x10001;
    return {static_cast<uint8_t>(bits >> 8), static_cast<uint8_t>(bits >> 16), static_cast<uint8_t>(bits >> 24), 255};
}

void upload(State& gl, Image& image, const raster::PixelRect& area, const Transfer& transfer, const void* pixels) {
    if (pixels == nullptr || area.width == 0 || area.height == 0) return;
    if (area == raster::PixelRect{0, 0, image.width, image.height}) image.adopt(nullptr);
    if (!image.isEdited()) gl.newBytes += sizeof(raster::Rgba8) * image.width * image.height;
    raster::Bitmap& bitmap = image.edit();
    const size_t pitch = aligned(area.width * transfer.bytes, gl.fixed.unpackAlignment);
    for (int y = 0; y < area.height; ++y) {
        const uint8_t* packed = static_cast<const uint8_t*>(pixels) + y * pitch;
        const std::span row(bitmap.row(area.y + y) + area.x, area.width);
        if (transfer.colors == PixelFormat::NONE) {
            for (size_t x = 0; x < row.size(); ++x) row[x] = depthTexel(packed + x * transfer.bytes, transfer.bytes);
            continue;
        }
        formats::unpackPixels(transfer.colors, packed, row.size(), row.data());
        if (transfer.format != image.format)
            std::ranges::transform(row, row.begin(), [&](raster::Rgba8 p) { return image.stored(p); });
    }
}

/// One level of one face of the bound texture.
struct Slot {
    Texture& texture;
    int face, level;

    static Slot of(State& gl, GLenum target, GLint level) {
        const int face = faceOf(target);
        requireValue(level >= 0 && level < kLevelCount, "there is no such level");
        return {boundTexture(gl, target == GL_TEXTURE_2D ? target : GL_TEXTURE_CUBE_MAP), face, level};
    }

    std::shared_ptr<Image> newImage(GLsizei width, GLsizei height, GLint border, GLenum format) const {
        requireValue(std::min(width, height) >= 0 && std::max(width, height) <= kLargestSide >> level,
                     "the size is out of range");
        requireValue(texture.faceCount() == 1 || width == height, "the face of a cube map is not square");
        requireValue(border == 0, "the border is not 0");
        requireState(texture.faceCount() == 1 || !isDepthFormat(format), "a cube map cannot hold depths");
        return std::make_shared<Image>(width, height, format);
    }

    Image& imageAround(const raster::PixelRect& area) const {
        texture.pullImages();
        Image* image = texture.image(face, level).get();
        requireState(image != nullptr, "the level has not been specified");
        requireValue(std::min({area.x, area.y, area.width, area.height}) >= 0 && area.width <= image->width - area.x &&
                         area.height <= image->height - area.y,
                     "the rectangle lies outside the level");
        return *image;
    }
};

/// Lets `change` work on images that are up to date with the bound framebuffer and with the engine.
template <class Change>
void changeImages(State& gl, Texture& texture, Change change) {
    const auto apply = [&] {
        texture.pullImages();
        change();
        texture.pushImages();
    };
    const auto& framebuffer = gl.targets.framebuffer();
    framebuffer && framebuffer->holds(texture) ? gl.targets.interrupt(apply) : apply();
}

Texels sourceForCopy(State& gl, GLenum format) {
    gl.targets.requireComplete();
    requireState(!isDepthFormat(format), "depths cannot be copied");
    requireState(gl.isDesktop() || gl.targets.readsAlpha() || isOneOf(format, {GL_RGB, GL_LUMINANCE}),
                 "the framebuffer has no alpha");
    return gl.targets.contents();
}

void copyInto(Image& image, int toX, int toY, const Texels& source, const raster::PixelRect& from) {
    const raster::PixelRect inside = partInside(*source, from);
    if (inside.width > 0) image.copy(source, inside, toX + inside.x - from.x, toY + inside.y - from.y);
}

}  // namespace

int faceOf(GLenum target) {
    if (target == GL_TEXTURE_2D) return 0;
    requireEnum(target - GL_TEXTURE_CUBE_MAP_POSITIVE_X < 6, "the texture target is not supported");
    return static_cast<int>(target - GL_TEXTURE_CUBE_MAP_POSITIVE_X);
}

void api::glTexImage2D(GLenum target, GLint level, GLint internalFormat, GLsizei width, GLsizei height, GLint border,
                       GLenum format, GLenum type, const void* pixels) {
    run([&](State& gl) {
        const Slot slot = Slot::of(gl, target, level);
        const Transfer& transfer = transferOf(gl, format, type);
        const auto image = slot.newImage(width, height, border, storedFormat(gl, internalFormat));
        requireFits(gl, format, image->format);
        upload(gl, *image, {0, 0, width, height}, transfer, pixels);
        changeImages(gl, slot.texture, [&] { slot.texture.setImage(slot.face, level, image); });
    });
}

void api::glTexSubImage2D(GLenum target, GLint level, GLint x, GLint y, GLsizei width, GLsizei height, GLenum format,
                          GLenum type, const void* pixels) {
    run([&](State& gl) {
        const Slot slot = Slot::of(gl, target, level);
        const Transfer& transfer = transferOf(gl, format, type);
        const raster::PixelRect area{x, y, width, height};
        requireFits(gl, format, slot.imageAround(area).format);
        changeImages(gl, slot.texture, [&] { upload(gl, slot.imageAround(area), area, transfer, pixels); });
    });
}

void api::glCopyTexImage2D(GLenum target, GLint level, GLenum format, GLint x, GLint y, GLsizei width, GLsizei height,
                           GLint border) {
    run([&](State& gl) {
        const Slot slot = Slot::of(gl, target, level);
        const auto image = slot.newImage(width, height, border, storedFormat(gl, format));
        copyInto(*image, 0, 0, sourceForCopy(gl, image->format), {x, y, width, height});
        changeImages(gl, slot.texture, [&] { slot.texture.setImage(slot.face, level, image); });
    });
}

void api::glCopyTexSubImage2D(GLenum target, GLint level, GLint toX, GLint toY, GLint x, GLint y, GLsizei width,
                              GLsizei height) {
    run([&](State& gl) {
        const Slot slot = Slot::of(gl, target, level);
        const raster::PixelRect to{toX, toY, width, height};
        const Texels source = sourceForCopy(gl, slot.imageAround(to).format);
        changeImages(gl, slot.texture, [&] {
            copyInto(slot.imageAround(to), toX, toY, source, {x, y, width, height});
        });
    });
}

void api::glGenerateMipmap(GLenum target) {
    run([&](State& gl) {
        Texture& texture = boundTexture(gl, target);
        texture.pullImages();
        if (!texture.hasBase()) return requireState(target == GL_TEXTURE_2D, "the faces of the cube map are not alike");
        requireState(texture.image(0, 0)->isColor(), "depths cannot be averaged");
        changeImages(gl, texture, [&] { texture.generateMipmaps(); });
    });
}

void api::glCompressedTexImage2D(GLenum /*target*/, GLint /*level*/, GLenum /*format*/, GLsizei /*width*/,
                                 GLsizei /*height*/, GLint /*border*/, GLsizei /*size*/, const void* /*data*/) {
    run([](State&) { requireEnum(false, "no compressed format is supported"); });
}

void api::glCompressedTexSubImage2D(GLenum /*target*/, GLint /*level*/, GLint /*x*/, GLint /*y*/, GLsizei /*width*/,
                                    GLsizei /*height*/, GLenum /*format*/, GLsizei /*size*/, const void* /*data*/) {
    run([](State&) { requireEnum(false, "no compressed format is supported"); });
}

}  // namespace dailies::gl
