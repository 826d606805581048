// The reports that list every result. Each is a head, one entry to a result, and a tail.
#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>

#include "dailies/golden/output/shared/overwriting.h"
#include "dailies/golden/report/results_folder.h"

namespace dailies::golden {

/// Spaces mean nothing between the parts of any of them, so an entry is removed by writing spaces over it.
struct ReportFormat {
    std::string_view fileName;
    OutputKind kind;

    /// Describes `run` but for its results, which `tally` stands for.
    std::string (*head)(const Run& run, const Tally& tally, const ResultsFolder& folder);
    /// `offset` is how large the file is so far.
    std::string (*entry)(const Result& result, const ResultsFolder& folder, uint64_t offset);
    /// Follows each entry but the last, which has as many spaces instead.
    std::string_view separator;
    std::string_view tail;
};

extern const ReportFormat kJsonReport, kJunitReport, kPageReport;

inline constexpr std::array kReportFormats{&kJsonReport, &kJunitReport, &kPageReport};

}  // namespace dailies::golden
