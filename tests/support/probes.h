// Nodes that tell a test what happens to them.
#pragma once

#include <string>
#include <utility>
#include <vector>

#include "dailies/nodes/sprites/sprite.h"
#include "dailies/render/canvas.h"
#include "dailies/render/recorder.h"
#include "dailies/render/renderer.h"

namespace dailies::tests {

using Log = std::vector<std::string>;

/// Logs "NAME enter" and so on.
template <class Base>
class Witness : public Base {
public:
    static Witness* create(Log& log, const std::string& name) {
        auto* witness = new Witness(log);
        witness->setName(name);
        return autoreleasedIf(witness->init(), witness);
    }
    ~Witness() override { say("destroyed"); }

    void onEnter() override {
        say("enter");
        Base::onEnter();
    }
    void onExit() override {
        say("exit");
        Base::onExit();
    }
    void cleanup() override {
        say("cleanup");
        Base::cleanup();
    }

private:
    explicit Witness(Log& log) : _log(log) {}
    void say(const char* what) { _log.push_back(this->_name + ' ' + what); }

    Log& _log;
};

/// Logs its name when its command runs, and keeps what `draw` was given.
class Marker : public cocos2d::Node {
public:
    static Marker* add(cocos2d::Node* parent, Log& log, const std::string& name, int localZ = 0) {
        Marker* marker = autoreleasedIf(true, new Marker());
        marker->command.func = [&log, name] { log.push_back(name); };
        parent->addChild(marker, localZ, name);
        return marker;
    }

    void draw(cocos2d::Renderer* renderer, const cocos2d::Mat4& transform, uint32_t flags) override {
        drawnWith = transform;
        drawnFlags = flags;
        command.init(_globalZOrder, transform, is3D ? flags | FLAGS_RENDER_AS_3D : flags);
        renderer->addCommand(&command);
    }

    cocos2d::CustomCommand command;
    bool is3D = false;
    cocos2d::Mat4 drawnWith;
    uint32_t drawnFlags = 0;
};

/// Adds a plain sprite that covers `area`.
inline cocos2d::Sprite* addBox(cocos2d::Node* parent, const cocos2d::Color3B& color, const cocos2d::Rect& area) {
    auto* box = cocos2d::Sprite::create();
    box->setTextureRect({cocos2d::Vec2::ZERO, area.size});
    box->setAnchorPoint(cocos2d::Vec2::ZERO);
    box->setPosition(area.origin);
    box->setColor(color);
    parent->addChild(box);
    return box;
}

}  // namespace dailies::tests
