// Textured quads, drawn in the order they were added with as few commands as their textures allow.
#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "dailies/base/ref_ptr.h"
#include "dailies/math/types.h"
#include "dailies/render/budget_share.h"
#include "dailies/render/draw_command.h"
#include "dailies/render/render_command.h"
#include "dailies/render/renderer.h"
#include "dailies/render/texture/texture_2d.h"

namespace dailies::text {

/// How the pages of a distance-field font are turned into colour, before the quads' own colour is multiplied in.
struct FieldInk {
    cocos2d::Color4B text;
    std::optional<cocos2d::Color4B> glow;
};

/// `place` is in points with y up, and `source` in pixels from the texture's top left.
cocos2d::V3F_C4B_T2F_Quad quadOf(const cocos2d::Texture2D& texture, const cocos2d::Rect& place,
                                 const cocos2d::Rect& source, cocos2d::Color4B color);

class QuadMesh {
public:
    /// Empties it, to take up to `quads`. False, with the problem reported, past the limit on what nodes generate.
    [[nodiscard]] bool restart(size_t quads);
    /// Until the next `restart`, the textures' alpha is a distance from the letters' edges.
    void drawAsField(const FieldInk& ink) { _field = ink; }

    /// Adds `quadOf` these, and returns it.
    cocos2d::V3F_C4B_T2F_Quad& add(cocos2d::Texture2D& texture, const cocos2d::Rect& place, const cocos2d::Rect& source,
                                   cocos2d::Color4B color);

    void submit(cocos2d::Renderer& renderer, float globalZ, const cocos2d::BlendFunc& blend,
                const cocos2d::Mat4& transform, uint32_t flags);

    Shader shader;  ///< What it is submitted with.

private:
    struct GlyphRun {
        cocos2d::RefPtr<cocos2d::Texture2D> texture;
        size_t first = 0, count = 0;
    };

    void submitField(cocos2d::Renderer& renderer, float globalZ, const cocos2d::BlendFunc& blend,
                     const cocos2d::Mat4& transform, uint32_t flags);

    std::optional<FieldInk> _field;
    std::shared_ptr<const raster::Geometry> _fieldGeometry;
    std::vector<std::unique_ptr<DrawCommand>> _fieldCommands;
    std::vector<cocos2d::V3F_C4B_T2F_Quad> _quads;
    std::vector<GlyphRun> _runs;
    std::vector<std::unique_ptr<cocos2d::QuadCommand>> _commands;  // Never shrinks: the renderer may still hold one.
    BudgetShare _budget{"the text"};
};

}  // namespace dailies::text
