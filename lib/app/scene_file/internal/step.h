// A change to the running scenes: an entry of a timeline, or what a menu item does.
#pragma once

#include <functional>
#include <string>

#include "dailies/app/shared/field.h"

namespace dailies::app {

/// Checks `entry` as far as can be done now, and returns what carries it out. Both throw InputError.
std::function<void()> readStep(const Field& entry);

/// The "properties" of a step's schema, without their braces.
std::string stepSchemaProperties();

}  // namespace dailies::app
