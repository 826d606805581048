#include "dailies/nodes/models/billboard.h"

#include <algorithm>
#include <array>

#include "dailies/actions/shared/factory.h"
#include "dailies/render/renderer.h"
#include "dailies/scene/camera.h"

namespace cocos2d {
namespace {

template <class Initialise>
BillBoard* newBillBoard(BillBoard::Mode mode, Initialise initialise) {
    return dailies::createWith<BillBoard>([&](BillBoard& board) {
        board.setMode(mode);
        return initialise(board);
    });
}

}  // namespace

BillBoard* BillBoard::create(Mode mode) {
    return newBillBoard(mode, [](BillBoard& board) { return board.init(); });
}

BillBoard* BillBoard::create(const std::string& filename, Mode mode) {
    return newBillBoard(mode, [&](BillBoard& board) { return board.initWithFile(filename); });
}

BillBoard* BillBoard::create(const std::string& filename, const Rect& rect, Mode mode) {
    return newBillBoard(mode, [&](BillBoard& board) { return board.initWithFile(filename, rect); });
}

BillBoard* BillBoard::createWithTexture(Texture2D* texture, Mode mode) {
    return newBillBoard(mode, [&](BillBoard& board) { return board.initWithTexture(texture); });
}

BillBoard::BillBoard() { Node::setAnchorPoint(Vec2::ANCHOR_MIDDLE); }

Mat4 BillBoard::turnedTowards(const Mat4& cameraToWorld, Mat4 nodeToWorld) const {
    const Vec3 anchor(_anchorPointInPoints.x, _anchorPointInPoints.y, 0);
    nodeToWorld.translate(anchor);
    const auto column = [](const Mat4& matrix, int index) { return Vec3(matrix.m + 4 * index); };

    const Vec3 towardsCamera = column(cameraToWorld, 3) - column(nodeToWorld, 3);
    const bool facesPoint = _mode == Mode::VIEW_POINT_ORIENTED && !towardsCamera.isZero();
    const Vec3 out = (facesPoint ? towardsCamera : column(cameraToWorld, 2)).getNormalized();
    const Vec3 right = dailies::math::cross(column(cameraToWorld, 1), out).getNormalized();
    const Vec3 axes[] = {right, dailies::math::cross(out, right), out};
    for (int i = 0; i < 3; ++i) {
        const Vec3 axis = axes[i] * column(nodeToWorld, i).length();
        std::ranges::copy(std::array{axis.x, axis.y, axis.z}, nodeToWorld.m + 4 * i);
    }
    nodeToWorld.translate(-anchor);
    return nodeToWorld;
}

void BillBoard::visit(Renderer* renderer, const Mat4& parentTransform, uint32_t parentFlags) {
    if (!_visible || !isVisitableByVisitingCamera()) return;
    const uint32_t flags =
        processParentFlags(parentTransform, parentFlags) | FLAGS_RENDER_AS_3D | FLAGS_TRANSFORM_DIRTY;
    const Camera* camera = Camera::getVisitingCamera();
    const Mat4 placed = transform(parentTransform);
    _modelViewTransform = camera ? turnedTowards(camera->getNodeToWorldTransform(), placed) : placed;
    drawSubtree(nullptr, renderer, flags);
}

void BillBoard::draw(Renderer* renderer, const Mat4& transform, uint32_t flags) {
    if (!_texture) return;
    _trianglesCommand.init(0, _texture, _blendFunc, getPolygonInfo().triangles, transform, flags | FLAGS_RENDER_AS_3D);
    _trianglesCommand.setSkipBatching(true);
    renderer->addCommand(&_trianglesCommand);
}

}  // namespace cocos2d
