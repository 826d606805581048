#include "dailies/formats/ogre/internal/material_translation.h"

#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "dailies/formats/ogre/internal/program_translation.h"
#include "dailies/formats/ogre/internal/script_library.h"

namespace dailies::formats {
namespace {

constexpr int kMaxDrawsOfMaterial = 1024;

/// Whether OGRE would use it in the default scheme at the highest level of detail.
bool isMainTechnique(const ScriptNode* technique) {
    const ScriptNode* scheme = technique->lastChild("scheme");
    const ScriptNode* detail = technique->lastChild("lod_index");
    return (scheme == nullptr || scheme->name() == "Default") && (detail == nullptr || detail->name() == "0");
}

/// Names, and passes over, a block for the shader generator or a statement for shadows.
bool leaveOutIfForeign(const ScriptNode& node, ScriptNotes& notes) {
    if (node.keyword == "rtshader_system") {
        notes.leaveOut(node.keyword);
    } else if (node.keyword.starts_with("shadow_")) {
        notes.leaveOutHarmless(node.keyword);
    } else {
        return false;
    }
    return true;
}

/// Beside its blocks, a material or technique has only attributes for shadows, levels of detail and hardware.
void checkOuterAttributes(const ScriptNode& block, std::string_view innerKeyword, ScriptNotes& notes) {
    constexpr std::string_view kNamed[]{"gpu_device_rule", "gpu_vendor_rule", "lod_distances", "lod_values"};
    constexpr std::string_view kOthers[]{"lod_index", "lod_strategy",      "receive_shadows",
                                         "scheme",    "set_texture_alias", "transparency_casts_shadows"};
    for (const ScriptNode& child : block.children) {
        if (child.keyword == innerKeyword || leaveOutIfForeign(child, notes)) continue;
        if (std::ranges::count(kNamed, child.keyword) != 0) {
            notes.leaveOut(child.keyword);
        } else if (std::ranges::count(kOthers, child.keyword) == 0) {
            throw InputError(child.location(),
                             fmt::format("a {} has no attribute {}", block.keyword, quote(child.keyword)));
        }
    }
}

bool readsTexture(const raster::Combine& combine) {
    return combine.first == raster::Combine::Source::Texture ||
           (combine.second == raster::Combine::Source::Texture &&
            combine.operation != raster::Combine::Operation::First);
}

/// Translates one technique of a material. Throws UnsupportedProgram if OGRE would go on to the next.
class TechniqueTranslator {
public:
    TechniqueTranslator(const ScriptNode& material, const ScriptLibrary& library, GlslSyntaxes syntaxes)
        : _material(material), _library(library), _syntaxes(syntaxes) {
        checkOuterAttributes(material, "technique", _notes);
        for (const ScriptNode* alias : material.childrenNamed("set_texture_alias")) {
            if (alias->words.size() != 2)
                throw InputError(alias->location(), "set_texture_alias needs an alias and a texture");
            _aliases[alias->words[0]] = alias;
        }
    }

    MaterialData translate(const ScriptNode& technique) {
        MaterialData data{.location = _material.location(), .technique = std::string(technique.name())};
        const std::vector<const ScriptNode*> passes = technique.childrenNamed("pass");
        // The programs come first, since a fault in a technique that is passed over does not matter.
        for (const ScriptNode* pass : passes) readPrograms(*pass, data.passes.emplace_back().settings);

        checkOuterAttributes(technique, "pass", _notes);
        int draws = 0;
        for (size_t i = 0; i < passes.size(); ++i) {
            readPass(*passes[i], data.passes[i]);
            draws += data.passes[i].settings.iterations;
            if (draws > kMaxDrawsOfMaterial)
                throw InputError(passes[i]->location(),
                                 fmt::format("with their iterations, it has over {} passes", kMaxDrawsOfMaterial));
        }
        data.leftOut = _notes.sentences();
        return data;
    }

private:
    static bool isProgramReference(const ScriptNode& node) {
        return node.keyword.ends_with("_program_ref") && !node.keyword.starts_with("shadow_");
    }

