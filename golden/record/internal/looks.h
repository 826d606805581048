// Hashes of what a draw looks like, taken without drawing it.
#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <tuple>
#include <unordered_map>

#include "dailies/render/frame.h"

namespace dailies::golden {

struct Look {
    uint64_t place = 0, colour = 0, texture = 0;

    void add(const Look& other);
    uint64_t whole() const;
};

Look lookOf(const raster::Clear& clear);

/// Hashes the texels within a rectangle of a texture. What else an atlas holds, and where, then does not matter.
class TexelHashes {
public:
    uint64_t of(const raster::Texture& texture, const raster::PixelRect& region);

private:
    std::unordered_map<uint64_t, raster::Bitmap> _copies;
    size_t _copiedTexels = 0;
    std::unordered_map<uint64_t, uint64_t> _regions;
};

/// Sprites, text and other flat things are hashed where they land, to a sixteenth of a pixel, so it does not matter
/// which of their ancestors put them there. A mesh is hashed once a frame, and then with its matrices. Nothing of a
/// frame is kept, since that would change when a game's memory is freed.
class LookReader {
public:
    void beginFrame();
    /// Nothing if the draw can change no pixel, being off its target or wholly transparent.
    std::optional<Look> read(const raster::DrawList& target, const Submission& submission);

private:
    Look styleOf(const raster::Draw& draw);
    uint64_t hashOf(const raster::Draw& drawWithProgram);

    TexelHashes _texels;
    std::unordered_map<uint64_t, uint64_t> _programs;

    // These last for a frame.
    std::map<std::tuple<const raster::Geometry*, size_t, size_t, const raster::Texture*>, Look> _meshes;
    const raster::Draw* _styled = nullptr;
    Look _style;
    raster::Matrix _toClip{};
};

}  // namespace dailies::golden
