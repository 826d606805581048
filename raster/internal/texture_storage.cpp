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
constexpr int kCellSide = 8;
constexpr size_t kMostJoinedBytes = size_t{4} << 20;  ///< Of lists; it bounds the memory that their set-up takes.

/// Calls `visit(unit)` for the units of `list` that have a texture, leaving out plain repeats.
template <class Visit>
void forEachUnit(const DrawList& list, Visit visit) {
    const Shading* previous = nullptr;
    for (const Step& step : list.steps) {
        const Draw* draw = std::get_if<Draw>(&step);
        if (!draw || !draw->shading || draw->shading.get() == previous) continue;
        previous = draw->shading.get();
        for (const TextureUnit& unit : previous->units)
            if (unit.texture) visit(unit);
    }
}

template <class Visit>
void forEachTexture(const DrawList& list, Visit visit) {
    if (list.initial) visit(list.initial);
    forEachUnit(list, [&](const TextureUnit& unit) { visit(unit.texture); });
}

size_t bytesOf(const DrawList& list) {
    size_t bytes = sizeof(DrawList) + list.steps.size() * sizeof(Step);
    const Geometry* previous = nullptr;
    for (const Step& step : list.steps) {
        const Draw* draw = std::get_if<Draw>(&step);
        if (!draw || !draw->geometry || draw->geometry.get() == previous) continue;
        previous = draw->geometry.get();
        bytes += previous->vertices.size() * sizeof(Vertex) + previous->indices.size() * sizeof(uint32_t);
    }
    return bytes;
}