    void readPrograms(const ScriptNode& block, PassData& pass) {
        for (const ScriptNode& child : block.children) {
            if (!isProgramReference(child) || &child != block.lastChild(child.keyword)) continue;
            const bool isVertex = child.keyword == "vertex_program_ref";
            if (!isVertex && child.keyword != "fragment_program_ref")
                throw UnsupportedProgram(child.location(), child.keyword + " is not supported");
            if (!child.isBlock) throw InputError(child.location(), child.keyword + " needs braces, even if empty");
            (isVertex ? pass.vertexProgram : pass.fragmentProgram) =
                std::make_shared<const ProgramData>(translateProgram(child, _library, _syntaxes, _notes));
        }
    }

    void readPass(const ScriptNode& block, MaterialData::Pass& pass) {
        pass.settings.name = block.name();
        for (const ScriptNode& child : block.children) {
            if (child.keyword == "texture_unit") {
                pass.units.push_back(readTextureUnit(child));
            } else if (!isProgramReference(child) && !leaveOutIfForeign(child, _notes)) {
                applyPassAttribute(child, pass.settings, _notes);
            }
        }
        const auto showsBlank = [&](const TextureUnitData& unit) {
            return unit.frames.empty() && (pass.settings.fragmentProgram || readsTexture(unit.stage.color));
        };
        if (std::ranges::any_of(pass.units, showsBlank))
            _notes.add("the image of a texture unit that names none is left out, so the unit reads white");
        if (pass.units.size() > pass.settings.maxTextureUnits()) {
            throw InputError(block.location(), fmt::format("a pass has {} texture units, and the limit is {}",
                                                           pass.units.size(), pass.settings.maxTextureUnits()));
        }
    }

    TextureUnitData readTextureUnit(const ScriptNode& block) {
        TextureUnitData unit;
        unit.name = block.name();
        for (const ScriptNode& child : block.children) {
            if (child.keyword == "sampler_ref") {
                unit.stage.sampler = TextureUnitData().stage.sampler;
                for (const ScriptNode& attribute : _library.referredTo("sampler", child).children)
                    applyTextureUnitAttribute(attribute, unit, _notes);
            } else if (!leaveOutIfForeign(child, _notes)) {
                applyTextureUnitAttribute(child, unit, _notes);
            }
        }
        const ScriptNode* alias = block.lastChild("texture_alias");
        if (const auto found = _aliases.find((alias != nullptr ? *alias : block).name()); found != _aliases.end()) {
            unit.frames = {found->second->words[1]};
            unit.reading.faces.clear();
            unit.location = found->second->location();
        }
        return unit;
    }

    const ScriptNode& _material;
    const ScriptLibrary& _library;
    GlslSyntaxes _syntaxes;
    std::map<std::string, const ScriptNode*, std::less<>> _aliases;
    ScriptNotes _notes;
};

}  // namespace

MaterialData translateMaterial(const ScriptNode& material, const ScriptLibrary& library) {
    std::vector<const ScriptNode*> techniques = material.childrenNamed("technique");
    if (techniques.empty()) {
        ScriptNotes unheard;
        checkOuterAttributes(material, "technique", unheard);
        return {.location = material.location(),
                .passes = std::vector<MaterialData::Pass>(1),
                .leftOut = {"it has no technique, and is drawn white"}};
    }
    std::stable_partition(techniques.begin(), techniques.end(), isMainTechnique);

    std::optional<UnsupportedProgram> reason;
    for (const GlslSyntaxes syntaxes : {GlslSyntaxes::UpTo120, GlslSyntaxes::UpTo330}) {
        reason.reset();
        for (const ScriptNode* technique : techniques) {
            try {
                MaterialData data = TechniqueTranslator(material, library, syntaxes).translate(*technique);
                if (reason && (!reason->isByDesign || !isMainTechnique(technique)))
                    data.leftOut.push_back(fmt::format("a later technique is drawn, because of {}", reason->what()));
                return data;
            } catch (const UnsupportedProgram& unsupported) {
                if (!reason || (reason->isByDesign && !unsupported.isByDesign)) reason = unsupported;
            }
        }
    }
    throw InputError(reason->location(), "none of its techniques can be drawn: " + reason->cause());
}

}  // namespace dailies::formats
