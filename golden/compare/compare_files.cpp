#include "dailies/golden/compare/compare_files.h"

#include <fmt/core.h>

#include <future>

#include "dailies/base/internal/files.h"
#include "dailies/formats/image/png.h"
#include "dailies/golden/compare/internal/difference_json.h"

namespace dailies::golden {

std::string FileComparison::toString() const {
    if (expected != actual)
        return fmt::format("the sizes differ: {}x{} and {}x{}", expected.width, expected.height, actual.width,
                           actual.height);
    if (difference.pixels > 0) return difference.toString() + (difference.tolerated ? " (within tolerance)" : "");
    return difference.worstLevels > 0 ? "the pictures are the same within tolerance" : "the pictures are the same";
}

std::string FileComparison::toJson() const {
    nlohmann::ordered_json json = {{"version", 1},
                                   {"status", matches()            ? "same"
                                              : expected == actual ? "changed"
                                                                   : "resized"},
                                   {"expectedSize", {expected.width, expected.height}},
                                   {"actualSize", {actual.width, actual.height}}};
    if (expected == actual) json.update(differenceJson(difference));
    return formats::dumpJson(json);
}

FileComparison compareFiles(const std::filesystem::path& expected, const std::filesystem::path& actual,
                            const Tolerance& tolerance, const std::filesystem::path& differenceImage) {
    const std::string expectedBytes = readFile(expected), actualBytes = readFile(actual);
    FileComparison result{formats::inspectPng(expectedBytes, expected), formats::inspectPng(actualBytes, actual)};
    if (result.expected != result.actual || (expectedBytes == actualBytes && differenceImage.empty())) return result;

    auto decoding = std::async([&] { return formats::decodePngRows(expectedBytes, expected); });
    const Rows picture(result.actual.width, result.actual.height, formats::decodePngRows(actualBytes, actual));
    const Comparison comparison = compare({picture.width, picture.height, decoding.get()}, picture, tolerance);
    if (!differenceImage.empty()) writeFile(differenceImage, differencePng(picture, comparison, tolerance));
    result.difference = comparison.difference;
    return result;
}

}  // namespace dailies::golden
