// libFuzzer's entry points. An input is a line with the ending of a file's name, such as ".tmx", and then the file.
#include <algorithm>
#include <string>

#include "fuzz/scene_inventor.h"
#include "fuzz/targets.h"
#include "raster/dice.h"

extern "C" size_t LLVMFuzzerMutate(uint8_t* data, size_t size, size_t capacity);

namespace dailies::tests {
namespace {

using raster::tests::Dice;

struct Input {
    Input(const uint8_t* data, size_t size) {
        const std::string_view whole(reinterpret_cast<const char*>(data), size);
        ending = whole.substr(0, whole.find('\n'));
        file = whole.substr(std::min(ending.size() + 1, size));
    }

    std::string ending, file;
};

/// Changing bytes seldom makes a well-formed text with a hard number in it.
void replaceNumber(std::string& text, Dice& dice) {
    const size_t begin = text.find_first_of("0123456789", dice.integer(0, static_cast<int>(text.size())));
    if (begin == std::string::npos) return;
    text.replace(begin, text.find_first_not_of("0123456789.e", begin) - begin,
                 dice.among({"0", "1", "2", "-1", "1e-30", "65536", "2147483647", "-2147483648", "4294967295", "1e19",
                             "3e38", "-3e38", "1e300", "nan", "inf"}));
}

void mutateBytes(std::string& bytes, size_t capacity) {
    const size_t size = std::min(bytes.size(), capacity);
    bytes.resize(capacity);
    bytes.resize(LLVMFuzzerMutate(reinterpret_cast<uint8_t*>(bytes.data()), size, capacity));
}

void mutate(Input& input, size_t capacity, uint32_t seed) {
    Dice dice(seed);
    if (input.ending == ".scene.json" && !dice.oneIn(4)) {
        input.file = inventScene(seed);
    } else if (input.file.find('\0') == std::string::npos && dice.oneIn(2)) {
        replaceNumber(input.file, dice);
    } else {
        mutateBytes(input.file, capacity);
    }
}

}  // namespace
}  // namespace dailies::tests

extern "C" int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size) {
    const dailies::tests::Input input(data, size);
    dailies::tests::tryFile(input.ending, input.file);
    return 0;
}

extern "C" size_t LLVMFuzzerCustomMutator(uint8_t* data, size_t size, size_t capacity, unsigned seed) {
    dailies::tests::Input input(data, size);
    dailies::tests::mutate(input, capacity, seed);
    return (input.ending + '\n' + input.file).copy(reinterpret_cast<char*>(data), capacity);
}
