// A sprite that follows a body which the game simulates itself, in Box2D or in Chipmunk.
#pragma once

#include <cstddef>
#include <functional>
#include <string>

#include "dailies/nodes/sprites/sprite.h"

class b2Body;
struct cpBody;

namespace cocos2d::extension {

/// Its position and rotation are the body's, and setting them moves the body. Without a body it is a plain sprite.
class PhysicsSprite : public Sprite {
public:
    static PhysicsSprite* create();
    static PhysicsSprite* create(const std::string& filename);
    static PhysicsSprite* create(const std::string& filename, const Rect& rect);
    static PhysicsSprite* createWithTexture(Texture2D* texture);
    static PhysicsSprite* createWithTexture(Texture2D* texture, const Rect& rect);
    static PhysicsSprite* createWithSpriteFrame(SpriteFrame* spriteFrame);
    static PhysicsSprite* createWithSpriteFrameName(const std::string& spriteFrameName);

    cpBody* getCPBody() const { return _CPBody; }
    void setCPBody(cpBody* body);

    b2Body* getB2Body() const { return _pB2Body; }
    /// A template, so that Box2D is compiled and loaded only by the games that call it.
    template <class Body = b2Body>
    void setB2Body(Body* body) {
        _pB2Body = body;
        if (body == nullptr) return setB2Body(nullptr);
        _readBody = [this, body] {
            return Pose{Vec2(body->GetPosition().x, body->GetPosition().y) * _PTMRatio, body->GetAngle()};
        };
        _moveBody = [this, body](const Pose& pose) {
            body->SetTransform({pose.position.x / _PTMRatio, pose.position.y / _PTMRatio}, pose.radians);
        };
    }
    void setB2Body(std::nullptr_t) { forgetBody(); }
    /// The number of points in one of Box2D's metres.
    float getPTMRatio() const { return _PTMRatio; }
    void setPTMRatio(float ratio) { _PTMRatio = ratio; }

    bool isIgnoreBodyRotation() const { return _ignoreBodyRotation; }
    void setIgnoreBodyRotation(bool ignore) { _ignoreBodyRotation = ignore; }

    const Vec2& getPosition() const override;
    void getPosition(float* x, float* y) const override;
    float getPositionX() const override { return getPosition().x; }
    float getPositionY() const override { return getPosition().y; }
    Vec3 getPosition3D() const override { return {getPositionX(), getPositionY(), _positionZ}; }
    using Sprite::setPosition;
    void setPosition(float x, float y) override;
    void setPositionX(float x) override { setPosition(x, getPositionY()); }
    void setPositionY(float y) override { setPosition(getPositionX(), y); }
    float getRotation() const override;
    void setRotation(float rotation) override;

    using Sprite::getNodeToParentTransform;
    const Mat4& getNodeToParentTransform() const override;
    using Sprite::visit;
    void visit(Renderer* renderer, const Mat4& parentTransform, uint32_t parentFlags) override;

protected:
    /// Brings the node's own position and rotation up to date.
    virtual void syncPhysicsTransform() const;

    cpBody* _CPBody = nullptr;
    b2Body* _pB2Body = nullptr;
    float _PTMRatio = 1;
    bool _ignoreBodyRotation = false;

private:
    struct Pose {
        Vec2 position;  ///< In points.
        float radians;  ///< Anticlockwise.
    };

    void forgetBody();

    std::function<Pose()> _readBody;
    std::function<void(const Pose&)> _moveBody;
};

}  // namespace cocos2d::extension
