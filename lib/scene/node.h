// An element of the scene graph: a transform, children in drawing order, a colour and a lifecycle.
//
// Its definitions are in node/, one file to a topic.
#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <string>

#include "dailies/base/macros.h"
#include "dailies/base/pimpl.h"
#include "dailies/base/ref.h"
#include "dailies/base/vector.h"
#include "dailies/math/affine_transform.h"
#include "dailies/math/geometry.h"
#include "dailies/math/mat4.h"
#include "dailies/math/quaternion.h"
#include "dailies/math/types.h"
#include "dailies/render/shader.h"

namespace dailies {
struct NodeExtras;
}

namespace cocos2d {

class Action;
class ActionManager;
class Component;
class Director;
class EventDispatcher;
class GLProgram;
class GLProgramState;
class PhysicsBody;
class Renderer;
class Scene;
class Scheduler;
class Touch;
namespace backend {
class ProgramState;
}

enum { kNodeOnEnter, kNodeOnExit, kNodeOnEnterTransitionDidFinish, kNodeOnExitTransitionDidStart, kNodeOnCleanup };

class Node : public Ref {
public:
    static constexpr int INVALID_TAG = -1;

    enum {
        FLAGS_TRANSFORM_DIRTY = 1 << 0,
        FLAGS_CONTENT_SIZE_DIRTY = 1 << 1,
        FLAGS_RENDER_AS_3D = 1 << 3,
        FLAGS_DIRTY_MASK = FLAGS_TRANSFORM_DIRTY | FLAGS_CONTENT_SIZE_DIRTY,
    };

    static Node* create();
    Node();
    ~Node() override;
    Node(const Node&) = delete;
    Node& operator=(const Node&) = delete;
    virtual bool init() { return true; }

    /// What a Frame calls this node.
    uint32_t getNodeId() const { return _nodeId; }

    // Identity

    virtual std::string getDescription() const;
    virtual int getTag() const { return _tag; }
    virtual void setTag(int tag) { _tag = tag; }
    virtual const std::string& getName() const { return _name; }
    virtual void setName(const std::string& name) { _name = name; }
    virtual void* getUserData() { return _userData; }
    virtual const void* getUserData() const { return _userData; }
    virtual void setUserData(void* userData) { _userData = userData; }
    virtual Ref* getUserObject() { return _userObject; }
    virtual const Ref* getUserObject() const { return _userObject; }
    virtual void setUserObject(Ref* userObject);

    // Programs. A node that draws nothing itself has none at first.

    virtual GLProgramState* getGLProgramState() const { return _glProgramState; }
    virtual void setGLProgramState(GLProgramState* state);
    GLProgram* getGLProgram() const;
    /// Gives the node the program's shared state, unless the node has that program already.
    virtual void setGLProgram(GLProgram* program);
    GLProgram* getShaderProgram() const { return getGLProgram(); }
    void setShaderProgram(GLProgram* program) { setGLProgram(program); }
    /// This and `hasOwnProgramState` are not in cocos2d-x.
    dailies::StockProgram usualProgram() const { return _usualProgram; }
    /// Whether the node's program state differs from the one that its class gives it.
    bool hasOwnProgramState() const { return _hasOwnProgramState; }

    // Place and shape. Angles are in degrees; about z they turn clockwise.

    virtual void setPosition(const Vec2& position) { setPosition(position.x, position.y); }
    virtual void setPosition(float x, float y);
    virtual void setPositionX(float x) { setPosition(x, _position.y); }
    virtual void setPositionY(float y) { setPosition(_position.x, y); }
    virtual void setPositionZ(float positionZ);
    virtual void setPosition3D(const Vec3& position);
    virtual const Vec2& getPosition() const { return _position; }
    virtual void getPosition(float* x, float* y) const;
    virtual float getPositionX() const { return _position.x; }
    virtual float getPositionY() const { return _position.y; }
    virtual float getPositionZ() const { return _positionZ; }
    virtual Vec3 getPosition3D() const { return {_position.x, _position.y, _positionZ}; }

