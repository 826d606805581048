// What the nodes that keep their own vertices have in common.
#pragma once

#include <span>

#include "dailies/math/types.h"
#include "dailies/render/render_command.h"

namespace dailies {

/// The colour multiplied by its alpha, truncated as the engine does.
inline cocos2d::Color4B premultiplied(cocos2d::Color4B color) {
    const float alpha = static_cast<float>(color.a) / 255.0f;
    const auto scaled = [alpha](GLubyte channel) { return static_cast<GLubyte>(channel * alpha); };
    return {scaled(color.r), scaled(color.g), scaled(color.b), color.a};
}

/// For when a command's vertices have moved. A render texture may have queued it for the next frame.
inline void repoint(cocos2d::TrianglesCommand& command, const cocos2d::TrianglesCommand::Triangles& triangles) {
    command.init(command.getGlobalOrder(), command.getTexture(), command.getBlendType(), triangles,
                 command.getModelView(), 0);
}

inline void repoint(cocos2d::QuadCommand& command, std::span<cocos2d::V3F_C4B_T2F_Quad> quads) {
    command.init(command.getGlobalOrder(), command.getTexture(), command.getBlendType(), quads.data(),
                 std::ssize(quads), command.getModelView(), 0);
}

}  // namespace dailies
