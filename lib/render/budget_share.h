// One budget for all that nodes make out of a few numbers, so that many small settings cannot exhaust memory.
#pragma once

#include <atomic>
#include <cstddef>
#include <memory>

namespace dailies {

/// Bytes, with the copies that frames and the rasterizer hold. Fixed, so that every machine refuses the same scenes.
namespace cost {

inline constexpr size_t kMapCell = 4;
inline constexpr size_t kTargetPixel = 6;
inline constexpr size_t kGlyphPixel = 8;
inline constexpr size_t kLetter = 32;  ///< Laid out. It takes quads as well once it is drawn.
inline constexpr size_t kShapeVertex = 64;
inline constexpr size_t kKeptQuad = 128;      ///< One that frames share, such as a tile.
inline constexpr size_t kStreamedQuad = 320;  ///< One that is copied into each frame.
inline constexpr size_t kParticle = 512;
inline constexpr size_t kDraw = 1024;
inline constexpr size_t kTrueTypeFace = size_t{128} << 10;

}  // namespace cost

/// A share of the context's limits::kGeneratedBytes, which it gives back when it is destroyed.
class BudgetShare {
public:
    /// `subject` is a literal that begins the error, such as "the particles".
    explicit BudgetShare(const char* subject) : _subject(subject) {}
    ~BudgetShare() { clear(); }
    BudgetShare(const BudgetShare&) = delete;
    BudgetShare& operator=(const BudgetShare&) = delete;

    /// Throws InputError, and takes nothing, if so much is not left.
    void grow(size_t bytes);
    /// Grows to `bytes` unless it is larger already. False, with the problem reported, if it cannot.
    [[nodiscard]] bool reserve(size_t bytes);
    void clear();

    /// What all of the context's shares hold.
    static size_t total();

private:
    const char* _subject;
    size_t _bytes = 0;
    std::shared_ptr<std::atomic<size_t>> _total;  // Shared, as a node may outlive its context.
};

}  // namespace dailies
