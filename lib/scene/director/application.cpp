#include "dailies/scene/application.h"

#include <algorithm>
#include <array>
#include <cstdlib>
#include <string_view>

#include "dailies/base/context.h"
#include "dailies/formats/engine/file_utils.h"
#include "dailies/render/recorder.h"
#include "dailies/scene/director.h"
#include "dailies/scene/gl_view.h"

namespace cocos2d {
namespace {

struct CurrentApplication {
    Application* application = nullptr;
};

}  // namespace

Application::Application() { dailies::service<CurrentApplication>().application = this; }

Application::~Application() {
    if (getInstance() == this) dailies::service<CurrentApplication>().application = nullptr;
}

Application* Application::getInstance() { return dailies::service<CurrentApplication>().application; }

int Application::run() {
    if (const auto& driver = dailies::service<dailies::ApplicationDriver>().run) return driver(*this);

    initGLContextAttrs();
    if (!applicationDidFinishLaunching()) return EXIT_SUCCESS;
    Director* director = Director::getInstance();
    const RefPtr<GLView> view = director->getOpenGLView();
    if (!view) return EXIT_FAILURE;
    while (!view->windowShouldClose()) {
        director->mainLoop();
        view->pollEvents();
    }
    return EXIT_SUCCESS;
}

LanguageType Application::getCurrentLanguage() {
    // In the order of LanguageType.
    constexpr std::array<std::string_view, 20> kCodes{"en", "zh", "fr", "it", "de", "es", "nl", "ru", "ko", "ja",
                                                      "hu", "pt", "ar", "nb", "pl", "tr", "uk", "ro", "bg", "be"};
    static_assert(kCodes.size() == static_cast<size_t>(LanguageType::BELARUSIAN) + 1);
    const auto* found = std::ranges::find(kCodes, dailies::service<dailies::ApplicationDriver>().language);
    return found == kCodes.end() ? LanguageType::ENGLISH : static_cast<LanguageType>(found - kCodes.begin());
}

const char* Application::getCurrentLanguageCode() {
    return dailies::service<dailies::ApplicationDriver>().language.c_str();
}

bool Application::openURL(const std::string& url) {
    dailies::service<dailies::Recorder>().noteEvent("openURL", url);
    return true;
}

void Application::setResourceRootPath(const std::string& path) {
    _resourceRootPath = path.ends_with('/') ? path : path + '/';
    FileUtils::getInstance()->addSearchPath(_resourceRootPath, true);
}

}  // namespace cocos2d
