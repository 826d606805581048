#include "dailies/app/scene_file/internal/settings.h"

#include <fmt/core.h>

#include <array>

#include "dailies/app/internal/director_playback.h"
#include "dailies/app/scene_file/shared/loader.h"
#include "dailies/base/context.h"
#include "dailies/base/random_source.h"
#include "dailies/formats/engine/zip_utils.h"
#include "dailies/nodes/sprites/animation_cache.h"
#include "dailies/nodes/sprites/sprite_frame_cache.h"
#include "dailies/raster/antialiasing.h"
#include "dailies/scene/director.h"
#include "dailies/scene/gl_view.h"

namespace dailies::app {

template <>
Names<cocos2d::Director::Projection> namesOf() {
    return {{"3D", cocos2d::Director::Projection::_3D}, {"2D", cocos2d::Director::Projection::_2D}};
}

template <>
Names<ResolutionPolicy> namesOf() {
    return {{"SHOW_ALL", ResolutionPolicy::SHOW_ALL},
            {"EXACT_FIT", ResolutionPolicy::EXACT_FIT},
            {"NO_BORDER", ResolutionPolicy::NO_BORDER},
            {"FIXED_HEIGHT", ResolutionPolicy::FIXED_HEIGHT},
            {"FIXED_WIDTH", ResolutionPolicy::FIXED_WIDTH}};
}

namespace {

using cocos2d::Director;
using SampleCount = Bounded<1, raster::kMaxSamples>;

template <class T>
constexpr Setting readElsewhere(std::string_view name) {
    return {name, Codec<T>::schema, nullptr};
}

template <class T, auto set>
constexpr Setting directorSetting(std::string_view name) {
    return {name, Codec<T>::schema,
            [](const Field& value, const Field&) { (Director::getInstance()->*set)(read<T>(value)); }};
}

void applyDesignResolution(const Field& value, const Field& root) {
    const auto size = read<PixelSize>(value);
    const std::optional<Field> policy = root.find("resolutionPolicy");
    Director::getInstance()->getOpenGLView()->setDesignResolutionSize(
        size.width, size.height, policy ? read<ResolutionPolicy>(*policy) : ResolutionPolicy::SHOW_ALL);
}

void checkResolutionPolicy(const Field& value, const Field& root) {
    if (!root.find("designResolutionSize")) value.fail(R"("resolutionPolicy" needs a "designResolutionSize")");
}

void applyContentScale(const Field& value, const Field& /*root*/) {
    if (!(value.number() > 0)) value.expected("more than 0");
    Director::getInstance()->setContentScaleFactor(value.number());
}

void applySeed(const Field& value, const Field& /*root*/) { seedRandomNumbers(read<uint32_t>(value)); }

/// As TexturePacker shows it.
void applyPvrKey(const Field& value, const Field& /*root*/) {
    const std::string& digits = value.text();
    if (digits.size() != 32 || digits.find_first_not_of("0123456789abcdefABCDEF") != std::string::npos)
        value.expected("32 hexadecimal digits");
    for (int part = 0; part < 4; ++part)
        cocos2d::ZipUtils::setPvrEncryptionKeyPart(part, std::stoul(digits.substr(8 * part, 8), nullptr, 16));
}

void applyNotificationNode(const Field& value, const Field& /*root*/) {
    cocos2d::Node* holder = cocos2d::Node::create();
    cocos2d::Node* node = nullptr;
    service<Loader>().editing(*holder, [&] { holder->addChild(node = read<cocos2d::Node*>(value)); });
    holder->removeChild(node, false);
    Director::getInstance()->setNotificationNode(node);
}

std::string timelineSchema() { return R"({"type": "array", "items": {"$ref": "#/$defs/step"}})"; }

// In the order in which they apply. A new design resolution switches the depth test off.
constexpr std::array kSettings{
    readElsewhere<std::string>("$schema"),
    readElsewhere<Bounded<1, kSceneFileVersion>>("version"),
    readElsewhere<PixelSize>("size"),
    readElsewhere<SampleCount>("samples"),
    Setting{"designResolutionSize", Codec<PixelSize>::schema, applyDesignResolution},
    Setting{"resolutionPolicy", Codec<ResolutionPolicy>::schema, checkResolutionPolicy},
    Setting{"contentScaleFactor", Codec<float>::schema, applyContentScale},
    directorSetting<Director::Projection, &Director::setProjection>("projection"),
    directorSetting<cocos2d::Color4F, &Director::setClearColor>("clearColor"),
    directorSetting<bool, &Director::setDepthTest>("depthTest"),
    directorSetting<bool, &Director::setDisplayStats>("displayStats"),
    Setting{"seed", Codec<uint32_t>::schema, applySeed},
    Setting{"pvrEncryptionKey", Codec<std::string>::schema, applyPvrKey},
    readElsewhere<std::vector<AssetName>>("spriteFrames"),
    readElsewhere<std::vector<AssetName>>("animations"),
    Setting{"notificationNode", Codec<cocos2d::Node*>::schema, applyNotificationNode},
    Setting{"timeline", timelineSchema, nullptr},
    readElsewhere<Field>("test"),
};

constexpr auto kSettingNames = [] {
    std::array<std::string_view, kSettings.size()> names;
    std::ranges::transform(kSettings, names.begin(), &Setting::name);
    return names;
}();

}  // namespace

std::span<const Setting> settings() { return kSettings; }
std::span<const std::string_view> settingNames() { return kSettingNames; }

void checkVersion(const Field& root) {
    const std::optional<Field> version = root.find("version");
    if (version && read<uint32_t>(*version) > kSceneFileVersion)
        version->fail(fmt::format("this file is of version {}, and this dailies reads up to version {}",
                                  read<uint32_t>(*version), kSceneFileVersion));
}

PixelSize viewSizeOf(const Field& root) {
    const std::optional<Field> size = root.find("size") ? root.find("size") : root.find("designResolutionSize");
    return size ? read<PixelSize>(*size) : kDefaultViewSize;
}

int samplesOf(const Field& root) {
    const std::optional<Field> samples = root.find("samples");
    return samples ? read<SampleCount>(*samples).value : 1;
}

void applySettings(const Field& root, const SceneOptions& options) {
    for (const Setting& setting : kSettings) {
        // Sheets depend on the content scale, and the notification node may use them.
        if (setting.name == "spriteFrames") loadSheets(root);
        if (setting.name == "seed" && options.seed) continue;
        const std::optional<Field> value = root.find(setting.name);
        if (value && setting.apply != nullptr) loadingFor(*value, [&] { setting.apply(*value, root); });
    }
}

void loadSheets(const Field& root) {
    const auto forEachFile = [&](std::string_view key, void (*load)(const std::string&)) {
        if (const std::optional<Field> list = root.find(key))
            for (const Field& name : list->elements()) loadingFor(name, [&] { load(read<AssetName>(name)); });
    };
    forEachFile("spriteFrames", [](const std::string& file) { cocos2d::SpriteFrameCache::getInstance()->load(file); });
    forEachFile("animations",
                [](const std::string& file) { cocos2d::AnimationCache::getInstance()->addAnimationsWithFile(file); });
}

}  // namespace dailies::app
