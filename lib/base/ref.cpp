#include "dailies/base/ref.h"

#include "dailies/base/autorelease_pool.h"

namespace cocos2d {

Ref::~Ref() = default;

void Ref::release() {
    assert(_referenceCount > 0);
    if (--_referenceCount == 0) delete this;
}

Ref* Ref::autorelease() {
    PoolManager::getInstance()->getCurrentPool()->addObject(this);
    return this;
}

}  // namespace cocos2d
