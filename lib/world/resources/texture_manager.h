// Textures by name, each loaded once.
#pragma once

#include <map>
#include <string>
#include <utility>
#include <vector>

#include "dailies/base/input_error.h"
#include "dailies/formats/ogre/material_data.h"
#include "dailies/world/types.h"

namespace dailies::world {

/// One to a context. Alpha is straight, not premultiplied as on the Director path.
class TextureManager {
public:
    static TextureManager& getSingleton();

    /// Finds the file among the resource locations, and keeps the mip levels and cube faces that it holds.
    /// Throws InputError.
    TexturePtr load(const std::string& name, const Location& askedAt = {}, const formats::TextureReading& reading = {});
    /// Gives a name to pixels made in code, in place of any texture that has it.
    TexturePtr loadImage(const std::string& name, raster::Bitmap pixels);
    /// Materials that use the texture keep it.
    void remove(const std::string& name) { _textures.erase(name); }

    /// What a texture unit without a texture reads.
    const TexturePtr& getWhite() const { return _white; }
    const TexturePtr& getBlack() const { return _black; }

private:
    using Version = std::pair<formats::TextureReading, TexturePtr>;

    std::map<std::string, std::vector<Version>> _textures;
    TexturePtr _white = raster::Texture::fromPixels({1, 1, {255, 255, 255, 255}});
    TexturePtr _black = raster::Texture::fromPixels({1, 1, {0, 0, 0, 255}});
};

}  // namespace dailies::world
