// The property list of a sprite sheet, in formats 0 to 3.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "dailies/nodes/sprites/sprite_frame.h"
#include "dailies/nodes/support/shared/plist_fields.h"

namespace dailies {

/// Everything here throws InputError.
class Sheet {
public:
    struct Entry {
        std::string name;
        std::vector<std::string> aliases;
        cocos2d::RefPtr<cocos2d::SpriteFrame> frame;
    };

    explicit Sheet(const PlistFields& root);

    /// In the pixel format that the sheet asks for. With no name, loads the sheet's own image.
    cocos2d::Texture2D& loadTexture(const std::string& name) const;
    const std::string& file() const { return _frames.file(); }
    std::vector<std::string> names() const { return _frames.keys(); }
    /// Sorted by name.
    std::vector<Entry> cut(cocos2d::Texture2D* texture) const;
    /// Describes the first frame that reaches beyond its texture, which the engine draws regardless.
    std::optional<InputError> findOverhang(const std::vector<Entry>& entries) const;

private:
    std::string ownImage() const;
    cocos2d::RefPtr<cocos2d::SpriteFrame> cutFrame(const PlistFields& fields, cocos2d::Texture2D* texture) const;
    cocos2d::PolygonInfo readPolygon(const PlistFields& fields, const cocos2d::Texture2D* texture) const;

    PlistFields _frames, _metadata;
    int _format;
};

}  // namespace dailies
