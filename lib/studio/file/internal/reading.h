// What the readers of a .csb file's tree and of its animation share.
#pragma once

#include <csb_generated.h>

#include <optional>
#include <string>

#include "dailies/base/input_error.h"
#include "dailies/base/limits.h"
#include "dailies/studio/file/shared/studio_file.h"

namespace dailies::studio {

/// One pass over a file. It knows where it is, and so can say what is wrong there.
class Reading {
public:
    explicit Reading(std::string file) : _file(std::move(file)) {}

    /// Empty for null. Records may share a string, so the text that they add up to has a limit of its own.
    std::string text(const flatbuffers::String* stored);
    /// The name of a file that exists; one that does not is reported.
    std::optional<std::string> file(const csb::Resource* resource);
    /// Whether a picture is a frame of a sheet. One that is neither that nor a file is reported, and gives nothing.
    std::optional<bool> isSpriteFrame(const csb::Resource* resource);

    InputError error(const std::string& cause) const { return {{_file}, place + ": " + cause}; }

    /// Such as `node "menu/play"`.
    std::string place;

private:
    std::string _file;
    size_t _textBytes = 0;
};

/// An empty vector for null.
template <class T>
const flatbuffers::Vector<T>& orEmpty(const flatbuffers::Vector<T>* stored) {
    static constexpr flatbuffers::uoffset_t kLengthOnly = 0;
    return stored ? *stored : *reinterpret_cast<const flatbuffers::Vector<T>*>(&kLengthOnly);
}

/// `verifier` checks each node's record once its type is known.
NodeRecord readTree(const csb::Tree& root, flatbuffers::Verifier& verifier, Reading& reading);
cocostudio::timeline::ActionTimeline* readAction(const csb::File& file, Reading& reading);

}  // namespace dailies::studio
