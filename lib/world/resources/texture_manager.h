// Textures by name, each loaded once.
#pragma once

#include <map>
#include <string>

#include "dailies/base/input_error.h"
#include "dailies/world/types.h"

namespace dailies::world {

/// One to a context. Alpha is straight, not premultiplied as on the Director path.
class TextureManager {
public:
    static TextureManager& getSingleton();

    /// Finds the file among the resource locations. Throws InputError.
    TexturePtr load(const std::string& name, const Location& askedAt = {});
    /// Gives a name to pixels made in code, in place of any texture that has it.
    TexturePtr loadImage(const std::string& name, raster::Bitmap pixels);
    /// Materials that use the texture keep it.
    void remove(const std::string& name) { _textures.erase(name); }

    /// What a texture unit without a texture reads.
    const TexturePtr& getWhite() const { return _white; }

private:
    std::map<std::string, TexturePtr> _textures;
    TexturePtr _white = raster::Texture::fromPixels({1, 1, {255, 255, 255, 255}});
};

}  // namespace dailies::world
