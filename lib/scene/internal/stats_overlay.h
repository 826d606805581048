// The counts in the lower left corner. They are exact, so a picture that shows them can be a golden.
#pragma once

#include <string_view>
#include <vector>

#include "dailies/render/renderer.h"

namespace dailies {

class StatsOverlay {
public:
    /// Shows what `renderer` has drawn so far in this frame.
    void submit(cocos2d::Renderer& renderer, const cocos2d::Vec2& corner);

private:
    void write(std::string_view text, cocos2d::Vec2 pen);
    void fill(const cocos2d::Rect& area, const cocos2d::Color4B& color);

    std::vector<cocos2d::V3F_C4B_T2F_Quad> _quads;
    cocos2d::QuadCommand _command;
};

}  // namespace dailies
