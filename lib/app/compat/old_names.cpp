#include "dailies/app/compat/old_names.h"

#include "dailies/actions/shared/factory.h"
#include "dailies/base/context.h"

namespace cocos2d {
namespace {

struct MatrixMode {
    MATRIX_STACK_TYPE stack = MATRIX_STACK_TYPE::MATRIX_STACK_MODELVIEW;
};

MATRIX_STACK_TYPE stackForMode(unsigned int mode) {
    if (mode == KM_GL_PROJECTION) return MATRIX_STACK_TYPE::MATRIX_STACK_PROJECTION;
    return mode == KM_GL_TEXTURE ? MATRIX_STACK_TYPE::MATRIX_STACK_TEXTURE : MATRIX_STACK_TYPE::MATRIX_STACK_MODELVIEW;
}

MATRIX_STACK_TYPE currentStack() { return dailies::service<MatrixMode>().stack; }

}  // namespace

void kmGLMatrixMode(unsigned int mode) { dailies::service<MatrixMode>().stack = stackForMode(mode); }
void kmGLPushMatrix() { Director::getInstance()->pushMatrix(currentStack()); }
void kmGLPopMatrix() { Director::getInstance()->popMatrix(currentStack()); }
void kmGLLoadIdentity() { kmGLLoadMatrix(&Mat4::IDENTITY); }
void kmGLLoadMatrix(const Mat4* matrix) { Director::getInstance()->loadMatrix(currentStack(), *matrix); }
void kmGLMultMatrix(const Mat4* matrix) { Director::getInstance()->multiplyMatrix(currentStack(), *matrix); }
void kmGLGetMatrix(unsigned int mode, Mat4* matrix) {
    *matrix = Director::getInstance()->getMatrix(stackForMode(mode));
}

void kmGLTranslatef(float x, float y, float z) {
    Mat4 matrix;
    Mat4::createTranslation(x, y, z, &matrix);
    kmGLMultMatrix(&matrix);
}

void kmGLScalef(float x, float y, float z) {
    Mat4 matrix;
    Mat4::createScale(x, y, z, &matrix);
    kmGLMultMatrix(&matrix);
}

void kmGLRotatef(float angle, float x, float y, float z) {
    Mat4 matrix;
    Mat4::createRotation(Vec3(x, y, z), angle, &matrix);
    kmGLMultMatrix(&matrix);
}

__CCCallFuncND* __CCCallFuncND::create(Ref* target, SEL_CallFuncND selector, void* data) {
    return dailies::createWith<__CCCallFuncND>([&](CallFuncN& action) {
        return target && selector && action.initWithFunction([receiver = RefPtr(target), selector, data](Node* node) {
            (receiver.get()->*selector)(node, data);
        });
    });
}

__CCCallFuncO* __CCCallFuncO::create(Ref* target, SEL_CallFuncO selector, Ref* object) {
    return dailies::createWith<__CCCallFuncO>([&](CallFunc& action) {
        return target && selector &&
               action.initWithFunction([receiver = RefPtr(target), selector, argument = RefPtr(object)] {
                   (receiver.get()->*selector)(argument);
               });
    });
}

}  // namespace cocos2d
