#include "dailies/ui/scrolling/page_view.h"

#include <algorithm>

#include "dailies/nodes/composition/draw_node.h"
#include "dailies/ui/shared/resources.h"

namespace cocos2d::ui {
namespace {

constexpr float kDotDiameter = 20;
constexpr int kIndicatorZOrder = 10000;

}  // namespace

PageView::PageView() : _indicator(Node::create()) {
    ProtectedNode::addProtectedChild(_indicator, kIndicatorZOrder, INVALID_TAG);
    ListView::setDirection(Direction::HORIZONTAL);
    _magneticType = MagneticType::CENTER;
    setScrollBarEnabled(false);
}

void PageView::setDirection(Direction direction) {
    ListView::setDirection(direction);
    setIndicatorPositionAsAnchorPoint(direction == Direction::VERTICAL ? Vec2(0.1f, 0.5f) : Vec2(0.5f, 0.1f));
}

Vector<Layout*> PageView::getPages() {
    Vector<Layout*> pages;
    for (Widget* item : _items)
        if (auto* page = dynamic_cast<Layout*>(item)) pages.pushBack(page);
    return pages;
}

void PageView::addWidgetToPage(Widget* widget, ssize_t pageIndex, bool forceCreate) {
    if (pageIndex >= _items.size() && forceCreate) {
        pageIndex = _items.size();
        addPage(Layout::create());
    }
    if (Widget* page = getItem(pageIndex)) page->addChild(widget);
}

ssize_t PageView::getCurrentPageIndex() {
    doLayout();
    return getIndex(getCenterItemInCurrentView());
}

void PageView::setCurrentPageIndex(ssize_t index) {
    jumpToItem(index, Vec2::ANCHOR_MIDDLE, Vec2::ANCHOR_MIDDLE);
    _restingPage = getCurrentPageIndex();
}

void PageView::scrollToItem(ssize_t index, float time) {
    ListView::scrollToItem(index, Vec2::ANCHOR_MIDDLE, Vec2::ANCHOR_MIDDLE, time >= 0 ? time : _scrollTime);
}

void PageView::remedyLayoutParameter(Widget* item, bool isFirst) {
    item->setContentSize(_contentSize);
    ListView::remedyLayoutParameter(item, isFirst);
}

void PageView::doLayout() {
    if (!_innerContainerDoLayoutDirty) return;
    ListView::doLayout();
    _restingPage = getCurrentPageIndex();
    buildIndicator();
}

void PageView::moveInnerContainer(const Vec2& deltaMove, bool canStartBounceBack) {
    ListView::moveInnerContainer(deltaMove, canStartBounceBack);
    if (_dots.enabled && getCurrentPageIndex() != _indicatedPage) buildIndicator();
}

void PageView::handleReleaseLogic(Touch* touch) {
    constexpr float kFlickSpeed = 500;
    ScrollView::handleReleaseLogic(touch);
    ssize_t page = getCurrentPageIndex();
    if (page < 0) return;

    // A flick turns one page further, unless it is already bringing the nearest one in.
    const Vec2 velocity = alongDirection(calculateTouchMoveVelocity());
    const Vec2 toPage =
        calculateItemDestination(Vec2::ANCHOR_MIDDLE, getItem(page), Vec2::ANCHOR_MIDDLE) - getInnerContainerPosition();
    if (velocity.length() >= kFlickSpeed && velocity.dot(toPage) <= 0)
        page += velocity.x < 0 || velocity.y > 0 ? 1 : -1;
    scrollToItem(std::clamp<ssize_t>(page, 0, _items.size() - 1));
}

void PageView::dispatchEvent(ScrollView::EventType type) {
    ListView::dispatchEvent(type);
    if (type != ScrollView::EventType::AUTOSCROLL_ENDED) return;
    const ssize_t page = getCurrentPageIndex();
    if (std::exchange(_restingPage, page) != page) announce(_turnCallback, EventType::TURNING);
}

void PageView::setIndicatorPosition(const Vec2& position) {
    if (_contentSize.width > 0 && _contentSize.height > 0)
        setIndicatorPositionAsAnchorPoint({position.x / _contentSize.width, position.y / _contentSize.height});
}

void PageView::setIndicatorIndexNodesTexture(const std::string& texName, TextureResType texType) {
    _dots.pictureType = texType;
    restyleDots(_dots.picture, texName);
}

Node* PageView::createDot(Color3B color, GLubyte opacity) const {
    Node* dot = dailies::widgets::createSprite<Sprite>(_dots.picture, _dots.pictureType);
    if (!dot) {
        DrawNode* disc = DrawNode::create();
        disc->setContentSize({kDotDiameter, kDotDiameter});
        disc->setAnchorPoint(Vec2::ANCHOR_MIDDLE);
        disc->drawDot(disc->getAnchorPointInPoints(), kDotDiameter / 2, Color4F(color));
        dot = disc;
    }
    dot->setColor(color);
    dot->setOpacity(opacity);
    dot->setScale(_dots.scale);
    dot->setGlobalZOrder(_globalZOrder);
    dot->setCameraMask(_cameraMask);
    return dot;
}

void PageView::buildIndicator() {
    _indicator->removeAllChildren();
    _indicator->setPosition(_dots.place.x * _contentSize.width, _dots.place.y * _contentSize.height);
    if (!_dots.enabled || _innerContainerDoLayoutDirty) return;

    _indicatedPage = getCurrentPageIndex();
    const Vec2 along = _direction == Direction::VERTICAL ? Vec2(0, -1) : Vec2(1, 0);
    for (ssize_t page = 0; page < _items.size(); ++page) {
        Node* dot = page == _indicatedPage ? createDot(_dots.currentColor, _dots.currentOpacity)
                                           : createDot(_dots.color, _dots.opacity);
        const float pitch = std::abs(along.dot(dot->getContentSize())) + _dots.space;
        dot->setPosition(along * pitch * (page - (_items.size() - 1) / 2.0f));
        _indicator->addChild(dot);
    }
}

void PageView::copySpecialProperties(Widget* model) {
    const auto& view = *static_cast<PageView*>(model);
    ListView::copySpecialProperties(model);
    _dots = view._dots;
    _autoScrollStopEpsilon = view._autoScrollStopEpsilon;
    _turnCallback = view._turnCallback;
}

}  // namespace cocos2d::ui
