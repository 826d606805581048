// The scene's memory budget. Particle systems, grids, render targets and the like reserve their memory from it before
// they allocate, so that a small file cannot exhaust memory.
#pragma once

#include <atomic>
#include <cstddef>
#include <memory>

namespace dailies {

/// What each item costs in bytes, including the copies that frames and the rasterizer hold. The costs are fixed, so
/// that every machine refuses the same scenes.
namespace cost {

inline constexpr size_t kMapCell = 4;
inline constexpr size_t kTargetPixel = 6;
inline constexpr size_t kGlyphPixel = 8;
inline constexpr size_t kLetter = 32;  ///< A letter that is laid out. Drawing it also costs a quad.
inline constexpr size_t kShapeVertex = 64;
inline constexpr size_t kKeptQuad = 128;      ///< A quad that frames share, such as a tile.
inline constexpr size_t kStreamedQuad = 320;  ///< A quad that is copied into each frame.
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

    /// Reserves `bytes` more. Throws InputError, and reserves nothing, if the budget has less than that left.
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
