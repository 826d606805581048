#include "dailies/app/compat/platform.h"

#include <fmt/core.h>

#include "dailies/base/context.h"
#include "dailies/base/limits.h"
#include "dailies/formats/engine/file_utils.h"
#include "dailies/render/recorder.h"
#include "dailies/scene/director.h"
#include "dailies/scene/time/scheduler.h"

namespace cocos2d {

void Device::vibrate(float duration) {
    dailies::service<dailies::Recorder>().noteEvent("vibrate", fmt::format("{} s", duration));
}

Configuration* Configuration::getInstance() { return &dailies::service<Configuration>(); }

int Configuration::getMaxTextureSize() const { return dailies::limits::kImageSide; }

const Value& Configuration::getValue(const std::string& key, const Value& defaultValue) const {
    const auto found = _values.find(key);
    return found == _values.end() ? defaultValue : found->second;
}

void Configuration::setValue(const std::string& key, const Value& value) { _values[key] = value; }

void Configuration::loadConfigFile(const std::string& filename) {
    _values.merge(FileUtils::getInstance()->getValueMapFromFile(filename)["data"].asValueMap());
}

AsyncTaskPool* AsyncTaskPool::getInstance() { return &dailies::service<AsyncTaskPool>(); }

void AsyncTaskPool::enqueue(TaskType /*type*/, const TaskCallBack& callback, void* callbackParam,
                            const std::function<void()>& task) {
    if (task) task();
    if (!callback) return;
    Director::getInstance()->getScheduler()->performFunctionInCocosThread(
        [callback, callbackParam] { callback(callbackParam); });
}

}  // namespace cocos2d
