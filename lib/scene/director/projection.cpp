// The Director's view, projection and matrix stacks.
#include "dailies/render/renderer.h"
#include "dailies/render/texture/content_scale.h"
#include "dailies/scene/director.h"
#include "dailies/scene/gl_view.h"
#include "dailies/scene/internal/stage_lens.h"

namespace cocos2d {

void Director::setOpenGLView(GLView* openGLView) {
    if (openGLView == _openGLView) return;
    CC_SAFE_RETAIN(openGLView);
    CC_SAFE_RELEASE(_openGLView);
    _openGLView = openGLView;
    if (_openGLView != nullptr) adoptViewSize();
}

void Director::adoptViewSize() {
    _winSizeInPoints = _openGLView->getDesignResolutionSize();
    setGLDefaultValues();
}

void Director::setGLDefaultValues() {
    setDepthTest(false);
    setProjection(_projection);
}

Size Director::getVisibleSize() const { return _openGLView != nullptr ? _openGLView->getVisibleSize() : Size(); }
Vec2 Director::getVisibleOrigin() const { return _openGLView != nullptr ? _openGLView->getVisibleOrigin() : Vec2(); }
void Director::setContentScaleFactor(float scaleFactor) {
    dailies::service<dailies::ContentScale>().factor = scaleFactor;
}
float Director::getContentScaleFactor() const { return dailies::contentScale(); }
float Director::getZEye() const { return dailies::StageLens(_winSizeInPoints).eyeDistance(); }
void Director::setClearColor(const Color4F& clearColor) { _renderer->setClearColor(clearColor); }
const Color4F& Director::getClearColor() const { return _renderer->getClearColor(); }
void Director::setDepthTest(bool on) { _renderer->setDepthTest(on); }

void Director::setViewport() {
    if (_openGLView != nullptr) _openGLView->setViewPortInPoints(0, 0, _winSizeInPoints.width, _winSizeInPoints.height);
}

void Director::setProjection(Projection projection) {
    if (_winSizeInPoints.width == 0 || _winSizeInPoints.height == 0) return;
    setViewport();
    _projection = projection;
    if (projection != Projection::CUSTOM) {
        const dailies::StageLens lens(_winSizeInPoints);
        _renderer->projectionStack().top() = projection == Projection::_2D ? lens.flat() : lens.perspective();
        _renderer->modelViewStack().top() = Mat4::IDENTITY;
    }
    dispatch(EVENT_PROJECTION_CHANGED);
}

dailies::MatrixStack& Director::stack(MATRIX_STACK_TYPE type) const {
    if (type == MATRIX_STACK_TYPE::MATRIX_STACK_MODELVIEW) return _renderer->modelViewStack();
    return type == MATRIX_STACK_TYPE::MATRIX_STACK_PROJECTION ? _renderer->projectionStack()
                                                              : _renderer->textureStack();
}

void Director::pushMatrix(MATRIX_STACK_TYPE type) { stack(type).push(getMatrix(type)); }
void Director::popMatrix(MATRIX_STACK_TYPE type) { stack(type).pop(); }
void Director::loadMatrix(MATRIX_STACK_TYPE type, const Mat4& mat) { stack(type).top() = mat; }
void Director::multiplyMatrix(MATRIX_STACK_TYPE type, const Mat4& mat) { stack(type).top() *= mat; }
const Mat4& Director::getMatrix(MATRIX_STACK_TYPE type) const { return stack(type).top(); }

void Director::resetMatrixStack() {
    _renderer->modelViewStack().reset();
    _renderer->projectionStack().reset();
    _renderer->textureStack().reset();
}

}  // namespace cocos2d
