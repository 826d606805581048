#include <algorithm>
#include <csetjmp>
#include <cstdio>  // jpeglib.h needs FILE declared first.

#include <fmt/core.h>
#include <jerror.h>
#include <jpeglib.h>

#include "dailies/base/input_error.h"
#include "dailies/base/libraries.h"
#include "dailies/formats/image/internal/decoders.h"
#include "dailies/formats/internal/bytes.h"
#include "dailies/formats/internal/deferred.h"

namespace dailies::formats {
namespace {

DAILIES_DEFER(Codecs, jpeg_CreateDecompress);
DAILIES_DEFER(Codecs, jpeg_destroy_decompress);
DAILIES_DEFER(Codecs, jpeg_mem_src);
DAILIES_DEFER(Codecs, jpeg_read_header);
DAILIES_DEFER(Codecs, jpeg_read_scanlines);
DAILIES_DEFER(Codecs, jpeg_start_decompress);
DAILIES_DEFER(Codecs, jpeg_std_error);

class JpegReader {
public:
    explicit JpegReader(const std::string& name) : _name(name) {
        info.err = jpeg_std_error(&_errors);
        info.client_data = this;
        _errors.error_exit = abandon;
        // libjpeg would warn of missing pixels and paint them grey. Its other warnings lose nothing.
        _errors.emit_message = [](j_common_ptr common, int /*level*/) {
            if (common->err->msg_code == JWRN_JPEG_EOF) static_cast<JpegReader*>(common->client_data)->ranOut = true;
            if (common->err->msg_code == JWRN_HIT_MARKER) abandon(common);
        };
        run([&] { jpeg_create_decompress(&info); });
    }
    ~JpegReader() { jpeg_destroy_decompress(&info); }
    JpegReader(const JpegReader&) = delete;
    JpegReader& operator=(const JpegReader&) = delete;

    /// libjpeg leaves by `longjmp`, so `calls` must hold nothing that has a destructor.
    template <class Calls>
    void run(Calls calls) {
        if (setjmp(_escape) == 0) return calls();
        char message[JMSG_LENGTH_MAX];
        _errors.format_message(reinterpret_cast<j_common_ptr>(&info), message);
        throw InputError({_name}, fmt::format("cannot decode the JPEG: {}", ranOut ? "it is cut short" : message));
    }

    /// Whether a file that has no end marker stops before its last scan. Call it once decompression has started.
    bool lacksScans() const {
        if (!ranOut) return false;
        for (int i = 0; i < info.num_components; ++i) {
            const bool wasScanned = info.comp_info[i].quant_table != nullptr;
            const auto isExact = [](int unknownBits) { return unknownBits == 0; };
            if (!wasScanned || (info.progressive_mode && !std::ranges::all_of(info.coef_bits[i], isExact))) return true;
        }
        return false;
    }

    jpeg_decompress_struct info{};
    bool ranOut = false;

private:
    static void abandon(j_common_ptr common) {
        std::longjmp(static_cast<JpegReader*>(common->client_data)->_escape, 1);
    }

    const std::string& _name;
    jpeg_error_mgr _errors{};
    std::jmp_buf _escape{};
};

}  // namespace

DecodedImage decodeJpeg(std::string_view bytes, const std::string& name) {
    constexpr int kVersion = LIBJPEG_TURBO_VERSION_NUMBER;
    noteLibrary("libjpeg-turbo",
                fmt::format("{}.{}.{}", kVersion / 1'000'000, kVersion / 1000 % 1000, kVersion % 1000));
    JpegReader reader(name);
    jpeg_decompress_struct& info = reader.info;
    reader.run([&] {
        jpeg_mem_src(&info, bytePointer(bytes), bytes.size());
        jpeg_read_header(&info, TRUE);
    });
    if (info.num_components == 4) throw InputError({name}, "CMYK JPEGs are not supported");
    const bool grey = info.jpeg_color_space == JCS_GRAYSCALE;
    info.out_color_space = grey ? JCS_GRAYSCALE : JCS_RGB;
    DecodedImage image = blankImage(ImageKind::Jpeg, info.image_width, info.image_height,
                                    grey ? PixelFormat::I8 : PixelFormat::RGB888, name);
    reader.run([&] {
        jpeg_start_decompress(&info);
        while (info.output_scanline < info.output_height) {
            JSAMPROW row = &image.pixels[size_t{info.output_scanline} * image.width * info.output_components];
            jpeg_read_scanlines(&info, &row, 1);
        }
    });
    if (reader.lacksScans()) throw InputError({name}, "cannot decode the JPEG: it is cut short");
    return image;
}

}  // namespace dailies::formats
