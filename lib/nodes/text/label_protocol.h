// What nodes that show a string have in common.
#pragma once

#include <string>

namespace cocos2d {

class LabelProtocol {
public:
    virtual ~LabelProtocol() = default;
    virtual void setString(const std::string& label) = 0;
    virtual const std::string& getString() const = 0;
};

}  // namespace cocos2d
