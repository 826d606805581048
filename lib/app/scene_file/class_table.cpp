#include "dailies/app/scene_file/shared/class_table.h"

#include <fmt/core.h>

#include "dailies/base/shared/text.h"

namespace dailies::app {

std::vector<const Key*> Class::keys() const {
    std::vector<const Key*> all = base != nullptr ? base->keys() : std::vector<const Key*>();
    auto ownEnd = all.begin();
    for (const Key& key : ownKeys) {
        const auto inherited = std::ranges::find(all, key.name, &Key::name);
        if (inherited != all.end()) {
            *inherited = &key;
        } else {
            ownEnd = all.insert(ownEnd, &key) + 1;
        }
    }
    return all;
}

const Class* ClassTable::find(std::string_view name) const {
    const auto entry = std::ranges::find(_classes, name, &Class::name);
    return entry != _classes.end() ? &*entry : nullptr;
}

const Class* ClassTable::find(std::type_index type) const {
    const auto entry = std::ranges::find(_classes, type, &Class::type);
    return entry != _classes.end() ? &*entry : nullptr;
}

const Class& ClassTable::classOf(cocos2d::Ref& object) const {
    // A class comes after its bases.
    return *std::find_if(_classes.rbegin(), _classes.rend(), [&](const Class& c) { return c.isInstance(object); });
}

const Class& ClassTable::classNamedBy(const Field& object) const {
    const Field type = object.at("type");
    const Class* named = find(type.text());
    if (named != nullptr && named->create) return *named;

    std::vector<std::string_view> names;
    for (const Class& entry : _classes)
        if (entry.create) names.push_back(entry.name);
    type.fail(fmt::format("{} is no type of {} that a scene file can hold{}", quote(type.text()), _family,
                          didYouMean(type.text(), names)));
}

}  // namespace dailies::app
