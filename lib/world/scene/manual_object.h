// Geometry made in code, a vertex at a time.
//
//     object->begin("BaseWhiteNoLighting", ManualObject::OT_LINE_STRIP);
//     object->position(0, 0, 0);
//     object->colour(ColourValue::RED);
//     object->position(0, 100, 0);
//     object->end();
#pragma once

#include <cstdint>
#include <memory>
#include <string>

#include "dailies/world/scene/entity.h"

namespace dailies::world {

/// An entity with a mesh of its own, one sub-entity for each section. Misuse throws std::invalid_argument.
class ManualObject final : public Entity {
public:
    enum OperationType : uint8_t {
        OT_POINT_LIST,
        OT_LINE_LIST,
        OT_LINE_STRIP,
        OT_TRIANGLE_LIST,
        OT_TRIANGLE_STRIP,
        OT_TRIANGLE_FAN,
    };

    explicit ManualObject(std::string name);
    ~ManualObject() override;

    void begin(const std::string& materialName, OperationType type = OT_TRIANGLE_LIST);
    void begin(MaterialPtr material, OperationType type = OT_TRIANGLE_LIST);

    /// Starts a vertex, which keeps the other values of the one before until they are set.
    void position(const Vector3& point);
    void position(float x, float y, float z) { position({x, y, z}); }
    void normal(const Vector3& direction);
    void normal(float x, float y, float z) { normal({x, y, z}); }
    void colour(const ColourValue& value);
    /// Each further call for one vertex fills the next coordinate set.
    void textureCoord(float u, float v);

    /// A section without indices takes its vertices in order.
    void index(uint32_t vertex);
    void triangle(uint32_t a, uint32_t b, uint32_t c);
    void quad(uint32_t a, uint32_t b, uint32_t c, uint32_t d);

    /// A section without a whole primitive is dropped. Pointers to sub-entities do not outlast this call.
    void end();
    void clear();
    size_t getNumSections() const { return getNumSubEntities(); }

    /// A copy of the finished sections, which the MeshManager then knows by `name`.
    MeshPtr convertToMesh(const std::string& name) const;

    std::string_view getMovableType() const override { return "ManualObject"; }

private:
    struct Section;

    ManualObject(std::string name, const std::shared_ptr<Mesh>& mesh);
    Section& openSection();
    Section& sectionWithVertex();

    Mesh* _ownMesh;
    std::unique_ptr<Section> _section;
};

}  // namespace dailies::world
