#include "dailies/app/compat/collections.h"

#include <cstdarg>
#include <list>
#include <map>
#include <unordered_map>

#include "dailies/actions/shared/factory.h"
#include "dailies/base/shared/text.h"
#include "dailies/base/value.h"
#include "dailies/formats/engine/file_utils.h"

namespace cocos2d {
namespace {

Ref* boxed(const Value& value);

__Array* boxedArray(const ValueVector& values) {
    __Array* array = __Array::create();
    for (const Value& value : values) array->addObject(boxed(value));
    return array;
}

__Dictionary* boxedDictionary(const ValueMap& values) {
    std::map<std::string, const Value*> sorted;
    for (const auto& [key, value] : values) sorted.emplace(key, &value);
    __Dictionary* dictionary = __Dictionary::create();
    for (const auto& [key, value] : sorted) dictionary->setObject(boxed(*value), key);
    return dictionary;
}

Ref* boxed(const Value& value) {
    if (value.getType() == Value::Type::VECTOR) return boxedArray(value.asValueVector());
    if (value.getType() == Value::Type::MAP) return boxedDictionary(value.asValueMap());
    return __String::create(value.asString());
}

Ref* cloneOrNull(Ref* object) {
    const auto* clonable = dynamic_cast<Clonable*>(object);
    return clonable ? dynamic_cast<Ref*>(clonable->clone()) : nullptr;
}

}  // namespace

__Array* __Array::create(Ref* object, ...) {
    __Array* array = create();
    va_list rest;
    va_start(rest, object);
    array->data = dailies::refsUpToNull(object, rest);
    va_end(rest);
    return array;
}

__Array* __Array::createWithArray(__Array* other) { return other->clone(); }

__Array* __Array::createWithContentsOfFile(const std::string& filename) {
    return boxedArray(FileUtils::getInstance()->getValueVectorFromFile(filename));
}

Ref* __Array::getRandomObject() const { return data.getRandomObject(); }

ssize_t __Array::getIndexOfObject(Ref* object) const { return data.getIndex(object); }

bool __Array::containsObject(Ref* object) const { return data.contains(object); }

bool __Array::isEqualToArray(__Array* other) const { return data.equals(other->data); }

void __Array::addObjectsFromArray(__Array* other) { data.pushBack(other->data); }

void __Array::insertObject(Ref* object, ssize_t index) {
    if (object && index >= 0 && index <= count()) data.insert(index, object);
}

void __Array::setObject(Ref* object, ssize_t index) {
    if (object && holds(index)) data.replace(index, object);
}

void __Array::removeObjectAtIndex(ssize_t index, bool releaseObject) {
    if (!holds(index)) return;
    if (!releaseObject) data.at(index)->retain();
    data.erase(index);
}

void __Array::removeObjectsInArray(__Array* other) {
    for (Ref* object : Vector<Ref*>(other->data)) removeObject(object);
}

void __Array::removeAllObjects() { data.clear(); }

void __Array::fastRemoveObjectAtIndex(ssize_t index) {
    if (!holds(index)) return;
    data.swap(index, count() - 1);
    data.popBack();
}

void __Array::exchangeObjectAtIndex(ssize_t first, ssize_t second) {
    if (holds(first) && holds(second)) data.swap(first, second);
}

void __Array::reverseObjects() { data.reverse(); }

__Array* __Array::clone() const {
    __Array* copy = create();
    for (Ref* object : data) copy->addObject(cloneOrNull(object));
    return copy;
}

intptr_t DictElement::getIntKey() const { return dailies::leadingNumber<intptr_t>(_key); }

struct __Dictionary::Entries {
    std::list<DictElement> elements;
    std::unordered_map<std::string, std::list<DictElement>::iterator> index;
};

__Dictionary::__Dictionary() : _entries(std::make_unique<Entries>()) {}

__Dictionary::~__Dictionary() = default;

unsigned int __Dictionary::count() const { return static_cast<unsigned int>(_entries->index.size()); }

__Dictionary* __Dictionary::createWithContentsOfFile(const char* filename) {
    return boxedDictionary(FileUtils::getInstance()->getValueMapFromFile(filename));
}

__Array* __Dictionary::allKeys() const {
    if (_entries->elements.empty()) return nullptr;
    __Array* keys = __Array::create();
    for (const DictElement& element : _entries->elements) {
        if (_hasIntegerKeys) {
            keys->addObject(__Integer::create(static_cast<int>(element.getIntKey())));
        } else {
            keys->addObject(__String::create(element._key));
        }
    }
    return keys;
}

Ref* __Dictionary::objectForKey(const std::string& key) const {
    const auto found = _entries->index.find(key);
    return found == _entries->index.end() ? nullptr : found->second->getObject();
}

const __String* __Dictionary::valueForKey(const std::string& key) const {
    const auto* string = dynamic_cast<__String*>(objectForKey(key));
    return string ? string : __String::create("");
}

void __Dictionary::setObject(Ref* object, const std::string& key) {
    if (!object || objectForKey(key) == object) return;
    DictElement element;
    element._key = key;
    element._object = object;
    removeObjectForKey(element._key);
    const auto position = _entries->elements.insert(_entries->elements.end(), std::move(element));
    _entries->index.emplace(position->_key, position);
}

void __Dictionary::setObject(Ref* object, intptr_t key) {
    _hasIntegerKeys = true;
    setObject(object, std::to_string(key));
}

void __Dictionary::removeObjectForKey(const std::string& key) {
    if (const auto entry = _entries->index.extract(key)) _entries->elements.erase(entry.mapped());
}

void __Dictionary::removeAllObjects() {
    _entries->index.clear();
    _entries->elements.clear();
}

DictElement* __Dictionary::elementAfter(const DictElement* element) {
    const auto next = element ? std::next(_entries->index.at(element->_key)) : _entries->elements.begin();
    return next == _entries->elements.end() ? nullptr : &*next;
}

__Dictionary* __Dictionary::clone() const {
    __Dictionary* copy = create();
    copy->_hasIntegerKeys = _hasIntegerKeys;
    for (const DictElement& element : _entries->elements) copy->setObject(cloneOrNull(element._object), element._key);
    return copy;
}

bool __Set::containsObject(Ref* object) const { return _objects.contains(object); }

void __Set::removeAllObjects() { _objects.clear(); }

}  // namespace cocos2d
