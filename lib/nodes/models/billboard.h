// A sprite that turns to face whichever camera is drawing it.
#pragma once

#include <string>

#include "dailies/nodes/sprites/sprite.h"

namespace cocos2d {

/// Keeps its anchor's place in the world and the lengths of its axes. It is drawn with the transparent
/// 3D commands, whatever its global z.
class BillBoard : public Sprite {
public:
    enum class Mode {
        VIEW_POINT_ORIENTED,  ///< Faces the camera's position.
        VIEW_PLANE_ORIENTED,  ///< Lies parallel to the screen.
    };

    static BillBoard* create(Mode mode = Mode::VIEW_POINT_ORIENTED);
    static BillBoard* create(const std::string& filename, Mode mode = Mode::VIEW_POINT_ORIENTED);
    static BillBoard* create(const std::string& filename, const Rect& rect, Mode mode = Mode::VIEW_POINT_ORIENTED);
    static BillBoard* createWithTexture(Texture2D* texture, Mode mode = Mode::VIEW_POINT_ORIENTED);

    BillBoard();

    void setMode(Mode mode) { _mode = mode; }
    Mode getMode() const { return _mode; }

    using Node::visit;
    void visit(Renderer* renderer, const Mat4& parentTransform, uint32_t parentFlags) override;
    void draw(Renderer* renderer, const Mat4& transform, uint32_t flags) override;

protected:
    Mode _mode = Mode::VIEW_POINT_ORIENTED;

private:
    Mat4 turnedTowards(const Mat4& cameraToWorld, Mat4 nodeToWorld) const;
};

}  // namespace cocos2d
