// Holds one frame against its golden.
#pragma once

#include <string>

#include "dailies/golden/report/results_folder.h"
#include "dailies/golden/suite/golden_files.h"
#include "dailies/golden/suite/settings.h"
#include "dailies/golden/trace/snapshot.h"

namespace dailies::golden {

enum class OnMismatch {
    Report,  ///< Explain it, and leave the pictures in the results folder.
    Update,  ///< Make the frame the golden.
};

/// Completes `result`, which has its names. A frame that passes is neither encoded nor explained.
/// Throws InputError if a file cannot be written.
void checkFrame(Snapshot snapshot, const Expectations& expectations, const GoldenFiles& golden, OnMismatch onMismatch,
                const ResultsFolder& folder, Result& result);

/// Makes a frame the golden, and says whether that changed a file. A golden with the same pixels or the same trace
/// keeps that file as it is, however it has been recompressed or its line endings converted.
bool updateGolden(const GoldenFiles& golden, const raster::Bitmap& picture, const Trace& trace);

/// For `Result::digest`.
std::string digestOf(const raster::Bitmap& picture, const Trace& trace);

}  // namespace dailies::golden
