// The kinds of entry in an input script.
#pragma once

#include <span>
#include <string_view>

#include "dailies/app/input_script.h"
#include "dailies/app/internal/field.h"

namespace dailies::app {

struct Gesture {
    std::string_view key;
    std::string_view schema;  ///< Of the key's value.
    /// The default of "frames", for a gesture that takes time; it ends that many frames after it begins.
    std::optional<int> frames;
    void (*schedule)(InputScript& script, const Field& value, int first, int last);
};

std::span<const Gesture> gestures();

/// The "frame" of an entry.
int frameOf(const Field& entry);

}  // namespace dailies::app
