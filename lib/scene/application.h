// The base of a game's AppDelegate.
#pragma once

#include <functional>
#include <optional>
#include <string>

#include "dailies/math/geometry.h"

namespace cocos2d {

// clang-format off
enum class LanguageType {
    ENGLISH, CHINESE, FRENCH, ITALIAN, GERMAN, SPANISH, DUTCH, RUSSIAN, KOREAN, JAPANESE, HUNGARIAN, PORTUGUESE,
    ARABIC, NORWEGIAN, POLISH, TURKISH, UKRAINIAN, ROMANIAN, BULGARIAN, BELARUSIAN,
};
// clang-format on

class ApplicationProtocol {
public:
    // clang-format off
    enum class Platform {
        OS_WINDOWS, OS_LINUX, OS_MAC, OS_ANDROID, OS_IPHONE, OS_IPAD, OS_BLACKBERRY, OS_NACL, OS_EMSCRIPTEN, OS_TIZEN,
        OS_WINRT, OS_WP8,
    };
    // clang-format on

    virtual ~ApplicationProtocol() = default;
    virtual void initGLContextAttrs() {}
    virtual bool applicationDidFinishLaunching() = 0;
    virtual void applicationDidEnterBackground() = 0;
    virtual void applicationWillEnterForeground() = 0;
};

/// The platform is always Linux. The language is English unless a harness chooses another, whatever the machine says.
class Application : public ApplicationProtocol {
public:
    Application();
    ~Application() override;

    /// Null if none has been constructed in this context.
    static Application* getInstance();
    static Application* sharedApplication() { return getInstance(); }

    /// Launches, then turns the main loop without waiting until the Director ends. Gives the exit status.
    int run();

    virtual void setAnimationInterval(float /*interval*/) {}
    virtual LanguageType getCurrentLanguage();
    virtual const char* getCurrentLanguageCode();
    virtual Platform getTargetPlatform() { return Platform::OS_LINUX; }
    virtual std::string getVersion() { return {}; }
    /// Notes the address in the trace, and opens nothing.
    virtual bool openURL(const std::string& url);
    virtual void applicationScreenSizeChanged(int /*newWidth*/, int /*newHeight*/) {}

    /// Puts `path` first among the search paths.
    void setResourceRootPath(const std::string& path);
    const std::string& getResourceRootPath() const { return _resourceRootPath; }

protected:
    std::string _resourceRootPath;
};

}  // namespace cocos2d

namespace dailies {

/// The settings by which a harness controls a game. Each context has one.
struct ApplicationDriver {
    /// If set, `Application::run` calls this in place of its own launch and loop.
    std::function<int(cocos2d::Application&)> run;
    /// If set, every view has this size and no zoom, whatever the game asks for.
    std::optional<cocos2d::Size> frameSize;
    /// An ISO 639 code. `getCurrentLanguage` gives English for a code that the engine does not know.
    std::string language = "en";
};

}  // namespace dailies
