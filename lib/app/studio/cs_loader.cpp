#include "dailies/app/studio/cs_loader.h"

#include "dailies/app/studio/shared/project.h"
#include "dailies/base/problems.h"
#include "dailies/scene/director.h"
#include "dailies/studio/extension_data.h"
#include "dailies/studio/file/shared/studio_file.h"
#include "dailies/ui/helper.h"

namespace cocos2d {
namespace {

using cocostudio::timeline::ActionTimeline;
using dailies::app::readStudioFile;
using dailies::studio::StudioFile;

/// What `load` returns, or null once its error has been reported.
template <class Load>
auto* nullOnError(Load load) {
    decltype(load()) result = nullptr;
    dailies::attempt([&] { result = load(); });
    return result;
}

StudioFile fileInMemory(const Data& data, const std::string& name) {
    return {std::string(data.getBytes(), data.getBytes() + data.getSize()), name};
}

Node* buildAsTheEngineDoes(const StudioFile& file, const ccNodeLoadCallback& callback) {
    return buildProject(file, dailies::app::UnknownClasses::LeftOut, callback);
}

}  // namespace

CSLoader* CSLoader::getInstance() {
    static CSLoader loader;
    return &loader;
}

Node* CSLoader::createNode(const std::string& filename, const ccNodeLoadCallback& callback) {
    return nullOnError([&] { return buildAsTheEngineDoes(readStudioFile(filename), callback); });
}

Node* CSLoader::createNode(const Data& data, const ccNodeLoadCallback& callback) {
    return nullOnError([&] { return buildAsTheEngineDoes(fileInMemory(data, "CSLoader's data"), callback); });
}

Node* CSLoader::createNodeWithVisibleSize(const std::string& filename, const ccNodeLoadCallback& callback) {
    Node* root = createNode(filename, callback);
    if (root) root->setContentSize(Director::getInstance()->getVisibleSize());
    ui::Helper::doLayout(root);
    return root;
}

ActionTimeline* CSLoader::createTimeline(const std::string& filename) {
    return nullOnError([&] {
        const StudioFile file = readStudioFile(filename);
        file.loadSheets();
        return file.createTimeline();
    });
}

ActionTimeline* CSLoader::createTimeline(const Data& data, const std::string& filename) {
    return nullOnError([&] { return fileInMemory(data, filename).createTimeline(); });
}

bool CSLoader::bindCallback(const std::string& callbackName, const std::string& callbackType, ui::Widget* sender,
                            Node* handler) {
    auto* locator = dynamic_cast<cocostudio::WidgetCallBackHandlerProtocol*>(handler);
    if (!locator || callbackName.empty()) return false;
    const auto bind = [sender]<class Callback>(void (ui::Widget::*add)(const Callback&), const Callback& callback) {
        if (callback) (sender->*add)(callback);
        return callback != nullptr;
    };
    if (callbackType == "Click")
        return bind(&ui::Widget::addClickEventListener, locator->onLocateClickCallback(callbackName));
    if (callbackType == "Touch")
        return bind(&ui::Widget::addTouchEventListener, locator->onLocateTouchCallback(callbackName));
    return callbackType == "Event" &&
           bind(&ui::Widget::addCCSEventListener, locator->onLocateEventCallback(callbackName));
}

}  // namespace cocos2d

namespace cocostudio::timeline {

ActionTimelineCache* ActionTimelineCache::getInstance() {
    static ActionTimelineCache cache;
    return &cache;
}

}  // namespace cocostudio::timeline
