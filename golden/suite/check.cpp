#include "dailies/golden/suite/check.h"

#include <fmt/format.h>
#include <xxhash.h>

#include <algorithm>
#include <span>
#include <utility>

#include "dailies/base/input_error.h"
#include "dailies/base/shared/text.h"
#include "dailies/formats/image/png.h"
#include "dailies/golden/explain/explain.h"
#include "dailies/golden/explain/order.h"
#include "dailies/golden/inspect/node_map.h"
#include "dailies/golden/lines/shared/replay.h"
#include "dailies/golden/picture/picture.h"
#include "dailies/golden/picture/pixel_hash.h"
#include "dailies/golden/picture/shared/draws_hash.h"
#include "dailies/golden/suite/internal/golden_trace.h"
#include "dailies/golden/suite/suite.h"
#include "dailies/golden/trace/shared/boxes.h"
#include "dailies/golden/trace/shared/passes.h"

namespace dailies::golden {
namespace {

constexpr size_t kMostRemarks = 100, kMostOrderLines = 300;

/// As much of a golden as there is, and can be read.
struct Golden {
    GoldenFiles::Contents bytes;
    std::optional<raster::Bitmap> picture;
    std::optional<GoldenTrace> text;
    std::vector<std::string> damage;  ///< Why each file that is there cannot be used.

    /// The picture is not decoded if its seal says that it is `likely`.
    Golden(const GoldenFiles& files, GoldenFiles::Contents contents, const HashedPicture& likely)
        : bytes(std::move(contents)) {
        if (bytes.trace) tolerate([&] { text = GoldenTrace::parse(*bytes.trace, files.tracePath()); });
        if (bytes.picture && text && text->seal && text->seal->pixels == likely.hash &&
            text->seal->fits(*bytes.picture))
            picture = likely.pixels;
        else if (bytes.picture)
            tolerate([&] { picture = formats::decodePng(*bytes.picture, files.picturePath()); });
    }

    template <class Decode>
    void tolerate(Decode decode) {
        try {
            decode();
        } catch (const InputError& error) {
            damage.emplace_back(error.what());
        }
    }

