# Usage: cmake -DSOURCES=LIST -DOUTPUT=FILE -P hash_sources.cmake
# Writes a C++ file that defines a hash of the contents of the SOURCES.
set(hashes "")
foreach(source IN LISTS SOURCES)
  file(SHA256 ${source} hash)
  string(APPEND hashes ${hash})
endforeach()
string(SHA256 hash "${hashes}")
string(SUBSTRING ${hash} 0 16 hash)
file(WRITE ${OUTPUT} "#include <cstdint>

namespace dailies::golden {
extern const uint64_t kHashOfDrawingSources = 0x${hash};
}  // namespace dailies::golden
")
