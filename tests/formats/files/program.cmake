target_link_libraries(${program} PRIVATE
  external::lodepng external::stb nlohmann_json::nlohmann_json PkgConfig::webp PkgConfig::zstd pugixml::pugixml)
