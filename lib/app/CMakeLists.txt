dailies_add_layer(app nlohmann_json::nlohmann_json pugixml::pugixml)
add_subdirectory(scene_file/classes)
