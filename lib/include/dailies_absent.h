// Stands in for the parts of cocos2d-x that dailies leaves out. Games often include these and open their
// namespaces without using them, so the namespaces exist, empty.
#pragma once

#include "cocos2d.h"
#include "ui/CocosGUI.h"

#define NS_CC_EXT_BEGIN \
    namespace cocos2d { \
    namespace extension {
#define NS_CC_EXT_END \
    }                 \
    }
#define USING_NS_CC_EXT using namespace cocos2d::extension

namespace cocos2d::extension {}
namespace cocos2d::network {}
namespace cocostudio::timeline {}
namespace cocosbuilder {}
namespace spine {}