    /// Keeps the bytes of whichever file would say the same. Another hash of the draws is no reason to rewrite a trace,
    /// or each new version of dailies would rewrite them all.
    bool replace(const GoldenFiles& files, const raster::Bitmap& newPicture, const Trace& newTrace,
                 const std::string& record, std::optional<uint64_t> draws) const {
        const bool samePicture = picture == newPicture;
        if (samePicture && text && text->seal &&
            writeGoldenTrace(newTrace, {}, record) == writeGoldenTrace(text->trace, {}, text->recordText()))
            return false;
        files.requireReplaceable();
        const std::string png = samePicture ? *bytes.picture : formats::encodePng(newPicture);
        return files.write(png, writeGoldenTrace(newTrace, Seal::of(hashOfPixels(newPicture), png, draws), record));
    }
};

void dropEventsThatAreNotHeld(const Expectations& expectations, Trace& trace) {
    std::erase_if(trace.events, [&](const TraceEvent& event) {
        const std::string_view call = std::string_view(event.what).substr(0, event.what.find(' '));
        if (call.starts_with("enter") || call.starts_with("exit") || call == "cleanup") return !expectations.lifecycle;
        return event.subject == "audio" && !expectations.sounds;
    });
}

/// Adds the box in the picture of each draw of the node at `path`, and of those below it.
void addBoxes(const Trace& trace, std::string_view path, std::vector<raster::PixelRect>& boxes) {
    const raster::PixelRect crop = cropOf(trace);
    for (NodeIndex node = 0; node < trace.nodes.size(); ++node) {
        if (trace.nodes[node].path != path) continue;
        for (const TracePass& pass : trace.passes)
            for (const TraceDraw& draw : pass.draws)
                if (!pass.offscreen && isWithin(trace, draw.node, node)) boxes.push_back(boxWithin(crop, draw.box));
    }
}

Tolerance toleranceFor(const Expectations& expectations, const Trace& actual, const std::optional<Trace>& golden) {
    Tolerance tolerance = expectations.tolerance;
    for (const std::string& name : expectations.maskedNodes) {
        const std::string& path = actual.nodes[findNode(actual, name)].path;
        addBoxes(actual, path, tolerance.masks);
        if (golden) addBoxes(*golden, path, tolerance.masks);
    }
    return tolerance;
}

/// Results stay in memory until the run ends, and nobody reads on past this much of one.
void abridge(Result& result) {
    const auto shorten = [&](std::vector<Remark>& remarks, std::string_view noun) {
        if (remarks.size() <= kMostRemarks) return;
        result.addToMessage(
            fmt::format("only the first {} of {} are kept", kMostRemarks, counted(remarks.size(), noun)));
        remarks.resize(kMostRemarks);
    };
    shorten(result.findings, "finding");
    shorten(result.hazards, "hazard");
    if (const size_t size = result.orderDiff.size(); size > kMostOrderLines) {
        result.orderDiff.resize(kMostOrderLines);
        result.orderDiff.push_back("@ " + counted(size - kMostOrderLines, "more line"));
    }
}

void auditInto(Result& result, const Snapshot& snapshot, const std::vector<Allowance>& allowed) {
    for (const Hazard& hazard : audit(snapshot, allowed))
        result.hazards.push_back({std::string(nameOf(hazard.kind)),
                                  hazard.nodes.empty() ? "" : hazard.nodes.front(),
                                  hazard.toString(),
                                  hazard.pixels,
                                  {},
                                  {},
                                  hazard.nodes.empty() ? Lead() : leadTo(hazard.nodes.front(), snapshot)});
    if (!result.hazards.empty() && !isFailure(result.status)) result.status = Status::Flagged;
}

class FrameCheck {
public:
    /// The snapshot's nodes take the paths that they have in the golden.
    FrameCheck(Snapshot& snapshot, const HashedPicture& picture, const std::string& record, const GoldenFiles& files,
               GoldenFiles::Contents contents, const Expectations& expectations, const LeadUp& leadUp)
        : _snapshot(snapshot),
          _picture(picture.pixels),
          _pixelHash(picture.hash),
          _record(record),
          _files(files),
          _golden(files, std::move(contents), picture) {
        if (_golden.text) {
            _expected = _golden.text->trace;
            dropEventsThatAreNotHeld(expectations, *_expected);
            inheritPaths(snapshot.trace, *_expected);
            compareLeadUp(leadUp);
        }
        _tolerance = toleranceFor(expectations, _snapshot.trace, _expected);
        if (_golden.picture) _comparison = compare(*_golden.picture, _picture, _tolerance);
    }

    const std::optional<Divergence>& divergence() const { return _divergence; }
    /// Whether the golden has a record with which the frames on the way could be compared, or needs none.
    bool coversLeadUp() const { return _coversLeadUp; }

    void judge(Result& result) const {
        result.difference = _comparison.difference;
        std::tie(result.status, result.message) = verdict();
    }

    /// A picture that is within tolerance stays. The trace is refreshed even then, or its stale properties would
    /// be blamed for the next failure.
    bool update() const {
        return _golden.replace(_files, isComparable() && _comparison.difference.tolerated ? *_golden.picture : _picture,
                               _snapshot.trace, _record, hashOfDraws(_snapshot, _pixelHash));
    }

    void explainInto(Result& result) const {
        if (!_expected) return;
        std::vector<uint8_t> changed = _comparison.difference.tolerated ? std::vector<uint8_t>() : _comparison.changed;
        if (_golden.picture) changed.resize(_picture.pixelCount());
        for (const Finding& finding : explain(*_expected, _snapshot, uncroppedLike(_snapshot.trace, changed))) {
            result.findings.push_back({std::string(nameOf(finding.kind)), finding.node, finding.text, finding.pixels});
            result.findings.back().alike = finding.alike;
            if (result.findings.size() <= kMostRemarks)
                result.findings.back().lead = leadOf(finding, *_expected, _snapshot);
        }
        for (const DiffLine& line : orderDiff(*_expected, _snapshot.trace))
            result.orderDiff.push_back(fmt::format("{} {}", static_cast<char>(line.kind), line.text));
    }

