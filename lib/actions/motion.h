// Actions that move a node: in a line, in jumps, along a Bezier curve, or after another node.
#pragma once

#include "dailies/actions/action_interval.h"
#include "dailies/base/ref_ptr.h"
#include "dailies/math/geometry.h"
#include "dailies/math/vec3.h"

namespace dailies {

/// Moves a node along a path from wherever it starts. Whatever else moves the node meanwhile shifts the
/// path too, so these actions add up.
class PathMotion : public cocos2d::ActionInterval {
public:
    void startWithTarget(cocos2d::Node* target) override;
    void update(float time) override;

protected:
    virtual cocos2d::Vec3 offsetAt(float time) const = 0;
    /// Leaves z alone, unless overridden.
    virtual void placeTarget(const cocos2d::Vec3& position);

    cocos2d::Vec2 planarStart() const { return {_startPosition.x, _startPosition.y}; }

    cocos2d::Vec3 _startPosition, _previousPosition;
};

}  // namespace dailies

namespace cocos2d {

class MoveBy : public dailies::PathMotion {
public:
    static MoveBy* create(float duration, const Vec2& deltaPosition);
    static MoveBy* create(float duration, const Vec3& deltaPosition);
    bool initWithDuration(float duration, const Vec2& deltaPosition);
    bool initWithDuration(float duration, const Vec3& deltaPosition);

    MoveBy* clone() const override { return create(_duration, _positionDelta); }
    MoveBy* reverse() const override { return create(_duration, -_positionDelta); }

protected:
    Vec3 offsetAt(float time) const override { return _positionDelta * time; }
    void placeTarget(const Vec3& position) override;

    Vec3 _positionDelta;
};

/// The 2D form aims at z = 0.
class MoveTo : public MoveBy {
public:
    static MoveTo* create(float duration, const Vec2& position);
    static MoveTo* create(float duration, const Vec3& position);
    bool initWithDuration(float duration, const Vec2& position);
    bool initWithDuration(float duration, const Vec3& position);

    void startWithTarget(Node* target) override;
    MoveTo* clone() const override { return create(_duration, _endPosition); }
    MoveTo* reverse() const override { return nullptr; }

protected:
    Vec3 _endPosition;
};

class JumpBy : public dailies::PathMotion {
public:
    static JumpBy* create(float duration, const Vec2& position, float height, int jumps);
    bool initWithDuration(float duration, const Vec2& position, float height, int jumps);

    JumpBy* clone() const override { return create(_duration, _delta, _height, _jumps); }
    JumpBy* reverse() const override { return create(_duration, -_delta, _height, _jumps); }

protected:
    Vec3 offsetAt(float time) const override;

    Vec2 _delta;
    float _height = 0;
    int _jumps = 0;
};

class JumpTo : public JumpBy {
public:
    static JumpTo* create(float duration, const Vec2& position, float height, int jumps);
    bool initWithDuration(float duration, const Vec2& position, float height, int jumps);

    void startWithTarget(Node* target) override;
    JumpTo* clone() const override { return create(_duration, _endPosition, _height, _jumps); }
    JumpTo* reverse() const override { return nullptr; }

protected:
    Vec2 _endPosition;
};

/// A cubic curve that starts at the node.
struct _ccBezierConfig {
    Vec2 endPosition;
    Vec2 controlPoint_1;
    Vec2 controlPoint_2;
};
using ccBezierConfig = _ccBezierConfig;

class BezierBy : public dailies::PathMotion {
public:
    static BezierBy* create(float duration, const ccBezierConfig& config);
    bool initWithDuration(float duration, const ccBezierConfig& config);

    BezierBy* clone() const override { return create(_duration, _config); }
    BezierBy* reverse() const override;

protected:
    Vec3 offsetAt(float time) const override;

    ccBezierConfig _config;
};

class BezierTo : public BezierBy {
public:
    static BezierTo* create(float duration, const ccBezierConfig& config);
    bool initWithDuration(float duration, const ccBezierConfig& config);

    void startWithTarget(Node* target) override;
    BezierTo* clone() const override { return create(_duration, _toConfig); }
    BezierTo* reverse() const override { return nullptr; }

protected:
    ccBezierConfig _toConfig;
};

/// Scrolls its target so that another node stays in the middle of the view, until that node stops running.
class Follow : public Action {
public:
    Follow();
    ~Follow() override;

    /// The view stays within `rect`, unless that is zero.
    static Follow* create(Node* followedNode, const Rect& rect = Rect::ZERO);
    static Follow* createWithOffset(Node* followedNode, float xOffset, float yOffset, const Rect& rect = Rect::ZERO);
    bool initWithTarget(Node* followedNode, const Rect& rect = Rect::ZERO);
    bool initWithTargetAndOffset(Node* followedNode, float xOffset, float yOffset, const Rect& rect = Rect::ZERO);

    bool isBoundarySet() const { return _boundarySet; }
    void setBoundarySet(bool value) { _boundarySet = value; }

    bool isDone() const override;
    void step(float dt) override;
    Follow* clone() const override { return createWithOffset(_followedNode.get(), _offset.x, _offset.y, _worldRect); }
    Follow* reverse() const override { return clone(); }

protected:
    RefPtr<Node> _followedNode;
    Rect _worldRect;
    Vec2 _offset;
    Vec2 _focus;             ///< Where in the view the followed node is kept.
    Vec2 _lowest, _highest;  ///< The target's positions that keep the view within the bounds.
    bool _boundarySet = false;
};

}  // namespace cocos2d
