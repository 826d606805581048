// A sprite of which only a percentage shows, and the actions that change it.
#pragma once

#include <vector>

#include "dailies/actions/action_interval.h"
#include "dailies/nodes/sprites/sprite.h"

namespace dailies {

/// What the progress actions can drive.
class Gauge {
public:
    virtual ~Gauge() = default;
    virtual float getPercentage() const = 0;
    virtual void setPercentage(float percentage) = 0;
};

}  // namespace dailies

namespace cocos2d {

/// Has its sprite's colour and blending. As in the engine, the shape is rebuilt only when the percentage
/// changes, and vanishes until then after a change of type or direction.
class ProgressTimer : public Node, public dailies::Gauge {
public:
    enum class Type { RADIAL, BAR };

    static ProgressTimer* create(Sprite* sprite);
    bool initWithSprite(Sprite* sprite);

    Sprite* getSprite() const { return _sprite; }
    void setSprite(Sprite* sprite);
    /// From 0 to 100.
    float getPercentage() const override { return _percentage; }
    void setPercentage(float percentage) override;
    Type getType() const { return _type; }
    void setType(Type type);
    /// A radial timer turns anticlockwise, and a bar shows what it would otherwise hide.
    bool isReverseDirection() const { return _reverseDirection; }
    void setReverseDirection(bool reverse);
    void setReverseProgress(bool reverse) { setReverseDirection(reverse); }
    /// What a radial timer turns about and a bar grows from, from (0, 0) to (1, 1).
    Vec2 getMidpoint() const { return _midpoint; }
    void setMidpoint(const Vec2& point);
    /// How much of each axis of a bar follows the percentage.
    Vec2 getBarChangeRate() const { return _barChangeRate; }
    void setBarChangeRate(const Vec2& rate);

    void setColor(const Color3B& color) override;
    const Color3B& getColor() const override;
    void setOpacity(GLubyte opacity) override;
    GLubyte getOpacity() const override;
    void updateDisplayedOpacity(GLubyte parentOpacity) override;

    void draw(Renderer* renderer, const Mat4& transform, uint32_t flags) override;

protected:
    void updateProgress();

    RefPtr<Sprite> _sprite;
    Type _type = Type::RADIAL;
    Vec2 _midpoint = Vec2::ANCHOR_MIDDLE, _barChangeRate = Vec2::ONE;
    float _percentage = 0;
    bool _reverseDirection = false;

private:
    TrianglesCommand::Triangles triangles();

    std::vector<V3F_C4B_T2F> _vertices;
    std::vector<unsigned short> _indices;  // Empty for quads.
    TrianglesCommand _command;
};

using ProgressTimerType = ProgressTimer::Type;

class ProgressFromTo : public ActionInterval {
public:
    static ProgressFromTo* create(float duration, float fromPercentage, float toPercentage);
    bool initWithDuration(float duration, float fromPercentage, float toPercentage);

    ProgressFromTo* clone() const override { return create(_duration, _from, _to); }
    ProgressFromTo* reverse() const override { return create(_duration, _to, _from); }
    void startWithTarget(Node* target) override;
    void update(float time) override;

protected:
    float _from = 0, _to = 0;
    dailies::Gauge* _gauge = nullptr;
};

/// Starts from the target's percentage, and so has no reverse.
class ProgressTo : public ProgressFromTo {
public:
    static ProgressTo* create(float duration, float percent);
    bool initWithDuration(float duration, float percent) {
        return ProgressFromTo::initWithDuration(duration, 0, percent);
    }

    ProgressTo* clone() const override { return create(_duration, _to); }
    ProgressTo* reverse() const override { return nullptr; }
    void startWithTarget(Node* target) override;
};

}  // namespace cocos2d
