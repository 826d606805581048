#include "dailies/base/input_error.h"

#include <utility>

#include "dailies/base/shared/text.h"

namespace dailies {

std::string Location::toString() const {
    std::string text = file;
    if (line > 0) text += ':' + std::to_string(line);
    if (line > 0 && column > 0) text += ':' + std::to_string(column);
    return text;
}

InputError::InputError(Location location, std::string cause)
    : std::runtime_error(location.file.empty() ? cause : location.toString() + ": " + cause),
      _location(std::move(location)),
      _cause(std::move(cause)) {}

MissingFile::MissingFile(const std::string& name)
    : InputError({name}, isUtf8(name) ? "no such file" : "no such file, and its name is not in UTF-8") {}

}  // namespace dailies
