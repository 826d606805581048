// Holds one frame against its golden.
#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "dailies/golden/picture/successive_pictures.h"
#include "dailies/golden/record/divergence.h"
#include "dailies/golden/report/results_folder.h"
#include "dailies/golden/suite/golden_files.h"
#include "dailies/golden/suite/settings.h"
#include "dailies/golden/trace/snapshot.h"

namespace dailies::golden {

enum class OnMismatch {
    Report,  ///< Explain it, and leave the pictures in the results folder.
    Update,  ///< Make the frame the golden.
};

/// What the checks of one run share.
struct CheckOptions {
    std::filesystem::path root;  ///< The folder that names start from.
    ResultsFolder out;
    OnMismatch onMismatch = OnMismatch::Report;
};

/// The frames on the way to a checked one.
struct LeadUp {
    std::optional<Recording> recording;
    uint32_t conditions = 0;  ///< See FrameRecord.
};

/// Completes `result`, whose names say which golden is meant. The frames of scene files, games and C++ tests all come
/// this way. One that passes is neither encoded nor explained. Throws InputError if a file cannot be written.
/// A result that comes with an objection may pass, but its frame is never recorded.
/// If the frames on the way differ, the result has failed, and it is for the caller to add to it where they do.
std::optional<Divergence> checkFrame(Snapshot snapshot, const Expectations& expectations, const CheckOptions& options,
                                     Result& result, SuccessivePictures& pictures, const LeadUp& leadUp = {});

/// Leaves a picture in the results folder that only shows how things stood, and cannot be accepted.
void saveScreen(const raster::Bitmap& picture, const ResultsFolder& folder, Result& result);

/// Makes a frame the golden, and says whether that changed a file. A golden with the same pixels or the same trace
/// keeps that file as it is, however it has been recompressed or its line endings converted.
/// `record` is the text of the record of the frames before it, if there is one. `draws` is for its seal.
bool updateGolden(const GoldenFiles& golden, const raster::Bitmap& picture, const Trace& trace,
                  const std::string& record = {}, std::optional<uint64_t> draws = {});

/// For `Result::digest`.
std::string digestOf(const raster::Bitmap& picture, const Trace& trace, const std::string& record = {});

}  // namespace dailies::golden
