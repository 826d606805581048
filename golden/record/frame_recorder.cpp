#include "dailies/golden/record/frame_recorder.h"

#include <algorithm>
#include <array>
#include <unordered_map>
#include <unordered_set>
#include <utility>

#include "dailies/app/node_names.h"
#include "dailies/app/shared/node_lookup.h"
#include "dailies/base/context.h"
#include "dailies/golden/record/internal/looks.h"
#include "dailies/golden/record/shared/mixing.h"
#include "dailies/golden/trace/names.h"
#include "dailies/golden/trace/shared/boxes.h"
#include "dailies/golden/trace/shared/passes.h"
#include "dailies/scene/director.h"
#include "dailies/scene/scene.h"

namespace dailies::golden {
namespace {

/// For a stencil, or another node that is drawn without being in the scene.
constexpr std::string_view kUnlistedPath = "(outside the scene)";

/// Returns whether there are any that set a colour.
bool addClears(const raster::DrawList& target, Look& look) {
    bool hasAny = false;
    for (const raster::Step& step : target.steps) {
        const auto* clear = std::get_if<raster::Clear>(&step);
        if (clear == nullptr || !clear->color) continue;
        look.add(lookOf(*clear));
        hasAny = true;
    }
    return hasAny;
}

std::string pathWithoutOrdinals(cocos2d::Node& node) {
    std::string path;
    for (cocos2d::Node* at = &node; at->getParent() != nullptr; at = at->getParent()) {
        if (!path.empty()) path.insert(0, 1, '/');
        path.insert(0, escapeSegment(app::stemOfNode(*at)));
    }
    return path.empty() ? "/" : path;
}

}  // namespace

class FrameRecorder::Ledger {
public:
    /// A node that has drawn at some time in the run.
    struct Drawer {
        std::string path;
        NodeId id = kNoNode;
        bool isMasked = false;
        uint32_t recording = 0, index = 0;  ///< The last recording that it drew in, from 1, and its place there.
    };

    explicit Ledger(RecordingOptions options) : _options(std::move(options)) {
        for (std::string& path : _options.maskedNodes) path = withoutOrdinals(path);
        byId[kNoNode] = drawerAt("/", kNoNode);
    }

    Drawer drawerAt(std::string path, NodeId id) const {
        const std::string plain = withoutOrdinals(path);
        const bool isMasked = std::ranges::any_of(_options.maskedNodes, [&](const std::string& mask) {
            return std::ranges::any_of(pathsUpFrom(plain), [&](auto above) { return endsInSegments(above, mask); });
        });
        return {std::move(path), id, isMasked};
    }

    /// The scene is only walked in a frame in which some node draws for the first time.
    void meetNewcomers(const Frame& frame) {
        std::unordered_set<NodeId> strangers;
        for (const CameraPass& pass : frame.passes)
            for (const Submission& submission : pass.submissions)
                if (!byId.contains(submission.node)) strangers.insert(submission.node);
        if (strangers.empty()) return;
        // A transition has nodes of its own, beside the scene that it brings in.
        if (const auto* director = Context::current().find<cocos2d::Director>())
            for (cocos2d::Node* root : std::array<cocos2d::Node*, 3>{
                     app::findSceneInPlay(), director->getRunningScene(), director->getNotificationNode()})
                for (cocos2d::Node* node :
                     root != nullptr && !strangers.empty() ? app::subtreeOf(*root) : std::vector<cocos2d::Node*>())
                    if (const NodeId id = node->getNodeId(); strangers.erase(id) > 0)
                        byId[id] = drawerAt(pathWithoutOrdinals(*node), id);
        for (const NodeId id : strangers) byId[id] = drawerAt(std::string(kUnlistedPath), id);
    }

    template <class DrawerOf>
    void add(const Frame& frame, const app::ScriptStep& step, DrawerOf drawerOf) {
        _looks.beginFrame();
        _turns.clear();
        Look backdrop{static_cast<uint64_t>(frame.screen->width) << 32 | static_cast<uint64_t>(frame.screen->height)};
        addClears(*frame.screen, backdrop);
        addTurn(byId.at(kNoNode), backdrop);
        addClearsOfTargets(frame);

        SubmissionBoxes boxes;
        for (const CameraPass& pass : frame.passes) {
            const bool mayBeMasked = !_options.masks.empty() && pass.target == frame.screen;
            for (const Submission& submission : pass.submissions) {
                Drawer& drawer = drawerOf(submission.node);
                if (drawer.isMasked || (mayBeMasked && isMasked(boxes.of(*pass.target, submission)))) continue;
                if (const std::optional<Look> look = _looks.read(*pass.target, submission)) addTurn(drawer, *look);
            }
        }
        enter(step);
        finishFrame();
    }

    Recording take(int frame, const app::ScriptStep& step) {
        enter(step);
        _recording.firstFrame = frame - static_cast<int>(std::exchange(_frames, 0));
        _pasts.clear();
        ++_recordingNumber;
        return std::exchange(_recording, {});
    }

    std::unordered_map<NodeId, Drawer> byId;
    std::unordered_map<std::string, Drawer> byPath;

private:
    /// What one node drew without another coming between.
    struct Turn {
        uint32_t node = 0;
        Look look;
    };

    struct Past {
        uint64_t firstLook = 0;
        uint32_t before = 0, after = 0;  ///< Its neighbours when it last drew.
    };

