// What OGRE does to the text of a GLSL shader before it is compiled. The real OGRE's render system uses this too.
#pragma once

#include <string>
#include <string_view>

namespace dailies::formats {

/// What the macro OGRE_GLSL stands for.
inline constexpr int kOgreGlslVersion = 130;

/// Puts `preamble` where GLSL allows it first, and keeps the numbers of the text's lines. OGRE lets a shader choose its
/// `#version` inside conditions, so the first that is for desktop GLSL is moved to the top.
std::string withPreamble(std::string_view text, std::string_view preamble);

/// Appends a shader that OpenGL would compile apart and link to `text`. Its lines that declare the same variable
/// again are left blank.
void attachShader(std::string& text, std::string_view attached);

}  // namespace dailies::formats
