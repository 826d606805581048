// From a node's properties to its matrix, and between its space and others.
#include <algorithm>

#include "dailies/math/functions.h"
#include "dailies/math/shared/columns.h"
#include "dailies/render/shared/origins.h"
#include "dailies/scene/director.h"
#include "dailies/scene/events/touch.h"
#include "dailies/scene/node.h"
#include "dailies/scene/shared/node_extras.h"

namespace cocos2d {
namespace {

/// The images of the three axes under a linear map.
struct Axes {
    Vec3 x{1, 0, 0}, y{0, 1, 0}, z{0, 0, 1};

    Vec3 operator()(const Vec3& v) const { return x * v.x + y * v.y + z * v.z; }
    Axes operator*(const Axes& first) const { return {(*this)(first.x), (*this)(first.y), (*this)(first.z)}; }
};

auto sinCosOfDegrees(float degrees) { return dailies::math::sinCos(CC_DEGREES_TO_RADIANS(degrees)); }

/// Clockwise, turning the y axis by one angle and the x axis by the other.
Axes turnAboutZ(float skewX, float skewY) {
    if (skewX == 0 && skewY == 0) return {};
    const auto a = sinCosOfDegrees(skewX);
    const auto b = skewX == skewY ? a : sinCosOfDegrees(skewY);
    return {.x = {b.cos, -b.sin, 0}, .y = {a.sin, a.cos, 0}};
}

Axes turnAboutXThenY(float aboutX, float aboutY) {
    const auto x = sinCosOfDegrees(aboutX), y = sinCosOfDegrees(aboutY);
    return Axes{.x = {y.cos, 0, -y.sin}, .z = {y.sin, 0, y.cos}} *
           Axes{.y = {0, x.cos, x.sin}, .z = {0, -x.sin, x.cos}};
}

Axes turnBy(const Quaternion& rotation) {
    Mat4 matrix;
    Mat4::createRotation(rotation, &matrix);
    const float* m = matrix.m;
    return {{m[0], m[1], m[2]}, {m[4], m[5], m[6]}, {m[8], m[9], m[10]}};
}

Axes shearBy(float skewX, float skewY) {
    const auto slope = [](float degrees) { return dailies::math::tan(CC_DEGREES_TO_RADIANS(degrees)); };
    return {.x = {1, slope(skewY), 0}, .y = {slope(skewX), 1, 0}};
}

AffineTransform flattened(const Mat4& matrix) {
    AffineTransform affine;
    GLToCGAffine(matrix.m, &affine);
    return affine;
}

Vec2 mapFlat(const Mat4& matrix, const Vec2& point) {
    Vec3 mapped(point.x, point.y, 0);
    matrix.transformPoint(&mapped);
    return {mapped.x, mapped.y};
}

}  // namespace

template <class T>
void Node::setTransformProperty(T& property, const T& value) {
    if (property == value) return;
    property = value;
    markTransformDirty();
}

void Node::setPosition(float x, float y) {
    dailies::noteSet(*this, "position");
    if (_position.x == x && _position.y == y) return;
    _position.set(x, y);
    _usingNormalizedPosition = false;
    markTransformDirty();
}

void Node::setPositionZ(float positionZ) {
    dailies::noteSet(*this, "positionZ");
    setTransformProperty(_positionZ, positionZ);
}

void Node::setPosition3D(const Vec3& position) {
    setPositionZ(position.z);
    setPosition(position.x, position.y);
}

void Node::getPosition(float* x, float* y) const {
    *x = _position.x;
    *y = _position.y;
}

void Node::setPositionNormalized(const Vec2& position) {
    dailies::noteSet(*this, "position");
    if (_normalizedPosition == position) return;
    _normalizedPosition = position;
    _usingNormalizedPosition = _normalizedPositionDirty = true;
    markTransformDirty();
}

void Node::setScale(float scale) {
    Node::setScale(scale, scale);
    Node::setScaleZ(scale);
}

void Node::setScale(float scaleX, float scaleY) {
    Node::setScaleX(scaleX);
    Node::setScaleY(scaleY);
}

void Node::setScaleX(float scaleX) {
    dailies::noteSet(*this, "scale");
    setTransformProperty(_scaleX, scaleX);
}
void Node::setScaleY(float scaleY) {
    dailies::noteSet(*this, "scale");
    setTransformProperty(_scaleY, scaleY);
}
void Node::setScaleZ(float scaleZ) {
    dailies::noteSet(*this, "scaleZ");
    setTransformProperty(_scaleZ, scaleZ);
}
void Node::setSkewX(float skewX) {
    dailies::noteSet(*this, "skewX");
    setTransformProperty(_skewX, skewX);
}
void Node::setSkewY(float skewY) {
    dailies::noteSet(*this, "skewY");
    setTransformProperty(_skewY, skewY);
}
void Node::setIgnoreAnchorPointForPosition(bool ignore) {
    dailies::noteSet(*this, "ignoreAnchorPointForPosition");
    setTransformProperty(_ignoreAnchorPointForPosition, ignore);
}

void Node::markRotationDirty() {
    _usingQuaternion = false;
    markTransformDirty();
}

void Node::setRotation(float rotation) {
    dailies::noteSet(*this, "rotation");
    // As in the engine, only one of the two angles is compared.
    if (_rotationZ_X == rotation) return;
    _rotationZ_X = _rotationZ_Y = rotation;
    markRotationDirty();
}

void Node::setRotation3D(const Vec3& rotation) {
    dailies::noteSet(*this, "rotation3D");
    if (Node::getRotation3D() == rotation) return;
    _rotationX = rotation.x;
    _rotationY = rotation.y;
    _rotationZ_X = _rotationZ_Y = rotation.z;
    markRotationDirty();
}

void Node::setRotationSkewX(float rotationX) {
    dailies::noteSet(*this, "rotation");
    if (std::exchange(_rotationZ_X, rotationX) != rotationX) markRotationDirty();
}

void Node::setRotationSkewY(float rotationY) {
    dailies::noteSet(*this, "rotationSkewY");
    if (std::exchange(_rotationZ_Y, rotationY) != rotationY) markRotationDirty();
}

void Node::setRotationQuat(const Quaternion& quat) {
    dailies::noteSet(*this, "rotation3D");
    namespace math = dailies::math;
    const float x = quat.x, y = quat.y, z = quat.z, w = quat.w;
    _rotationX = CC_RADIANS_TO_DEGREES(math::atan2(2 * (w * x + y * z), 1 - 2 * (x * x + y * y)));
    _rotationY = CC_RADIANS_TO_DEGREES(math::asin(std::clamp(2 * (w * y - z * x), -1.0f, 1.0f)));
    _rotationZ_X = _rotationZ_Y = -CC_RADIANS_TO_DEGREES(math::atan2(2 * (w * z + x * y), 1 - 2 * (y * y + z * z)));

    // The angles lose precision near the poles, so the quaternion is kept until one of them changes.
    extras().rotation = quat;
    _usingQuaternion = true;
    markTransformDirty();
}

Quaternion Node::getRotationQuat() const {
    if (_usingQuaternion) return _extras->rotation;
    const auto about = [](const Vec3& axis, float degrees) { return Quaternion(axis, CC_DEGREES_TO_RADIANS(degrees)); };
    const float aboutZ = _rotationZ_X == _rotationZ_Y ? -_rotationZ_X : 0;
    return about({0, 0, 1}, aboutZ) * about({0, 1, 0}, _rotationY) * about({1, 0, 0}, _rotationX);
}

void Node::setAnchorPoint(const Vec2& anchorPoint) {
    dailies::noteSet(*this, "anchorPoint");
    if (anchorPoint == _anchorPoint) return;
    _anchorPoint = anchorPoint;
    _anchorPointInPoints.set(_contentSize.width * _anchorPoint.x, _contentSize.height * _anchorPoint.y);
    markTransformDirty();
}

void Node::setContentSize(const Size& contentSize) {
    dailies::noteSet(*this, "contentSize");
    if (contentSize.equals(_contentSize)) return;
    _contentSize = contentSize;
    _anchorPointInPoints.set(_contentSize.width * _anchorPoint.x, _contentSize.height * _anchorPoint.y);
    _contentSizeDirty = true;
    markTransformDirty();
}

Rect Node::getBoundingBox() const {
    return RectApplyAffineTransform({0, 0, _contentSize.width, _contentSize.height}, getNodeToParentAffineTransform());
}

/// Translate(position) * Rotate * Scale * Skew * Translate(-anchor).
Mat4 Node::composeTransform() const {
    Axes axes = _usingQuaternion ? turnBy(_extras->rotation) : turnAboutZ(_rotationZ_X, _rotationZ_Y);
    if (!_usingQuaternion && (_rotationX != 0 || _rotationY != 0))
        axes = axes * turnAboutXThenY(_rotationX, _rotationY);
    axes = {axes.x * _scaleX, axes.y * _scaleY, axes.z * _scaleZ};
    if (_skewX != 0 || _skewY != 0) axes = axes * shearBy(_skewX, _skewY);

    const Vec2& anchor = _anchorPointInPoints;
    const Vec2 place = _ignoreAnchorPointForPosition ? _position + anchor : _position;
    const Vec3 origin = Vec3(place.x, place.y, _positionZ) - (axes.x * anchor.x + axes.y * anchor.y);
    const auto column = [](const Vec3& v, float w) { return dailies::math::Column{v.x, v.y, v.z, w}; };
    return dailies::math::Columns{column(axes.x, 0), column(axes.y, 0), column(axes.z, 0), column(origin, 1)}.matrix();
}

void Node::storeTransform(const Mat4& own) const {
    _transformDirty = false;
    _inverseDirty = true;
    if (!_usingAdditionalTransform) {
        _transform = own;
        return;
    }
    _extras->ownTransform = own;
    _transform = own * _extras->additionalTransform;
}

// Inlined whole, so that the matrix stays in registers on its way.
[[gnu::flatten]] const Mat4& Node::getNodeToParentTransform() const {
    if (_transformDirty) storeTransform(composeTransform());
    return _transform;
}

void Node::setNodeToParentTransform(const Mat4& transform) {
    storeTransform(Mat4(transform));
    _transformUpdated = true;
}

void Node::setAdditionalTransform(const Mat4* additionalTransform) {
    const Mat4& current = Node::getNodeToParentTransform();
    const Mat4 own = _usingAdditionalTransform ? _extras->ownTransform : current;
    _usingAdditionalTransform = additionalTransform != nullptr;
    if (_usingAdditionalTransform) extras().additionalTransform = *additionalTransform;
    storeTransform(own);
    _transformUpdated = true;
}

void Node::setAdditionalTransform(const AffineTransform& additionalTransform) {
    Mat4 matrix;
    CGAffineToGL(additionalTransform, matrix.m);
    setAdditionalTransform(matrix);
}

Mat4 Node::getNodeToParentTransform(Node* ancestor) const {
    Mat4 matrix = getNodeToParentTransform();
    for (const Node* above = _parent; above != nullptr && above != ancestor; above = above->getParent())
        matrix = above->getNodeToParentTransform() * matrix;
    return matrix;
}

const Mat4& Node::getParentToNodeTransform() const {
    const Mat4& forward = getNodeToParentTransform();
    if (std::exchange(_inverseDirty, false)) extras().inverseTransform = forward.getInversed();
    return extras().inverseTransform;
}

Mat4 Node::getWorldToNodeTransform() const { return getNodeToWorldTransform().getInversed(); }

AffineTransform Node::getNodeToParentAffineTransform() const { return flattened(getNodeToParentTransform()); }

AffineTransform Node::getNodeToParentAffineTransform(Node* ancestor) const {
    AffineTransform affine = getNodeToParentAffineTransform();
    for (const Node* above = _parent; above != nullptr && above != ancestor; above = above->getParent())
        affine = AffineTransformConcat(affine, above->getNodeToParentAffineTransform());
    return affine;
}

AffineTransform Node::getParentToNodeAffineTransform() const { return flattened(getParentToNodeTransform()); }
AffineTransform Node::getNodeToWorldAffineTransform() const { return getNodeToParentAffineTransform(nullptr); }

AffineTransform Node::getWorldToNodeAffineTransform() const {
    return AffineTransformInvert(getNodeToWorldAffineTransform());
}

Vec2 Node::convertToNodeSpace(const Vec2& worldPoint) const { return mapFlat(getWorldToNodeTransform(), worldPoint); }
Vec2 Node::convertToWorldSpace(const Vec2& nodePoint) const { return mapFlat(getNodeToWorldTransform(), nodePoint); }

Vec2 Node::convertToNodeSpaceAR(const Vec2& worldPoint) const {
    return convertToNodeSpace(worldPoint) - _anchorPointInPoints;
}

Vec2 Node::convertToWorldSpaceAR(const Vec2& nodePoint) const {
    return convertToWorldSpace(nodePoint + _anchorPointInPoints);
}

Vec2 Node::convertTouchToNodeSpace(Touch* touch) const { return convertToNodeSpace(touch->getLocation()); }
Vec2 Node::convertTouchToNodeSpaceAR(Touch* touch) const { return convertToNodeSpaceAR(touch->getLocation()); }

Vec2 Node::convertToWindowSpace(const Vec2& nodePoint) const {
    return _director->convertToUI(convertToWorldSpace(nodePoint));
}

}  // namespace cocos2d
