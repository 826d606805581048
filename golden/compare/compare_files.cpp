#include "dailies/golden/compare/compare_files.h"

#include <fmt/core.h>

#include <future>

#include "dailies/base/shared/files.h"
#include "dailies/formats/image/png.h"
#include "dailies/golden/compare/shared/difference_json.h"
#include "dailies/golden/output/shared/overwriting.h"

namespace dailies::golden {

std::string FileComparison::toString() const {
    if (expected != actual)
        return fmt::format("the sizes differ: {}x{} and {}x{}", expected.width, expected.height, actual.width,
                           actual.height) +
               (difference.pixels > 0 ? "; in the area that they share, " + difference.toString() : "");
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
    json.update(differenceJson(difference));
    return formats::dumpJson(json);
}

FileComparison compareFiles(const std::filesystem::path& expected, const std::filesystem::path& actual,
                            const Tolerance& tolerance, const std::filesystem::path& differenceImage) {
    for (const std::filesystem::path& input : {expected, actual})
        if (std::error_code absent; std::filesystem::equivalent(input, targetOf(differenceImage), absent))
            throw InputError({differenceImage}, "is being compared, so the difference cannot be written over it");
    requireKind(differenceImage, kPngOutput);
    const std::string expectedBytes = readFile(expected), actualBytes = readFile(actual);
    if (expectedBytes == actualBytes) {
        const raster::PixelRect bounds = formats::inspectPng(expectedBytes, expected);
        return {bounds, bounds};
    }

    auto decoding = std::async(std::launch::async, [&] { return formats::PngRows(expectedBytes, expected); });
    const formats::PngRows after(actualBytes, actual), before = decoding.get();
    FileComparison result{{0, 0, before.width(), before.height()}, {0, 0, after.width(), after.height()}};
    const Comparison comparison = compare(before, after, tolerance);
    result.difference = comparison.difference;
    if (!differenceImage.empty() && result.difference.pixels > 0)
        writeFile(differenceImage, differencePng(after, comparison, tolerance));
    return result;
}

}  // namespace dailies::golden
