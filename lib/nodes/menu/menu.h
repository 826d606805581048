// A layer of MenuItems that lines them up and passes touches to them.
#pragma once

#include <cstdarg>

#include "dailies/base/ref_ptr.h"
#include "dailies/base/value.h"
#include "dailies/nodes/layers/layer.h"
#include "dailies/nodes/menu/menu_item.h"
#include "dailies/scene/camera.h"

namespace cocos2d {

/// Starts at the centre of the view. The first visible, enabled child under a finger is selected,
/// and lifting the finger activates it.
class Menu : public Layer {
public:
    enum class State { WAITING, TRACKING_TOUCH };

    static Menu* create() { return createWithArray({}); }
    /// The list ends with null.
    static Menu* create(MenuItem* item, ...);
    static Menu* createWithArray(const Vector<MenuItem*>& arrayOfItems);
    static Menu* createWithItem(MenuItem* item) { return create(item, nullptr); }
    static Menu* createWithItems(MenuItem* firstItem, va_list args);

    bool init() override { return initWithArray({}); }
    bool initWithArray(const Vector<MenuItem*>& arrayOfItems);

    // These place the children about the menu's position.

    void alignItemsVertically() { alignItemsVerticallyWithPadding(kDefaultPadding); }
    void alignItemsVerticallyWithPadding(float padding);
    void alignItemsHorizontally() { alignItemsHorizontallyWithPadding(kDefaultPadding); }
    void alignItemsHorizontallyWithPadding(float padding);

    /// Takes the number of items in each row. A list ends with 0.
    void alignItemsInColumns(int columns, ...);
    void alignItemsInColumns(int columns, va_list args);
    void alignItemsInColumnsWithArray(const ValueVector& rows);
    /// Takes the number of items in each column.
    void alignItemsInRows(int rows, ...);
    void alignItemsInRows(int rows, va_list args);
    void alignItemsInRowsWithArray(const ValueVector& columns);

    virtual bool isEnabled() const { return _enabled; }
    virtual void setEnabled(bool enabled) { _enabled = enabled; }

    bool onTouchBegan(Touch* touch, Event* event) override;
    void onTouchMoved(Touch* touch, Event* event) override;
    void onTouchEnded(Touch* touch, Event* event) override;
    void onTouchCancelled(Touch* touch, Event* event) override;

    void removeChild(Node* child, bool cleanup = true) override;
    void removeAllChildrenWithCleanup(bool cleanup) override;
    void onExit() override;
    std::string getDescription() const override;

protected:
    virtual MenuItem* getItemForTouch(Touch* touch, const Camera* camera);

    bool _enabled = true;
    State _state = State::WAITING;
    MenuItem* _selectedItem = nullptr;
    RefPtr<const Camera> _selectedWithCamera;

private:
    static constexpr float kDefaultPadding = 5;

    void endTouch();
};

}  // namespace cocos2d
