// Effects that bend a connected grid.
#pragma once

#include "dailies/nodes/grid/grid_action.h"

namespace cocos2d {

/// Waves in depth.
class Waves3D : public dailies::Swinging<Grid3DAction> {
public:
    static Waves3D* create(float duration, const Size& gridSize, unsigned int waves, float amplitude);

    void update(float time) override;
    Waves3D* clone() const override { return create(_duration, _gridSize, _swings, _amplitude); }
};

/// Waves in the plane. "Vertical" ones run up the picture, and so move it sideways.
class Waves : public dailies::Swinging<Grid3DAction> {
public:
    static Waves* create(float duration, const Size& gridSize, unsigned int waves, float amplitude, bool horizontal,
                         bool vertical);
    bool initWithDuration(float duration, const Size& gridSize, unsigned int waves, float amplitude, bool horizontal,
                          bool vertical);

    void update(float time) override;
    Waves* clone() const override { return create(_duration, _gridSize, _swings, _amplitude, _horizontal, _vertical); }

protected:
    bool _horizontal = false, _vertical = false;
};

/// Waves in the plane that leave the border still.
class Liquid : public dailies::Swinging<Grid3DAction> {
public:
    static Liquid* create(float duration, const Size& gridSize, unsigned int waves, float amplitude);

    void update(float time) override;
    Liquid* clone() const override { return create(_duration, _gridSize, _swings, _amplitude); }
};

class Ripple3D : public dailies::Swinging<Grid3DAction> {
public:
    static Ripple3D* create(float duration, const Size& gridSize, const Vec2& position, float radius,
                            unsigned int waves, float amplitude);
    bool initWithDuration(float duration, const Size& gridSize, const Vec2& position, float radius, unsigned int waves,
                          float amplitude);

    const Vec2& getPosition() const { return _position; }
    void setPosition(const Vec2& position) { _position = position; }

    void update(float time) override;
    Ripple3D* clone() const override { return create(_duration, _gridSize, _position, _radius, _swings, _amplitude); }

protected:
    Vec2 _position;
    float _radius = 0;
};

class Twirl : public dailies::Swinging<Grid3DAction> {
public:
    static Twirl* create(float duration, const Size& gridSize, const Vec2& position, unsigned int twirls,
                         float amplitude);
    bool initWithDuration(float duration, const Size& gridSize, const Vec2& position, unsigned int twirls,
                          float amplitude);

    const Vec2& getPosition() const { return _position; }
    void setPosition(const Vec2& position) { _position = position; }

    void update(float time) override;
    Twirl* clone() const override { return create(_duration, _gridSize, _position, _swings, _amplitude); }

protected:
    Vec2 _position;
};

/// A bulge that does not change with time.
class Lens3D : public Grid3DAction {
public:
    static Lens3D* create(float duration, const Size& gridSize, const Vec2& position, float radius);
    bool initWithDuration(float duration, const Size& gridSize, const Vec2& position, float radius);

    const Vec2& getPosition() const { return _position; }
    void setPosition(const Vec2& position) { _position = position; }
    float getLensEffect() const { return _lensEffect; }
    void setLensEffect(float lensEffect) { _lensEffect = lensEffect; }
    void setConcave(bool concave) { _concave = concave; }

    void update(float time) override;
    Lens3D* clone() const override { return create(_duration, _gridSize, _position, _radius); }

protected:
    Vec2 _position;
    float _radius = 0;
    float _lensEffect = 0.7f;
    bool _concave = false;
};

/// Moves each vertex by up to `range` at random, anew in every frame.
class Shaky3D : public Grid3DAction {
public:
    static Shaky3D* create(float duration, const Size& gridSize, int range, bool shakeZ);
    bool initWithDuration(float duration, const Size& gridSize, int range, bool shakeZ);

    void update(float time) override;
    Shaky3D* clone() const override { return create(_duration, _gridSize, _randrange, _shakeZ); }

protected:
    int _randrange = 0;
    bool _shakeZ = false;
};

/// Turns a single cell over.
class FlipX3D : public Grid3DAction {
public:
    static FlipX3D* create(float duration);
    bool initWithDuration(float duration) { return Grid3DAction::initWithDuration(duration, Size(1, 1)); }

    void update(float time) override { flip(&Vec3::x, time); }
    FlipX3D* clone() const override { return create(_duration); }

protected:
    void flip(float Vec3::*axis, float time);
};

class FlipY3D : public FlipX3D {
public:
    static FlipY3D* create(float duration);

    void update(float time) override { flip(&Vec3::y, time); }
    FlipY3D* clone() const override { return create(_duration); }
};

/// Wraps the grid round a cone, after Hong, Card and Chen, "Turning Pages of 3D Electronic Books" (2006).
class PageTurn3D : public Grid3DAction {
public:
    static PageTurn3D* create(float duration, const Size& gridSize);

    GridBase* getGrid() override;
    void update(float time) override;
    PageTurn3D* clone() const override { return create(_duration, _gridSize); }
};

}  // namespace cocos2d