    /// A share of the parent's size, which becomes a position during a visit.
    virtual void setPositionNormalized(const Vec2& position);
    virtual const Vec2& getPositionNormalized() const { return _normalizedPosition; }
    virtual void setNormalizedPosition(const Vec2& position) { setPositionNormalized(position); }
    virtual const Vec2& getNormalizedPosition() const { return getPositionNormalized(); }

    virtual void setScale(float scale);
    virtual void setScale(float scaleX, float scaleY);
    virtual void setScaleX(float scaleX);
    virtual void setScaleY(float scaleY);
    virtual void setScaleZ(float scaleZ);
    virtual float getScale() const { return _scaleX; }
    virtual float getScaleX() const { return _scaleX; }
    virtual float getScaleY() const { return _scaleY; }
    virtual float getScaleZ() const { return _scaleZ; }

    virtual void setRotation(float rotation);
    virtual void setRotation3D(const Vec3& rotation);
    virtual void setRotationQuat(const Quaternion& quat);
    virtual void setRotationSkewX(float rotationX);
    virtual void setRotationSkewY(float rotationY);
    virtual float getRotation() const { return _rotationZ_X; }
    virtual Vec3 getRotation3D() const { return {_rotationX, _rotationY, _rotationZ_X}; }
    virtual Quaternion getRotationQuat() const;
    virtual float getRotationSkewX() const { return _rotationZ_X; }
    virtual float getRotationSkewY() const { return _rotationZ_Y; }

    virtual void setSkewX(float skewX);
    virtual void setSkewY(float skewY);
    virtual float getSkewX() const { return _skewX; }
    virtual float getSkewY() const { return _skewY; }

    virtual void setAnchorPoint(const Vec2& anchorPoint);
    virtual const Vec2& getAnchorPoint() const { return _anchorPoint; }
    virtual const Vec2& getAnchorPointInPoints() const { return _anchorPointInPoints; }
    virtual void setIgnoreAnchorPointForPosition(bool ignore);
    virtual bool isIgnoreAnchorPointForPosition() const { return _ignoreAnchorPointForPosition; }

    virtual void setContentSize(const Size& contentSize);
    virtual const Size& getContentSize() const { return _contentSize; }
    /// In the parent's space, without children.
    virtual Rect getBoundingBox() const;

    // Matrices and conversions, from the present properties.

    virtual const Mat4& getNodeToParentTransform() const;
    virtual Mat4 getNodeToParentTransform(Node* ancestor) const;
    virtual const Mat4& getParentToNodeTransform() const;
    virtual Mat4 getNodeToWorldTransform() const { return getNodeToParentTransform(nullptr); }
    virtual Mat4 getWorldToNodeTransform() const;
    virtual AffineTransform getNodeToParentAffineTransform() const;
    virtual AffineTransform getNodeToParentAffineTransform(Node* ancestor) const;
    virtual AffineTransform getParentToNodeAffineTransform() const;
    virtual AffineTransform getNodeToWorldAffineTransform() const;
    virtual AffineTransform getWorldToNodeAffineTransform() const;

    /// Overrides the matrix without changing the properties. It holds until one of them changes.
    virtual void setNodeToParentTransform(const Mat4& transform);
    /// Applies before the node's own transform. Null removes it.
    void setAdditionalTransform(const Mat4* additionalTransform);
    void setAdditionalTransform(const Mat4& additionalTransform) { setAdditionalTransform(&additionalTransform); }
    void setAdditionalTransform(const AffineTransform& additionalTransform);

    Vec2 convertToNodeSpace(const Vec2& worldPoint) const;
    Vec2 convertToWorldSpace(const Vec2& nodePoint) const;
    Vec2 convertToNodeSpaceAR(const Vec2& worldPoint) const;
    Vec2 convertToWorldSpaceAR(const Vec2& nodePoint) const;
    Vec2 convertTouchToNodeSpace(Touch* touch) const;
    Vec2 convertTouchToNodeSpaceAR(Touch* touch) const;

