// STL, PLY, COLLADA and FBX, which the program in importer/ turns into glTF.
#include <fcntl.h>
#include <fmt/format.h>
#include <spawn.h>
#include <sys/mman.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <csignal>
#include <map>
#include <system_error>

#include "dailies/base/libraries.h"
#include "dailies/base/shared/files.h"
#include "dailies/base/shared/text.h"
#include "dailies/formats/internal/binary_cursor.h"
#include "dailies/formats/model/internal/readers.h"
#include "dailies/formats/model/internal/tidying.h"
#include "dailies/platform/shared/library_folder.h"

namespace dailies::formats {
namespace {

/// A file without a name, which a child process can inherit.
class MemoryFile {
public:
    explicit MemoryFile(std::string_view bytes = {}) : _descriptor(checked(::memfd_create("dailies", MFD_CLOEXEC))) {
        while (!bytes.empty()) bytes.remove_prefix(checked(::write(_descriptor, bytes.data(), bytes.size())));
    }
    ~MemoryFile() { ::close(_descriptor); }
    MemoryFile(const MemoryFile&) = delete;
    MemoryFile& operator=(const MemoryFile&) = delete;

    int descriptor() const { return _descriptor; }

    std::string read() const {
        std::string bytes(checked(::lseek(_descriptor, 0, SEEK_END)), '\0');
        bytes.resize(checked(::pread(_descriptor, bytes.data(), bytes.size(), 0)));
        return bytes;
    }

private:
    template <class Result>
    static Result checked(Result result) {
        if (result < 0) throw std::system_error(errno, std::generic_category(), "cannot hand a model to its importer");
        return result;
    }

    int _descriptor;
};

/// Returns the importer's wait status.
int runImporter(std::string ending, const MemoryFile& input, const MemoryFile& output) {
    std::string program = libraryFolder() / "dailies-importer";
    const std::array<char*, 3> arguments{program.data(), ending.data()};
    // Large pages spare a large model a third of its time. A game's sandbox must not follow the importer.
    std::string largePages = "GLIBC_TUNABLES=glibc.malloc.hugetlb=1";
    std::vector<char*> environment{largePages.data()};
    for (char** variable = environ; *variable != nullptr; ++variable)
        if (!std::string_view(*variable).starts_with("LD_PRELOAD=")) environment.push_back(*variable);
    environment.push_back(nullptr);

    posix_spawn_file_actions_t files;
    ::posix_spawn_file_actions_init(&files);
    ::posix_spawn_file_actions_adddup2(&files, input.descriptor(), STDIN_FILENO);
    ::posix_spawn_file_actions_adddup2(&files, output.descriptor(), STDOUT_FILENO);
    ::posix_spawn_file_actions_addopen(&files, STDERR_FILENO, "/dev/null", O_WRONLY, 0);
    pid_t process = 0;
    const int error = ::posix_spawn(&process, program.c_str(), &files, nullptr, arguments.data(), environment.data());
    ::posix_spawn_file_actions_destroy(&files);
    if (error != 0) throw std::system_error(error, std::generic_category(), "cannot run " + program);

    int status = 0;
    while (::waitpid(process, &status, 0) < 0 && errno == EINTR) {
    }
    return status;
}

std::string causeOfFailure(int status, std::string message, const std::string& path) {
    if (WIFSIGNALED(status))
        return WTERMSIG(status) == SIGXCPU ? "Assimp did not finish reading it in time; it is most likely damaged"
                                           : "Assimp crashed while reading it; it is most likely damaged";
    if (message.find("bad_alloc") != std::string::npos) return "reading it takes more memory than the limit allows";
    if (message.empty() || message.starts_with("glTF")) return "dailies-importer failed to run";
    constexpr std::string_view kNameInMemory = "$$$___magic___$$$";
    constexpr size_t kLongestCause = 300;
    if (const size_t at = message.find(kNameInMemory); at != std::string::npos)
        message.replace(at, kNameInMemory.size(), std::filesystem::path(path).stem());
    return "cannot be read: " + printable(trim(message).substr(0, kLongestCause));
}

std::string convertToGltf(const std::string& path, const std::string& ending) {
    const MemoryFile output;
    int status = 0;
    {
        const MemoryFile input(tidiedForAssimp(readFile(path), ending, path));
        status = runImporter(ending, input, output);
    }
    std::string result = output.read();
    if (status != 0 || !result.starts_with("glTF"))
        throw InputError({path}, causeOfFailure(status, std::move(result), path));
    return result;
}

/// These formats do not tell a cut-out from glass. Blending writes no depth, which would turn a solid inside out.
void maskCutOuts(Model& model) {
    std::map<const raster::Texture*, bool> isCutOut;
    for (auto& [name, material] : model.materials) {
        const PbrMaterial& pbr = material.pbr.value();
        const raster::Texture* image = pbr.maps[PbrMaterial::kBaseColorMap].image.get();
        if (material.alphaMode != ModelMaterial::AlphaMode::Blend || pbr.factors[PbrMaterial::kBaseColor][3] < 1 ||
            !image)
            continue;
        const auto [entry, isNew] = isCutOut.try_emplace(image);
        if (isNew) {
            const raster::Bitmap texels = image->read();
            const auto count = [&](auto holds) {
                return std::count_if(texels.data(), texels.data() + texels.pixelCount(), holds);
            };
            entry->second = 4 * count([](raster::Rgba8 texel) { return texel.a > 0 && texel.a < 255; }) <
                            count([](raster::Rgba8 texel) { return texel.a == 255; });
        }
        if (entry->second) material.alphaMode = ModelMaterial::AlphaMode::Mask;
    }
}

/// The fewer points a cloud has, the larger they must be to show its shape.
void enlargePoints(Model& model) {
    constexpr size_t kSparse = 10'000, kDense = 500'000;
    size_t points = 0;
    for (const auto& mesh : model.meshes)
        for (const MeshPart& part : mesh->parts)
            points += part.topology == raster::Topology::Points ? part.primitiveCount : 0;
    for (auto& [name, material] : model.materials) material.pointSize = points < kSparse ? 4 : points < kDense ? 2 : 1;
}

}  // namespace

Model readImported(const std::string& path) {
    std::string result = convertToGltf(path, lowerCase(std::filesystem::path(path).extension().native().substr(1)));
    BinaryCursor header(result, path);
    header.take(8);
    const size_t gltfSize = std::min<size_t>(header.read<uint32_t>(), result.size());
    const std::string report = result.substr(gltfSize);
    const std::vector<std::string_view> notes = words(report, "\n");
    if (notes.empty()) throw InputError({path}, "dailies-importer was cut short");
    noteLibrary("Assimp", std::string(notes.front()));
    result.resize(gltfSize);

    try {
        Model model = readGltf(path, std::move(result), {});
        for (const std::string_view sentence : std::span(notes).subspan(1))
            model.leftOut.push_back(printable(sentence));
        maskCutOuts(model);
        enlargePoints(model);
        model.rootSetsUpAxis = true;
        return model;
    } catch (const InputError& error) {
        // A line of the glTF text would mean nothing to the user.
        throw InputError({error.location().file}, error.cause());
    }
}

}  // namespace dailies::formats
