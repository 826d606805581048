// The base class of scene transitions.
#pragma once

#include "dailies/scene/scene.h"

namespace cocos2d {

/// Stands in as the running scene while it draws both the old scene and the new, with events switched off.
/// A subclass starts its actions in `onEnter` and calls `finish` when they end; a frame later the new scene takes over.
class TransitionScene : public Scene {
public:
    enum class Orientation { LEFT_OVER = 0, RIGHT_OVER = 1, UP_OVER = 0, DOWN_OVER = 1 };

    ~TransitionScene() override;

    static TransitionScene* create(float duration, Scene* scene);
    /// The outgoing scene is the one that is running now.
    bool initWithDuration(float duration, Scene* scene);

    Scene* getInScene() const { return _inScene; }
    float getDuration() const { return _duration; }

    /// Undoes what the actions did to both scenes, and hands over in the next frame.
    void finish();
    void hideOutShowIn();

    bool isTransition() const override { return true; }
    void draw(Renderer* renderer, const Mat4& transform, uint32_t flags) override;
    void onEnter() override;
    void onExit() override;
    void cleanup() override;

protected:
    /// Sets `_isInSceneOnTop`.
    virtual void sceneOrder() {}
    void setNewScene(float dt);

    Scene* _inScene = nullptr;  ///< Both are retained.
    Scene* _outScene = nullptr;
    float _duration = 0;
    bool _isInSceneOnTop = true;
    bool _isSendCleanupToScene = false;
};

}  // namespace cocos2d
