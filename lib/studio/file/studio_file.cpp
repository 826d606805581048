#include "dailies/studio/file/shared/studio_file.h"

#include <fmt/core.h>

#include <string_view>
#include <utility>

#include "dailies/base/problems.h"
#include "dailies/base/shared/text.h"
#include "dailies/formats/engine/file_utils.h"
#include "dailies/nodes/sprites/sprite_frame_cache.h"
#include "dailies/studio/file/internal/reading.h"

namespace dailies::studio {
namespace {

/// A table takes four bytes at least, so a file that seems to have more of them reaches some by many ways. Its tree
/// could then be vastly larger than its size.
flatbuffers::Verifier verifierOf(const std::string& bytes) {
    constexpr int kTablesAroundNodes = 4;
    return {reinterpret_cast<const uint8_t*>(bytes.data()), bytes.size(), limits::kNesting + kTablesAroundNodes,
            static_cast<flatbuffers::uoffset_t>(bytes.size() / 4)};
}

const csb::File& rootOf(const std::string& bytes) { return *csb::GetFile(bytes.data()); }

/// Narrows down where a file that failed verification is damaged.
std::string damageIn(const std::string& bytes) {
    if (const std::string start = decodeText(bytes.substr(0, 64)); trim(start).starts_with('<'))
        return "this is the editor's own XML (.csd); publish it as a .csb file";

    // The root table can be read once its vtable is known to be sound.
    flatbuffers::Verifier header = verifierOf(bytes);
    const auto* root = header.VerifyOffset(0) ? flatbuffers::GetRoot<flatbuffers::Table>(bytes.data()) : nullptr;
    if (!root || !root->VerifyTableStart(header))
        return "at its start: this is not a .csb file of Cocos Studio 2 or 3, or it is cut short";

    const csb::File& file = rootOf(bytes);
    const auto isSound = [&](flatbuffers::voffset_t field, auto part) {
        flatbuffers::Verifier verifier = verifierOf(bytes);
        return root->VerifyOffset(verifier, field) && verifier.VerifyTable((file.*part)());
    };
    const char* part = !isSound(csb::File::VT_TREE, &csb::File::tree)       ? "tree of nodes"
                       : !isSound(csb::File::VT_ACTION, &csb::File::action) ? "animation"
                                                                            : "lists of sheets and clips";
    return fmt::format("in its {}: the {} are damaged, cut short, or nested more than {} deep", part,
                       counted(bytes.size(), "byte"), limits::kNesting);
}

}  // namespace

std::string Reading::text(const flatbuffers::String* stored) {
    if (!stored) return {};
    if ((_textBytes += stored->size()) > limits::kDocumentBytes)
        throw error(fmt::format("the file's text adds up to more than {} MiB", limits::kDocumentBytes >> 20));
    return stored->str();
}

std::optional<std::string> Reading::file(const csb::Resource* resource) {
    std::string path = resource ? text(resource->path()) : "";
    if (path.empty() || !attempt([&] { findAsset(path); })) return std::nullopt;
    return path;
}

std::optional<bool> Reading::isSpriteFrame(const csb::Resource* resource) {
    const std::string path = resource ? text(resource->path()) : "";
    if (path.empty()) return std::nullopt;
    const bool saysFile = resource->type() == 0;
    if (saysFile && cocos2d::FileUtils::getInstance()->isFileExist(path)) return false;
    if (cocos2d::SpriteFrameCache::getInstance()->getSpriteFrameByName(path)) return true;
    if (saysFile) reportProblem(MissingFile(path));
    if (!saysFile) reportProblem(error(fmt::format("no loaded sheet has a frame called {}", quote(path))));
    return std::nullopt;
}

StudioFile::StudioFile(std::string bytes, std::string name) : _bytes(std::move(bytes)), _name(std::move(name)) {
    if (_bytes.size() > limits::kDocumentBytes)
        throw InputError({_name}, fmt::format("is larger than the limit of {} MiB", limits::kDocumentBytes >> 20));
    flatbuffers::Verifier verifier = verifierOf(_bytes);
    if (!csb::VerifyFileBuffer(verifier)) throw InputError({_name}, damageIn(_bytes));
}

void StudioFile::loadSheets() const {
    Reading reading(_name);
    reading.place = "its list of sheets";
    for (const flatbuffers::String* sheet : orEmpty(rootOf(_bytes).sheets()))
        cocos2d::SpriteFrameCache::getInstance()->addSpriteFramesWithFile(reading.text(sheet));
}

NodeRecord StudioFile::readTree() const {
    if (!rootOf(_bytes).tree()) throw InputError({_name}, "it has no tree of nodes");
    flatbuffers::Verifier verifier = verifierOf(_bytes);
    Reading reading(_name);
    return studio::readTree(*rootOf(_bytes).tree(), verifier, reading);
}

cocostudio::timeline::ActionTimeline* StudioFile::createTimeline() const {
    Reading reading(_name);
    return readAction(rootOf(_bytes), reading);
}

cocos2d::Size StudioFile::canvasSize() const {
    const csb::Tree* root = rootOf(_bytes).tree();
    if (!root || !root->options() || flatbuffers::GetString(root->type()) != "Node") return {};
    flatbuffers::Verifier verifier = verifierOf(_bytes);
    const auto* common = reinterpret_cast<const csb::Common*>(root->options()->data());
    if (!common || !common->Verify(verifier) || !common->size()) return {};
    return {common->size()->x(), common->size()->y()};
}

}  // namespace dailies::studio
