// A point of view on a scene. Each visible camera visits the whole scene and draws what its flag selects.
#pragma once

#include <optional>

#include "dailies/base/ref_ptr.h"
#include "dailies/render/viewer.h"
#include "dailies/scene/camera/background_brush.h"
#include "dailies/scene/camera/frame_buffer.h"
#include "dailies/scene/node.h"

namespace cocos2d {

class AABB;

enum class CameraFlag {
    DEFAULT = 1,
    USER1 = 1 << 1,
    USER2 = 1 << 2,
    USER3 = 1 << 3,
    USER4 = 1 << 4,
    USER5 = 1 << 5,
    USER6 = 1 << 6,
    USER7 = 1 << 7,
    USER8 = 1 << 8,
};

class Camera : public Node {
public:
    enum class Type { PERSPECTIVE = 1, ORTHOGRAPHIC = 2 };

    /// A camera at depth 0 that sees what the Director's projection shows. The other two factories give depth -1.
    static Camera* create();
    static Camera* createPerspective(float fieldOfView, float aspectRatio, float nearPlane, float farPlane);
    /// Sees from its position to that plus (zoomX, zoomY).
    static Camera* createOrthographic(float zoomX, float zoomY, float nearPlane, float farPlane);

    Camera();
    ~Camera() override;
    bool initDefault();
    bool initPerspective(float fieldOfView, float aspectRatio, float nearPlane, float farPlane);
    bool initOrthographic(float zoomX, float zoomY, float nearPlane, float farPlane);

    /// Null outside a camera's pass.
    static const Camera* getVisitingCamera();
    /// The running scene's; null if there is none.
    static Camera* getDefaultCamera();
    /// Where every camera draws on the screen, in pixels.
    static const experimental::Viewport& getDefaultViewport();
    static void setDefaultViewport(const experimental::Viewport& viewport);

    Type getType() const { return _type; }
    float getNearPlane() const { return _nearPlane; }
    float getFarPlane() const { return _farPlane; }
    /// In degrees; of a perspective camera.
    float getFieldOfView() const { return _fieldOfView; }
    CameraFlag getCameraFlag() const { return _cameraFlag; }
    void setCameraFlag(CameraFlag flag) { _cameraFlag = flag; }
    int8_t getDepth() const { return _depth; }
    void setDepth(int8_t depth);
    /// Cameras with a frame buffer come first, and then depth decides.
    int getRenderOrder() const { return (_frameBuffer ? 0 : 256) + _depth; }

    /// Sets the rotation, from the position in the parent's space.
    virtual void lookAt(const Vec3& target, const Vec3& up = Vec3(0, 1, 0));

    const Mat4& getProjectionMatrix() const { return _projection; }
    const Mat4& getViewMatrix() const;
    const Mat4& getViewProjectionMatrix() const;
    void setAdditionalProjection(const Mat4& matrix);
    bool isViewProjectionUpdated() const { return _viewProjectionUpdated; }

    /// In window points, with depth 0 at the near plane and 1 at the far one. The GL forms measure y from the
    /// bottom, the others from the top.
    Vec2 project(const Vec3& src) const;
    Vec2 projectGL(const Vec3& src) const;
    Vec3 unproject(const Vec3& src) const;
    Vec3 unprojectGL(const Vec3& src) const;
    void unproject(const Size& size, const Vec3* src, Vec3* dst) const;
    void unprojectGL(const Size& size, const Vec3* src, Vec3* dst) const;

    bool isVisibleInFrustum(const AABB* aabb) const;
    float getDepthInView(const Mat4& transform) const { return dailies::depthInView(getViewMatrix(), transform); }

    void setBackgroundBrush(CameraBackgroundBrush* clearBrush) { _clearBrush = clearBrush; }
    CameraBackgroundBrush* getBackgroundBrush() const { return _clearBrush; }
    bool isBrushValid() const { return _clearBrush && _clearBrush->isValid(); }
    void clearBackground();

    void setFrameBufferObject(experimental::FrameBuffer* frameBuffer);
    experimental::FrameBuffer* getFrameBufferObject() const { return _frameBuffer; }
    /// The viewport is in fractions of the camera's frame buffer. It has no effect on a camera that draws on the
    /// screen.
    void setViewport(const experimental::Viewport& viewport) { _viewport = viewport; }
    /// Selects the camera's target and viewport, until `restore`.
    void apply();
    void restore();
    void applyFrameBufferObject();
    void restoreFrameBufferObject();
    void applyViewport();
    void restoreViewport();

    void setScene(Scene* scene);
    void onEnter() override;
    void onExit() override;
    using Node::visit;
    void visit(Renderer* renderer, const Mat4& parentTransform, uint32_t parentFlags) override;

protected:
    Scene* _scene = nullptr;
    Type _type = Type::PERSPECTIVE;
    float _fieldOfView = 0, _nearPlane = 0, _farPlane = 0;
    CameraFlag _cameraFlag = CameraFlag::DEFAULT;
    int8_t _depth = -1;
    Mat4 _projection;
    RefPtr<CameraBackgroundBrush> _clearBrush;
    RefPtr<experimental::FrameBuffer> _frameBuffer;
    experimental::Viewport _viewport{0, 0, 1, 1};

private:
    friend class Scene;

    Scene* _defaultOf = nullptr;  // The scene whose default camera this is. It does not retain the camera.
    mutable Mat4 _cameraToWorld, _view, _viewProjection;
    bool _viewProjectionUpdated = false;
    dailies::raster::PixelRect _outerViewport;
};

}  // namespace cocos2d

namespace dailies {

/// Makes a camera, or none, the visiting one for as long as it lives.
class VisitingCamera {
public:
    explicit VisitingCamera(cocos2d::Camera* camera);
    ~VisitingCamera();
    VisitingCamera(const VisitingCamera&) = delete;
    VisitingCamera& operator=(const VisitingCamera&) = delete;

private:
    cocos2d::RefPtr<cocos2d::Camera> _camera;
    const cocos2d::Camera* _outerCamera;
    std::optional<Viewer> _outerViewer;
};

}  // namespace dailies
