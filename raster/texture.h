// Immutable textures, made from pixels or from a draw list that has not been drawn yet.
#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>

#include "dailies/raster/bitmap.h"

namespace dailies::raster {

struct DrawList;

enum class Filter : uint8_t { Nearest, Linear };
enum class MipFilter : uint8_t { None, Nearest, Linear };
enum class Wrap : uint8_t { Clamp, Repeat, Mirror, Border };

struct Sampler {
    Filter minify = Filter::Linear, magnify = Filter::Linear;
    MipFilter mip = MipFilter::None;
    Wrap wrapU = Wrap::Clamp, wrapV = Wrap::Clamp;
    Rgba8 border;
};

/// Safe to share between threads. Mipmaps are 2x2 averages, built when a sampler first needs them.
class Texture {
public:
    /// The bitmap's top row lies at v = 0.
    static std::shared_ptr<const Texture> fromPixels(Bitmap pixels);

    /// A render target: what `list` draws, with its bottom row at v = 0. Nothing is drawn until the
    /// texels are needed; after that the list is let go.
    static std::shared_ptr<const Texture> fromDrawList(std::shared_ptr<const DrawList> list);

    ~Texture();

    int width() const;
    int height() const;

    /// A copy of the texels, with the row at v = 0 first.
    Bitmap read() const;

    /// The same for equal texels on every machine. Computed once.
    uint64_t hash() const;

    /// Whether it was made from a draw list.
    bool isRenderTarget() const;

    /// Draws a pending render target now.
    void resolve() const;

    /// Roughly the memory that pending draw lists hold on to, those they depend on included.
    size_t pendingBytes() const;

    struct Storage;
    Storage& storage() const { return *_storage; }

    explicit Texture(std::unique_ptr<Storage> storage);

private:
    std::unique_ptr<Storage> _storage;
};

}  // namespace dailies::raster
