// Bodies tumbling over a paddle wheel: physics, which scene files do not have.
#pragma once

#include "dailies/base/context.h"
#include "dailies/golden/trace/tracer.h"
#include "dailies/physics/physics_body.h"
#include "dailies/physics/physics_joint.h"
#include "dailies/physics/physics_world.h"
#include "dailies/scene/director.h"
#include "dailies/scene/gl_view.h"
#include "dailies/scene/scene.h"

namespace dailies::tests {

class Tumble {
public:
    Tumble() {
        using namespace cocos2d;
        _director->setOpenGLView(GLViewImpl::createWithRect("tumble", {0, 0, 240, 240}));
        _director->runWithScene(_scene = Scene::createWithPhysics());
        PhysicsWorld* world = _scene->getPhysicsWorld();
        world->setGravity({0, -300});
        world->setDebugDrawMask(PhysicsWorld::DEBUGDRAW_ALL);

        PhysicsBody* walls = place(PhysicsBody::createEdgeBox({230, 230}), {120, 120});
        PhysicsBody* paddle = place(PhysicsBody::createBox({110, 8}), {120, 70});
        world->addJoint(PhysicsJointPin::construct(walls, paddle, {120, 70}));
        world->addJoint(PhysicsJointMotor::construct(walls, paddle, 2));
        for (const float x : {40.0f, 90.0f, 140.0f, 190.0f}) {
            PhysicsBody* ball = place(PhysicsBody::createCircle(10), {x, 200});
            PhysicsBody* crate = place(PhysicsBody::createBox({24, 16}), {x + 9, 150});
            crate->setLinearDamping(0.2f);
            world->addJoint(PhysicsJointSpring::construct(ball, crate, {}, {5, 0}, 300, 2));
        }
    }

    golden::Snapshot at(int frame) {
        for (; _frame < frame; ++_frame) {
            _tracer.setTracing(_frame + 1 == frame);
            _director->mainLoop(1.0f / 60);
        }
        return _tracer.snapshot();
    }

private:
    cocos2d::PhysicsBody* place(cocos2d::PhysicsBody* body, cocos2d::Vec2 position) {
        cocos2d::Node* node = cocos2d::Node::create();
        node->setPosition(position);
        node->setPhysicsBody(body);
        _scene->addChild(node);
        return body;
    }

    Context _context;
    golden::Tracer _tracer;
    cocos2d::Director* _director = cocos2d::Director::getInstance();
    cocos2d::Scene* _scene = nullptr;
    int _frame = 0;
};

}  // namespace dailies::tests
