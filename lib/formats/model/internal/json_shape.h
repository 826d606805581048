// Holds a JSON document to a shape, which is itself JSON and looks like the documents that fit it:
//
//     {"nodes": [{"name!": "text", "matrix": 16, "children": ["whole"], "kind": ["box", "ball"]}]}
//
// "number", "whole", "text" and "flag" stand for a value of that kind, and a count for a list of so many numbers.
// A list of one shape takes any number of such items, and a longer list gives the values to choose from. In an
// object, a key that ends in ! is required, and * stands for every key. "outer" is the shape of the
// nearest object around it, for trees.
#pragma once

#include "dailies/formats/shared/json.h"

namespace dailies::formats {

/// Throws InputError at the first value that does not fit, or if there are more objects than `limits::kNodes`. Values
/// that `shape` does not mention may be anything, and a whole number may be written as 3.0.
void checkShape(const JsonDocument& document, const Json& shape);

}  // namespace dailies::formats
