#include "dailies/render/matrix_stack.h"

namespace dailies {

void MatrixStack::reset() { _matrices.assign(1, cocos2d::Mat4()); }

}  // namespace dailies
