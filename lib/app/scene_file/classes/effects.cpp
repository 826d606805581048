// Grid effects and transitions in scene files.
#include "dailies/app/scene_file/internal/classes.h"
#include "dailies/base/limits.h"
#include "dailies/nodes/grid/mesh_effects.h"
#include "dailies/nodes/grid/node_grid.h"
#include "dailies/nodes/grid/tile_effects.h"
#include "dailies/nodes/transitions/transitions.h"

namespace dailies::app {

using namespace cocos2d;

template <>
Names<TransitionScene::Orientation> namesOf() {
    using Way = TransitionScene::Orientation;
    return {{"LEFT_OVER", Way::LEFT_OVER},
            {"RIGHT_OVER", Way::RIGHT_OVER},
            {"UP_OVER", Way::UP_OVER},
            {"DOWN_OVER", Way::DOWN_OVER}};
}

namespace {

template <class Effect, class... T>
void addGridAction(ClassTable& actions, std::string_view name, Argument<T>... arguments) {
    const auto create = [](const T&... values) { return Effect::create(values...); };
    actions.add<Effect, Action>(name).create(onlyFor<NodeGrid>("NodeGrid", create), arguments...);
}

template <class Transition, class... T>
void addTransition(ClassTable& transitions, std::string_view name, Argument<T>... arguments) {
    const auto create = [](float duration, Scene* scene, const T&... values) {
        if (scene->isTransition()) throw InputError({}, "a transition cannot lead to another transition");
        return Transition::create(duration, scene, values...);
    };
    transitions.add<Transition>(name).create(create, Argument<Seconds>("duration"), Argument<Scene*>("scene"),
                                             arguments...);
}

}  // namespace

void addGridActions(ClassTable& actions) {
    const Argument<Seconds> duration("duration");
    const Argument<float> amplitude("amplitude"), radius("radius");
    const Argument<Size> gridSize("gridSize");
    const Argument<Vec2> position("position");
    const Argument<unsigned int> waves("waves"), seed("seed", 0);
    const Argument<int> range("range");
    const Argument<bool> shakeZ("shakeZ", false);

    addGridAction<Waves3D>(actions, "Waves3D", duration, gridSize, waves, amplitude);
    addGridAction<Waves>(actions, "Waves", duration, gridSize, waves, amplitude, Argument<bool>("horizontal", true),
                         Argument<bool>("vertical", true));
    addGridAction<Liquid>(actions, "Liquid", duration, gridSize, waves, amplitude);
    addGridAction<Ripple3D>(actions, "Ripple3D", duration, gridSize, position, radius, waves, amplitude);
    addGridAction<Twirl>(actions, "Twirl", duration, gridSize, position, Argument<unsigned int>("twirls"), amplitude);
    addGridAction<Lens3D>(actions, "Lens3D", duration, gridSize, position, radius);
    addGridAction<Shaky3D>(actions, "Shaky3D", duration, gridSize, range, shakeZ);
    addGridAction<FlipX3D>(actions, "FlipX3D", duration);
    addGridAction<FlipY3D>(actions, "FlipY3D", duration);
    addGridAction<PageTurn3D>(actions, "PageTurn3D", duration, gridSize);

    addGridAction<WavesTiles3D>(actions, "WavesTiles3D", duration, gridSize, waves, amplitude);
    addGridAction<JumpTiles3D>(actions, "JumpTiles3D", duration, gridSize, Argument<unsigned int>("jumps"), amplitude);
    addGridAction<ShakyTiles3D>(actions, "ShakyTiles3D", duration, gridSize, range, shakeZ);
    addGridAction<ShatteredTiles3D>(actions, "ShatteredTiles3D", duration, gridSize, range, shakeZ);
    addGridAction<ShuffleTiles>(actions, "ShuffleTiles", duration, gridSize, seed);
    addGridAction<TurnOffTiles>(actions, "TurnOffTiles", duration, gridSize, seed);
    addGridAction<FadeOutTRTiles>(actions, "FadeOutTRTiles", duration, gridSize);
    addGridAction<FadeOutBLTiles>(actions, "FadeOutBLTiles", duration, gridSize);
    addGridAction<FadeOutUpTiles>(actions, "FadeOutUpTiles", duration, gridSize);
    addGridAction<FadeOutDownTiles>(actions, "FadeOutDownTiles", duration, gridSize);
    using Strips = Bounded<1, limits::kGridCells>;
    addGridAction<SplitRows>(actions, "SplitRows", duration, Argument<Strips>("rows"));
    addGridAction<SplitCols>(actions, "SplitCols", duration, Argument<Strips>("columns"));

    addGridAction<StopGrid>(actions, "StopGrid");
    addGridAction<ReuseGrid>(actions, "ReuseGrid", Argument<int>("times", 1));
}

void addTransitions(ClassTable& transitions) {
    using Way = TransitionScene::Orientation;
    const Argument<Way> rightOver("orientation", Way::RIGHT_OVER), upOver("orientation", Way::UP_OVER);
    addTransition<TransitionFade>(transitions, "TransitionFade", Argument<Color3B>("color", Color3B::BLACK));
    addTransition<TransitionPageTurn>(transitions, "TransitionPageTurn", Argument<bool>("backwards", false));
    addTransition<TransitionFlipX>(transitions, "TransitionFlipX", rightOver);
    addTransition<TransitionFlipY>(transitions, "TransitionFlipY", upOver);
    addTransition<TransitionFlipAngular>(transitions, "TransitionFlipAngular", rightOver);
    addTransition<TransitionZoomFlipX>(transitions, "TransitionZoomFlipX", rightOver);
    addTransition<TransitionZoomFlipY>(transitions, "TransitionZoomFlipY", upOver);
    addTransition<TransitionZoomFlipAngular>(transitions, "TransitionZoomFlipAngular", rightOver);
    addTransition<TransitionMoveInL>(transitions, "TransitionMoveInL");
    addTransition<TransitionMoveInR>(transitions, "TransitionMoveInR");
    addTransition<TransitionMoveInT>(transitions, "TransitionMoveInT");
    addTransition<TransitionMoveInB>(transitions, "TransitionMoveInB");
    addTransition<TransitionSlideInL>(transitions, "TransitionSlideInL");
    addTransition<TransitionSlideInR>(transitions, "TransitionSlideInR");
    addTransition<TransitionSlideInT>(transitions, "TransitionSlideInT");
    addTransition<TransitionSlideInB>(transitions, "TransitionSlideInB");
    addTransition<TransitionShrinkGrow>(transitions, "TransitionShrinkGrow");
    addTransition<TransitionRotoZoom>(transitions, "TransitionRotoZoom");
    addTransition<TransitionJumpZoom>(transitions, "TransitionJumpZoom");
    addTransition<TransitionCrossFade>(transitions, "TransitionCrossFade");
    addTransition<TransitionProgressRadialCW>(transitions, "TransitionProgressRadialCW");
    addTransition<TransitionProgressRadialCCW>(transitions, "TransitionProgressRadialCCW");
    addTransition<TransitionProgressHorizontal>(transitions, "TransitionProgressHorizontal");
    addTransition<TransitionProgressVertical>(transitions, "TransitionProgressVertical");
    addTransition<TransitionProgressInOut>(transitions, "TransitionProgressInOut");
    addTransition<TransitionProgressOutIn>(transitions, "TransitionProgressOutIn");
    addTransition<TransitionFadeTR>(transitions, "TransitionFadeTR");
    addTransition<TransitionFadeBL>(transitions, "TransitionFadeBL");
    addTransition<TransitionFadeUp>(transitions, "TransitionFadeUp");
    addTransition<TransitionFadeDown>(transitions, "TransitionFadeDown");
    addTransition<TransitionTurnOffTiles>(transitions, "TransitionTurnOffTiles");
    addTransition<TransitionSplitCols>(transitions, "TransitionSplitCols");
    addTransition<TransitionSplitRows>(transitions, "TransitionSplitRows");
}

}  // namespace dailies::app
