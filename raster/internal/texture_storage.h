// The inside of a Texture.
#pragma once

#include <atomic>
#include <functional>
#include <memory>
#include <mutex>
#include <vector>

#include "dailies/raster/draw_list.h"
#include "dailies/raster/internal/box.h"
#include "dailies/raster/internal/pages.h"
#include "dailies/raster/internal/surface.h"
#include "dailies/raster/internal/texels.h"

namespace dailies::raster {

/// Draws a list whose textures are all ready.
using DrawFunction = std::function<void(const DrawList&, const Surface&)>;

struct Texture::Storage {
public:
    explicit Storage(Bitmap pixels);
    explicit Storage(std::shared_ptr<const DrawList> list);
    ~Storage();

    int width() const { return _texels.width; }
    int height() const { return _texels.height; }
    bool isRenderTarget() const { return _isRenderTarget; }
    bool ready() const { return _ready.load(std::memory_order_acquire); }
    size_t pendingBytes() const { return ready() ? 0 : _pendingBytes; }

    /// Makes this ready, after all the textures that it is drawn from.
    void resolve(const DrawFunction& draw);

    // The rest is for a texture that is ready.

    const Texels& texels() const { return _texels; }
    /// Null if all depths are far and all stencil values zero.
    const DepthStencil* depthStencil() const { return _depthStencil.empty() ? nullptr : _depthStencil.data(); }
    void buildMipmaps();
    uint64_t hash();
    /// True only if every texel of `box`, which lies in level 0, has full alpha.
    bool isOpaque(const Box& box);

private:
    std::shared_ptr<const DrawList> pendingList();
    void absorbHistory();
    void fill(const DrawFunction& draw);
    Surface allocate();
    void countTranslucentCells();

    const bool _isRenderTarget;
    size_t _listBytes = 0, _pendingBytes = 0;

    std::mutex _mutex;  ///< Guards the sources, and the step to being ready.
    std::atomic<bool> _ready = false;
    Bitmap _sourcePixels;
    std::shared_ptr<const DrawList> _sourceList;

    Pages<Rgba8> _memory;
    Texels _texels;
    std::vector<DepthStencil> _depthStencil;

    std::once_flag _mipmapped, _hashed, _counted;
    uint64_t _hash = 0;
    std::vector<uint32_t> _translucentCells;  ///< A summed-area table.
};

/// Makes every texture of `list` ready, with mipmaps where they are sampled.
void prepareTextures(const DrawList& list, const DrawFunction& draw);

extern const Texels kWhiteTexel;

/// What a prepared unit samples: white if it has no texture.
inline const Texels& texelsOf(const TextureUnit& unit) {
    return unit.texture && unit.texture->storage().texels().data ? unit.texture->storage().texels() : kWhiteTexel;
}

}  // namespace dailies::raster
