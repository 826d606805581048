// The vectors of OGRE's XML files.
#pragma once

#include "dailies/formats/shared/xml.h"
#include "dailies/raster/geometry.h"

namespace dailies::formats {

inline raster::Float3 readXyz(const XmlElement& element) {
    return {element.get("x", 0.0F), element.get("y", 0.0F), element.get("z", 0.0F)};
}

}  // namespace dailies::formats
