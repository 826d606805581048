#include "dailies/nodes/menu/menu.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <span>

#include "dailies/actions/shared/factory.h"
#include "dailies/nodes/menu/hit_test.h"
#include "dailies/scene/director.h"
#include "dailies/scene/events/event_dispatcher.h"

namespace cocos2d {
namespace {

using MenuGroup = std::span<Node* const>;

ValueVector countsUntilZero(int first, va_list rest) {
    ValueVector counts;
    for (int count = first; count != 0; count = va_arg(rest, int)) counts.emplace_back(count);
    return counts;
}

/// Consecutive children, as many as each count says while they last.
std::vector<MenuGroup> groupItems(const Vector<Node*>& children, const ValueVector& counts) {
    std::vector<MenuGroup> groups;
    MenuGroup rest(children.begin(), children.end());
    for (const Value& count : counts) {
        const size_t size = std::min<size_t>(std::max(count.asInt(), 0), rest.size());
        if (size > 0) groups.push_back(rest.first(size));
        rest = rest.subspan(size);
    }
    return groups;
}

/// In whole points, as the engine has it.
float largestSide(MenuGroup group, float Size::*side) {
    float largest = 0;
    for (const Node* item : group) largest = std::max(largest, std::trunc(item->getContentSize().*side));
    return largest;
}

/// Centres the children's extents, `padding` apart, on the origin.
template <class Extent>
void lineUp(const Vector<Node*>& children, Vec2 direction, float padding, Extent extent) {
    float length = -padding;
    for (const Node* child : children) length += extent(*child) + padding;
    float start = -length / 2;
    for (Node* child : children) {
        child->setPosition(direction * (start + extent(*child) / 2) + Vec2::ZERO);  // The sum turns -0 into 0.
        start += extent(*child) + padding;
    }
}

}  // namespace

Menu* Menu::create(MenuItem* item, ...) {
    va_list rest;
    va_start(rest, item);
    Menu* menu = createWithItems(item, rest);
    va_end(rest);
    return menu;
}

Menu* Menu::createWithArray(const Vector<MenuItem*>& arrayOfItems) {
    auto* menu = new Menu();
    return dailies::autoreleasedIf(menu->initWithArray(arrayOfItems), menu);
}

Menu* Menu::createWithItems(MenuItem* firstItem, va_list args) {
    return createWithArray(dailies::refsUpToNull(firstItem, args));
}

bool Menu::initWithArray(const Vector<MenuItem*>& arrayOfItems) {
    if (!Layer::init()) return false;
    setPosition(_director->getWinSize() / 2);
    setCascadeColorEnabled(true);
    setCascadeOpacityEnabled(true);
    for (int z = 0; MenuItem * item : arrayOfItems) addChild(item, z++);

    auto* listener = EventListenerTouchOneByOne::create();
    listener->setSwallowTouches(true);
    listener->onTouchBegan = [this](Touch* touch, Event* event) { return onTouchBegan(touch, event); };
    listener->onTouchMoved = [this](Touch* touch, Event* event) { onTouchMoved(touch, event); };
    listener->onTouchEnded = [this](Touch* touch, Event* event) { onTouchEnded(touch, event); };
    listener->onTouchCancelled = [this](Touch* touch, Event* event) { onTouchCancelled(touch, event); };
    _eventDispatcher->addEventListenerWithSceneGraphPriority(listener, this);
    return true;
}

void Menu::alignItemsVerticallyWithPadding(float padding) {
    lineUp(_children, {0, -1}, padding,
           [](const Node& item) { return item.getContentSize().height * item.getScaleY(); });
}

void Menu::alignItemsHorizontallyWithPadding(float padding) {
    lineUp(_children, {1, 0}, padding, [](const Node& item) { return item.getContentSize().width * item.getScaleX(); });
}

void Menu::alignItemsInColumns(int columns, ...) {
    va_list rest;
    va_start(rest, columns);
    alignItemsInColumns(columns, rest);
    va_end(rest);
}

void Menu::alignItemsInColumns(int columns, va_list args) {
    alignItemsInColumnsWithArray(countsUntilZero(columns, args));
}

void Menu::alignItemsInColumnsWithArray(const ValueVector& rows) {
    const std::vector<MenuGroup> groups = groupItems(_children, rows);
    float height = -kDefaultPadding;
    for (const MenuGroup row : groups) height += largestSide(row, &Size::height) + kDefaultPadding;

    float top = std::trunc(height / 2);
    for (const MenuGroup row : groups) {
        const float step = _contentSize.width / (row.size() + 1);
        for (float x = step; Node * item : row) {
            item->setPosition(x - _contentSize.width / 2, top - item->getContentSize().height / 2);
            x += step;
        }
        top -= largestSide(row, &Size::height) + kDefaultPadding;
    }
}

void Menu::alignItemsInRows(int rows, ...) {
    va_list rest;
    va_start(rest, rows);
    alignItemsInRows(rows, rest);
    va_end(rest);
}

void Menu::alignItemsInRows(int rows, va_list args) { alignItemsInRowsWithArray(countsUntilZero(rows, args)); }

// The engine measures with one gap and places with the other, on both axes.
void Menu::alignItemsInRowsWithArray(const ValueVector& columns) {
    constexpr float kNarrowGap = 5, kWideGap = 10;
    const std::vector<MenuGroup> groups = groupItems(_children, columns);
    float width = -kWideGap;
    for (const MenuGroup column : groups) width += largestSide(column, &Size::width) + kWideGap;

    float left = std::trunc(-width / 2);
    for (const MenuGroup column : groups) {
        const float columnWidth = largestSide(column, &Size::width);
        float y = -kNarrowGap - _contentSize.height / 2;
        for (const Node* item : column) y += std::trunc(item->getContentSize().height + kNarrowGap);
        for (Node* item : column) {
            item->setPosition(left + std::trunc(columnWidth / 2), y);
            y -= item->getContentSize().height + kWideGap;
        }
        left += columnWidth + kNarrowGap;
    }
}

MenuItem* Menu::getItemForTouch(Touch* touch, const Camera* camera) {
    for (Node* child : _children) {
        auto* item = dynamic_cast<MenuItem*>(child);
        if (item && item->isVisible() && item->isEnabled() &&
            isScreenPointInRect(touch->getLocation(), camera, item->getWorldToNodeTransform(),
                                {Vec2::ZERO, item->getContentSize()}, nullptr))
            return item;
    }
    return nullptr;
}

bool Menu::onTouchBegan(Touch* touch, Event* /*event*/) {
    const Camera* camera = Camera::getVisitingCamera();
    if (_state != State::WAITING || !_enabled || !camera) return false;
    for (const Node* node = this; node; node = node->getParent())
        if (!node->isVisible()) return false;

    _selectedItem = getItemForTouch(touch, camera);
    if (!_selectedItem) return false;
    _state = State::TRACKING_TOUCH;
    _selectedWithCamera = camera;
    _selectedItem->selected();
    return true;
}

void Menu::onTouchMoved(Touch* touch, Event* /*event*/) {
    if (_state != State::TRACKING_TOUCH) return;
    MenuItem* item = getItemForTouch(touch, _selectedWithCamera);
    if (item == _selectedItem) return;
    if (_selectedItem) _selectedItem->unselected();
    _selectedItem = item;
    if (item) item->selected();
}

void Menu::onTouchEnded(Touch* /*touch*/, Event* /*event*/) {
    const RefPtr<Menu> keepAlive(this);
    const RefPtr<MenuItem> item(_selectedItem);
    endTouch();
    if (item) item->activate();
}

void Menu::onTouchCancelled(Touch* /*touch*/, Event* /*event*/) { endTouch(); }

void Menu::endTouch() {
    _state = State::WAITING;
    _selectedWithCamera = nullptr;
    if (MenuItem* item = std::exchange(_selectedItem, nullptr)) item->unselected();
}

void Menu::removeChild(Node* child, bool cleanup) {
    if (child == _selectedItem) _selectedItem = nullptr;
    Layer::removeChild(child, cleanup);
}

void Menu::removeAllChildrenWithCleanup(bool cleanup) {
    _selectedItem = nullptr;
    Layer::removeAllChildrenWithCleanup(cleanup);
}

void Menu::onExit() {
    endTouch();
    Layer::onExit();
}

std::string Menu::getDescription() const { return fmt::format("<Menu | Tag = {}>", _tag); }

}  // namespace cocos2d
