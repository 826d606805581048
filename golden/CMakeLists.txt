dailies_add_layer(golden nlohmann_json::nlohmann_json pugixml::pugixml TBB::tbb PkgConfig::xxhash)
