// Colour and opacity, and how they cascade.
#include "dailies/render/shared/origins.h"
#include "dailies/scene/node.h"

namespace cocos2d {
namespace {

GLubyte modulate(GLubyte own, GLubyte inherited) { return static_cast<GLubyte>(own * inherited / 255); }

Color3B modulate(const Color3B& own, const Color3B& inherited) {
    return {modulate(own.r, inherited.r), modulate(own.g, inherited.g), modulate(own.b, inherited.b)};
}

GLubyte opacityFrom(const Node* parent) {
    return parent != nullptr && parent->isCascadeOpacityEnabled() ? parent->getDisplayedOpacity() : 255;
}

Color3B colorFrom(const Node* parent) {
    return parent != nullptr && parent->isCascadeColorEnabled() ? parent->getDisplayedColor() : Color3B::WHITE;
}

}  // namespace

void Node::setOpacity(GLubyte opacity) {
    dailies::noteSet(*this, "opacity");
    _displayedOpacity = _realOpacity = opacity;
    updateCascadeOpacity();
}

void Node::updateDisplayedOpacity(GLubyte parentOpacity) {
    _displayedOpacity = modulate(_realOpacity, parentOpacity);
    updateColor();
    if (!_cascadeOpacityEnabled) return;
    for (Node* child : _children) child->updateDisplayedOpacity(_displayedOpacity);
}

void Node::setCascadeOpacityEnabled(bool cascadeOpacityEnabled) {
    dailies::noteSet(*this, "cascadeOpacityEnabled");
    if (_cascadeOpacityEnabled == cascadeOpacityEnabled) return;
    _cascadeOpacityEnabled = cascadeOpacityEnabled;
    cascadeOpacityEnabled ? updateCascadeOpacity() : disableCascadeOpacity();
}

void Node::updateCascadeOpacity() { updateDisplayedOpacity(opacityFrom(_parent)); }

void Node::disableCascadeOpacity() {
    _displayedOpacity = _realOpacity;
    for (Node* child : _children) child->updateDisplayedOpacity(255);
}

void Node::setColor(const Color3B& color) {
    dailies::noteSet(*this, "color");
    _displayedColor = _realColor = color;
    updateCascadeColor();
}

void Node::updateDisplayedColor(const Color3B& parentColor) {
    _displayedColor = modulate(_realColor, parentColor);
    updateColor();
    if (!_cascadeColorEnabled) return;
    for (Node* child : _children) child->updateDisplayedColor(_displayedColor);
}

void Node::setCascadeColorEnabled(bool cascadeColorEnabled) {
    dailies::noteSet(*this, "cascadeColorEnabled");
    if (_cascadeColorEnabled == cascadeColorEnabled) return;
    _cascadeColorEnabled = cascadeColorEnabled;
    cascadeColorEnabled ? updateCascadeColor() : disableCascadeColor();
}

void Node::updateCascadeColor() { updateDisplayedColor(colorFrom(_parent)); }

void Node::disableCascadeColor() {
    for (Node* child : _children) child->updateDisplayedColor(Color3B::WHITE);
}

// The engine cascades to every child whenever one is added. The older children change only if this node's displayed
// value does, so they are otherwise skipped.
void Node::cascadeTo(Node* newChild) {
    if (_cascadeColorEnabled) {
        if (_displayedColor != modulate(_realColor, colorFrom(_parent))) updateCascadeColor();
        newChild->updateDisplayedColor(_displayedColor);
    }
    if (_cascadeOpacityEnabled) {
        if (_displayedOpacity != modulate(_realOpacity, opacityFrom(_parent))) updateCascadeOpacity();
        newChild->updateDisplayedOpacity(_displayedOpacity);
    }
}

}  // namespace cocos2d
