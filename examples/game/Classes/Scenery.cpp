#include "Scenery.h"

USING_NS_CC;

Node* createNight() {
    auto night = LayerGradient::create(Color4B(16, 18, 58, 255), Color4B(196, 104, 132, 255));
    night->setName("night");
    for (const std::string name : {"sky", "hills"}) {
        auto picture = Sprite::create(name + ".png");
        picture->setAnchorPoint(Vec2::ZERO);
        night->addChild(picture, 0, name);
    }
    return night;
}

Label* createText(const std::string& text, float size) {
    auto label = Label::createWithSystemFont(text, "Arial Bold", size);
    label->setTextColor(Color4B(255, 244, 214, 255));
    return label;
}

Menu* createButton(const std::string& name, const std::string& text, const ccMenuCallback& onTap) {
    auto item = MenuItemImage::create("button.png", "button.png", onTap);
    item->setName(name);
    item->getSelectedImage()->setColor(Color3B(200, 200, 200));

    auto label = createText(text, 20);
    label->setTextColor(Color4B(70, 36, 60, 255));
    label->setPosition(item->getContentSize() / 2);
    item->addChild(label, 1);
    return Menu::create(item, nullptr);
}
