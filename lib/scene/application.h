// The base of a game's AppDelegate.
#pragma once

#include <functional>
#include <string>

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

/// Always reports Linux and English, whatever the machine says.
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
    virtual LanguageType getCurrentLanguage() { return LanguageType::ENGLISH; }
    virtual const char* getCurrentLanguageCode() { return "en"; }
    virtual Platform getTargetPlatform() { return Platform::OS_LINUX; }
    virtual std::string getVersion() { return {}; }
    /// Notes the address in the trace, and opens nothing.
    virtual bool openURL(const std::string& url);
    virtual void applicationScreenSizeChanged(int /*newWidth*/, int /*newHeight*/) {}
};

}  // namespace cocos2d

namespace dailies {

/// One to a context. If set, `Application::run` calls this in place of its own launch and loop.
struct ApplicationDriver {
    std::function<int(cocos2d::Application&)> run;
};

}  // namespace dailies
