#include "dailies/raster/internal/texture_storage.h"

#include <xxhash.h>

#include <array>
#include <cstring>
#include <stdexcept>
#include <utility>

#include "dailies/raster/internal/lanes/scalar.h"

namespace dailies::raster {
namespace {

constexpr int kCacheLine = 64;
constexpr size_t kMostJoinedBytes = size_t{4} << 20;  ///< Of lists; it bounds the memory that their set-up takes.

/// Calls `visit(unit)` for the units of `list` that have a texture, leaving out plain repeats.
template <class Visit>
void forEachUnit(const DrawList& list, Visit visit) {
    const Material* previous = nullptr;
    for (const Step& step : list.steps) {
        const Draw* draw = std::get_if<Draw>(&step);
        if (!draw || !draw->material || draw->material.get() == previous) continue;
        previous = draw->material.get();
        for (const TextureUnit& unit : previous->units)
            if (unit.texture) visit(unit);
    }
}

std::vector<std::shared_ptr<const Texture>> texturesOf(const DrawList& list) {
    std::vector<std::shared_ptr<const Texture>> textures;
    for (const auto* start : {&list.initial, &list.initialDepthStencil})
        if (*start) textures.push_back(*start);
    forEachUnit(list, [&](const TextureUnit& unit) {
        if (!unit.texture->storage().ready()) textures.push_back(unit.texture);
    });
    return textures;
}

size_t bytesOf(const DrawList& list) {
    size_t bytes = sizeof(DrawList) + list.steps.size() * sizeof(Step);
    const Geometry* previous = nullptr;
    for (const Step& step : list.steps) {
        const Draw* draw = std::get_if<Draw>(&step);
        if (draw && draw->material) bytes += draw->material->uniforms.size() * sizeof(uint32_t);
        if (!draw || !draw->geometry || draw->geometry.get() == previous) continue;
        previous = draw->geometry.get();
        bytes += previous->vertices.size() * sizeof(Vertex) + previous->indices.size() * sizeof(uint32_t);
        // An array that other geometries share is held by its owner, not by this list.
        for (const AttributeArray& array : previous->attributes)
            if (array.use_count() == 1) bytes += array->size() * sizeof(Float4);
    }
    return bytes;
}

/// Whether a list that starts from this one's result could tell its depth and stencil from fresh ones.
bool leavesDepthStencil(const DrawList& list) {
    if (initialDepthStencilOf(list)) return true;
    return std::ranges::any_of(list.steps, [&](const Step& step) {
        if (const Clear* clear = std::get_if<Clear>(&step))
            return (list.hasDepth && clear->depth.value_or(1) != 1) ||
                   (list.hasStencil && clear->stencil.value_or(0) != 0);
        const State& state = std::get<Draw>(step).state;
        const Tests tests = planTests(state, list);
        return tests.depthWrite || tests.usesStencil || (state.backStencil && list.hasStencil);
    });
}

/// Dropping a list may drop a texture that holds another list, and so on for thousands of frames.
/// The outermost call drops them one after the other.
void dropWithoutRecursion(std::shared_ptr<const DrawList> list) {
    thread_local std::vector<std::shared_ptr<const DrawList>>* waiting = nullptr;
    if (waiting) return waiting->push_back(std::move(list));
    std::vector<std::shared_ptr<const DrawList>> lists;
    waiting = &lists;
    list.reset();
    while (!lists.empty()) {
        list = std::move(lists.back());
        lists.pop_back();
        list.reset();
    }
    waiting = nullptr;
}

void repeatFirstColumnAndRow(const MipLevel& level) {
    for (int y = 0; y < level.height; ++y) level.row(y)[level.width] = level.row(y)[0];
    std::copy_n(level.row(0), level.width + 1, level.row(level.height));
}

/// 2x2 averages. The compiler makes vectors of this loop over bytes.
void halveRows(const uint8_t* __restrict lower, const uint8_t* __restrict upper, uint8_t* __restrict out, int width) {
    constexpr int kChannels = sizeof(Rgba8);
    for (int x = 0; x < width; ++x, lower += 2 * kChannels, upper += 2 * kChannels, out += kChannels)
        for (int i = 0; i < kChannels; ++i)
            out[i] = (lower[i] + lower[i + kChannels] + upper[i] + upper[i + kChannels] + 2) >> 2;
}

void halve(const MipLevel& from, const MipLevel& to) {
    const auto bytesOf = [](const MipLevel& level, int y) { return reinterpret_cast<uint8_t*>(level.row(y)); };
    for (int y = 0; y < to.height; ++y)
        halveRows(bytesOf(from, 2 * y), bytesOf(from, 2 * y + 1), bytesOf(to, y), to.width);
}

/// For odd sides: samples `from` bilinearly at the centres of the texels of `to`.
void shrink(const MipLevel& from, const MipLevel& to) {
    const auto centre = [](int index, int fromSize, int toSize) {
        return static_cast<int>((int64_t{2} * index + 1) * fromSize * 128 / toSize) - 128;
    };
    const Texels source{from.data, from.width, from.height, static_cast<int>(from.pitch)};
    for (int y = 0; y < to.height; ++y) {
        const int v = centre(y, from.height, to.height);
        for (int x = 0; x < to.width; ++x) {
            const int u = centre(x, from.width, to.width);
            to.row(y)[x] = scalar::fetchBilinear(source, (v >> 8) * source.pitch + (u >> 8), u & 255, v & 255);
        }
    }
}

void roundChannels(const MipLevel& level, ColorBits bits) {
    const auto rounded = [&](uint8_t value, size_t channel) {
        const int most = (1 << bits[channel]) - 1;
        return static_cast<uint8_t>(((value * most + 127) / 255 * 255 + most / 2) / most);
    };
    for (int y = 0; y < level.height; ++y) {
        for (Rgba8& p : std::span(level.row(y), level.width))
            p = {rounded(p.r, 0), rounded(p.g, 1), rounded(p.b, 2), rounded(p.a, 3)};
    }
}

}  // namespace

Texture::Storage::Storage(Bitmap pixels) : _isRenderTarget(false), _sourcePixels(std::move(pixels)) {
    _texels = {.width = _sourcePixels.width(), .height = _sourcePixels.height()};
    requireSize(width(), height());
}

Texture::Storage::Storage(std::shared_ptr<const DrawList> list) : _isRenderTarget(true), _sourceList(std::move(list)) {
    _texels = {.width = _sourceList->width, .height = _sourceList->height};
    requireSize(width(), height());

    _listBytes = bytesOf(*_sourceList);
    addPendingBytes(texturesOf(*_sourceList));
}

Texture::Storage::Storage(std::vector<Levels> faces, Format format) : _isRenderTarget(false), _format(format) {
    constexpr int kMaxCubeSide = 8192;
    const auto require = [](bool condition) {
        if (!condition) throw std::invalid_argument("the faces and mip levels of a texture do not fit together");
    };
    require((faces.size() == 1 || faces.size() == 6) && !faces[0].empty() && faces[0][0]);
    _texels = {
        .width = faces[0][0]->width(), .height = faces[0][0]->height(), .faceCount = static_cast<int>(faces.size())};
    _levelCount = static_cast<int>(faces[0].size());
    require(_levelCount <= _texels.lastLevel() + 1 &&
            (faces.size() == 1 || (width() == height() && width() <= kMaxCubeSide)));
    for (Levels& levels : faces) {
        require(std::ssize(levels) == _levelCount);
        for (int index = 0; index < _levelCount; ++index) {
            const Texture* part = levels[index].get();
            require(part && part->width() == std::max(width() >> index, 1) &&
                    part->height() == std::max(height() >> index, 1));
            _isRenderTarget |= part->isRenderTarget();
            _sourceParts.push_back(std::move(levels[index]));
        }
    }
    addPendingBytes(_sourceParts);
}

Texture::Storage::Storage(std::shared_ptr<const Texture> target)
    : _isRenderTarget(true), _format(Format::Depth), _sourceOfDepths(std::move(target)) {
    _texels = {.width = _sourceOfDepths->width(), .height = _sourceOfDepths->height()};
    addPendingBytes({&_sourceOfDepths, 1});
}

void Texture::Storage::addPendingBytes(std::span<const std::shared_ptr<const Texture>> sources) {
    // Targets that draw each other share their history, so only the longest one is counted.
    size_t longestHistory = 0;
    _pendingBytes = _listBytes;
    for (const std::shared_ptr<const Texture>& texture : sources) {
        const Storage& source = texture->storage();
        if (source.ready()) continue;
        _pendingBytes += source._listBytes;
        longestHistory = std::max(longestHistory, source._pendingBytes - source._listBytes);
    }
    _pendingBytes += longestHistory;
}

Texture::Storage::~Storage() {
    if (_sourceList) dropWithoutRecursion(std::move(_sourceList));
}

std::shared_ptr<const DrawList> Texture::Storage::pendingList() {
    const std::lock_guard lock(_mutex);
    return _sourceList;
}

std::shared_ptr<const DrawList> Texture::Storage::takeFirstLook() {
    const std::lock_guard lock(_mutex);
    const bool standsAlone = _sourceList && !_sourceList->initial && !_sourceList->initialDepthStencil;
    return standsAlone && !std::exchange(_wasLookedAt, true) ? _sourceList : nullptr;
}

std::vector<std::shared_ptr<const Texture>> Texture::Storage::pendingSources() {
    const std::lock_guard lock(_mutex);
    std::vector<std::shared_ptr<const Texture>> sources = _sourceList ? texturesOf(*_sourceList) : _sourceParts;
    if (_sourceOfDepths) sources.push_back(_sourceOfDepths);
    std::erase_if(sources, [](const std::shared_ptr<const Texture>& source) { return source->storage().ready(); });
    return sources;
}

/// A target that is drawn on in every frame is a long chain of lists, each starting from the one before. Where
/// nothing else needs the links, their steps are drawn in one go, and no link needs pixels of its own.
void Texture::Storage::absorbHistory() {
    const std::lock_guard lock(_mutex);
    if (!_sourceList) return;
    const auto canJoin = [&](const DrawList& earlier) {
        // Joining lists that sample other pending targets would need all of those in memory at once.
        bool samplesPending = false;
        forEachUnit(earlier, [&](const TextureUnit& unit) { samplesPending |= unit.texture->pendingBytes() > 0; });
        return !samplesPending && earlier.width == width() && earlier.height == height() &&
               earlier.hasDepth == _sourceList->hasDepth && earlier.hasStencil == _sourceList->hasStencil &&
               earlier.colorBits == kWholeBytes && _sourceList->colorBits == kWholeBytes;
    };
    std::vector<std::shared_ptr<const DrawList>> chain{_sourceList};
    for (size_t bytes = 0;
         bytes < kMostJoinedBytes && chain.back()->initial.use_count() == 1 && !chain.back()->initialDepthStencil;) {
        Storage& link = chain.back()->initial->storage();
        auto earlier = link.pendingList();
        if (!earlier || !canJoin(*earlier)) break;
        bytes += link._listBytes;
        chain.push_back(std::move(earlier));
    }
    if (chain.size() == 1) return;
    auto joined = std::make_shared<DrawList>(*chain.back());
    for (auto later = chain.rbegin() + 1; later != chain.rend(); ++later)
        joined->steps.insert(joined->steps.end(), (*later)->steps.begin(), (*later)->steps.end());
    _sourceList = std::move(joined);
}

void Texture::Storage::resolve(const DrawFunction& draw) {
    std::vector<std::shared_ptr<const Texture>> waiting;
    while (!ready()) {
        Storage& next = waiting.empty() ? *this : waiting.back()->storage();
        next.absorbHistory();
        if (const auto sources = next.pendingSources(); !sources.empty()) {
            waiting.insert(waiting.end(), sources.begin(), sources.end());
            continue;
        }
        next.fill(draw);
        if (!waiting.empty()) waiting.pop_back();
    }
}

void Texture::Storage::fill(const DrawFunction& draw) {
    const std::lock_guard lock(_mutex);
    if (ready()) return;
    if (width() > 0 && height() > 0) {
        if (_sourceList) prepareTextures(*_sourceList, draw);
        const TargetMemory surface = allocate();
        if (_sourceList) {
            draw(*_sourceList, surface);
            if (_sourceList->colorBits != kWholeBytes) roundChannels(level(0, 0), _sourceList->colorBits);
        } else if (_sourceOfDepths) {
            copyDepths(_sourceOfDepths->storage());
        } else if (!_sourceParts.empty()) {
            copyParts();
        } else {
            for (int y = 0; y < height(); ++y) std::copy_n(_sourcePixels.row(y), width(), surface.row(y));
        }
        for (int face = 0; face < faceCount(); ++face)
            for (int index = 0; index < _levelCount; ++index) repeatFirstColumnAndRow(level(face, index));
    }
    _sourcePixels = {};
    _sourceList.reset();
    _sourceParts.clear();
    _sourceOfDepths.reset();
    _ready.store(true, std::memory_order_release);
}

void Texture::Storage::copyParts() {
    for (int part = 0; part < std::ssize(_sourceParts); ++part) {
        const MipLevel to = level(part / _levelCount, part % _levelCount);
        for (int y = 0; y < to.height; ++y)
            std::copy_n(_sourceParts[part]->storage().texels().row(y), to.width, to.row(y));
    }
}

void Texture::Storage::copyDepths(const Storage& target) {
    const MipLevel to = level(0, 0);
    const DepthStencil* from = target.depthStencil();
    for (int y = 0; y < height(); ++y) {
        for (int x = 0; x < width(); ++x) {
            const uint32_t depth =
                from ? from[static_cast<size_t>(y) * depthStencilPitch(width()) + x].depth : kFarDepth;
            to.row(y)[x] = std::bit_cast<Rgba8>(depth | 0xff000000u);
        }
    }
}

MipLevel Texture::Storage::level(int face, int index) const {
    const int origin = index == 0 ? 0 : _texels.mipOrigin() + 2 * (index - (width() >> index));
    return {_memory.get() + face * _texels.faceSize() + origin, std::max(width() >> index, 1),
            std::max(height() >> index, 1), _texels.pitch};
}

TargetMemory Texture::Storage::allocate() {
    // With an odd number of cache lines to a row, a column of texels spreads over the whole cache.
    constexpr int kTexelsPerLine = kCacheLine / sizeof(Rgba8);
    _texels.pitch = ((width() + Texels::kRowPadding + kTexelsPerLine - 1) / kTexelsPerLine | 1) * kTexelsPerLine;

    // The rows for mipmaps cost only addresses until they are written.
    const size_t faceBytes = _texels.faceSize() * sizeof(Rgba8),
                 mainBytes = (height() + 1) * _texels.pitch * sizeof(Rgba8);
    _memory = allocatePages<Rgba8>(faceCount() * faceBytes, faceCount() * mainBytes);
    _texels.data = _memory.get();

    if (_sourceList && leavesDepthStencil(*_sourceList)) {
        const size_t bytes = sizeof(DepthStencil) * depthStencilPitch(width()) * depthStencilPitch(height());
        _depthStencil = allocatePages<DepthStencil>(bytes, bytes);
    }
    return {_memory.get(), _texels.pitch, _depthStencil.get()};
}

void Texture::Storage::buildMipmaps() {
    if (!_texels.data) return;
    std::call_once(_mipmapped, [&] {
        for (int face = 0; face < faceCount(); ++face) {
            for (int index = _levelCount; index <= _texels.lastLevel(); ++index) {
                const MipLevel larger = level(face, index - 1), smaller = level(face, index);
                (larger.width | larger.height) % 2 == 0 ? halve(larger, smaller) : shrink(larger, smaller);
                repeatFirstColumnAndRow(smaller);
            }
        }
    });
}

const AlphaPair* Texture::Storage::alphaPairs() {
    std::call_once(_paired, [&] {
        const size_t bytes = sizeof(AlphaPair) * height() * _texels.pitch;
        _alphaPairs = allocatePages<AlphaPair>(bytes, bytes);
        for (int y = 0; y < height(); ++y)
            std::transform(_texels.row(y), _texels.row(y) + width() + 1, _texels.row(y + 1),
                           _alphaPairs.get() + y * _texels.pitch, [](Rgba8 own, Rgba8 next) {
                               return AlphaPair{own.a, next.a};
                           });
    });
    return _alphaPairs.get();
}

uint64_t Texture::Storage::hash() {
    std::call_once(_hashed, [&] {
        _hash = static_cast<uint64_t>(width()) << 32 | static_cast<uint64_t>(height());
        for (int part = 0; _texels.data && part < faceCount() * _levelCount; ++part) {
            const MipLevel texels = level(part / _levelCount, part % _levelCount);
            for (int y = 0; y < texels.height; ++y)
                _hash = XXH3_64bits_withSeed(texels.row(y), texels.width * sizeof(Rgba8), _hash);
        }
    });
    return _hash;
}

const AlphaMap* Texture::Storage::alphaMap() {
    if (_isRenderTarget || !_texels.data) return nullptr;
    std::call_once(_mapped, [&] { _alphaMap.emplace(_texels); });
    return &*_alphaMap;
}

void prepareTextures(const DrawList& list, const DrawFunction& draw) {
    for (const Texture* start : {list.initial.get(), list.initialDepthStencil.get()}) {
        if (!start) continue;
        if (start->width() != list.width || start->height() != list.height)
            throw std::invalid_argument("a draw list starts from a texture of another size");
        start->storage().resolve(draw);
    }
    forEachUnit(list, [&](const TextureUnit& unit) {
        unit.texture->storage().resolve(draw);
        if (unit.sampler.mip != MipFilter::None) unit.texture->storage().buildMipmaps();
    });
}

const Texels kWhiteTexel = [] {
    static constexpr int kPitch = 1 + Texels::kRowPadding;
    static constexpr auto kRows = [] {
        std::array<Rgba8, 2 * kPitch> rows;
        rows.fill({255, 255, 255, 255});
        return rows;
    }();
    return Texels{kRows.data(), 1, 1, kPitch};
}();

}  // namespace dailies::raster
