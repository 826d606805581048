// What OpenGL's own header gives a program: its types, constants and functions.
#pragma once

#include "dailies/gl/constants.h"
#include "dailies/gl/functions.h"

// If a program has already included a real OpenGL header, it keeps calling that OpenGL.
#if !defined(GL_ES_VERSION_2_0) && !defined(GL_VERSION_1_1)
using namespace dailies::gl::api;
#endif