    // The tree. `addChild` throws std::invalid_argument for null or an ancestor, and InputError past the limit of
    // depth. A node that has a parent stays there, with a notice.

    virtual void addChild(Node* child);
    virtual void addChild(Node* child, int localZOrder);
    virtual void addChild(Node* child, int localZOrder, int tag);
    virtual void addChild(Node* child, int localZOrder, const std::string& name);
    virtual void removeFromParent() { removeFromParentAndCleanup(true); }
    virtual void removeFromParentAndCleanup(bool cleanup);
    virtual void removeChild(Node* child, bool cleanup = true);
    virtual void removeChildByTag(int tag, bool cleanup = true);
    virtual void removeChildByName(const std::string& name, bool cleanup = true);
    virtual void removeAllChildren() { removeAllChildrenWithCleanup(true); }
    virtual void removeAllChildrenWithCleanup(bool cleanup);

    virtual void setParent(Node* parent);
    virtual Node* getParent() { return _parent; }
    virtual const Node* getParent() const { return _parent; }
    /// Null for a scene itself.
    virtual Scene* getScene() const;

    /// In the stored order, which a visit or `sortAllChildren` brings up to date.
    virtual Vector<Node*>& getChildren() { return _children; }
    virtual const Vector<Node*>& getChildren() const { return _children; }
    virtual ssize_t getChildrenCount() const { return _children.size(); }
    virtual Node* getChildByTag(int tag) const;
    virtual Node* getChildByName(const std::string& name) const;
    template <class T>
    T getChildByTag(int tag) const {
        return static_cast<T>(getChildByTag(tag));
    }
    template <class T>
    T getChildByName(const std::string& name) const {
        return static_cast<T>(getChildByName(name));
    }
    /// `name` is a path of regular expressions. A leading "//" searches every depth, and a trailing "/.."
    /// starts from the parent. The callback returns true to stop.
    virtual void enumerateChildren(const std::string& name, std::function<bool(Node* node)> callback) const;

    // Order: siblings by local z and then arrival; commands by global z.

    virtual void setLocalZOrder(std::int32_t localZOrder);
    virtual std::int32_t getLocalZOrder() const { return _localZOrder; }
    virtual void _setLocalZOrder(std::int32_t z) { _localZOrder = z; }
    virtual void setGlobalZOrder(float globalZOrder);
    virtual float getGlobalZOrder() const { return _globalZOrder; }
    virtual void reorderChild(Node* child, int localZOrder);
    virtual void sortAllChildren();
    static void sortNodes(Vector<Node*>& nodes);
    void updateOrderOfArrival();

    // Lifecycle

    virtual bool isRunning() const { return _running; }
    /// How many nodes of this context are running.
    static int getAttachedNodeCount();
    virtual void onEnter();
    virtual void onEnterTransitionDidFinish();
    virtual void onExitTransitionDidStart();
    virtual void onExit();
    /// Stops the subtree's actions, updates and timers.
    virtual void cleanup();

    void setOnEnterCallback(const std::function<void()>& callback);
    void setOnExitCallback(const std::function<void()>& callback);
    void setonEnterTransitionDidFinishCallback(const std::function<void()>& callback);
    void setonExitTransitionDidStartCallback(const std::function<void()>& callback);
    const std::function<void()>& getOnEnterCallback() const;
    const std::function<void()>& getOnExitCallback() const;
    const std::function<void()>& getonEnterTransitionDidFinishCallback() const;
    const std::function<void()>& getonExitTransitionDidStartCallback() const;

    // Drawing

    virtual void setVisible(bool visible);
    virtual bool isVisible() const { return _visible; }
    unsigned short getCameraMask() const { return _cameraMask; }
    virtual void setCameraMask(unsigned short mask, bool applyChildren = true);

