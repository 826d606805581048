// The message with which a reader refuses its input.
#pragma once

#include <string>

#include "dailies/base/input_error.h"

namespace dailies::tests {

template <class Read>
std::string failureOf(Read read) {
    try {
        read();
    } catch (const InputError& error) {
        return error.what();
    }
    return "no error";
}

}  // namespace dailies::tests
