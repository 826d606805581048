#include "project.h"

#ifdef DAILIES_CHROMIUM

namespace dailies::tests {
namespace {

using testing::HasSubstr;

/// Once the pictures are there, zooms in the slider view, points at the overlap and reports what the page then says.
constexpr std::string_view kVisitor = R"(<script>
const visit = () => {
  if (!document.querySelector(".stack")) return setTimeout(visit, 10);
  document.querySelector("[data-view=slider]").click();
  document.querySelector("#zoom-change").click();
  const stack = document.querySelector(".stack"), box = stack.getBoundingClientRect(), zoom = box.width / 64;
  stack.dispatchEvent(new PointerEvent("pointermove", {clientX: box.left + 25.5 * zoom, clientY: box.top + 22.5 * zoom}));
  const text = (selector) => document.querySelector(selector).textContent;
  document.body.textContent = [text("#name"), text("#remarks"), text("#pointer"), `${document.images.length} pictures`].join("|");
};
visit();
</script>)";

using Page = Project;

TEST_F(Page, ShowsAFailureInABrowser) {
    record({"<img src=x>"});
    folder.write("<img src=x>.scene.json", squares(1));
    ASSERT_EQ(dailies({"test", "."}), 1);
    const std::string page =
        folder.write("alone/page.html", readFile(folder / "dailies-results/report.html").append(kVisitor));
    std::filesystem::remove_all(folder / "dailies-results");

    Arguments browser = {DAILIES_CHROMIUM,
                         "--headless",
                         "--disable-gpu",
                         "--disable-quic",
                         "--no-first-run",
                         "--disable-background-networking",
                         "--disable-component-update",
                         "--disable-sync",
                         "--user-data-dir=profile",
                         "--virtual-time-budget=60000",
                         "--dump-dom",
                         "file://" + page};
    if (::geteuid() == 0) browser.emplace_back("--no-sandbox");  // It will not start as root otherwise.
    ASSERT_EQ(finish(startProgram(browser)), 0) << output();
    EXPECT_THAT(output(), HasSubstr("<body>&lt;img src=x&gt;|"));
    EXPECT_THAT(
        output(),
        HasSubstr("localZOrder 0 -&gt; 1 (100 pixels)|25,22 · red · expected #0000ff · actual #ff0000|2 pictures"));
}

}  // namespace
}  // namespace dailies::tests

#endif
