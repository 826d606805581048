// Carries snapshots from one process to another on the same machine.
#pragma once

#include <cstdint>
#include <map>
#include <memory>
#include <string>
#include <string_view>

#include "dailies/golden/trace/snapshot.h"

namespace dailies::golden {

/// The textures of the last snapshot that was carried, by their contents, so that the next need not bring them again.
/// Each end keeps its own, and every snapshot that is packed with one must be unpacked. The packing end holds nulls.
using CarriedTextures = std::map<uint64_t, std::shared_ptr<const raster::Texture>>;

std::string packSnapshot(const Snapshot& snapshot, CarriedTextures* carried = nullptr);

/// Throws InputError, naming `source`, if the bytes are damaged or another version of dailies packed them.
Snapshot unpackSnapshot(std::string_view bytes, const std::string& source, CarriedTextures* carried = nullptr);

}  // namespace dailies::golden
