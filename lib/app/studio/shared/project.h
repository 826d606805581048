// A .csb file together with those that its project nodes name. Every failure here is an InputError.
#pragma once

#include <functional>
#include <string>

#include "dailies/studio/timeline/action_timeline.h"

namespace dailies::studio {
class StudioFile;
}

namespace dailies::app {

/// From the search path.
studio::StudioFile readStudioFile(const std::string& name);

/// What becomes of a node whose custom class has no reader. The engine leaves it out, but where no game could
/// register one, it is shown as the class that it has in the editor.
enum class UnknownClasses { LeftOut, AsInTheEditor };

/// Reads and checks all the files before it makes a node. Null if the root is left out. `loaded` may be empty.
cocos2d::Node* buildProject(const studio::StudioFile& file, UnknownClasses unknownClasses,
                            const std::function<void(cocos2d::Ref*)>& loaded);

/// Lets the search path end with the folder of the file at `path` and a few above it. The editor names pictures from
/// the folder that it publishes to, and a file may lie anywhere below that.
void searchAround(const std::string& path);

/// Plays the clip of that name, or for "all" every frame.
void playAnimation(cocostudio::timeline::ActionTimeline& action, const std::string& name, bool loop);
/// What `playAnimation` takes, for a message.
std::string animationNames(const cocostudio::timeline::ActionTimeline& action);

}  // namespace dailies::app
