#include "dailies/formats/ogre/resources_config.h"

#include "dailies/base/shared/files.h"
#include "dailies/base/shared/text.h"

namespace dailies::formats {

std::vector<ResourceLocation> readResourcesConfig(const std::string& path) {
    const std::string text = readTextFile(path, limits::kDocumentBytes);
    std::vector<ResourceLocation> locations;
    Location location{path};
    for (const std::string_view rawLine : lines(text)) {
        ++location.line;
        const std::string_view line = trim(rawLine);
        if (line.empty() || std::string_view("#@;[").find(line.front()) != std::string_view::npos) continue;

        constexpr std::string_view kSeparators = "=:\t";
        const size_t typeEnd = line.find_first_of(kSeparators);
        const size_t pathStart = line.find_first_not_of(kSeparators, typeEnd);
        if (pathStart == std::string_view::npos) {
            throw InputError(location, "expected a line such as FileSystem=media, but found " + quote(line));
        }
        std::string_view value = trim(line.substr(pathStart));
        if (value.size() > 1 && value.starts_with('"') && value.ends_with('"'))
            value = value.substr(1, value.size() - 2);
        locations.push_back({std::string(trim(line.substr(0, typeEnd))), std::string(value), location});
    }
    return locations;
}

}  // namespace dailies::formats