    /// A finding's pixels lie among the changed ones, where its node draws now or drew in the golden.
    void locateFindings(Result& result) const {
        for (Remark& finding : std::span(result.findings).first(std::min(result.findings.size(), kMostRemarks))) {
            if (finding.pixels == 0) continue;
            std::vector<raster::PixelRect> boxes;
            addBoxes(_snapshot.trace, finding.node, boxes);
            addBoxes(_expected.value(), finding.node, boxes);
            const raster::PixelRect& changed = _comparison.difference.bounds;
            for (const raster::PixelRect& box : boxes) finding.bounds = hullOf(finding.bounds, overlapOf(box, changed));
            if (finding.bounds.width == 0) finding.bounds = changed;
        }
    }

    void saveInto(const ResultsFolder& folder, Result& result) const {
        using File = ResultsFolder::File;
        const std::string png = formats::encodePng(_picture);
        const Seal seal = Seal::of(_pixelHash, png, hashOfDraws(_snapshot, _pixelHash));
        folder.write(result.name, File::Actual, png);
        folder.write(result.name, File::Trace, writeGoldenTrace(_snapshot.trace, seal, _record));
        folder.write(result.name, File::Nodes, nodeMapJson(_snapshot));
        folder.write(result.name, File::Expected, _golden.picture ? _golden.bytes.picture : std::nullopt);
        folder.write(result.name, File::Diff,
                     _golden.picture ? std::optional(differencePng(_picture, _comparison, _tolerance)) : std::nullopt);
        folder.write(result.name, File::Filmstrip, std::nullopt);
        result.digest = digestOf(_picture, _snapshot.trace, _record);
    }

private:
    void compareLeadUp(const LeadUp& leadUp) {
        const std::optional<FrameRecord>& record = _golden.text->record;
        if (!leadUp.recording) return;
        _coversLeadUp = record && record->conditions == leadUp.conditions;
        if (_coversLeadUp) _divergence = findDivergence(*record, *leadUp.recording);
        if (!_divergence) return;
        // A step that takes longer moves every later event, which would only repeat that.
        if (!_divergence->retimed.empty()) _expected->events = _snapshot.trace.events;
        const NodeLookup nodes(_snapshot);
        for (Divergence::Culprit& culprit : _divergence->culprits) {
            const NodeIndex node = culprit.id == kNoNode ? kNoIndex : nodes.find(culprit.id);
            culprit.isInCheckedFrame = node != kNoIndex;
            if (culprit.isInCheckedFrame) culprit.path = _snapshot.trace.nodes[node].path;
        }
    }

    bool isComparable() const { return _golden.picture && sameSize(*_golden.picture, _picture); }

    std::pair<Status, std::string> verdict() const {
        if (!_golden.damage.empty()) return {Status::Error, fmt::format("{}", fmt::join(_golden.damage, "\n"))};
        if (!_golden.picture) return {Status::Missing, "there is no " + _files.picturePath().string()};
        if (!isComparable())
            return {Status::Resized,
                    fmt::format("the frame is {}x{}, and its golden {}x{}", _picture.width(), _picture.height(),
                                _golden.picture->width(), _golden.picture->height()) +
                        (_comparison.difference.pixels > 0
                             ? "; in the area that they share, " + _comparison.difference.toString()
                             : "")};
        const bool reordered = _expected && !sameOrder(*_expected, _snapshot.trace);
        if (!_comparison.difference.tolerated)
            return {Status::Changed, _comparison.difference.toString() + (reordered ? "; the order changed too" : "")};
        if (reordered) return {Status::Changed, "the picture matches, but the order changed"};
        if (_divergence) return {Status::Changed, "the picture matches, but the frames on the way to it do not"};
        if (!_expected) return {Status::Missing, "the picture matches, but there is no " + _files.tracePath().string()};
        return {Status::Passed, ""};
    }

