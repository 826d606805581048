// One finger on the screen.
#pragma once

#include "dailies/base/ref.h"
#include "dailies/scene/events/view_track.h"

namespace cocos2d {

/// Locations "in view" are in points from the top left; the others are from the bottom left.
class Touch : public Ref, public dailies::ViewTrack {
public:
    enum class DispatchMode { ALL_AT_ONCE, ONE_BY_ONE };

    int getID() const { return _id; }
    float getCurrentForce() const { return _curForce; }
    float getMaxForce() const { return _maxForce; }

    /// Moves the finger to (x, y) in the view. The first call also sets where it started.
    void setTouchInfo(int id, float x, float y, float force = 0, float maxForce = 0);

private:
    int _id = 0;
    float _curForce = 0, _maxForce = 0;
};

}  // namespace cocos2d
