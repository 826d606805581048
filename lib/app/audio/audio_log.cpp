#include "dailies/app/audio/internal/audio_log.h"

#include "dailies/base/problems.h"
#include "dailies/formats/engine/file_utils.h"

namespace dailies {

bool checkSoundFile(const std::string& file) {
    if (cocos2d::FileUtils::getInstance()->isFileExist(file)) return true;
    reportProblem(MissingFile(file));
    return false;
}

}  // namespace dailies