    const Snapshot& _snapshot;
    const raster::Bitmap& _picture;
    uint64_t _pixelHash;
    const std::string& _record;
    const GoldenFiles& _files;
    Golden _golden;
    std::optional<Trace> _expected;  // As much of the golden's trace as the frame is held to.
    std::optional<Divergence> _divergence;
    bool _coversLeadUp = true;
    Tolerance _tolerance;
    Comparison _comparison;
};

void conclude(const FrameCheck& check, const GoldenFiles& golden, const CheckOptions& options, Result& result) {
    const bool updating = options.onMismatch == OnMismatch::Update;
    check.judge(result);
    const bool matches = result.status == Status::Passed;
    if (!matches) check.explainInto(result);
    if (!matches) check.locateFindings(result);
    if (updating && !matches && !result.objection.empty()) {
        result.status = Status::Error;
        result.message = fmt::format("{}: {}", printable(result.name), std::exchange(result.objection, {}));
    } else if (updating && result.objection.empty()) {
        if (result.status == Status::Missing) result.message = "wrote " + golden.picturePath().string();
        if (check.update() || !matches) result.status = Status::Updated;
        if (matches && result.status == Status::Updated)
            result.message =
                check.coversLeadUp() ? "only details of the trace changed" : "recorded the frames on the way to it";
    } else if (!matches) {
        check.saveInto(options.out, result);
    } else if (!check.coversLeadUp()) {
        result.message =
            "the frames on the way to it are not checked, as its golden has no record of them under these settings";
    }
    if (matches) result.objection.clear();
}

}  // namespace

std::optional<Divergence> checkFrame(Snapshot snapshot, const Expectations& expectations, const CheckOptions& options,
                                     Result& result, SuccessivePictures& pictures, const LeadUp& leadUp) {
    const bool updating = options.onMismatch == OnMismatch::Update;
    const GoldenFiles golden = updating ? writableGoldenOf(result, options.root) : goldenOf(result, options.root);
    dropEventsThatAreNotHeld(expectations, snapshot.trace);
    const std::string record = leadUp.recording ? writeFrameRecord(condense(*leadUp.recording, leadUp.conditions)) : "";
    GoldenFiles::Contents contents = golden.read();

    std::optional<HashedPicture> drawn;
    const auto picture = [&] { return drawn ? *drawn : drawn.emplace(pictures.opaquePictureOf(snapshot)); };

    // Most tests would write the very golden that is there, and so need not parse or decode it, or even draw.
    const std::optional<Seal> seal = contents.picture && contents.trace && expectations.maskedNodes.empty()
                                         ? sealCompleting(*contents.trace, snapshot.trace, record)
                                         : std::nullopt;
    const auto hasSealedDraws = [&] { return seal->draws && seal->draws == hashOfDraws(snapshot, seal->pixels); };
    const bool isVouchedFor =
        seal && seal->fits(*contents.picture) && (hasSealedDraws() || seal->pixels == picture().hash);

    std::optional<Divergence> divergence;
    if (!isVouchedFor) {
        const FrameCheck check(snapshot, picture(), record, golden, std::move(contents), expectations, leadUp);
        conclude(check, golden, options, result);
        divergence = check.divergence();
    } else {
        result.status = Status::Passed;
        result.objection.clear();
    }
    if (expectations.audit) auditInto(result, snapshot, expectations.allowed);
    abridge(result);
    return divergence;
}

void saveScreen(const raster::Bitmap& picture, const ResultsFolder& folder, Result& result) {
    for (const ResultsFolder::File file : ResultsFolder::kFiles)
        folder.write(result.name, file,
                     file == ResultsFolder::File::Actual ? std::optional(formats::encodePng(picture)) : std::nullopt);
    result.digest = digestOf(picture, {});
}

bool updateGolden(const GoldenFiles& golden, const raster::Bitmap& picture, const Trace& trace,
                  const std::string& record, std::optional<uint64_t> draws) {
    return Golden(golden, golden.read(), {picture, hashOfPixels(picture)})
        .replace(golden, picture, trace, record, draws);
}

std::string digestOf(const raster::Bitmap& picture, const Trace& trace, const std::string& record) {
    const std::string text = writeGoldenTrace(trace, {}, record);
    return fmt::format("{:016x}", XXH3_64bits_withSeed(picture.data(), picture.pixelCount() * sizeof(raster::Rgba8),
                                                       XXH3_64bits(text.data(), text.size())));
}

}  // namespace dailies::golden
