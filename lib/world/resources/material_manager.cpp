#include "dailies/world/resources/material_manager.h"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "dailies/base/context.h"
#include "dailies/base/limits.h"
#include "dailies/base/problems.h"
#include "dailies/base/shared/text.h"
#include "dailies/world/material/material.h"
#include "dailies/world/programs/shared/pass_program.h"
#include "dailies/world/resources/resource_group_manager.h"

namespace dailies::world {
namespace {

std::string readResourceText(const std::string& path) {
    std::string bytes = ResourceGroupManager::getSingleton().read(path);
    if (bytes.size() > limits::kDocumentBytes)
        throw InputError({path}, fmt::format("is larger than the limit of {} MiB", limits::kDocumentBytes >> 20));
    return decodeText(std::move(bytes));
}

std::optional<formats::TextResource> openTextResource(const std::string& name) {
    const std::optional<std::string> path = ResourceGroupManager::getSingleton().findResource(name);
    if (!path) return std::nullopt;
    return formats::TextResource{*path, readResourceText(*path)};
}

/// Links the material's shaders now, so that a fault in them is found as it loads. Gives a sentence on each uniform
/// that nothing sets.
std::vector<std::string> checkPrograms(const Material& material) {
    std::vector<std::string> sentences;
    for (const Pass& pass : material.getBestTechnique().getPasses()) {
        if (!pass.isProgrammable()) continue;
        const PassProgram program(pass, fixedFunctionOf(pass, 0, {}));
        for (const auto& [uniform, sentence] : program.omissions()) sentences.push_back(sentence);
    }
    return sentences;
}

}  // namespace

MaterialManager::MaterialManager()
    : _white(create("BaseWhite")), _unlitWhite(create("BaseWhiteNoLighting")), _scripts(openTextResource) {
    _unlitWhite->getTechnique(0)->getPass(0)->setLightingEnabled(false);
}

MaterialManager& MaterialManager::getSingleton() { return service<MaterialManager>(); }

MaterialPtr MaterialManager::create(std::string name) {
    MaterialPtr& material = _materials[name];
    return material = std::make_shared<Material>(std::move(name));
}

void MaterialManager::readNewLocations() {
    const ResourceGroupManager& resources = ResourceGroupManager::getSingleton();
    if (std::exchange(_revisionRead, resources.getRevision()) == resources.getRevision()) return;
    for (const std::string& path : resources.listResources()) {
        const bool isScript = endsWithIgnoringCase(path, ".material") || endsWithIgnoringCase(path, ".program");
        if (!isScript || _scripts.hasFile(path)) continue;
        try {
            _scripts.addText(readResourceText(path), path);
        } catch (const InputError& error) {
            service<Problems>().notice(error.location(), error.cause() + "; its materials are left out");
        }
    }
}

MaterialPtr MaterialManager::getByName(const std::string& name) {
    if (const auto known = _materials.find(name); known != _materials.end()) return known->second;
    readNewLocations();
    std::optional<formats::MaterialData> data = _scripts.find(name);
    if (!data) return nullptr;
    auto material = std::make_shared<Material>(name, *data);
    std::ranges::move(checkPrograms(*material), std::back_inserter(data->leftOut));
    for (const std::string& sentence : data->leftOut)
        service<Problems>().notice(data->location, fmt::format("material {}: {}", quote(name), sentence));
    return _materials[name] = std::move(material);
}

MaterialPtr MaterialManager::getOrWhite(const std::string& name, const Location& askedAt) {
    if (name.empty()) return _white;
    if (MaterialPtr material = getByName(name)) return material;
    if (_reportedUnknown.insert(name).second) {
        service<Problems>().notice(askedAt,
                                   fmt::format("no script defines the material {}, so it is drawn white", quote(name)));
    }
    return _white;
}

}  // namespace dailies::world
