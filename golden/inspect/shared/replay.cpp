#include "dailies/golden/inspect/shared/replay.h"

#include <algorithm>
#include <numeric>
#include <set>

#include "dailies/golden/inspect/shared/per_worker.h"
#include "dailies/golden/trace/shared/boxes.h"
#include "dailies/golden/trace/shared/passes.h"

namespace dailies::golden {

std::vector<std::shared_ptr<const raster::DrawList>> offscreenTargetsOf(const Frame& frame) {
    std::vector<std::shared_ptr<const raster::DrawList>> targets;
    std::set<const raster::DrawList*> met{frame.screen.get()};
    for (const CameraPass& pass : frame.passes)
        if (!pass.submissions.empty() && met.insert(pass.target.get()).second) targets.push_back(pass.target);
    return targets;
}

Replay::Replay(const Snapshot& snapshot, const raster::DrawList& target)
    : _list(target), _firstAuthors(_list.steps.size() + 1) {
    const NodeLookup nodes(snapshot);
    SubmissionBoxes boxes;
    for (const CameraPass& pass : snapshot.frame.passes) {
        if (pass.target.get() != &_list) continue;
        for (size_t i = 0; i < pass.submissions.size(); ++i) {
            const Submission& submission = pass.submissions[i];
            const auto* draw = std::get_if<raster::Draw>(&_list.steps[submission.step]);
            if (draw == nullptr) continue;
            const WorldPlace* place = i < pass.worldPlaces.size() ? &pass.worldPlaces[i] : nullptr;
            _authors.push_back({nodes.findOrRoot(submission.node), nodes.find(pass.camera), &submission, place, draw,
                                boxes.of(_list, submission)});
            ++_firstAuthors[submission.step + 1];
        }
    }
    std::ranges::stable_sort(_authors, {}, [](const Author& author) { return author.submission->step; });
    std::partial_sum(_firstAuthors.begin(), _firstAuthors.end(), _firstAuthors.begin());
}

Stroke Replay::strokeOf(const raster::Origin& origin) const {
    const Author* first = _authors.data() + _firstAuthors[origin.step];
    const Author* next =
        std::ranges::upper_bound(first, _authors.data() + _firstAuthors[origin.step + 1], origin.primitive, {},
                                 [](const Author& author) { return author.submission->firstPrimitive; });
    return {next == first ? nullptr : next - 1, std::get_if<raster::Clear>(&_list.steps[origin.step]),
            origin.primitive};
}

void Replay::forEachSegment(const raster::PixelRect& region, const std::function<void(const History&)>& visit) {
    if (areaOf(overlapOf(region, bounds())) == 0) return;
    if (!_inspector)
        for (const raster::Origin& origin : _inspector.emplace(_list).origins()) _strokes.push_back(strokeOf(origin));
    PerWorker<History> histories;
    _inspector->forEachSegment(region, [&](raster::Segment& segment) {
        History& history = histories[segment];
        history.reset(segment, _strokes);
        visit(history);
    });
}

}  // namespace dailies::golden
