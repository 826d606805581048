// Makes a material from the blocks of a properties file.
#include <fmt/format.h>

#include <memory>
#include <string_view>

#include "dailies/base/context.h"
#include "dailies/base/problems.h"
#include "dailies/formats/engine/properties.h"
#include "dailies/render/texture/texture_cache.h"
#include "dailies/shaders/internal/keywords.h"
#include "dailies/shaders/material/material.h"

namespace cocos2d {
namespace {

using dailies::InputError;

/// Runs `read`. If it throws an error without a location, the error gets the location of `block`.
template <class Read>
void readingAt(const Properties& block, Read read) {
    try {
        read();
    } catch (const InputError& error) {
        if (!error.location().file.empty()) throw;
        throw InputError(block.location(), error.cause());
    }
}

template <class Read>
void forEachProperty(Properties& block, Read read) {
    block.rewind();
    while (const char* name = block.getNextProperty())
        readingAt(block, [&] { read(std::string(name), std::string(block.getString(nullptr, ""))); });
}

/// Reads the render state of `owner` from `block`, and hands each block of the kind `partKind` to `readPart`.
template <class ReadPart>
void readLevel(Properties& block, RenderState& owner, std::string_view partKind, ReadPart readPart) {
    block.rewind();
    while (Properties* inner = block.getNextNamespace()) {
        const std::string_view kind = inner->getNamespace();
        if (kind == partKind) {
            readPart(*inner);
        } else if (kind == "renderState") {
            forEachProperty(*inner, [&](const std::string& name, const std::string& value) {
                owner.getStateBlock()->parseState(name, value);
            });
        } else {
            const std::array<std::string_view, 2> known{partKind, "renderState"};
            dailies::service<dailies::Problems>().notice(
                inner->location(),
                fmt::format("the block {} is ignored{}", dailies::quote(kind), dailies::didYouMean(kind, known)));
        }
    }
}

std::string requiredPath(const Properties& block, const char* name) {
    std::string path;
    if (block.getPath(name, &path)) return path;
    if (!block.exists(name))
        throw InputError(block.location(), fmt::format("this {} has no {}", block.getNamespace(), name));
    throw InputError(block.location(),
                     fmt::format("its {}, {}, is missing", name, dailies::quote(block.getString(name, ""))));
}

void readSampler(Properties& block, GLProgramState& state) {
    using dailies::keyword;
    Texture2D& texture = TextureCache::getInstance()->load(requiredPath(block, "path"));
    const auto wrap = [&](const char* name) {
        return keyword(block.getString(name, "CLAMP"),
                       {{"CLAMP", GL_CLAMP_TO_EDGE}, {"CLAMP_TO_EDGE", GL_CLAMP_TO_EDGE}, {"REPEAT", GL_REPEAT}});
    };
    const auto filter = [&](const char* name, const char* usual) {
        return keyword(block.getString(name, usual), {{"NEAREST", GL_NEAREST},
                                                      {"LINEAR", GL_LINEAR},
                                                      {"NEAREST_MIPMAP_NEAREST", GL_NEAREST_MIPMAP_NEAREST},
                                                      {"LINEAR_MIPMAP_NEAREST", GL_LINEAR_MIPMAP_NEAREST},
                                                      {"NEAREST_MIPMAP_LINEAR", GL_NEAREST_MIPMAP_LINEAR},
                                                      {"LINEAR_MIPMAP_LINEAR", GL_LINEAR_MIPMAP_LINEAR}});
    };
    readingAt(block, [&] {
        const bool mipmaps = dailies::truthOf(block.getString("mipmap", "false"));
        if (mipmaps) texture.generateMipmap();
        texture.setTexParameters({filter("minFilter", mipmaps ? "LINEAR_MIPMAP_NEAREST" : "LINEAR"),
                                  filter("magFilter", "LINEAR"), wrap("wrapS"), wrap("wrapT")});
    });
    state.setUniformTexture(block.getId(), &texture);
}

/// A value that has no commas and is not a number is an auto-binding, which a resolver supplies.
void readUniform(const std::string& name, const std::string& value, GLProgramState& state) {
    const std::vector<std::string_view> fields = dailies::split(value, ',');
    if (fields.size() == 1 && !dailies::parseNumber<float>(value)) return state.setParameterAutoBinding(name, value);
    std::vector<double> numbers;
    for (std::string_view field : fields) {
        const std::optional<float> number = dailies::takeNumber<float>(field);
        if (!number)
            throw InputError({}, fmt::format("{} should be numbers with commas between them", dailies::quote(value)));
        numbers.push_back(*number);
    }
    state.setUniformNumbers(name, numbers);
}

GLProgramState* readShader(Properties& block) {
    block.rewind();
    const std::string vertex = requiredPath(block, "vertexShader"), fragment = requiredPath(block, "fragmentShader");
    GLProgramState* state = GLProgramState::getOrCreateWithShaders(vertex, fragment, block.getString("defines", ""));
    if (state == nullptr || state->getGLProgram()->getProgram() == 0)
        throw InputError(block.location(), "its shaders cannot be used");
    forEachProperty(block, [&](const std::string& name, const std::string& value) {
        if (name != "vertexShader" && name != "fragmentShader" && name != "defines") readUniform(name, value, *state);
    });
    while (Properties* inner = block.getNextNamespace()) {
        if (std::string_view(inner->getNamespace()) == "sampler") readSampler(*inner, *state);
    }
    return state;
}

void readTechnique(Properties& block, Material& material) {
    Technique* technique = Technique::create(&material);
    technique->setName(block.getId());
    material.addTechnique(technique);
    readLevel(block, *technique, "pass", [&](Properties& passBlock) {
        Pass* pass = Pass::create(technique);
        technique->addPass(pass);
        readLevel(passBlock, *pass, "shader", [&](Properties& shader) { pass->setGLProgramState(readShader(shader)); });
        if (pass->getGLProgramState() == nullptr) throw InputError(passBlock.location(), "this pass has no shader");
    });
}

}  // namespace

Material* Material::createWithFilename(const std::string& path) {
    const std::unique_ptr<Properties> properties(Properties::createNonRefCounted(path));
    if (!properties) return nullptr;
    const bool isWholeFile = std::string_view(properties->getNamespace()).empty();
    Properties* first = isWholeFile ? properties->getNamespace("material", true, false) : nullptr;
    return createWithProperties(first != nullptr ? first : properties.get());
}

Material* Material::createWithProperties(Properties* properties) {
    if (properties == nullptr) return nullptr;
    auto* material = new Material();
    material->setName(properties->getId());
    const bool isSound = dailies::attempt([&] {
        readLevel(*properties, *material, "technique", [&](Properties& block) { readTechnique(block, *material); });
        if (material->getTechniqueCount() == 0)
            throw InputError(properties->location(), "there is no material with a technique");
    });
    return dailies::autoreleasedIf(isSound, material);
}

}  // namespace cocos2d
