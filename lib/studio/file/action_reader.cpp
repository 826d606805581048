// From the animation of a .csb file to an ActionTimeline.
#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <map>
#include <string_view>

#include "dailies/base/context.h"
#include "dailies/base/problems.h"
#include "dailies/base/shared/text.h"
#include "dailies/render/conversions.h"
#include "dailies/studio/file/internal/reading.h"

namespace dailies::studio {
namespace {

namespace timeline = cocostudio::timeline;

float finite(float value, const Reading& reading) {
    if (!std::isfinite(value)) throw reading.error("a number is infinite or not a number");
    return value;
}

/// `value` must be there.
template <class T>
const T& required(const T* value, const Reading& reading) {
    if (!value) throw reading.error("a key frame has no value, or one of another kind");
    return *value;
}

// The value of each kind of key.

template <class Frame>
void readValue(Frame& frame, const csb::PairKey& key, Reading& reading) {
    const csb::Pair& pair = required(key.value(), reading);
    frame.setValue({finite(pair.x(), reading), finite(pair.y(), reading)});
}

void readValue(timeline::ColorFrame& frame, const csb::ColorKey& key, Reading& reading) {
    const csb::Color& color = required(key.value(), reading);
    frame.setColor({color.r(), color.g(), color.b()});
}

void readValue(timeline::TextureFrame& frame, const csb::TextureKey& key, Reading& reading) {
    if (reading.isSpriteFrame(key.value()).has_value()) frame.setTextureName(reading.text(key.value()->path()));
}

void readValue(timeline::EventFrame& frame, const csb::EventKey& key, Reading& reading) {
    frame.setEvent(reading.text(key.value()));
}

void readValue(timeline::AlphaFrame& frame, const csb::IntKey& key, Reading& /*reading*/) {
    frame.setAlpha(static_cast<GLubyte>(key.value()));
}

void readValue(timeline::ZOrderFrame& frame, const csb::IntKey& key, Reading& /*reading*/) {
    frame.setZOrder(key.value());
}

void readValue(timeline::VisibleFrame& frame, const csb::BoolKey& key, Reading& /*reading*/) {
    frame.setVisible(key.value());
}

void readValue(timeline::InnerActionFrame& frame, const csb::InnerKey& key, Reading& reading) {
    if (key.type() < timeline::LoopAction || key.type() > timeline::SingleFrame)
        throw reading.error(fmt::format("{} is no type of inner action", key.type()));
    frame.setInnerActionType(static_cast<timeline::InnerActionType>(key.type()));
    frame.setSingleFrameIndex(key.singleFrame());
    frame.setEnterWithName(true);
    frame.setAnimationName(reading.text(key.clip()));
}

void readValue(timeline::BlendFuncFrame& frame, const csb::BlendKey& key, Reading& reading) {
    if (!key.value()) return;
    frame.setBlendFunc({static_cast<GLenum>(key.value()->source()), static_cast<GLenum>(key.value()->destination())});
    try {
        toRaster(frame.getBlendFunc());
    } catch (const InputError& unknownFactor) {
        throw reading.error(unknownFactor.cause());
    }
}

void readEasing(timeline::Frame& frame, const csb::Easing& easing, const Reading& reading) {
    using namespace cocos2d::tweenfunc;
    constexpr size_t kMostParameters = 8;
    if (easing.type() < CUSTOM_EASING || easing.type() > TWEEN_EASING_MAX)
        throw reading.error(fmt::format("{} is no type of easing", easing.type()));
    std::vector<float> parameters;
    for (const csb::Pair* point : orEmpty(easing.points())) {
        if (parameters.size() == kMostParameters) break;
        parameters.insert(parameters.end(), {finite(point->x(), reading), finite(point->y(), reading)});
    }
    frame.setTweenType(static_cast<TweenType>(easing.type()));
    frame.setEasingParams(parameters);
}

template <class Frame, auto kSlot>
timeline::Frame* readFrame(const csb::Key& slots, Reading& reading) {
    const auto& key = required((slots.*kSlot)(), reading);
    Frame* frame = Frame::create();
    frame->setFrameIndex(std::max(key.index(), 0));  // The editor gives some first keys the index -1.
    frame->setTween(key.tween());
    if (key.easing()) readEasing(*frame, *key.easing(), reading);
    readValue(*frame, key, reading);
    return frame;
}

struct Property {
    std::string_view name;
    timeline::Frame* (*readFrame)(const csb::Key&, Reading&);
};

constexpr std::array kProperties{
    Property{"ActionValue", readFrame<timeline::InnerActionFrame, &csb::Key::inner>},
    Property{"Alpha", readFrame<timeline::AlphaFrame, &csb::Key::integer>},
    Property{"AnchorPoint", readFrame<timeline::AnchorPointFrame, &csb::Key::scale>},
    Property{"BlendFunc", readFrame<timeline::BlendFuncFrame, &csb::Key::blend>},
    Property{"CColor", readFrame<timeline::ColorFrame, &csb::Key::color>},
    Property{"FileData", readFrame<timeline::TextureFrame, &csb::Key::texture>},
    Property{"FrameEvent", readFrame<timeline::EventFrame, &csb::Key::event>},
    Property{"Position", readFrame<timeline::PositionFrame, &csb::Key::point>},
    Property{"RotationSkew", readFrame<timeline::RotationSkewFrame, &csb::Key::scale>},
    Property{"Scale", readFrame<timeline::ScaleFrame, &csb::Key::scale>},
    Property{"VisibleForFrame", readFrame<timeline::VisibleFrame, &csb::Key::boolean>},
    Property{"ZOrder", readFrame<timeline::ZOrderFrame, &csb::Key::integer>},
};

/// Null for a property that is not known.
timeline::Timeline* readTimeline(const csb::Timeline& stored, const std::string& name, Reading& reading) {
    reading.place = fmt::format("the {} timeline of action tag {}", quote(name), stored.actionTag());
    const auto property = std::ranges::find(kProperties, name, &Property::name);
    if (property == kProperties.end()) {
        const InputError unknown = reading.error("there is no such property, so it is left out");
        service<Problems>().notice(unknown.location(), unknown.cause());
        return nullptr;
    }
    std::vector<timeline::Frame*> frames;
    for (const csb::Key* key : orEmpty(stored.keys())) frames.push_back(property->readFrame(*key, reading));
    std::ranges::stable_sort(frames, {}, &timeline::Frame::getFrameIndex);

    timeline::Timeline* result = timeline::Timeline::create();
    result->setActionTag(stored.actionTag());
    for (timeline::Frame* frame : frames) result->addFrame(frame);
    return result;
}

}  // namespace

timeline::ActionTimeline* readAction(const csb::File& file, Reading& reading) {
    timeline::ActionTimeline* action = timeline::ActionTimeline::create();
    reading.place = "its animation";
    for (const csb::Clip* clip : orEmpty(file.clips()))
        action->addAnimationInfo({reading.text(clip->name()), clip->start(), clip->end()});
    if (!file.action()) return action;
    action->setDuration(file.action()->duration());
    action->setTimeSpeed(finite(file.action()->speed(), reading));

    // The engine applies timelines in the order of their properties' names.
    std::multimap<std::string, const csb::Timeline*> byProperty;
    for (const csb::Timeline* stored : orEmpty(file.action()->timelines()))
        byProperty.emplace(reading.text(stored->property()), stored);
    for (const auto& [name, stored] : byProperty) action->addTimeline(readTimeline(*stored, name, reading));
    return action;
}

}  // namespace dailies::studio
