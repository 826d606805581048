#include "dailies/nodes/text/text_field_ttf.h"
#include "support/touch_stage.h"

namespace dailies::tests {

using namespace cocos2d;

class TextFieldTest : public TouchStage {
protected:
    void type(const std::string& text) { ime->dispatchInsertText(text.data(), text.size()); }

    IMEDispatcher* ime = IMEDispatcher::sharedDispatcher();
    TextFieldTTF* field = put(TextFieldTTF::textFieldWithPlaceHolder("name", "Arial", 20));
};

TEST_F(TextFieldTest, TakesTextOnlyWhileAttached) {
    type("lost");
    EXPECT_EQ(field->Label::getString(), "name");
    ASSERT_TRUE(field->attachWithIME());
    type("Zoë");
    ime->dispatchDeleteBackward();
    type("e\nlost");
    EXPECT_EQ(field->getString(), "Zoe");
    EXPECT_FALSE(ime->isAnyDelegateAttachedWithIME());
}

TEST_F(TextFieldTest, EditsAtTheCursorWhichTakesNoRoom) {
    field->setString("ac");
    const float width = field->getContentSize().width;
    field->setCursorEnabled(true);
    field->attachWithIME();
    ime->dispatchControlKey(EventKeyboard::KeyCode::KEY_LEFT_ARROW);
    EXPECT_EQ(field->getContentSize().width, width);
    type("b");
    ime->dispatchControlKey(EventKeyboard::KeyCode::KEY_DELETE);
    EXPECT_EQ(field->getString(), "ab");
}

TEST_F(TextFieldTest, HidesSecureText) {
    field->setPasswordTextStyle("*");
    field->setSecureTextEntry(true);
    field->setString("éa");
    EXPECT_EQ(field->Label::getString(), "**");
}

TEST_F(TextFieldTest, ADelegateCanKeepTheKeyboard) {
    struct Keeper : TextFieldDelegate {
        bool onTextFieldDetachWithIME(TextFieldTTF* /*sender*/) override { return true; }
    } keeper;
    field->setDelegate(&keeper);
    field->attachWithIME();
    EXPECT_FALSE(TextFieldTTF::textFieldWithPlaceHolder("", "Arial", 20)->attachWithIME());
    field->removeFromParent();
    step();
    EXPECT_FALSE(ime->isAnyDelegateAttachedWithIME());
}

TEST_F(TextFieldTest, ADelegateMayDestroyTheField) {
    struct Remover : TextFieldDelegate {
        bool onTextFieldDetachWithIME(TextFieldTTF* sender) override { return remove(sender); }
        bool onTextFieldInsertText(TextFieldTTF* sender, const char* /*text*/, size_t /*nLen*/) override {
            return remove(sender);
        }
        static bool remove(Node* node) {
            node->removeFromParent();
            return false;
        }
    } remover;
    auto* other = put(TextFieldTTF::textFieldWithPlaceHolder("", "Arial", 20));
    field->setDelegate(&remover);
    other->setDelegate(&remover);
    step();
    field->attachWithIME();
    EXPECT_TRUE(other->attachWithIME());
    type("gone");
    EXPECT_FALSE(ime->isAnyDelegateAttachedWithIME());
}

}  // namespace dailies::tests
