// A Stage with a scratch folder on the search path, and small pictures to put in it.
#pragma once

#include <gmock/gmock.h>

#include <string>

#include "dailies/formats/engine/file_utils.h"
#include "dailies/formats/image/png.h"
#include "dailies/nodes/layers/layer_color.h"
#include "dailies/render/texture/texture_cache.h"
#include "support/stage.h"
#include "support/temp_folder.h"

namespace dailies::tests {

class AssetStage : public Stage {
protected:
    static constexpr raster::Rgba8 kRed{255, 0, 0, 255}, kGreen{0, 255, 0, 255}, kBlue{0, 0, 255, 255},
        kWhite{255, 255, 255, 255}, kBlack{0, 0, 0, 255};

    AssetStage() {
        cocos2d::FileUtils::getInstance()->addSearchPath(folder.path());
        // 20 x 20 pixels: red and green above, blue and white below.
        raster::Bitmap quarters(20, 20);
        for (int y = 0; y < 20; ++y)
            for (int x = 0; x < 20; ++x)
                quarters.at(x, y) = y < 10 ? (x < 10 ? kRed : kGreen) : (x < 10 ? kBlue : kWhite);
        writePicture("quarters.png", quarters);
    }

    void writePicture(const std::string& name, const raster::Bitmap& picture) const {
        folder.write(name, formats::encodePng(picture));
    }

    /// Adds `node` with its lower left corner at (x, y).
    template <class T>
    T* put(T* node, float x = 0, float y = 0, cocos2d::Node* parent = nullptr) {
        node->setAnchorPoint(cocos2d::Vec2::ZERO);
        node->setPosition(cocos2d::Vec2(x, y));
        (parent != nullptr ? parent : scene)->addChild(node);
        return node;
    }

    static cocos2d::LayerColor* slab(raster::Rgba8 color, float width = kWidth, float height = kHeight) {
        return cocos2d::LayerColor::create({color.r, color.g, color.b, color.a}, width, height);
    }

    /// Each entry goes on a line of its own, from line 2.
    void writePlist(const std::string& name, std::initializer_list<std::string> entries) {
        std::string text = "<plist><dict>\n";
        for (const std::string& entry : entries) text += entry + "\n";
        folder.write(name, text + "</dict></plist>");
    }
    static std::string entry(const std::string& key, const std::string& type, const std::string& value) {
        return "<key>" + key + "</key><" + type + ">" + value + "</" + type + ">";
    }

    /// What was reported since the last call, a line for each.
    static std::string problems() {
        std::string all;
        for (const Problem& problem : service<Problems>().take()) all += problem.toString() + "\n";
        return all;
    }

    TempFolder folder;
    cocos2d::TextureCache* textures = cocos2d::TextureCache::getInstance();
};

}  // namespace dailies::tests