/// Whether a list that starts from this one's result could tell its depth and stencil from fresh ones.
bool leavesDepthStencil(const DrawList& list) {
    if (list.initial && list.initial->storage().depthStencil()) return true;
    return std::ranges::any_of(list.steps, [&](const Step& step) {
        if (const Clear* clear = std::get_if<Clear>(&step))
            return (list.hasDepth && clear->depth.value_or(1) != 1) ||
                   (list.hasStencil && clear->stencil.value_or(0) != 0);
        const Tests tests = planTests(std::get<Draw>(step).state, list);
        return tests.depthWrite || tests.usesStencil;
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

struct Level {
    Rgba8* data;
    int width, height;
    ptrdiff_t pitch;

    Rgba8* row(int y) const { return data + y * pitch; }
};

void repeatFirstColumnAndRow(const Level& level) {
    for (int y = 0; y < level.height; ++y) level.row(y)[level.width] = level.row(y)[0];
    std::copy_n(level.row(0), level.width + 1, level.row(level.height));
}

/// 2x2 averages, two channels at a time.
void halve(const Level& from, const Level& to) {
    constexpr uint64_t kEveryOtherByte = 0x00ff00ff00ff00ff;
    for (int y = 0; y < to.height; ++y) {
        for (int x = 0; x < to.width; ++x) {
            uint64_t first = 0, second = 0;
            std::memcpy(&first, from.row(2 * y) + 2 * x, sizeof(first));
            std::memcpy(&second, from.row(2 * y + 1) + 2 * x, sizeof(second));
            const auto average = [&](int shift) {
                const uint64_t columns = (first >> shift & kEveryOtherByte) + (second >> shift & kEveryOtherByte);
                return static_cast<uint32_t>((columns + (columns >> 32) + 0x00020002) >> 2 & 0x00ff00ff) << shift;
            };
            to.row(y)[x] = std::bit_cast<Rgba8>(average(0) | average(8));
        }
    }
}

/// For odd sides: samples `from` bilinearly at the centres of the texels of `to`.
void shrink(const Level& from, const Level& to) {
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

}  // namespace

Texture::Storage::Storage(Bitmap pixels) : _isRenderTarget(false), _sourcePixels(std::move(pixels)) {
    _texels = {.width = _sourcePixels.width(), .height = _sourcePixels.height()};
    requireSize(width(), height());
}

Texture::Storage::Storage(std::shared_ptr<const DrawList> list) : _isRenderTarget(true), _sourceList(std::move(list)) {
    _texels = {.width = _sourceList->width, .height = _sourceList->height};
    requireSize(width(), height());

    // Targets that draw each other share their history, so only the longest one is counted.
    size_t longestHistory = 0;
    _pendingBytes = _listBytes = bytesOf(*_sourceList);
    forEachTexture(*_sourceList, [&](const std::shared_ptr<const Texture>& texture) {
        const Storage& source = texture->storage();
        if (source.ready()) return;
        _pendingBytes += source._listBytes;
        longestHistory = std::max(longestHistory, source._pendingBytes - source._listBytes);
    });
    _pendingBytes += longestHistory;
}

Texture::Storage::~Storage() {
    if (_sourceList) dropWithoutRecursion(std::move(_sourceList));
}

std::shared_ptr<const DrawList> Texture::Storage::pendingList() {
    const std::lock_guard lock(_mutex);
    return _sourceList;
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
               earlier.hasDepth == _sourceList->hasDepth && earlier.hasStencil == _sourceList->hasStencil;
    };
    std::vector<std::shared_ptr<const DrawList>> chain{_sourceList};
    for (size_t bytes = 0; bytes < kMostJoinedBytes && chain.back()->initial.use_count() == 1;) {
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
        const size_t waitingBefore = waiting.size();
        next.absorbHistory();
        if (const auto list = next.pendingList()) {
            forEachTexture(*list, [&](const std::shared_ptr<const Texture>& texture) {
                if (!texture->storage().ready()) waiting.push_back(texture);
            });
        }
        if (waiting.size() > waitingBefore) continue;
        next.fill(draw);
        if (!waiting.empty()) waiting.pop_back();
    }
}

void Texture::Storage::fill(const DrawFunction& draw) {
    const std::lock_guard lock(_mutex);
    if (ready()) return;
    if (width() > 0 && height() > 0) {
        const Surface surface = allocate();
        if (_sourceList) {
            prepareTextures(*_sourceList, draw);
            draw(*_sourceList, surface);
        } else {
            for (int y = 0; y < height(); ++y) std::copy_n(_sourcePixels.row(y), width(), surface.row(y));
        }
        repeatFirstColumnAndRow({_memory.get(), width(), height(), _texels.pitch});
    }
    _sourcePixels = {};
    _sourceList.reset();
    _ready.store(true, std::memory_order_release);
}

Surface Texture::Storage::allocate() {
    // With an odd number of cache lines to a row, a column of texels spreads over the whole cache.
    constexpr int kTexelsPerLine = kCacheLine / sizeof(Rgba8);
    _texels.pitch = ((width() + Texels::kRowPadding + kTexelsPerLine - 1) / kTexelsPerLine | 1) * kTexelsPerLine;

    // The rows for mipmaps cost only addresses until they are written.
    const size_t rowBytes = _texels.pitch * sizeof(Rgba8), rows = height() + 1, mipRows = std::max(height() / 2, 1) + 1;
    _memory.reset(static_cast<Rgba8*>(allocatePages((rows + mipRows) * rowBytes, rows * rowBytes)));
    _texels.data = _memory.get();

    if (_sourceList && leavesDepthStencil(*_sourceList)) _depthStencil.resize(static_cast<size_t>(width()) * height());
    return {_memory.get(), _texels.pitch, _depthStencil.empty() ? nullptr : _depthStencil.data()};
}

void Texture::Storage::buildMipmaps() {
    if (!_texels.data) return;
    std::call_once(_mipmapped, [&] {
        Level larger{_memory.get(), width(), height(), _texels.pitch};
        for (int index = 1; index <= _texels.lastLevel(); ++index) {
            const Level level{_memory.get() + _texels.mipOrigin() + 2 * (index - (width() >> index)),
                              std::max(width() >> index, 1), std::max(height() >> index, 1), _texels.pitch};
            (larger.width | larger.height) % 2 == 0 ? halve(larger, level) : shrink(larger, level);
            repeatFirstColumnAndRow(level);
            larger = level;
        }
    });
}

uint64_t Texture::Storage::hash() {
    std::call_once(_hashed, [&] {
        _hash = static_cast<uint64_t>(width()) << 32 | static_cast<uint64_t>(height());
        for (int y = 0; _texels.data && y < height(); ++y)
            _hash = XXH3_64bits_withSeed(_texels.row(y), width() * sizeof(Rgba8), _hash);
    });
    return _hash;
}

void Texture::Storage::countTranslucentCells() {
    const int columns = (width() + kCellSide - 1) / kCellSide, rows = (height() + kCellSide - 1) / kCellSide;
    _translucentCells.resize(static_cast<size_t>(columns + 1) * (rows + 1));
    for (int row = 0; row < rows; ++row) {
        const uint32_t* before = &_translucentCells[static_cast<size_t>(row) * (columns + 1)];
        uint32_t* sums = &_translucentCells[static_cast<size_t>(row + 1) * (columns + 1)];
        uint32_t inRow = 0;
        for (int column = 0; column < columns; ++column) {
            const Box cell = intersect(Box{0, 0, kCellSide, kCellSide}.moved(column * kCellSide, row * kCellSide),
                                       {0, 0, width(), height()});
            uint8_t alpha = 255;
            for (int y = cell.bottom; y < cell.top && alpha == 255; ++y)
                for (int x = cell.left; x < cell.right; ++x) alpha &= _texels.row(y)[x].a;
            inRow += alpha != 255;
            sums[column + 1] = before[column + 1] + inRow;
        }
    }
}

bool Texture::Storage::isOpaque(const Box& box) {
    if (_isRenderTarget) return false;  // It would be counted afresh in every frame.
    std::call_once(_counted, [&] { countTranslucentCells(); });
    const size_t pitch = (width() + kCellSide - 1) / kCellSide + 1;
    const auto sum = [&](int x, int y) { return _translucentCells[y / kCellSide * pitch + x / kCellSide]; };
    const int right = box.right + kCellSide - 1, top = box.top + kCellSide - 1;
    return sum(right, top) - sum(box.left, top) == sum(right, box.bottom) - sum(box.left, box.bottom);
}

void prepareTextures(const DrawList& list, const DrawFunction& draw) {
    if (list.initial) {
        if (list.initial->width() != list.width || list.initial->height() != list.height)
            throw std::invalid_argument("a draw list starts from a texture of another size");
        list.initial->storage().resolve(draw);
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
