#include "dailies/world/scene/internal/octree.h"

#include <algorithm>
#include <cmath>
#include <utility>

#include "dailies/world/scene/octree_scene_manager.h"

namespace dailies::world {
namespace {

constexpr float kRootHalf = 0x1p24F;
constexpr float kSmallestHalf = 0x1p-12F;
/// A cell smaller than this part of its distance from the origin would have a rounded centre or reach.
constexpr float kSmallestRelativeHalf = 0x1p-20F;
constexpr size_t kCrowded = 48;

}  // namespace

AxisAlignedBox Octree::Cell::reach() const {
    const Vector3 extent = Vector3::ONE * (2 * half);
    return {toFloat3(toVector(centre) - extent), toFloat3(toVector(centre) + extent)};
}

bool Octree::Cell::holds(const AxisAlignedBox& box) const {
    const AxisAlignedBox outer = reach();
    bool inside = true;
    for (size_t axis = 0; axis < 3; ++axis)
        inside &= box.min[axis] >= outer.min[axis] && box.max[axis] <= outer.max[axis];
    return inside;
}

size_t Octree::Cell::cornerOf(const AxisAlignedBox& box) const {
    size_t corner = 0;
    for (size_t axis = 0; axis < 3; ++axis) corner |= size_t{box.min[axis] + box.max[axis] > 2 * centre[axis]} << axis;
    return corner;
}

Octree::Cell Octree::Cell::eighth(size_t corner) const {
    Cell inner{centre, half / 2};
    for (size_t axis = 0; axis < 3; ++axis) inner.centre[axis] += (corner >> axis & 1) != 0 ? inner.half : -inner.half;
    return inner;
}

Octree::Octree() : _octants{{.cell = {{}, kRootHalf}}} {}

void Octree::update(OctreeNode& node) {
    const AxisAlignedBox& box = node._getWorldAABB();
    if (node._octant != OctreeNode::kNoOctant) {
        Octant& octant = _octants[node._octant];
        if (!box.empty() && !octant.divided && octant.cell.holds(box)) {
            octant.entries[node._octantSlot].box = box;
            return;
        }
        remove(node);
    }
    if (box.empty()) return;

    const auto cellHasBox = [&](const Cell& cell) { return Cell{cell.centre, cell.half / 2}.holds(box); };
    Index from = _latest;
    while (from != kRoot && !cellHasBox(_octants[from].cell)) from = _octants[from].parent;
    insert({box, &node}, from);
}

void Octree::insert(const Entry& entry, Index from) {
    Index index = from;
    while (_octants[index].divided) {
        const Cell& cell = _octants[index].cell;
        const size_t corner = cell.cornerOf(entry.box);
        if (!cell.eighth(corner).holds(entry.box)) break;
        index = childOf(index, corner);
    }
    Octant& octant = _octants[index];
    entry.node->_octant = _latest = index;
    entry.node->_octantSlot = static_cast<uint32_t>(octant.entries.size());
    octant.entries.push_back(entry);
    if (!octant.divided && octant.entries.size() > kCrowded) divide(index);
}

void Octree::divide(Index index) {
    Octant& octant = _octants[index];
    const auto& [x, y, z] = octant.cell.centre;
    const float distance = std::max({std::abs(x), std::abs(y), std::abs(z)});
    if (octant.cell.half <= std::max(kSmallestHalf, distance * kSmallestRelativeHalf)) return;
    octant.divided = true;
    for (const Entry& entry : std::exchange(octant.entries, {})) insert(entry, index);
}

Octree::Index Octree::childOf(Index parent, size_t corner) {
    if (const Index child = _octants[parent].children[corner]; child != kRoot) return child;
    if (_spare.empty()) {
        _spare.push_back(static_cast<Index>(_octants.size()));
        _octants.emplace_back();
    }
    const Index child = _spare.back();
    _spare.pop_back();
    _octants[child].cell = _octants[parent].cell.eighth(corner);
    _octants[child].parent = parent;
    _octants[child].divided = false;
    return _octants[parent].children[corner] = child;
}

void Octree::remove(OctreeNode& node) {
    Index index = std::exchange(node._octant, OctreeNode::kNoOctant);
    std::vector<Entry>& entries = _octants[index].entries;
    entries.back().node->_octantSlot = node._octantSlot;
    entries[node._octantSlot] = entries.back();
    entries.pop_back();

    while (index != kRoot && _octants[index].entries.empty() && _octants[index].children == std::array<Index, 8>{}) {
        const Index parent = _octants[index].parent;
        std::ranges::replace(_octants[parent].children, index, kRoot);
        _spare.push_back(index);
        index = parent;
    }
    _latest = index;
}

void Octree::collectVisible(const Frustum& frustum, std::vector<const SceneNode*>& nodes) const {
    collectFrom(_octants[kRoot], frustum, nodes);
}

void Octree::collectFrom(const Octant& octant, const Frustum& frustum, std::vector<const SceneNode*>& nodes) const {
    for (const Entry& entry : octant.entries) {
        if (frustum.isVisible(entry.box)) nodes.push_back(entry.node);
    }
    for (const Index child : octant.children) {
        if (child != kRoot && frustum.isVisible(_octants[child].cell.reach()))
            collectFrom(_octants[child], frustum, nodes);
    }
}

}  // namespace dailies::world
