// The inside of a Texture.
#pragma once

#include <atomic>
#include <functional>
#include <memory>
#include <mutex>
#include <optional>
#include <span>
#include <vector>

#include "dailies/platform/shared/pages.h"
#include "dailies/raster/draw_list.h"
#include "dailies/raster/internal/alpha_map.h"
#include "dailies/raster/internal/target_memory.h"
#include "dailies/raster/internal/texels.h"

namespace dailies::raster {

/// Draws a list whose textures are all ready.
using DrawFunction = std::function<void(const DrawList&, const TargetMemory&)>;

struct MipLevel {
    Rgba8* data;
    int width, height;
    ptrdiff_t pitch;

    Rgba8* row(int y) const { return data + y * pitch; }
};

struct Texture::Storage {
public:
    explicit Storage(Bitmap pixels);
    explicit Storage(std::shared_ptr<const DrawList> list);
    Storage(std::vector<Levels> faces, Format format);
    /// For the depths of a render target.
    explicit Storage(std::shared_ptr<const Texture> target);
    ~Storage();

    int width() const { return _texels.width; }
    int height() const { return _texels.height; }
    bool isRenderTarget() const { return _isRenderTarget; }
    Format format() const { return _format; }
    int faceCount() const { return _texels.faceCount; }
    int levelCount() const { return _levelCount; }
    bool ready() const { return _ready.load(std::memory_order_acquire); }
    size_t pendingBytes() const { return ready() ? 0 : _pendingBytes; }

    /// Makes this ready, after all the textures that it is drawn from.
    void resolve(const DrawFunction& draw);

    /// The list of a pending render target that builds on no other, at the first call. Otherwise null.
    std::shared_ptr<const DrawList> takeFirstLook();

    // The rest is for a texture that is ready.

    const Texels& texels() const { return _texels; }
    /// Null if all depths are far and all stencil values zero.
    const DepthStencil* depthStencil() const { return _depthStencil.get(); }
    /// Of a level that was given, or any once the mipmaps are built.
    MipLevel level(int face, int index) const;
    void buildMipmaps();
    /// For level 0 of the first face, at the same offsets as its texels. Made at the first call.
    const AlphaPair* alphaPairs();
    uint64_t hash();
    /// Made at the first call. Null for a render target, which would need a new one in every frame.
    const AlphaMap* alphaMap();

private:
    std::shared_ptr<const DrawList> pendingList();
    std::vector<std::shared_ptr<const Texture>> pendingSources();
    void addPendingBytes(std::span<const std::shared_ptr<const Texture>> sources);
    void copyParts();
    void copyDepths(const Storage& target);
    void absorbHistory();
    void fill(const DrawFunction& draw);
    TargetMemory allocate();

    bool _isRenderTarget;
    Format _format = Format::Color;
    int _levelCount = 1;
    size_t _listBytes = 0, _pendingBytes = 0;

    std::mutex _mutex;  ///< Guards the sources, and the step to being ready.
    std::atomic<bool> _ready = false;
    bool _wasLookedAt = false;
    Bitmap _sourcePixels;
    std::shared_ptr<const DrawList> _sourceList;
    std::vector<std::shared_ptr<const Texture>> _sourceParts;  ///< Level by level within each face.
    std::shared_ptr<const Texture> _sourceOfDepths;

    Pages<Rgba8> _memory;
    Texels _texels;
    Pages<DepthStencil> _depthStencil;

    std::once_flag _mipmapped, _hashed, _mapped, _paired;
    Pages<AlphaPair> _alphaPairs;
    uint64_t _hash = 0;
    std::optional<AlphaMap> _alphaMap;
};

/// Makes every texture of `list` ready, with mipmaps where they are sampled.
void prepareTextures(const DrawList& list, const DrawFunction& draw);

/// What a prepared list starts with. Null if all depths are far and all stencil values zero.
inline const DepthStencil* initialDepthStencilOf(const DrawList& list) {
    const std::shared_ptr<const Texture>& source = list.initialDepthStencil ? list.initialDepthStencil : list.initial;
    return source ? source->storage().depthStencil() : nullptr;
}

extern const Texels kWhiteTexel;

/// What a prepared unit samples: white if it has no texture.
inline const Texels& texelsOf(const TextureUnit& unit) {
    return unit.texture && unit.texture->storage().texels().data ? unit.texture->storage().texels() : kWhiteTexel;
}

}  // namespace dailies::raster
