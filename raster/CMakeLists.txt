# Highway includes a kernel's file once for each instruction set, which a folder-wide unit would break.
set(DAILIES_UNITY OFF)
# Unoptimised vector code is a hundred times slower, too slow even to debug a scene with.
add_compile_options($<$<NOT:$<CONFIG:Release>>:-O2>)
dailies_add_layer(raster PkgConfig::highway TBB::tbb PkgConfig::xxhash)
