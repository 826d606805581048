#include "occlusion_query.h"

#include "dailies/platform/shared/outside_sandbox.h"
#include "dailies/raster/reference.h"
#include "dailies/render/canvas.h"

namespace dailies::ogre {

void OcclusionQuery::add(Canvas& canvas, const raster::Draw& draw) {
    const raster::DrawList& target = canvas.target();
    _uncounted.push_back({target.width, target.height, target.hasDepth, target.hasStencil, canvas.snapshot(), {draw}});
}

void OcclusionQuery::beginOcclusionQuery() {
    _uncounted.clear();
    mPixelCount = 0;
    _running = this;
}

void OcclusionQuery::endOcclusionQuery() {
    if (_running == this) _running = nullptr;
}

bool OcclusionQuery::pullOcclusionQuery(unsigned* fragmentCount) {
    const OutsideSandbox outside;
    for (const raster::DrawList& list : std::exchange(_uncounted, {})) {
        raster::drawReference(list, [&](const raster::Fragment& fragment) {
            if (fragment.outcome == raster::Fragment::Outcome::Written) ++mPixelCount;
        });
    }
    *fragmentCount = mPixelCount;
    return true;
}

}  // namespace dailies::ogre
