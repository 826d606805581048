# Joins the page's parts into one string for page.cpp.
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS page.html page.css page.js)
file(READ page.css PAGE_CSS)
file(READ page.js PAGE_JS)
file(READ page.html PAGE_HTML)
string(CONFIGURE "${PAGE_HTML}" PAGE_HTML @ONLY)
configure_file(report_page.h.in report_page.h @ONLY)
target_include_directories(dailies_golden PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
