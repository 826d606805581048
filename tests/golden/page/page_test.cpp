// The HTML report as a user meets it. With DAILIES_SCREENSHOTS=FOLDER, each test leaves pictures of the page there.
#include <optional>

#include "browser.h"
#include "dailies/formats/compression.h"
#include "golden/workflow/project.h"

namespace dailies::tests {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

class Page : public Project {
protected:
    void SetUp() override {
        if (std::string_view(DAILIES_CHROMIUM).empty()) GTEST_SKIP() << "./setup packages browser installs Chromium";
        record({"<img src=x>", "gone", "menus/level10", "menus/level2", "same", "wider"});
        for (const std::string name : {"<img src=x>", "menus/level10", "menus/level2"})
            folder.write(name + ".scene.json", squares(1));
        folder.write("wider.scene.json", squares(0, "#00ff00", R"("test": {"size": [40, 48]},)"));
        folder.write("new.scene.json", squares());
        folder.write("broken.scene.json", "{");
        std::filesystem::remove(folder / "gone.scene.json");
        ASSERT_EQ(dailies({"test", "."}), 2);
        takePage();
        _browser.emplace(DAILIES_CHROMIUM);
    }

    /// The page must work without its folder.
    void takePage() { _page = folder.write("alone/page.html", readFile(folder / "dailies-results/report.html")); }

    Browser& browser() { return _browser.value(); }

    void open(const std::string& address, bool onPhone = false) {
        browser().setScreen(onPhone ? 390 : 1200, onPhone ? 800 : 700, onPhone);
        browser().call("Page.navigate", {{"url", "file://" + _page + address}});
        browser().waitFor("document.querySelector('.pane')");
    }

    static std::string find(const std::string& selector) {
        return "document.querySelector(" + Browser::Json(selector).dump() + ")";
    }
    std::string text(const std::string& selector) { return browser().evaluate(find(selector) + ".innerText"); }
    std::vector<std::string> listed() {
        return browser().evaluate("[...document.querySelectorAll('li:not([hidden]) .name')].map((e) => e.textContent)");
    }

    /// The point at these shares of an element's width and height.
    Browser::Point pointIn(const std::string& selector, double across = 0.5, double down = 0.5) {
        const auto box = browser().evaluate(find(selector) + ".getBoundingClientRect().toJSON()");
        return {box["x"].get<double>() + across * box["width"].get<double>(),
                box["y"].get<double>() + down * box["height"].get<double>()};
    }
    void click(const std::string& selector) {
        browser().evaluate(find(selector) + ".scrollIntoView({block: 'nearest'})");
        const Browser::Point middle = pointIn(selector);
        for (const char* type : {"mousePressed", "mouseReleased"}) browser().mouse(type, middle);
    }
    std::string readoutAt(Browser::Point point) {
        browser().mouse("mouseMoved", point);
        return text("#pointer");
    }

