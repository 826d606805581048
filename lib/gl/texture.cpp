#include "dailies/gl/shared/texture.h"

#include <bit>
#include <utility>

#include "dailies/base/context.h"
#include "dailies/gl/internal/enumerations.h"
#include "dailies/render/texture/texture_2d.h"
#include "dailies/render/texture/texture_names.h"

namespace dailies::gl {

raster::TextureUnit incompleteUnit(int faceCount) {
    static const Texels kBlack = raster::Texture::fromPixels(raster::Bitmap(1, 1, {0, 0, 0, 255}));
    static const Texels kBlackCube = raster::Texture::assemble({6, {kBlack}});
    return {faceCount == 1 ? kBlack : kBlackCube};
}

namespace {

int sideAt(int side, int level) { return std::max(side >> level, 1); }

}  // namespace

std::shared_ptr<Image> Texture::image(int face, int level) const {
    return static_cast<size_t>(level) < _faces[face].size() ? _faces[face][level] : nullptr;
}

void Texture::setImage(int face, int level, std::shared_ptr<Image> image) {
    if (_faces[face].size() <= static_cast<size_t>(level)) _faces[face].resize(level + 1);
    _faces[face][level] = std::move(image);
}

bool Texture::hasBase() const {
    const auto first = image(0, 0);
    if (!first || first->isEmpty()) return false;
    for (int face = 1; face < faceCount(); ++face) {
        const auto other = image(face, 0);
        if (!other || other->width != first->width || other->format != first->format) return false;
    }
    return true;
}

int Texture::fullLevelCount() const {
    const Image& base = *_faces[0][0];
    return static_cast<int>(std::bit_width(static_cast<unsigned>(std::max(base.width, base.height))));
}

bool Texture::hasAllLevels() const {
    const Image& base = *_faces[0][0];
    const int levels = fullLevelCount();
    for (int face = 0; face < faceCount(); ++face) {
        if (std::ssize(_faces[face]) < levels) return false;
        for (int level = 1; level < levels; ++level) {
            const Image* own = _faces[face][level].get();
            if (own == nullptr || own->format != base.format || own->width != sideAt(base.width, level) ||
                own->height != sideAt(base.height, level))
                return false;
        }
    }
    return true;
}

/// Whether glGenerateMipmap made all the levels from the present level 0. If so, the rasterizer can make the same
/// levels itself, far more quickly.
bool Texture::levelsAreAverages() const {
    for (int face = 0; face < faceCount(); ++face)
        for (int level = 1; level < fullLevelCount(); ++level)
            if (_faces[face][level]->averaged() != _faces[face][0]->texels()) return false;
    return true;
}

void Texture::generateMipmaps() {
    for (int face = 0; face < faceCount(); ++face) {
        const auto base = image(face, 0);
        for (int level = 1; level < fullLevelCount(); ++level) {
            auto smaller =
                std::make_shared<Image>(sideAt(base->width, level), sideAt(base->height, level), base->format);
            smaller->average(image(face, level - 1)->texels(), base->texels());
            setImage(face, level, std::move(smaller));
        }
    }
}

const Texels& Texture::assembled(int levels) {
    if (levels == 1 && faceCount() == 1) return _faces[0][0]->texels();
    _parts.resize(faceCount());
    for (int face = 0; face < faceCount(); ++face) {
        if (std::ssize(_parts[face]) != levels) _assembled = nullptr;
        _parts[face].resize(levels);
        for (int level = 0; level < levels; ++level) {
            const Texels& texels = _faces[face][level]->texels();
            if (texels == _parts[face][level]) continue;
            _parts[face][level] = texels;
            _assembled = nullptr;
        }
    }
    if (!_assembled) _assembled = raster::Texture::assemble(_parts, _parts[0][0]->format());
    return _assembled;
}

raster::TextureUnit Texture::unit() {
    if (cocos2d::Texture2D* engine = engineTexture()) {
        const raster::TextureUnit& own = engine->material()->units.front();
        return own.texture->faceCount() == faceCount() ? own : incompleteUnit(faceCount());
    }
    const bool isMipmapped = sampler.mip != raster::MipFilter::None;
    if (isEngines || !hasBase() || (isMipmapped && !hasAllLevels())) return incompleteUnit(faceCount());
    return {assembled(isMipmapped && !levelsAreAverages() ? fullLevelCount() : 1), sampler};
}

cocos2d::Texture2D* Texture::engineTexture() const { return isEngines ? service<TextureNames>().find(name) : nullptr; }

void Texture::pullSampler() {
    if (const cocos2d::Texture2D* engine = engineTexture()) sampler = engine->sampler();
}

void Texture::pushSampler() const {
    if (cocos2d::Texture2D* engine = engineTexture())
        engine->setTexParameters(
            {minFilterOf(sampler), toGl(sampler.magnify), toGl(sampler.wrapU), toGl(sampler.wrapV)});
}

void Texture::pullImages() {
    cocos2d::Texture2D* engine = engineTexture();
    if (engine == nullptr || engine->texels() == _pulled) return;
    _pulled = engine->texels();
    _faces = {};
    if (!_pulled || _pulled->faceCount() != faceCount()) return;
    const GLenum format = formats::hasAlpha(engine->getPixelFormat()) ? GL_RGBA : GL_RGB;
    const bool isPlain = faceCount() == 1 && _pulled->levelCount() == 1;
    for (int face = 0; face < faceCount(); ++face) {
        for (int level = 0; level < _pulled->levelCount(); ++level) {
            auto own =
                std::make_shared<Image>(sideAt(_pulled->width(), level), sideAt(_pulled->height(), level), format);
            own->adopt(isPlain ? _pulled : raster::Texture::fromPixels(_pulled->read(face, level)));
            setImage(face, level, std::move(own));
        }
    }
}

void Texture::pushImages() {
    cocos2d::Texture2D* engine = engineTexture();
    if (engine == nullptr || !hasBase()) return;
    const bool isMipmapped = fullLevelCount() > 1 && hasAllLevels();
    if (isMipmapped && !engine->hasMipmaps()) engine->generateMipmap();
    engine->setTexels(assembled(isMipmapped && !levelsAreAverages() ? fullLevelCount() : 1));
    _pulled = engine->texels();
}

void Texture::resolve() const {
    for (const auto& levels : _faces)
        for (const auto& own : levels)
            if (own && !own->averaged()) own->resolve();
}

}  // namespace dailies::gl
