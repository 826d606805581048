// Draws the example board through the library, and exits with 0 if its corner has the clear colour.
#include "dailies/app/playback.h"
#include "dailies/base/context.h"

int main(int /*argc*/, char** argv) {
    const dailies::Context context;
    const auto playback = dailies::app::Playback::open(argv[1], {});
    playback->advanceTo(1);
    return playback->picture().at(0, 0) == dailies::raster::Rgba8{0x1e, 0x3c, 0x78, 0xff} ? 0 : 1;
}
