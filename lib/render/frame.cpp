#include "dailies/render/frame.h"

#include <atomic>

#include "dailies/base/context.h"

namespace dailies {
namespace {

struct NodeIds {
    std::atomic<NodeId> last = kNoNode;
};

}  // namespace

NodeId newNodeId() { return ++service<NodeIds>().last; }

}  // namespace dailies
