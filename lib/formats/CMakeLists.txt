dailies_add_layer(formats
  external::lodepng PkgConfig::deflate PkgConfig::zstd JPEG::JPEG PkgConfig::webp TIFF::TIFF external::stb
  pugixml::pugixml nlohmann_json::nlohmann_json external::tinygltf external::tinyobjloader Freetype::Freetype TBB::tbb)
