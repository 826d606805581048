// Structures are taken apart by structured bindings, so that a new field does not compile until it is dealt with here.
#include "dailies/raster/fingerprint.h"

#include <xxhash.h>

#include <unordered_map>

#include "dailies/raster/draw_list.h"
#include "dailies/raster/internal/signer.h"

namespace dailies::raster {
namespace {

/// For items without padding.
template <class T>
uint64_t hashOfArray(const std::vector<T>& items) {
    return XXH3_64bits(items.data(), items.size() * sizeof(T));
}

class Fingerprinter {
public:
    uint64_t hashOf(const Step& step) {
        if (const auto* clear = std::get_if<Clear>(&step)) return _signer.sign(*clear);
        const auto& [geometry, topology, first, count, modelView, projection, material, state] = std::get<Draw>(step);
        return _signer.sign(hashOf(geometry), topology, first, count, modelView, projection, hashOf(material), state);
    }

private:
    /// What many draws share is hashed once.
    template <class T>
    uint64_t hashOf(const std::shared_ptr<const T>& shared) {
        if (!shared) return 0;
        if (const auto known = _known.find(shared.get()); known != _known.end()) return known->second;
        const uint64_t hash = hashOf(*shared);
        return _known[shared.get()] = hash;
    }

    uint64_t hashOf(const std::vector<Float4>& attribute) { return hashOfArray(attribute); }

    uint64_t hashOf(const Geometry& geometry) {
        const auto& [vertices, normals, furtherUvs, indices, attributes] = geometry;
        std::vector<uint64_t> ofUvs, ofAttributes;
        for (const std::vector<Float2>& uvs : furtherUvs) ofUvs.push_back(hashOfArray(uvs));
        for (const AttributeArray& attribute : attributes) ofAttributes.push_back(hashOf(attribute));
        return _signer.sign(hashOfArray(vertices), hashOfArray(normals), ofUvs, hashOfArray(indices), ofAttributes);
    }

    uint64_t hashOf(const Material& material) { return _signer.sign(material, hashOf(material.program)); }

    /// A Signer knows a program by its text, but another version of glslang may fold that to other constants and
    /// operations. They are summed, since their order may depend on the compiler that built dailies.
    uint64_t hashOf(const Program& program) {
        uint64_t sum = 0;
        for (const Code* code : {&program.vertex.code, &program.fragment.code})
            for (const Instruction& instruction : code->instructions)
                sum += _signer.sign(instruction.op, instruction.op == Op::Constant ? instruction.immediate : 0);
        return sum;
    }

    Signer _signer;
    std::unordered_map<const void*, uint64_t> _known;
};

}  // namespace

std::optional<uint64_t> fingerprintOf(const DrawList& list) {
    const auto& [width, height, hasDepth, hasStencil, initial, steps, initialDepthStencil, colorBits, samples] = list;
    if (initial || initialDepthStencil) return std::nullopt;
    Fingerprinter fingerprinter;
    std::vector<uint64_t> ofSteps;
    ofSteps.reserve(steps.size());
    for (const Step& step : steps) ofSteps.push_back(fingerprinter.hashOf(step));
    return Signer().sign(width, height, hasDepth, hasStencil, hashOfArray(ofSteps), colorBits, samples);
}

}  // namespace dailies::raster
