// Shows and words where a run left its record.
#pragma once

#include "dailies/golden/record/divergence.h"
#include "dailies/golden/report/results_folder.h"
#include "dailies/golden/source/frame_source.h"

namespace dailies::golden {

/// Saves the frames around the first that differs side by side, with the culprits outlined, and gives those that are
/// gone by the checked frame the paths that they have there. `replay` is a second run of the scene, which has been
/// taken as far as `lastFrame`.
void saveFilmstrip(FrameSource& replay, int& lastFrame, Divergence& divergence, const ResultsFolder& folder,
                   Result& result);

/// Adds one finding for each way in which nodes differ, but none for what the result already tells.
void addDivergence(const Divergence& divergence, Result& result);

}  // namespace dailies::golden
