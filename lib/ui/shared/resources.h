// Pictures and fonts, as widgets are given them by name.
#pragma once

#include <string>

#include "dailies/base/shared/text.h"
#include "dailies/nodes/text/label.h"
#include "dailies/ui/widget.h"

namespace dailies::widgets {

/// Null if the name is empty or cannot be loaded.
template <class SpriteType>
SpriteType* createSprite(const std::string& name, cocos2d::ui::TextureResType type) {
    if (name.empty()) return nullptr;
    return type == cocos2d::ui::TextureResType::LOCAL ? SpriteType::create(name)
                                                      : SpriteType::createWithSpriteFrameName(name);
}

/// `name` is a .fnt file, which keeps its own size, a TrueType file or a system font.
inline void setAnyFont(cocos2d::Label& label, const std::string& name, float size) {
    if (endsWithIgnoringCase(name, ".fnt")) {
        label.setBMFontFilePath(name);
    } else {
        label.setFontFileOrName(name, size);
    }
}

/// Bitmap fonts and character maps keep their size.
inline void setScalableFontSize(cocos2d::Label& label, float size) {
    using Type = cocos2d::Label::LabelType;
    if (label.getLabelType() == Type::BMFONT || label.getLabelType() == Type::CHARMAP) return;
    label.setFontFileOrName(std::string(label.getFontFileOrName()), size);
}

}  // namespace dailies::widgets
