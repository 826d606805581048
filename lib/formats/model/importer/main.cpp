// Usage: dailies-importer stl|ply|dae|fbx < MODEL > RESULT
//
// Assimp crashes, loops or takes all memory on some broken files, so it runs here, under limits, and opens no file.
// The result is a binary glTF file followed by lines of text: Assimp's version, then each thing that is left out.
// After a failure it is only the cause.
#include <assimp/config.h>
#include <assimp/postprocess.h>
#include <assimp/version.h>
#include <fmt/core.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <assimp/IOSystem.hpp>
#include <assimp/Importer.hpp>
#include <cstdlib>
#include <stdexcept>

#include "dailies/formats/model/importer/internal/translation.h"

namespace dailies::importer {
namespace {

/// Stands where Assimp would reach the disk.
class NoFiles final : public Assimp::IOSystem {
    bool Exists(const char* /*path*/) const override { return false; }
    char getOsSeparator() const override { return '/'; }
    Assimp::IOStream* Open(const char* /*path*/, const char* /*mode*/) override { return nullptr; }
    void Close(Assimp::IOStream* /*stream*/) override {}
};

std::string_view mapStandardInput() {
    struct stat file {};
    ::fstat(STDIN_FILENO, &file);
    const void* bytes = ::mmap(nullptr, file.st_size, PROT_READ, MAP_PRIVATE, STDIN_FILENO, 0);
    if (bytes == MAP_FAILED) throw std::bad_alloc();
    return {static_cast<const char*>(bytes), static_cast<size_t>(file.st_size)};
}

/// Both limits grow with the file, and are several times what a sound file of its size needs.
void limitResources(size_t fileSize) {
    constexpr rlim_t kMebibyte = 1 << 20;
    const auto limit = [](auto resource, rlim_t most) {
        rlimit value{};
        ::getrlimit(resource, &value);
        value.rlim_cur = std::min(value.rlim_cur, most);
        ::setrlimit(resource, &value);
    };
    limit(RLIMIT_CPU, 3 + fileSize / (4 * kMebibyte));
    limit(RLIMIT_AS, std::min(512 * kMebibyte + 64 * fileSize, 1536 * kMebibyte));
    ::prctl(PR_SET_DUMPABLE, 0);  // A crash leaves no core file.
}

Format formatNamed(std::string_view name) {
    return name == "stl" ? Format::Stl : name == "ply" ? Format::Ply : name == "dae" ? Format::Collada : Format::Fbx;
}

[[noreturn]] void convert(const char* ending) {
    const std::string_view file = mapStandardInput();
    limitResources(file.size());

    Assimp::Importer assimp;
    assimp.SetIOHandler(new NoFiles);
    assimp.SetPropertyBool(AI_CONFIG_IMPORT_NO_SKELETON_MESHES, true);
    const aiScene* scene = assimp.ReadFileFromMemory(
        file.data(), file.size(), aiProcess_Triangulate | aiProcess_LimitBoneWeights | aiProcess_TransformUVCoords,
        ending);
    if (scene == nullptr || scene->mRootNode == nullptr) throw std::runtime_error(assimp.GetErrorString());

    const Format format = formatNamed(ending);
    Translation translation{*scene, format, format == Format::Fbx || file.find("<animation_clip") != std::string::npos};
    translateNodes(translation);
    translateMaterials(translation);
    translateMeshes(translation);
    translateAnimations(translation);
    translation.glb.write(stdout);
    fmt::print("{}.{}.{}\n", aiGetVersionMajor(), aiGetVersionMinor(), aiGetVersionPatch());
    for (std::string sentence : translation.leftOut) {
        std::ranges::replace(sentence, '\n', ' ');
        fmt::print("{}\n", sentence);
    }
    // Freeing a large scene face by face would take a good share of the time.
    std::_Exit(std::fflush(stdout) == 0 ? EXIT_SUCCESS : EXIT_FAILURE);
}

}  // namespace
}  // namespace dailies::importer

int main(int argc, char** argv) {
    try {
        if (argc == 2) dailies::importer::convert(argv[1]);
    } catch (const std::exception& error) {
        std::fputs(error.what(), stdout);
    }
    return EXIT_FAILURE;
}
