#include "dailies/nodes/layers/layer.h"

#include <fmt/format.h>

#include <functional>
#include <utility>

#include "dailies/actions/shared/factory.h"
#include "dailies/base/problems.h"
#include "dailies/scene/director.h"
#include "dailies/scene/events/event_dispatcher.h"

namespace cocos2d {

Layer::Layer() {
    Node::setIgnoreAnchorPointForPosition(true);
    Node::setAnchorPoint(Vec2::ANCHOR_MIDDLE);
}

Layer::~Layer() = default;

Layer* Layer::create() {
    return dailies::createWith<Layer>([](Layer& layer) { return layer.init(); });
}

bool Layer::init() {
    setContentSize(Director::getInstance()->getWinSize());
    return true;
}

void Layer::setTouchEnabled(bool enabled) {
    if (std::exchange(_touchEnabled, enabled) != enabled) renewTouchListener();
}

void Layer::setTouchMode(Touch::DispatchMode mode) {
    if (std::exchange(_touchMode, mode) != mode) renewTouchListener();
}

void Layer::setSwallowsTouches(bool swallowsTouches) {
    if (std::exchange(_swallowsTouches, swallowsTouches) != swallowsTouches) renewTouchListener();
}

EventListener* Layer::makeTouchListener() {
    if (_touchMode == Touch::DispatchMode::ALL_AT_ONCE) {
        auto* listener = EventListenerTouchAllAtOnce::create();
        listener->onTouchesBegan = std::bind_front(&Layer::onTouchesBegan, this);
        listener->onTouchesMoved = std::bind_front(&Layer::onTouchesMoved, this);
        listener->onTouchesEnded = std::bind_front(&Layer::onTouchesEnded, this);
        listener->onTouchesCancelled = std::bind_front(&Layer::onTouchesCancelled, this);
        return listener;
    }
    auto* listener = EventListenerTouchOneByOne::create();
    listener->setSwallowTouches(_swallowsTouches);
    listener->onTouchBegan = std::bind_front(&Layer::onTouchBegan, this);
    listener->onTouchMoved = std::bind_front(&Layer::onTouchMoved, this);
    listener->onTouchEnded = std::bind_front(&Layer::onTouchEnded, this);
    listener->onTouchCancelled = std::bind_front(&Layer::onTouchCancelled, this);
    return listener;
}

void Layer::renewTouchListener() {
    EventListener* fresh = _touchEnabled ? makeTouchListener() : nullptr;
    exchangeListener(std::exchange(_touchListener, fresh), fresh);
}

void Layer::setAccelerometerEnabled(bool enabled) {
    if (std::exchange(_accelerometerEnabled, enabled) == enabled) return;
    auto* fresh = enabled ? EventListenerAcceleration::create(std::bind_front(&Layer::onAcceleration, this)) : nullptr;
    exchangeListener(std::exchange(_accelerationListener, fresh), fresh);
}

void Layer::setKeyboardEnabled(bool enabled) {
    if (std::exchange(_keyboardEnabled, enabled) == enabled) return;
    auto* fresh = enabled ? EventListenerKeyboard::create() : nullptr;
    if (fresh != nullptr) {
        fresh->onKeyPressed = std::bind_front(&Layer::onKeyPressed, this);
        fresh->onKeyReleased = std::bind_front(&Layer::onKeyReleased, this);
    }
    exchangeListener(std::exchange(_keyboardListener, fresh), fresh);
}

void Layer::exchangeListener(EventListener* old, EventListener* fresh) {
    if (old != nullptr) _eventDispatcher->removeEventListener(old);
    if (fresh != nullptr) _eventDispatcher->addEventListenerWithSceneGraphPriority(fresh, this);
}

std::string Layer::getDescription() const { return fmt::format("<Layer | Tag = {}>", _tag); }

LayerMultiplex::~LayerMultiplex() {
    for (Layer* layer : _layers)
        if (layer != nullptr) layer->cleanup();
}

LayerMultiplex* LayerMultiplex::create() { return createWithArray({}); }

LayerMultiplex* LayerMultiplex::create(Layer* layer, ...) {
    va_list others;
    va_start(others, layer);
    auto* multiplex = new LayerMultiplex();
    const bool initialised = multiplex->initWithLayers(layer, others);
    va_end(others);
    return dailies::autoreleasedIf(initialised, multiplex);
}

LayerMultiplex* LayerMultiplex::createWithArray(const Vector<Layer*>& layers) {
    return dailies::createWith<LayerMultiplex>([&](auto& multiplex) { return multiplex.initWithArray(layers); });
}

bool LayerMultiplex::initWithLayers(Layer* layer, va_list others) {
    return initWithArray(dailies::refsUpToNull(layer, others));
}

bool LayerMultiplex::initWithArray(const Vector<Layer*>& layers) {
    if (!Layer::init()) return false;
    _layers.assign(layers.begin(), layers.end());
    _enabledLayer = 0;
    if (!_layers.empty()) addChild(_layers.front());
    return true;
}

void LayerMultiplex::switchTo(int index, bool cleanup) {
    if (index < 0 || index >= std::ssize(_layers) || !_layers[index]) {
        dailies::reportProblem({{}, fmt::format("LayerMultiplex has no layer {}", index)});
        return;
    }
    removeChild(_layers[_enabledLayer], cleanup);
    _enabledLayer = index;
    addChild(_layers[index]);
}

void LayerMultiplex::switchToAndReleaseMe(int index) {
    const unsigned int previous = _enabledLayer;
    switchTo(index);
    if (_enabledLayer != previous) _layers[previous] = nullptr;
}

std::string LayerMultiplex::getDescription() const {
    return fmt::format("<LayerMultiplex | Tag = {}, Layers = {}>", _tag, _children.size());
}

void LayerMultiplex::addLayer(Layer* layer) { _layers.emplace_back(layer); }

}  // namespace cocos2d
