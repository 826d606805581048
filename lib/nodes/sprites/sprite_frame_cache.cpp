#include "dailies/nodes/sprites/sprite_frame_cache.h"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "dailies/base/context.h"
#include "dailies/base/problems.h"
#include "dailies/base/shared/text.h"
#include "dailies/formats/plist.h"
#include "dailies/nodes/sprites/internal/sheet.h"
#include "dailies/render/texture/texture_cache.h"

namespace cocos2d {

using dailies::Sheet;

namespace {

bool showSamePicture(SpriteFrame& a, SpriteFrame& b) {
    return a.getTexture() == b.getTexture() && a.getRectInPixels().equals(b.getRectInPixels());
}

}  // namespace

SpriteFrameCache* SpriteFrameCache::getInstance() { return &dailies::service<SpriteFrameCache>(); }

void SpriteFrameCache::destroyInstance() { dailies::Context::current().drop<SpriteFrameCache>(); }

void SpriteFrameCache::addSpriteFramesWithFile(const std::string& plist) { addSpriteFramesWithFile(plist, ""); }

void SpriteFrameCache::addSpriteFramesWithFile(const std::string& plist, const std::string& textureFileName) {
    const auto named = [&](const Sheet& sheet) { return &sheet.loadTexture(textureFileName); };
    dailies::attempt([&] { addFile(plist, named, Overhang::Allowed); });
}

void SpriteFrameCache::addSpriteFramesWithFile(const std::string& plist, Texture2D* texture) {
    const auto given = [texture](const Sheet& /*sheet*/) { return texture; };
    dailies::attempt([&] { addFile(plist, given, Overhang::Allowed); });
}

void SpriteFrameCache::addSpriteFramesWithFileContent(const std::string& plistContent, Texture2D* texture) {
    dailies::attempt([&] {
        const Value root = dailies::formats::parsePlist(plistContent, "");
        addSheet(Sheet({root.asValueMap(), ""}), texture, Overhang::Allowed);
    });
}

void SpriteFrameCache::load(const std::string& plist) {
    const auto own = [](const Sheet& sheet) { return &sheet.loadTexture(""); };
    addFile(plist, own, Overhang::Refused);
}

void SpriteFrameCache::addFile(const std::string& plist, const TextureSource& texture, Overhang overhang) {
    if (isSpriteFramesWithFileLoaded(plist)) return;
    const ValueMap root = dailies::loadPlist(plist);
    const Sheet sheet({root, plist});
    addSheet(sheet, texture(sheet), overhang);
    _namesBySheet[plist] = sheet.names();
}

void SpriteFrameCache::addSheet(const Sheet& sheet, Texture2D* texture, Overhang overhang) {
    const std::vector<Sheet::Entry> entries = sheet.cut(texture);
    if (const auto error = sheet.findOverhang(entries)) {
        if (overhang == Overhang::Refused) throw dailies::InputError(*error);
        dailies::service<dailies::Problems>().notice(error->location(), error->cause());
    }
    for (const Sheet::Entry& entry : entries) {
        const auto noteClash = [&](const std::string& name) {
            const auto kept = _frames.find(name);
            if (kept == _frames.end() || !kept->second.frame || showSamePicture(*kept->second.frame, *entry.frame))
                return;
            kept->second.clash =
                fmt::format("the sprite frame {} was loaded first, and so is used in place of the one in {}",
                            dailies::quote(name), sheet.file().empty() ? "a later sheet" : sheet.file());
        };
        noteClash(entry.name);
        if (!_frames.try_emplace(entry.name, Cached{entry.frame, sheet.file()}).second) continue;
        for (const std::string& alias : entry.aliases) {
            noteClash(alias);
            _aliases[alias] = entry.name;
        }
    }
}

bool SpriteFrameCache::isSpriteFramesWithFileLoaded(const std::string& plist) const {
    const auto sheet = _namesBySheet.find(plist);
    return sheet != _namesBySheet.end() &&
           std::ranges::all_of(sheet->second, [this](const std::string& name) { return _frames.contains(name); });
}

bool SpriteFrameCache::reloadTexture(const std::string& plist) {
    if (!_namesBySheet.contains(plist)) return false;
    removeSpriteFramesFromFile(plist);
    const auto reloaded = [](const Sheet& sheet) {
        Texture2D& texture = sheet.loadTexture("");
        TextureCache::getInstance()->reloadTexture(texture.getPath());
        return &texture;
    };
    return dailies::attempt([&] { addFile(plist, reloaded, Overhang::Allowed); });
}

SpriteFrame* SpriteFrameCache::getSpriteFrameByName(const std::string& name) {
    auto found = _frames.find(name);
    if (found == _frames.end() && _aliases.contains(name)) found = _frames.find(_aliases[name]);
    if (found == _frames.end()) return nullptr;
    auto& [frame, sheet, clash] = found->second;
    if (!clash.empty()) dailies::service<dailies::Problems>().notice({sheet}, std::exchange(clash, {}));
    return frame;
}

SpriteFrame& SpriteFrameCache::frame(const std::string& name) {
    if (SpriteFrame* found = getSpriteFrameByName(name)) return *found;
    std::vector<std::string_view> known;
    for (const auto& entry : _frames) known.emplace_back(entry.first);
    throw dailies::InputError({},
                              "no sprite frame is called " + dailies::quote(name) + dailies::didYouMean(name, known));
}

void SpriteFrameCache::removeSpriteFrames() {
    _frames.clear();
    _aliases.clear();
    _namesBySheet.clear();
}

void SpriteFrameCache::removeUnusedSpriteFrames() {
    std::erase_if(
        _frames, [](const auto& entry) { return !entry.second.frame || entry.second.frame->getReferenceCount() == 1; });
}

void SpriteFrameCache::removeSpriteFrameByName(const std::string& name) {
    const auto alias = _aliases.extract(name);
    _frames.erase(alias ? alias.mapped() : name);
}

void SpriteFrameCache::removeSpriteFramesFromFile(const std::string& plist) {
    if (const auto sheet = _namesBySheet.extract(plist)) remove(sheet.mapped());
}

void SpriteFrameCache::removeSpriteFramesFromFileContent(const std::string& plistContent) {
    dailies::attempt([&] {
        const Value root = dailies::formats::parsePlist(plistContent, "");
        remove(Sheet({root.asValueMap(), ""}).names());
    });
}

void SpriteFrameCache::removeSpriteFramesFromTexture(Texture2D* texture) {
    std::erase_if(_frames, [texture](const auto& entry) {
        return entry.second.frame && entry.second.frame->getTexture() == texture;
    });
}

void SpriteFrameCache::remove(const std::vector<std::string>& names) {
    for (const std::string& name : names) _frames.erase(name);
}

void SpriteFrameCache::addSpriteFrame(SpriteFrame* frame, const std::string& name) { _frames[name] = {frame}; }

}  // namespace cocos2d
