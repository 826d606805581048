// Immutable textures, made from pixels or from a draw list that has not been drawn yet.
#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <vector>

#include "dailies/raster/bitmap.h"
#include "dailies/raster/state.h"

namespace dailies::raster {

struct DrawList;

enum class Filter : uint8_t { Nearest, Linear };
enum class MipFilter : uint8_t { None, Nearest, Linear };
enum class Wrap : uint8_t {
    Clamp,
    Repeat,
    Mirror,
    Border,
    AcrossFaces,  ///< On both axes of a cube map: filters into the next face, as OpenGL's seamless mode does.
};

struct Sampler {
    Filter minify = Filter::Linear, magnify = Filter::Linear;
    MipFilter mip = MipFilter::None;
    Wrap wrapU = Wrap::Clamp, wrapV = Wrap::Clamp;
    Rgba8 border;
    Compare compare = Compare::LessEqual;  ///< A shadow sampler gives 1 where `reference compare depth`.
};

/// Safe to share between threads. Mipmaps that are not given are 2x2 averages, built when a sampler first needs them.
class Texture {
public:
    enum class Format : uint8_t {
        Color,
        Depth,  ///< 24 bits in red, green and blue, the lowest first. Only compiled programs can sample it.
    };
    /// The mip levels of one face from the largest on, each half the size of the last, rounded down but at least 1.
    using Levels = std::vector<std::shared_ptr<const Texture>>;

    /// The bitmap's top row lies at v = 0.
    static std::shared_ptr<const Texture> fromPixels(Bitmap pixels);

    /// A render target: what `list` draws, with its bottom row at v = 0. Nothing is drawn until the
    /// texels are needed; after that the list is let go.
    static std::shared_ptr<const Texture> fromDrawList(std::shared_ptr<const DrawList> list);

    /// Puts the largest levels of other textures together, when its texels are first needed. There is one face, or
    /// there are the six of a cube map in the order +x, -x, +y, -y, +z, -z, each with as many levels as the first.
    /// Throws std::invalid_argument if the sizes or counts do not fit.
    static std::shared_ptr<const Texture> assemble(std::vector<Levels> faces, Format format = Format::Color);

    /// The depth buffer that a render target is left with. A program samples it as (depth, depth, depth, 1).
    static std::shared_ptr<const Texture> depthOf(std::shared_ptr<const Texture> target);

    ~Texture();

    int width() const;
    int height() const;

    Format format() const;
    int faceCount() const;
    /// How many mip levels it was given.
    int levelCount() const;

    /// A copy of the texels of a level that it was given, with the row at v = 0 first.
    Bitmap read(int face = 0, int level = 0) const;

    /// The same for equal texels on every machine. Computed once.
    uint64_t hash() const;

    /// Whether it was made from a draw list, or from a texture that was.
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
