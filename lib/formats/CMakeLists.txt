dailies_add_layer(formats
  external::lodepng PkgConfig::deflate PkgConfig::zstd JPEG::JPEG PkgConfig::webp TIFF::TIFF external::stb
  pugixml::pugixml nlohmann_json::nlohmann_json external::tinygltf Freetype::Freetype TBB::tbb)

find_path(DAILIES_LIBERATION_FOLDER LiberationSans-Regular.ttf REQUIRED NO_DEFAULT_PATH NO_CMAKE_FIND_ROOT_PATH
  PATHS /usr/share/fonts PATH_SUFFIXES truetype/liberation liberation
  DOC "The folder of the Liberation fonts, which stand in for system fonts")
target_compile_definitions(dailies_formats PRIVATE DAILIES_LIBERATION_FOLDER="${DAILIES_LIBERATION_FOLDER}")
