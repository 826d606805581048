#include "dailies/nodes/maps/tmx_object_group.h"

#include "dailies/nodes/support/shared/value_at.h"

namespace cocos2d {

Value TMXObjectGroup::getProperty(const std::string& propertyName) const {
    return dailies::valueAt(_properties, propertyName);
}

ValueMap TMXObjectGroup::getObject(const std::string& objectName) const {
    for (const Value& object : _objects) {
        if (dailies::valueAt(object.asValueMap(), "name").asString() == objectName) return object.asValueMap();
    }
    return {};
}

void TMXObjectGroup::setProperties(const ValueMap& properties) { _properties = properties; }

void TMXObjectGroup::setObjects(const ValueVector& objects) { _objects = objects; }

}  // namespace cocos2d