    virtual void visit(Renderer* renderer, const Mat4& parentTransform, uint32_t parentFlags);
    virtual void draw(Renderer* renderer, const Mat4& transform, uint32_t flags);
    /// `visit()` and `draw()` use the Director's renderer and the top of its model-view stack.
    void visit();
    void draw();
    virtual void updateTransform();

    /// Calls `node->visit` so that its commands are attributed to it, even if it overrides `visit`.
    static void visitNode(Node* node, Renderer* renderer, const Mat4& parentTransform, uint32_t parentFlags);

    // Colour. The displayed values include those of parents that cascade.

    virtual void setOpacity(GLubyte opacity);
    virtual GLubyte getOpacity() const { return _realOpacity; }
    virtual GLubyte getDisplayedOpacity() const { return _displayedOpacity; }
    virtual void updateDisplayedOpacity(GLubyte parentOpacity);
    virtual void setCascadeOpacityEnabled(bool cascadeOpacityEnabled);
    virtual bool isCascadeOpacityEnabled() const { return _cascadeOpacityEnabled; }

    virtual void setColor(const Color3B& color);
    virtual const Color3B& getColor() const { return _realColor; }
    virtual const Color3B& getDisplayedColor() const { return _displayedColor; }
    virtual void updateDisplayedColor(const Color3B& parentColor);
    virtual void setCascadeColorEnabled(bool cascadeColorEnabled);
    virtual bool isCascadeColorEnabled() const { return _cascadeColorEnabled; }

    virtual void setOpacityModifyRGB(bool /*value*/) {}
    virtual bool isOpacityModifyRGB() const { return false; }

    // Actions, timers and events

    virtual void setActionManager(ActionManager* actionManager);
    virtual ActionManager* getActionManager() { return _actionManager; }
    virtual const ActionManager* getActionManager() const { return _actionManager; }
    virtual Action* runAction(Action* action);
    void stopAllActions();
    void stopAction(Action* action);
    void stopActionByTag(int tag);
    void stopAllActionsByTag(int tag);
    void stopActionsByFlags(unsigned int flags);
    Action* getActionByTag(int tag);
    ssize_t getNumberOfRunningActions() const;
    ssize_t getNumberOfRunningActionsByTag(int tag) const;

    virtual void setScheduler(Scheduler* scheduler);
    virtual Scheduler* getScheduler() { return _scheduler; }
    virtual const Scheduler* getScheduler() const { return _scheduler; }
    virtual void update(float delta);
    void scheduleUpdate() { scheduleUpdateWithPriority(0); }
    void scheduleUpdateWithPriority(int priority);
    void unscheduleUpdate();
    void schedule(SEL_SCHEDULE selector);
    void schedule(SEL_SCHEDULE selector, float interval);
    void schedule(SEL_SCHEDULE selector, float interval, unsigned int repeat, float delay);
    void scheduleOnce(SEL_SCHEDULE selector, float delay);
    void unschedule(SEL_SCHEDULE selector);
    bool isScheduled(SEL_SCHEDULE selector) const;
    void schedule(const std::function<void(float)>& callback, const std::string& key);
    void schedule(const std::function<void(float)>& callback, float interval, const std::string& key);
    void schedule(const std::function<void(float)>& callback, float interval, unsigned int repeat, float delay,
                  const std::string& key);
    void scheduleOnce(const std::function<void(float)>& callback, float delay, const std::string& key);
    void unschedule(const std::string& key);
    bool isScheduled(const std::string& key) const;
    void unscheduleAllCallbacks();

    virtual void setEventDispatcher(EventDispatcher* dispatcher);
    virtual EventDispatcher* getEventDispatcher() const { return _eventDispatcher; }

    /// Pauses this node's actions, timers and listeners, but not its children's.
    virtual void pause();
    virtual void resume();

    // Components

