// Every transition is created in the same way.
#include "dailies/actions/shared/factory.h"
#include "dailies/nodes/transitions/transitions.h"

namespace cocos2d {

// NOLINTBEGIN(bugprone-macro-parentheses): the arguments are class names.
#define DAILIES_CREATE(Name) \
    Name* Name::create(float duration, Scene* scene) { return dailies::createTimed<Name>(duration, scene); }
#define DAILIES_CREATE_WITH(Name, Option)                             \
    Name* Name::create(float duration, Scene* scene, Option option) { \
        return dailies::createTimed<Name>(duration, scene, option);   \
    }
// NOLINTEND(bugprone-macro-parentheses)
#define DAILIES_CREATE_FLIP(Name) DAILIES_CREATE(Name) DAILIES_CREATE_WITH(Name, Orientation)

DAILIES_CREATE(TransitionMoveInL)
DAILIES_CREATE(TransitionMoveInR)
DAILIES_CREATE(TransitionMoveInT)
DAILIES_CREATE(TransitionMoveInB)
DAILIES_CREATE(TransitionSlideInL)
DAILIES_CREATE(TransitionSlideInR)
DAILIES_CREATE(TransitionSlideInT)
DAILIES_CREATE(TransitionSlideInB)
DAILIES_CREATE(TransitionShrinkGrow)
DAILIES_CREATE(TransitionRotoZoom)
DAILIES_CREATE(TransitionJumpZoom)
DAILIES_CREATE(TransitionFade)
DAILIES_CREATE(TransitionCrossFade)
DAILIES_CREATE(TransitionProgressRadialCW)
DAILIES_CREATE(TransitionProgressRadialCCW)
DAILIES_CREATE(TransitionProgressHorizontal)
DAILIES_CREATE(TransitionProgressVertical)
DAILIES_CREATE(TransitionProgressInOut)
DAILIES_CREATE(TransitionProgressOutIn)
DAILIES_CREATE(TransitionFadeTR)
DAILIES_CREATE(TransitionFadeBL)
DAILIES_CREATE(TransitionFadeUp)
DAILIES_CREATE(TransitionFadeDown)
DAILIES_CREATE(TransitionTurnOffTiles)
DAILIES_CREATE(TransitionSplitCols)
DAILIES_CREATE(TransitionSplitRows)
DAILIES_CREATE_FLIP(TransitionFlipX)
DAILIES_CREATE_FLIP(TransitionFlipY)
DAILIES_CREATE_FLIP(TransitionFlipAngular)
DAILIES_CREATE_FLIP(TransitionZoomFlipX)
DAILIES_CREATE_FLIP(TransitionZoomFlipY)
DAILIES_CREATE_FLIP(TransitionZoomFlipAngular)
DAILIES_CREATE_WITH(TransitionSceneOriented, Orientation)
DAILIES_CREATE_WITH(TransitionFade, const Color3B&)
DAILIES_CREATE_WITH(TransitionPageTurn, bool)

#undef DAILIES_CREATE
#undef DAILIES_CREATE_WITH
#undef DAILIES_CREATE_FLIP

}  // namespace cocos2d
