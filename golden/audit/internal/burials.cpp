// A global z is not inherited, so a parent that is given one is drawn over its own children.
#include <fmt/format.h>

#include <algorithm>
#include <utility>
#include <vector>

#include "dailies/golden/audit/internal/checks.h"
#include "dailies/golden/inspect/shared/tally.h"
#include "dailies/golden/trace/shared/boxes.h"

namespace dailies::golden {
namespace {

class BurialCheck {
public:
    explicit BurialCheck(Auditor& auditor) : _auditor(auditor), _raised(auditor.snapshot.facts.size(), kNoIndex) {}

    void run() {
        raster::PixelRect region;
        for (const Author& author : _auditor.replay.authors()) {
            _raised[author.node] = raisedAncestorOf(author.node);
            if (_raised[author.node] != kNoIndex) region = hullOf(region, author.box);
        }
        _auditor.replay.forEachSegment(region, [this](const History& history) { examine(history); });

        const auto exposed = _exposed.takeTotal();
        for (auto& [key, pixels] : _buried.takeTotal())
            if (!exposed.contains(key.first)) report(key.first, key.second, std::move(pixels));
    }

private:
    /// The nearest ancestor whose global z is above both the node's and zero. A child with a negative global z, such as
    /// a shadow, is meant to lie under a parent at zero or below.
    NodeIndex raisedAncestorOf(NodeIndex node) const {
        const float floor = std::max(0.0f, _auditor.facts(node).globalZ);
        NodeIndex at = _auditor.parent(node);
        while (at != kNoIndex && _auditor.facts(at).globalZ <= floor) at = _auditor.parent(at);
        return at;
    }

    /// Whether `later` is the raised ancestor, or a node of its subtree that tree order would draw under `child`.
    bool mayBury(const Author& later, const Author& child) const {
        if (later.camera != child.camera) return false;
        const NodeFacts &cover = _auditor.facts(later.node), &ancestor = _auditor.facts(_raised[child.node]);
        return cover.globalZ == ancestor.globalZ && cover.drawRank < _auditor.facts(child.node).drawRank &&
               isWithin(_auditor.snapshot.trace, later.node, _raised[child.node]);
    }

    void examine(const History& history) {
        std::vector<const Touch*> raised;
        for (const Touch& touch : history.touches())
            if (touch.author != nullptr && _auditor.facts(touch.author->node).globalZ > 0) raised.push_back(&touch);

        for (const Touch& touch : history.touches()) {
            if (touch.author == nullptr || _raised[touch.author->node] == kNoIndex) continue;
            const Author& child = *touch.author;
            PixelMask exposed = touch.paints();
            for (size_t i = raised.size(); i-- > 0 && raised[i] > &touch && exposed != 0;)
                if ((raised[i]->written() & exposed) != 0 && mayBury(*raised[i]->author, child))
                    exposed &= ~raised[i]->covers();
            _buried.add({child.node, child.camera}, history, touch.paints() & ~exposed);
            _exposed.add(child.node, history, exposed);
        }
    }

    void report(NodeIndex node, NodeIndex camera, PixelSet pixels) {
        const NodeIndex ancestor = _raised[node];
        const std::string cause =
            fmt::format("is wholly hidden by its own {} {}: a globalZOrder is not inherited, so its own is {}, not {}",
                        ancestor == _auditor.parent(node) ? "parent" : "ancestor", _auditor.path(ancestor),
                        _auditor.facts(node).globalZ, _auditor.facts(ancestor).globalZ);
        _auditor.report(
            {Hazard::Kind::ZOverruled, {node, ancestor}, camera, _auditor.path(node) + ' ' + cause, "buried"},
            std::move(pixels));
    }

    Auditor& _auditor;
    std::vector<NodeIndex> _raised;  // For each node that draws, the nearest ancestor with a higher global z.
    Tally<std::pair<NodeIndex, NodeIndex>> _buried;  // By node and camera.
    Tally<NodeIndex> _exposed;
};

}  // namespace

void checkBurials(Auditor& auditor) { BurialCheck(auditor).run(); }

}  // namespace dailies::golden