    Component* getComponent(const std::string& name);
    virtual bool addComponent(Component* component);
    virtual bool removeComponent(const std::string& name);
    virtual bool removeComponent(Component* component);
    virtual void removeAllComponents();

    /// Defined with the rest of physics.
    void setPhysicsBody(PhysicsBody* physicsBody);
    PhysicsBody* getPhysicsBody() const { return _physicsBody; }

    // Names from earlier versions of the engine

    virtual void setZOrder(std::int32_t localZOrder) { setLocalZOrder(localZOrder); }
    virtual int getZOrder() const { return getLocalZOrder(); }
    void setVertexZ(float vertexZ) { setPositionZ(vertexZ); }
    float getVertexZ() const { return getPositionZ(); }
    void setRotationX(float rotationX) { setRotationSkewX(rotationX); }
    void setRotationY(float rotationY) { setRotationSkewY(rotationY); }
    float getRotationX() const { return getRotationSkewX(); }
    float getRotationY() const { return getRotationSkewY(); }
    virtual void ignoreAnchorPointForPosition(bool ignore) { setIgnoreAnchorPointForPosition(ignore); }
    Rect boundingBox() const { return getBoundingBox(); }
    AffineTransform nodeToParentTransform() const { return getNodeToParentAffineTransform(); }
    AffineTransform parentToNodeTransform() const { return getParentToNodeAffineTransform(); }
    AffineTransform nodeToWorldTransform() const { return getNodeToWorldAffineTransform(); }
    AffineTransform worldToNodeTransform() const { return getWorldToNodeAffineTransform(); }
    ssize_t numberOfRunningActions() const { return getNumberOfRunningActions(); }
    void unscheduleAllSelectors() { unscheduleAllCallbacks(); }
    void pauseSchedulerAndActions() { pause(); }
    void resumeSchedulerAndActions() { resume(); }
    void setOrderOfArrival(int orderOfArrival) { _orderOfArrival = orderOfArrival; }
    int getOrderOfArrival() const { return static_cast<int>(_orderOfArrival); }
    void setGLServerState(int /*serverState*/) {}
    int getGLServerState() const { return 0; }

    // Names from version 4.0, which are defined in lib/app/compat

    void setProgramState(backend::ProgramState* programState);
    backend::ProgramState* getProgramState() const;

protected:
    /// Refreshes `_modelViewTransform` if the visiting camera sees the node, and gives the flags for `draw`.
    uint32_t processParentFlags(const Mat4& parentTransform, uint32_t parentFlags);
    Mat4 transform(const Mat4& parentTransform) { return parentTransform * getNodeToParentTransform(); }
    bool isVisitableByVisitingCamera() const;
    Vec2 convertToWindowSpace(const Vec2& nodePoint) const;
    void detachChild(Node* child, ssize_t /*index*/, bool cleanup) { dropChild(_children, child, cleanup); }
    /// Visits the node with a second sorted list of children, `inner`, which may be null. Those draw after the ordinary
    /// children of negative z and before the other ordinary children.
    void visitAround(const Vector<Node*>* inner, Renderer* renderer, const Mat4& parentTransform, uint32_t parentFlags);
    /// The rest of a visit, for a node that has worked out its `_modelViewTransform` and flags itself.
    void drawSubtree(const Vector<Node*>* inner, Renderer* renderer, uint32_t flags);

    /// Declares that this node visits `part` without being its parent, as a clipping node visits its stencil. This node
    /// then counts as an ancestor of `part`, so that no later call can create a cycle. A node has at most one such
    /// part. Throws std::invalid_argument if this call would create a cycle.
    void borrow(Node* part);
    /// Appends `child` to `list` and enters it if this node is running.
    void adoptChild(Vector<Node*>& list, Node* child, int localZOrder);
    /// Takes `child` through exit and cleanup, then out of `list`. Does nothing if it is not there.
    void dropChild(Vector<Node*>& list, Node* child, bool cleanup);
    void dropChildren(Vector<Node*>& list, bool cleanup);

