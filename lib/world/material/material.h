// How a surface is drawn: techniques, each a sequence of passes.
#pragma once

#include <deque>
#include <string>

#include "dailies/render/frame.h"
#include "dailies/world/material/pass.h"

namespace dailies::world {

class Technique {
public:
    explicit Technique(std::string name = {}) : _name(std::move(name)) {}

    const std::string& getName() const { return _name; }

    Pass* createPass(formats::PassData settings = {}) { return &_passes.emplace_back(std::move(settings)); }
    /// Throws std::out_of_range.
    Pass* getPass(size_t index) { return &_passes.at(index); }
    const std::deque<Pass>& getPasses() const { return _passes; }
    size_t getNumPasses() const { return _passes.size(); }
    void removeAllPasses() { _passes.clear(); }

    /// A viewport draws the technique of its own scheme.
    void setSchemeName(std::string scheme) { _scheme = std::move(scheme); }
    const std::string& getSchemeName() const { return _scheme; }

    /// Solid, Unsorted or Transparent. The first pass decides: it must both blend and leave depth or colour
    /// unchecked or unwritten to be anything but solid, unless it forces sorting.
    Queue getQueue() const;

private:
    std::string _name, _scheme = kDefaultScheme;
    std::deque<Pass> _passes;
};

class Material {
public:
    /// One technique with one pass: lit and white.
    explicit Material(std::string name);
    /// Loads its textures, and so may throw InputError.
    Material(std::string name, const formats::MaterialData& data);

    const std::string& getName() const { return _name; }

    Technique* createTechnique() { return &_techniques.emplace_back(); }
    /// Throws std::out_of_range.
    Technique* getTechnique(size_t index) { return &_techniques.at(index); }
    const std::deque<Technique>& getTechniques() const { return _techniques; }
    /// The first of that scheme, or else of the default scheme, or else of all.
    const Technique& getBestTechnique(const std::string& scheme = kDefaultScheme) const;
    bool isTransparent() const { return getBestTechnique().getQueue() != Queue::Solid; }

    /// A copy, which the MaterialManager then knows by `name`.
    MaterialPtr clone(std::string name) const;

private:
    std::string _name;
    std::deque<Technique> _techniques;
};

}  // namespace dailies::world
