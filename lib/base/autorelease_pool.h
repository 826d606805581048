// References that are released later, usually at the end of the frame.
#pragma once

#include <string>
#include <vector>

#include "dailies/base/ref.h"

namespace cocos2d {

class PoolManager;

/// A pool is the current one for as long as it lives, and releases its objects when it is destroyed.
class AutoreleasePool {
public:
    AutoreleasePool();
    explicit AutoreleasePool(std::string name);
    ~AutoreleasePool();
    CC_DISALLOW_COPY_AND_ASSIGN(AutoreleasePool)

    void addObject(Ref* object);
    /// Releases the objects, oldest first. Objects that their destructors autorelease wait for the next call.
    void clear();
    bool isClearing() const { return _isClearing; }
    bool contains(Ref* object) const;
    void dump();

private:
    friend class PoolManager;
    AutoreleasePool(PoolManager& manager, std::string name);

    PoolManager& _manager;
    std::string _name;
    std::vector<Ref*> _objects;
    bool _isClearing = false;
};

/// The context's stack of pools.
class PoolManager {
public:
    static PoolManager* getInstance();
    static void destroyInstance();
    static PoolManager* sharedPoolManager() { return getInstance(); }
    static void purgePoolManager() { destroyInstance(); }

    PoolManager();
    ~PoolManager();
    CC_DISALLOW_COPY_AND_ASSIGN(PoolManager)

    AutoreleasePool* getCurrentPool() const { return _stack.back(); }
    bool isObjectInPools(Ref* object) const;

private:
    friend class AutoreleasePool;

    std::vector<AutoreleasePool*> _stack;
    AutoreleasePool _outermost;
};

}  // namespace cocos2d
