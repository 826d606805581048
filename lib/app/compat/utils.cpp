#include "dailies/app/compat/utils.h"

#include <algorithm>
#include <array>
#include <bit>

#include "dailies/base/context.h"
#include "dailies/base/problems.h"
#include "dailies/base/shared/text.h"
#include "dailies/formats/compression.h"
#include "dailies/formats/engine/file_utils.h"
#include "dailies/formats/engine/image.h"
#include "dailies/math/affine_transform.h"
#include "dailies/nodes/sprites/sprite.h"
#include "dailies/render/texture/texture_cache.h"
#include "dailies/scene/director.h"
#include "dailies/scene/time/scheduler.h"
#include "dailies/scene/time/virtual_clock.h"

namespace cocos2d {

int ccNextPOT(int value) { return value < 1 ? 0 : static_cast<int>(std::bit_ceil(static_cast<unsigned>(value))); }

namespace utils {
namespace {

template <class FindAmongChildren>
Node* findBelow(Node* root, const FindAmongChildren& findAmongChildren) {
    if (!root) return nullptr;
    if (Node* found = findAmongChildren(*root)) return found;
    for (Node* child : root->getChildren()) {
        if (Node* found = findBelow(child, findAmongChildren)) return found;
    }
    return nullptr;
}

bool hasArea(const Rect& box) { return box.size.width > 0 && box.size.height > 0; }

bool initFromBase64(Image& image, const char* base64) {
    std::string bytes;
    return dailies::attempt([&] { bytes = dailies::formats::decodeBase64(base64, {"an image in base64"}); }) &&
           image.initWithImageData(reinterpret_cast<const unsigned char*>(bytes.data()), std::ssize(bytes));
}

bool saveLastFrame(const std::string& path) {
    Director* director = Director::getInstance();
    if (!director->getLastFrame()) return false;
    const dailies::raster::Bitmap& picture = director->captureFrame();
    Image image;
    return image.initWithRawData(reinterpret_cast<const unsigned char*>(picture.data()),
                                 static_cast<ssize_t>(picture.pixelCount() * sizeof *picture.data()), picture.width(),
                                 picture.height(), 8) &&
           image.saveToFile(path);
}

}  // namespace

double gettime() {
    return static_cast<double>(dailies::service<dailies::VirtualClock>().now()) / dailies::VirtualClock::kSecond;
}

long long getTimeInMilliseconds() {
    return dailies::service<dailies::VirtualClock>().now() / (dailies::VirtualClock::kSecond / 1000);
}

double atof(const char* text) { return text ? dailies::leadingNumber<double>(text) : 0; }

std::vector<int> parseIntegerList(const std::string& text) {
    std::vector<int> numbers;
    for (const std::string_view word : dailies::words(text, " ,\t\r\n"))
        numbers.push_back(dailies::leadingNumber<int>(word));
    return numbers;
}

LanguageType getLanguageTypeByISO2(const char* code) {
    // In the order of LanguageType.
    constexpr std::array<std::string_view, 20> kCodes{"en", "zh", "fr", "it", "de", "es", "nl", "ru", "ko", "ja",
                                                      "hu", "pt", "ar", "nb", "pl", "tr", "uk", "ro", "bg", "be"};
    const auto found = std::ranges::find(kCodes, std::string_view(code).substr(0, 2));
    return found != kCodes.end() ? static_cast<LanguageType>(found - kCodes.begin()) : LanguageType::ENGLISH;
}

Sprite* createSpriteFromBase64(const char* base64) {
    Image image;
    const auto texture = dailies::newRef<Texture2D>();
    return initFromBase64(image, base64) && texture->initWithImage(&image) ? Sprite::createWithTexture(texture)
                                                                           : nullptr;
}

Sprite* createSpriteFromBase64Cached(const char* base64, const char* key) {
    Texture2D* texture = TextureCache::getInstance()->getTextureForKey(key);
    if (Image image; texture == nullptr && initFromBase64(image, base64))
        texture = TextureCache::getInstance()->addImage(&image, key);
    return texture != nullptr ? Sprite::createWithTexture(texture) : nullptr;
}

std::vector<Node*> findChildren(const Node& node, const std::string& name) {
    std::vector<Node*> found;
    node.enumerateChildren(name, [&](Node* match) {
        found.push_back(match);
        return false;
    });
    return found;
}

Node* findChild(Node* levelRoot, const std::string& name) {
    return name.empty() ? nullptr : findBelow(levelRoot, [&](Node& node) { return node.getChildByName(name); });
}

Node* findChild(Node* levelRoot, int tag) {
    if (tag == Node::INVALID_TAG) return nullptr;
    return findBelow(levelRoot, [tag](Node& node) { return node.getChildByTag(tag); });
}

Rect getCascadeBoundingBox(Node* node) {
    Rect box;
    const auto include = [&](const Rect& part) {
        if (hasArea(part)) box = hasArea(box) ? box.unionWithRect(part) : part;
    };
    for (Node* child : node->getChildren()) {
        if (child->isVisible()) include(getCascadeBoundingBox(child));
    }
    const Rect own(Vec2::ZERO, node->getContentSize());
    if (hasArea(own)) include(RectApplyTransform(own, node->getNodeToWorldTransform()));
    return box;
}

void captureScreen(const std::function<void(bool, const std::string&)>& afterCaptured, const std::string& filename) {
    const FileUtils* files = FileUtils::getInstance();
    const std::string path = files->isAbsolutePath(filename) ? filename : files->getWritablePath() + filename;
    Scheduler* scheduler = Director::getInstance()->getScheduler();
    // Queued twice, so that it runs after a whole frame wherever in the loop this was called.
    scheduler->performFunctionInCocosThread([=] {
        scheduler->performFunctionInCocosThread([=] {
            const bool saved = saveLastFrame(path);
            if (afterCaptured) afterCaptured(saved, path);
        });
    });
}

}  // namespace utils
}  // namespace cocos2d