    void screenshot(const std::string& name) {
        if (const char* place = std::getenv("DAILIES_SCREENSHOTS"))
            writeFile(std::filesystem::path(place) / (name + ".png"),
                      formats::decodeBase64(browser().call("Page.captureScreenshot")["data"].get<std::string>(), {}));
    }

private:
    std::string _page;
    std::optional<Browser> _browser;
};

TEST_F(Page, FiltersManyFailuresAndAcceptsThoseChosen) {
    open("");
    EXPECT_EQ(text("#total"), "6 of 8 failed");
    EXPECT_EQ(text("#name"), "<img src=x>");
    for (const char* step :
         {"what the message names", "accept it:", "accept it:", "no golden yet", "--size", "--prune"}) {
        browser().type("j");
        EXPECT_THAT(text("#next"), HasSubstr(step));
    }
    EXPECT_EQ(browser().evaluate("document.activeElement.title"), "gone");

    click("[data-status=changed]");
    EXPECT_THAT(listed(), ElementsAre("<img src=x>", "menus/level2", "menus/level10"));
    browser().type("/m?nus*l");
    EXPECT_THAT(listed(), ElementsAre("menus/level2", "menus/level10"));
    click("a[title='menus/level10']");
    browser().evaluate("window.isStale = true");
    browser().call("Page.reload");
    browser().waitFor("!window.isStale && document.querySelector('.pane')");
    EXPECT_EQ(text("#name"), "menus/level10");
    EXPECT_THAT(listed(), ElementsAre("menus/level2", "menus/level10"));

    click("#choose-all");
    click("#chosen button");
    browser().waitFor(find("#chosen button") + ".innerText == 'Copied'");
    screenshot("list");
    const std::string command = text("#chosen pre");
    ASSERT_EQ(command, "dailies accept dailies-results menus/level2 menus/level10");
    EXPECT_EQ(finish(startProgram({"/bin/bash", "-c", R"("$0" )" + command.substr(8), DAILIES_PROGRAM})), 0);
    EXPECT_EQ(dailies({"test", "menus"}), 0) << output();
}

TEST_F(Page, LeadsFromAFindingToItsPixels) {
    open("#test=menus/level2");
    browser().type("4++");
    EXPECT_EQ(readoutAt(pointIn(".pane", 0.505, 0.505)),
              "25,23 · expected #0000ff · actual #ff0000 · in the actual frame: red");

    browser().type("0");
    EXPECT_THAT(text("#remarks"), HasSubstr("localZOrder 0 -> 1 (100 pixels)"));
    click("#remarks button");
    EXPECT_THAT(readoutAt(pointIn(".mark", 0.05, 0.05)), testing::StartsWith("20,18 "));
    EXPECT_LT(pointIn("#pointer", 0, 0.9)[1], 700);
    screenshot("finding");
    const Browser::Point before = pointIn(".mark");
    browser().drag(before, {before[0] - 50, before[1] - 30});
    EXPECT_THAT(pointIn(".mark"),
                ElementsAre(testing::DoubleNear(before[0] - 50, 1), testing::DoubleNear(before[1] - 30, 1)));

    browser().evaluate(find("main") + ".scrollTop = 50");
    browser().type("j");
    EXPECT_EQ(browser().evaluate(find("main") + ".scrollTop"), 0);
}

TEST_F(Page, ShowsAFilmstripAndTheScreenOfAStoppedScript) {
    const std::string script = R"("test": {"input": [{"wait": 9}, {"check": "x"}, {"expect": "red"}]},)";
    folder.write("play.scene.json", squares(0, "#ff0000", script));
    ASSERT_EQ(dailies({"test", "play.scene.json", "--update"}), 0) << output();
    folder.write("play.scene.json", squares(0, "#ff0000", script + R"("timeline": [
        {"frame": 5, "node": "blue", "visible": false}, {"frame": 6, "node": "blue", "visible": true}],)"));
    folder.write("stuck.scene.json", squares(0, "#ff0000", R"("test": {"input": [{"expect": "green"}]},)"));
    ASSERT_EQ(dailies({"test", "play.scene.json", "stuck.scene.json"}), 1) << output();
    takePage();

    open("#test=play@x");
    EXPECT_THAT(text("#remarks"), HasSubstr("blue is missing in frame 5"));
    EXPECT_EQ(text("#filmstrip .first"), "frame 5 differs");
    browser().waitFor(find("#filmstrip img") + ".naturalWidth == 5 * 64");

    click("a[title=stuck]");
    EXPECT_THAT(text("#message"), HasSubstr(R"(the scene has no node "green")"));
    EXPECT_THAT(text("#next"), HasSubstr("dailies taps"));
    browser().waitFor(find("#filmstrip") + ".hidden && " + find("#panes") + ".innerText.trim() == 'actual 64×48'");
}

TEST_F(Page, FollowsAFingerOnAPhone) {
    open("#test=wider", true);
    click("[data-view=slider]");
    browser().evaluate(find(".pane") + ".scrollIntoView({block: 'center'})");
    browser().swipe(pointIn(".pane"), pointIn(".pane", 0.25));
    browser().waitFor("Math.abs(" + find("#slider") + ".value - 25) < 1");
    screenshot("phone");
    // The golden is the wider one, and must not show on the frame's side of the divider.
    browser().evaluate("for (const picture of document.images) picture.style.pointerEvents = 'auto'");
    const Browser::Point beyond = pointIn("img[alt=expected]", 0.9);
    EXPECT_EQ(browser().evaluate(fmt::format("document.elementFromPoint({}, {}).tagName", beyond[0], beyond[1])),
              "DIV");
    browser().evaluate("for (const picture of document.images) picture.style.pointerEvents = ''");
    EXPECT_EQ(browser().evaluate("document.documentElement.scrollWidth"), 390);

    browser().type("4++");
    const Browser::Point before = pointIn(".pane img"), middle = pointIn(".pane");
    browser().swipe(middle, {middle[0], middle[1] - 60});
    browser().waitFor(fmt::format("(({{y, height}}) => Math.abs(y + height / 2 - {}) < 2)({}.getBoundingClientRect())",
                                  before[1] - 60, find(".pane img")));
}

}  // namespace
}  // namespace dailies::tests
