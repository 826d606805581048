// Untextured primitives of one kind, which grow between frames without changing those already recorded.
#pragma once

#include <memory>
#include <span>

#include "dailies/render/budget_share.h"
#include "dailies/render/draw_command.h"
#include "dailies/render/render_command.h"

namespace dailies {

class ShapeList {
public:
    static constexpr const char* kSubject = "the shapes";

    explicit ShapeList(raster::Topology topology) { command.draw.topology = topology; }

    /// `indices` count from the first of `points`. `uvs` is empty, or has one for each point.
    /// Past the limit on what nodes generate, reports that and adds nothing.
    void add(std::span<const cocos2d::Vec2> points, std::span<const uint32_t> indices, raster::Rgba8 color,
             std::span<const cocos2d::Vec2> uvs = {});
    void clear();
    /// Points the command at what has been added. False if that is nothing.
    bool prepare();

    DrawCommand command;

private:
    raster::Geometry& edit();

    std::shared_ptr<raster::Geometry> _geometry;
    BudgetShare _budget{kSubject};
};

}  // namespace dailies