    virtual void updateCascadeOpacity();
    virtual void disableCascadeOpacity();
    virtual void updateCascadeColor();
    virtual void disableCascadeColor();
    /// Called whenever the displayed colour or opacity was recomputed.
    virtual void updateColor() {}

    /// Sets the node's default program, and gives the node that program's shared state.
    void useStockProgram(dailies::StockProgram usual);
    /// The shader for this node's commands. Some of the engine's nodes use their state's program but not its uniforms.
    dailies::Shader shader(bool sendsUniforms = true) const {
        dailies::Shader result = dailies::shaderOf(_hasOwnProgramState ? _glProgramState : nullptr, _usualProgram);
        result.sendsUniforms = sendsUniforms;
        return result;
    }

    void markTransformDirty() { _transformUpdated = _transformDirty = _inverseDirty = true; }

private:
    uint32_t refresh(bool seen, const Mat4& parentTransform, uint32_t parentFlags);
    template <class T>
    void setTransformProperty(T& property, const T& value);
    void markRotationDirty();
    Mat4 composeTransform() const;
    void storeTransform(const Mat4& own) const;
    void returnBorrowed();
    bool isReachedFrom(const Node* other) const;
    void refuseAncestor(const Node* part) const;
    void makeRoomBelow(Node& child);
    int measureHeight();
    void retireChild(Node* child, bool cleanup);
    void cascadeTo(Node* newChild);
    dailies::NodeExtras& extras() const;

    uint32_t _nodeId;

protected:
    // The members that every visit reads come first, so that they fill as few cache lines as possible.
    bool _visible = true;
    bool _transformUpdated = true;  // It has changed since the last visit that saw the node.
    bool _contentSizeDirty = true;
    mutable bool _transformDirty = true;  // It has changed since `_transform` was composed.
    mutable bool _inverseDirty = true;
    bool _reorderChildDirty = false;
    bool _usingNormalizedPosition = false;
    bool _normalizedPositionDirty = false;
    bool _ignoreAnchorPointForPosition = false;
    bool _usingQuaternion = false;
    bool _usingAdditionalTransform = false;
    bool _running = false;
    unsigned short _cameraMask = 1;
    bool _isTransitionFinished = false;
    bool _hasOwnProgramState = false;
    std::int32_t _localZOrder = 0;
    float _globalZOrder = 0;
    Vec2 _position;
    float _positionZ = 0;
    float _rotationX = 0, _rotationY = 0, _rotationZ_X = 0, _rotationZ_Y = 0;
    float _scaleX = 1, _scaleY = 1, _scaleZ = 1;
    float _skewX = 0, _skewY = 0;
    Vec2 _anchorPointInPoints;
    Size _contentSize;
    Vector<Node*> _children;
    mutable Mat4 _transform;
    Mat4 _modelViewTransform;

    Node* _parent = nullptr;
    uint64_t _orderOfArrival = 0;
    Vec2 _anchorPoint;
    Vec2 _normalizedPosition;
    int _tag = INVALID_TAG;
    GLubyte _displayedOpacity = 255, _realOpacity = 255;
    Color3B _displayedColor{255, 255, 255}, _realColor{255, 255, 255};
    bool _cascadeColorEnabled = false, _cascadeOpacityEnabled = false;
    dailies::StockProgram _usualProgram = dailies::StockProgram::None;
    std::string _name;
    GLProgramState* _glProgramState = nullptr;
    void* _userData = nullptr;
    Ref* _userObject = nullptr;
    PhysicsBody* _physicsBody = nullptr;
    Director* _director;
    Scheduler* _scheduler;
    ActionManager* _actionManager;
    EventDispatcher* _eventDispatcher;

private:
    friend class PhysicsBody;
    mutable dailies::Pimpl<dailies::NodeExtras> _extras;
    int _height = 0;  // An upper bound on the levels below this node. Removing a child does not lower it.
};

using NodeRGBA = Node;

}  // namespace cocos2d
