// The objects of one layer of a tile map, as dictionaries.
#pragma once

#include <string>

#include "dailies/base/ref.h"
#include "dailies/base/value.h"
#include "dailies/math/vec2.h"

namespace cocos2d {

/// Each object is a ValueMap of its properties and of "name", "type", "id", "gid", "x", "y", "width", "height"
/// and "rotation", with y up. A polygon's "points" and a polyline's "polylinePoints" are relative, with y down.
class TMXObjectGroup : public Ref {
public:
    const std::string& getGroupName() const { return _groupName; }
    void setGroupName(const std::string& groupName) { _groupName = groupName; }
    const Vec2& getPositionOffset() const { return _positionOffset; }
    void setPositionOffset(const Vec2& offset) { _positionOffset = offset; }

    /// Null if there is no such property.
    Value getProperty(const std::string& propertyName) const;
    Value propertyNamed(const std::string& propertyName) const { return getProperty(propertyName); }
    const ValueMap& getProperties() const { return _properties; }
    ValueMap& getProperties() { return _properties; }
    void setProperties(const ValueMap& properties);

    /// The first with that name; empty if there is none.
    ValueMap getObject(const std::string& objectName) const;
    ValueMap objectNamed(const std::string& objectName) const { return getObject(objectName); }
    const ValueVector& getObjects() const { return _objects; }
    ValueVector& getObjects() { return _objects; }
    void setObjects(const ValueVector& objects);

protected:
    std::string _groupName;
    Vec2 _positionOffset;
    ValueMap _properties;
    ValueVector _objects;
};

}  // namespace cocos2d
