// Reads the nodes of a DotScene, and what is attached to them. Every method throws InputError.
#pragma once

#include <string_view>

#include "dailies/formats/ogre/dot_scene.h"
#include "dailies/formats/shared/xml.h"

namespace dailies::formats {

class BranchReader {
public:
    /// `linesBefore` is added to each line that is kept in the branch.
    BranchReader(DotSceneBranch& branch, DotSceneAngles angles, int linesBefore)
        : _branch(branch), _angles(angles), _linesBefore(linesBefore) {}

    /// Reads a `nodes` element.
    void readNodes(const XmlElement& nodes);
    /// Reads a light or a camera, or notes what is left out. Passes over exporters' own elements.
    void readAttachment(const XmlElement& element, DotSceneBranch::Parent node);
    void leaveOut(const XmlElement& element, std::string_view what);

private:
    void readNode(const XmlElement& element, DotSceneBranch::Parent parent, int depth);
    void readAim(const XmlElement& element, uint32_t node);
    void readEntity(const XmlElement& element, DotSceneBranch::Parent node);
    void readLight(const XmlElement& element, DotSceneBranch::Parent node);
    void readCamera(const XmlElement& element, DotSceneBranch::Parent node);
    raster::Float4 readRotation(const XmlElement& element) const;
    float readAngle(const XmlElement& element, const char* attribute) const;
    int lineOf(const XmlElement& element) const { return element.location().line + _linesBefore; }

    DotSceneBranch& _branch;
    DotSceneAngles _angles;
    int _linesBefore;
};

/// Nothing for a null element.
std::optional<raster::Float4> readDotSceneColour(const XmlElement& element);

}  // namespace dailies::formats
