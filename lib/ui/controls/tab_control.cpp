#include "dailies/ui/controls/tab_control.h"

#include <algorithm>

#include "dailies/ui/shared/resources.h"

namespace cocos2d::ui {
namespace {

constexpr int kContainerZOrder = -3, kHeaderZOrder = -2, kChosenHeaderZOrder = -1;

}  // namespace

TabHeader* TabHeader::create(const std::string& title, const std::string& backGround,
                             const std::string& backGroundSelected, const std::string& cross,
                             const std::string& backGroundDisabled, const std::string& frontCrossDisabled,
                             TextureResType texType) {
    TabHeader* header = create();
    header->loadTextures(backGround, backGroundSelected, cross, backGroundDisabled, frontCrossDisabled, texType);
    header->setTitleText(title);
    return header;
}

TabHeader::TabHeader() : _title(Label::create()) { ProtectedNode::addProtectedChild(_title, -1, INVALID_TAG); }

void TabHeader::setTitleFontName(const std::string& fontName) {
    dailies::widgets::setAnyFont(*_title, fontName, getTitleFontSize());
}

void TabHeader::setTitleFontSize(float size) { dailies::widgets::setScalableFontSize(*_title, size); }

int TabHeader::getIndexInTabControl() const {
    const auto* tabs = dynamic_cast<const TabControl*>(getParent());
    return tabs ? tabs->indexOfTabHeader(this) : -1;
}

void TabHeader::releaseUpEvent() {
    Widget::releaseUpEvent();
    if (_isSelected) return;
    setSelected(true);
    dispatchSelectChangedEvent(true);
}

void TabHeader::dispatchSelectChangedEvent(bool selected) {
    const dailies::widgets::Lifeline lifeline(*this);
    if (auto* tabs = dynamic_cast<TabControl*>(getParent()); tabs && selected) tabs->setSelectTab(this);
    notify(_ccEventCallback, this, static_cast<int>(selected ? EventType::SELECTED : EventType::UNSELECTED));
}

void TabHeader::arrangeParts() {
    AbstractCheckButton::arrangeParts();
    _title->setPosition(_contentSize / 2);
}

void TabHeader::copySpecialProperties(Widget* model) {
    AbstractCheckButton::copySpecialProperties(model);
    _title->copySettingsFrom(*static_cast<TabHeader*>(model)->_title);
}

bool TabControl::init() {
    if (!Widget::init()) return false;
    setAnchorPoint(Vec2::ZERO);
    setContentSize({200, 200});
    return true;
}

void TabControl::insertTab(int index, TabHeader* header, Layout* container) {
    if (index != 0 && !has(index - 1)) return;
    if (!header || !container || header->getParent() || container->getParent()) return;
    _tabs.insert(_tabs.begin() + index, {header, container});
    addProtectedChild(header, kHeaderZOrder);
    addProtectedChild(container, kContainerZOrder);
    if (_selected >= index) ++_selected;
    arrangeTabsFrom(index);
    if (_tabs.size() == 1) setSelectTab(0);
}

void TabControl::removeTab(int index) {
    if (!has(index)) return;
    const Tab leaving = _tabs[index];
    _tabs.erase(_tabs.begin() + index);
    if (_selected >= index) _selected = _selected == index ? -1 : _selected - 1;
    removeProtectedChild(leaving.header);
    removeProtectedChild(leaving.container);
    arrangeTabsFrom(index);
}

int TabControl::indexOfTabHeader(const TabHeader* header) const {
    const auto tab = std::ranges::find(_tabs, header, [](const Tab& each) { return each.header.get(); });
    return tab != _tabs.end() ? static_cast<int>(tab - _tabs.begin()) : -1;
}

void TabControl::setSelectTab(int index) {
    if (index == _selected || !has(index)) return;
    const int previous = std::exchange(_selected, index);
    if (has(previous)) arrangeTab(previous);
    arrangeTab(index);
    notify(_tabChangedCallback, index, EventType::SELECT_CHANGED);
}

void TabControl::arrangeTabsFrom(int first) {
    for (int index = first; has(index); ++index) arrangeTab(index);
}

void TabControl::arrangeTab(int index) {
    const auto [header, container] = _tabs[index];
    const bool isChosen = index == _selected;
    const bool inRow = _dock == Dock::TOP || _dock == Dock::BOTTOM;
    const bool beforeContainer = _dock == Dock::LEFT || _dock == Dock::BOTTOM;
    const Vec2 strip = inRow ? Vec2(0, _headerSize.height) : Vec2(_headerSize.width, 0);

    // A header is anchored on the container's edge, so that it swells outwards.
    const Vec2 edge = beforeContainer ? strip : Vec2(_contentSize) - strip;
    const float side = beforeContainer ? 1 : 0, middle = index + 0.5f;
    header->setAnchorPoint(inRow ? Vec2(0.5f, side) : Vec2(side, 0.5f));
    header->setPosition(inRow ? Vec2(middle * _headerSize.width, edge.y)
                              : Vec2(edge.x, _contentSize.height - middle * _headerSize.height));
    header->ignoreContentAdaptWithSize(!_stretchesHeaders);
    header->setContentSize(_headerSize);
    header->setScale(isChosen ? 1 + _zoom : 1);
    header->setSelected(isChosen);
    const int zOrder = isChosen ? kChosenHeaderZOrder : kHeaderZOrder;
    if (header->getLocalZOrder() != zOrder) reorderProtectedChild(header, zOrder);

    container->setVisible(isChosen);
    container->setAnchorPoint(Vec2::ZERO);
    container->setPosition(beforeContainer ? strip : Vec2::ZERO);
    container->setContentSize(_contentSize - Size(strip));
}

void TabControl::copySpecialProperties(Widget* model) {
    const auto& tabs = *static_cast<TabControl*>(model);
    _dock = tabs._dock;
    _headerSize = tabs._headerSize;
    _zoom = tabs._zoom;
    _stretchesHeaders = tabs._stretchesHeaders;
    for (const auto& [header, container] : tabs._tabs)
        insertTab(static_cast<int>(_tabs.size()), static_cast<TabHeader*>(header->clone()),
                  static_cast<Layout*>(container->clone()));
    setSelectTab(tabs._selected);
    _tabChangedCallback = tabs._tabChangedCallback;
}

}  // namespace cocos2d::ui