    bool isMasked(const raster::PixelRect& box) const {
        return std::ranges::any_of(_options.masks, [&](const raster::PixelRect& mask) {
            return 2 * areaOf(overlapOf(box, mask)) >= areaOf(box);
        });
    }

    void addClearsOfTargets(const Frame& frame) {
        const raster::DrawList* previous = nullptr;
        for (const CameraPass& pass : frame.passes) {
            if (pass.target == frame.screen || std::exchange(previous, pass.target.get()) == pass.target.get())
                continue;
            if (Look look; addClears(*pass.target, look)) addTurn(_targetClears, look);
        }
    }

    void addTurn(Drawer& drawer, const Look& look) {
        if (std::exchange(drawer.recording, _recordingNumber) != _recordingNumber) {
            drawer.index = static_cast<uint32_t>(_recording.nodes.size());
            _recording.nodes.push_back({drawer.path, drawer.id, {}, _frames / Recording::kSliceFrames});
            _pasts.push_back({_options.holdsLooks ? look.whole() : 0});
        }
        if (_turns.empty() || _turns.back().node != drawer.index) _turns.push_back({drawer.index});
        if (_options.holdsLooks) _turns.back().look.add(look);
    }

    void enter(const app::ScriptStep& step) {
        if (_recording.steps.empty() || _recording.steps.back().number != step.number)
            _recording.steps.push_back({step.number, step.text});
    }

    void noteNeighbours(size_t turn) {
        const auto nodeAt = [&](size_t at) { return at < _turns.size() ? _turns[at].node : UINT32_MAX; };
        RecordedNode& node = _recording.nodes[nodeAt(turn)];
        Past& past = _pasts[nodeAt(turn)];
        if (node.sums.frames > 0 && past.before != nodeAt(turn - 1) && past.after != nodeAt(turn + 1))
            node.jumps.push_back(_frames);
        past = {past.firstLook, nodeAt(turn - 1), nodeAt(turn + 1)};
    }

    void finishFrame() {
        std::vector<uint32_t>& hashes = _recording.steps.back().frames;
        const uint64_t time = timeKey(_recording.steps.size() - 1, hashes.size());
        const uint32_t weight = weightOf(time);
        // A node is known by how it first looked, which no renaming changes.
        const auto identityOf = [&](size_t turn) {
            return turn < _turns.size() ? _pasts[_turns[turn].node].firstLook : 0;
        };
        const auto pairOf = [&](size_t turn) {
            return folded(mixed(mixed(time, identityOf(turn - 1)), identityOf(turn)));
        };
        uint64_t hash = 0;
        for (size_t i = 0; i < _turns.size(); ++i) {
            const Look& look = _turns[i].look;
            const uint64_t whole = look.whole();
            hash = mixed(hash, whole);

            RecordedNode& node = _recording.nodes[_turns[i].node];
            node.slices.resize(_frames / Recording::kSliceFrames - node.firstSlice + 1);
            node.slices.back() += folded(whole);
            Checksums& sums = node.sums;
            noteNeighbours(i);
            const uint32_t before = sums.look();
            ++sums.frames;
            sums.parts[Checksums::Place] += folded(mixed(time, look.place));
            sums.parts[Checksums::Colour] += folded(mixed(time + 1, look.colour));
            sums.parts[Checksums::Texture] += folded(mixed(time + 2, look.texture));
            sums.parts[Checksums::When] += (sums.look() - before) * weight;
            sums.parts[Checksums::Before] += pairOf(i);
            sums.parts[Checksums::After] += pairOf(i + 1);
        }
        hashes.push_back(folded(hash));
        ++_frames;
    }

    RecordingOptions _options;
    LookReader _looks;
    Drawer _targetClears{"(the clear of a render target)"};
    std::vector<Turn> _turns;  // Of the frame that is being added.
    Recording _recording;
    std::vector<Past> _pasts;  // One for each of its nodes.
    uint32_t _recordingNumber = 1, _frames = 0;
};

FrameRecorder::FrameRecorder(RecordingOptions options) : _ledger(std::make_unique<Ledger>(std::move(options))) {}

FrameRecorder::~FrameRecorder() = default;

void FrameRecorder::add(const Frame& frame, const app::ScriptStep& step) {
    _ledger->meetNewcomers(frame);
    _ledger->add(frame, step, [this](NodeId id) -> Ledger::Drawer& { return _ledger->byId.at(id); });
}

void FrameRecorder::add(const Snapshot& snapshot, const app::ScriptStep& step) {
    const NodeLookup nodes(snapshot);
    _ledger->add(snapshot.frame, step, [&](NodeId id) -> Ledger::Drawer& {
        const NodeIndex node = nodes.findOrRoot(id);
        if (node == 0) return _ledger->byId.at(kNoNode);
        const auto [entry, isNew] = _ledger->byPath.try_emplace(snapshot.trace.nodes[node].path);
        if (isNew) entry->second = _ledger->drawerAt(entry->first, kNoNode);
        return entry->second;
    });
}

void FrameRecorder::learnPaths(const Snapshot& snapshot) {
    for (size_t i = 0; i < snapshot.facts.size(); ++i)
        if (const NodeFacts& facts = snapshot.facts[i]; facts.inWorld)
            _ledger->byId.try_emplace(facts.id, _ledger->drawerAt(snapshot.trace.nodes[i].path, facts.id));
}

Recording FrameRecorder::take(int frame, const app::ScriptStep& step) { return _ledger->take(frame, step); }

}  // namespace dailies::golden
