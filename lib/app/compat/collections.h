// The untyped containers of cocos2d-x 2.x. Each retains what it holds.
#pragma once

#include <cstdint>
#include <memory>
#include <string>

#include "dailies/app/compat/boxed_values.h"
#include "dailies/base/pimpl.h"
#include "dailies/base/ref_ptr.h"
#include "dailies/base/vector.h"

namespace cocos2d {

/// An index that is out of range reads as null and changes nothing.
class __Array : public Ref, public Clonable {
public:
    static __Array* create() { return dailies::autoreleasedIf(true, new __Array); }
    /// The list ends with a null pointer.
    static __Array* create(Ref* object, ...);
    static __Array* createWithObject(Ref* object) { return create(object, nullptr); }
    static __Array* createWithCapacity(ssize_t /*capacity*/) { return create(); }
    static __Array* createWithArray(__Array* other);
    /// From a property list. Numbers and booleans become strings.
    static __Array* createWithContentsOfFile(const std::string& filename);
    bool init() { return true; }
    bool initWithCapacity(ssize_t /*capacity*/) { return true; }

    ssize_t count() const { return data.size(); }
    ssize_t capacity() const { return data.capacity(); }
    Ref* getObjectAtIndex(ssize_t index) const { return holds(index) ? data.at(index) : nullptr; }
    Ref* getLastObject() const { return getObjectAtIndex(count() - 1); }
    Ref* getRandomObject() const;
    ssize_t getIndexOfObject(Ref* object) const;
    bool containsObject(Ref* object) const;
    bool isEqualToArray(__Array* other) const;

    void addObject(Ref* object) { insertObject(object, count()); }
    void addObjectsFromArray(__Array* other);
    void insertObject(Ref* object, ssize_t index);
    void setObject(Ref* object, ssize_t index);
    void replaceObjectAtIndex(ssize_t index, Ref* object) { setObject(object, index); }
    void removeObjectAtIndex(ssize_t index, bool releaseObject = true);
    void removeObject(Ref* object, bool releaseObject = true) {
        removeObjectAtIndex(getIndexOfObject(object), releaseObject);
    }
    void removeLastObject(bool releaseObject = true) { removeObjectAtIndex(count() - 1, releaseObject); }
    void removeObjectsInArray(__Array* other);
    void removeAllObjects();
    /// Moves the last object into the gap.
    void fastRemoveObjectAtIndex(ssize_t index);
    void fastRemoveObject(Ref* object) { fastRemoveObjectAtIndex(getIndexOfObject(object)); }
    void exchangeObjectAtIndex(ssize_t first, ssize_t second);
    void exchangeObject(Ref* first, Ref* second) {
        exchangeObjectAtIndex(getIndexOfObject(first), getIndexOfObject(second));
    }
    void reverseObjects();

    Ref* objectAtIndex(ssize_t index) const { return getObjectAtIndex(index); }
    Ref* lastObject() const { return getLastObject(); }
    Ref* randomObject() const { return getRandomObject(); }
    ssize_t indexOfObject(Ref* object) const { return getIndexOfObject(object); }

    auto begin() { return data.begin(); }
    auto end() { return data.end(); }

    /// Holds clones of the objects that are Clonable.
    __Array* clone() const override;

    Vector<Ref*> data;

private:
    bool holds(ssize_t index) const { return index >= 0 && index < count(); }
};

class DictElement {
public:
    const char* getStrKey() const { return _key.c_str(); }
    intptr_t getIntKey() const;
    Ref* getObject() const { return _object; }

private:
    friend class __Dictionary;

    std::string _key;  // An integer key is kept as its digits.
    RefPtr<Ref> _object;
};

/// Keeps its entries in the order in which they were set.
class __Dictionary : public Ref, public Clonable {
public:
    __Dictionary();
    ~__Dictionary() override;

    static __Dictionary* create() { return dailies::autoreleasedIf(true, new __Dictionary); }
    static __Dictionary* createWithDictionary(__Dictionary* other) { return other->clone(); }
    /// From a property list. Numbers and booleans become strings.
    static __Dictionary* createWithContentsOfFile(const char* filename);
    bool init() { return true; }

    unsigned int count() const;
    /// Null if there are none.
    __Array* allKeys() const;
    Ref* objectForKey(const std::string& key) const;
    Ref* objectForKey(intptr_t key) const { return objectForKey(std::to_string(key)); }
    /// An empty string if the key is absent or holds something else.
    const __String* valueForKey(const std::string& key) const;
    const __String* valueForKey(intptr_t key) const { return valueForKey(std::to_string(key)); }

    void setObject(Ref* object, const std::string& key);
    void setObject(Ref* object, intptr_t key);
    void removeObjectForKey(const std::string& key);
    void removeObjectForKey(intptr_t key) { removeObjectForKey(std::to_string(key)); }
    void removeAllObjects();

    /// The first entry for null, and null after the last.
    DictElement* elementAfter(const DictElement* element);

    /// Holds clones of the objects that are Clonable.
    __Dictionary* clone() const override;

private:
    struct Entries;

    dailies::Pimpl<Entries> _entries;
    bool _hasIntegerKeys = false;
};

/// Iterates in the order of insertion.
class __Set : public Ref {
public:
    static __Set* create() { return dailies::autoreleasedIf(true, new __Set); }

    int count() const { return static_cast<int>(_objects.size()); }
    bool containsObject(Ref* object) const;
    Ref* anyObject() const { return _objects.empty() ? nullptr : _objects.front(); }
    void addObject(Ref* object) {
        if (object && !containsObject(object)) _objects.pushBack(object);
    }
    void removeObject(Ref* object) { _objects.eraseObject(object); }
    void removeAllObjects();

    auto begin() { return _objects.begin(); }
    auto end() { return _objects.end(); }

private:
    Vector<Ref*> _objects;
};
using __SetIterator = Vector<Ref*>::iterator;

}  // namespace cocos2d

#define CCARRAY_FOREACH(array, object) \
    for (ssize_t ccIndex = 0; (array) && ((object) = (array)->getObjectAtIndex(ccIndex)); ++ccIndex)
#define CCARRAY_FOREACH_REVERSE(array, object)             \
    for (ssize_t ccIndex = (array) ? (array)->count() : 0; \
         ccIndex && ((object) = (array)->getObjectAtIndex(--ccIndex));)
/// The body may remove the current entry.
#define CCDICT_FOREACH(dictionary, element)                                                           \
    for (cocos2d::DictElement* ccNext = (dictionary) ? (dictionary)->elementAfter(nullptr) : nullptr; \
         ((element) = ccNext) && (ccNext = (dictionary)->elementAfter(ccNext), true);)
