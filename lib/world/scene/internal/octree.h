// A loose octree of nodes' boxes (Ulrich, "Loose Octrees", Game Programming Gems, 2000).
#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "dailies/world/scene/frustum.h"

namespace dailies::world {

class OctreeNode;
class SceneNode;

/// An octant's reach is twice its cell, and holds every box at or below it. The root alone takes boxes
/// of any size and place. An octant divides once it is crowded, and is let go once it is empty.
class Octree {
public:
    Octree();

    /// Adds, moves or removes the node, as its world box now requires.
    void update(OctreeNode& node);
    void collectVisible(const Frustum& frustum, std::vector<const SceneNode*>& nodes) const;

private:
    using Index = uint32_t;
    static constexpr Index kRoot = 0;

    struct Cell {
        raster::Float3 centre;
        float half;

        AxisAlignedBox reach() const;
        bool holds(const AxisAlignedBox& box) const;
        /// Which of its eighths has the middle of `box`.
        size_t cornerOf(const AxisAlignedBox& box) const;
        Cell eighth(size_t corner) const;
    };
    struct Entry {
        AxisAlignedBox box;
        OctreeNode* node;
    };
    struct Octant {
        Cell cell;
        Index parent = kRoot;
        bool divided = false;
        std::array<Index, 8> children{};  // kRoot where there is none.
        std::vector<Entry> entries;
    };

    void insert(const Entry& entry, Index from);
    void remove(OctreeNode& node);
    Index childOf(Index parent, size_t corner);
    void divide(Index index);
    void collectFrom(const Octant& octant, const Frustum& frustum, std::vector<const SceneNode*>& nodes) const;

    std::vector<Octant> _octants;
    std::vector<Index> _spare;
    Index _latest = kRoot;  // Took the last box. Boxes tend to come near one another, so a search starts there.
};

}  // namespace dailies::world
