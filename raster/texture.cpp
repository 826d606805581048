#include "dailies/raster/texture.h"

#include <algorithm>
#include <utility>

#include "dailies/raster/internal/pipeline.h"
#include "dailies/raster/internal/texture_storage.h"

namespace dailies::raster {

std::shared_ptr<const Texture> Texture::fromPixels(Bitmap pixels) {
    return std::make_shared<Texture>(std::make_unique<Storage>(std::move(pixels)));
}

std::shared_ptr<const Texture> Texture::fromDrawList(std::shared_ptr<const DrawList> list) {
    return std::make_shared<Texture>(std::make_unique<Storage>(std::move(list)));
}

Texture::Texture(std::unique_ptr<Storage> storage) : _storage(std::move(storage)) {}

Texture::~Texture() = default;

int Texture::width() const { return _storage->width(); }

int Texture::height() const { return _storage->height(); }

bool Texture::isRenderTarget() const { return _storage->isRenderTarget(); }

size_t Texture::pendingBytes() const { return _storage->pendingBytes(); }

void Texture::resolve() const { _storage->resolve(drawOnce); }

Bitmap Texture::read() const {
    resolve();
    Bitmap copy(width(), height());
    for (int y = 0; y < height(); ++y) std::copy_n(_storage->texels().row(y), width(), copy.row(y));
    return copy;
}

uint64_t Texture::hash() const {
    resolve();
    return _storage->hash();
}

}  // namespace dailies::raster
