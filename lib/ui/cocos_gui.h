// All of the widgets: what the engine calls ui/CocosGUI.h.
#pragma once

#include "dailies/ui/controls/button.h"
#include "dailies/ui/controls/check_box.h"
#include "dailies/ui/controls/image_view.h"
#include "dailies/ui/controls/loading_bar.h"
#include "dailies/ui/controls/slider.h"
#include "dailies/ui/helper.h"
#include "dailies/ui/layout/layout.h"
#include "dailies/ui/scale9_sprite.h"
#include "dailies/ui/scrolling/list_view.h"
#include "dailies/ui/scrolling/page_view.h"
#include "dailies/ui/scrolling/scroll_view.h"
#include "dailies/ui/text/edit_box.h"
#include "dailies/ui/text/rich_text.h"
#include "dailies/ui/text/text.h"
#include "dailies/ui/text/text_field.h"
#include "dailies/ui/widget.h"
