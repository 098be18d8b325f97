#include "core/codecs/jpeg_reader.h"

#include <algorithm>
#include <array>
#include <cstdio>

// These need the declarations above, and this order.
#include <jpeglib.h>

#include <jerror.h>

namespace nervure {
namespace {

struct Damage {};

/// Whether the bytes that libjpeg has just passed over, on its way to a marker, are all zeros. Any others after the
/// pixels mean that it lost step and finished early.
bool skippedOnlyPadding(const jpeg_decompress_struct& decoder)
{
    constexpr ptrdiff_t markerBytes = 2;
    const JOCTET* marker = decoder.src->next_input_byte;
    const auto* file = static_cast<const QByteArray*>(decoder.client_data);
    const ptrdiff_t read = marker - reinterpret_cast<const JOCTET*>(file->data());
    const ptrdiff_t skipped = decoder.err->msg_parm.i[0];
    if (read < skipped || read > file->size() - markerBytes)
        return false;
    return std::all_of(marker - skipped, marker, [](JOCTET byte) { return byte == 0 || byte == 0xff; });
}

/// Some phones and scanners earn these warnings with every picture, and the pixels are sound.
bool isHarmless(const jpeg_decompress_struct& decoder)
{
    const int warning = decoder.err->msg_code;
    if (warning == JWRN_EXTRANEOUS_DATA)
        return decoder.input_scan_number == 0 || skippedOnlyPadding(decoder);
    return warning == JWRN_NOT_SEQUENTIAL || warning == JWRN_JFIF_MAJOR || warning == JWRN_ADOBE_XFORM;
}

/// libjpeg's calls on `state` throw Damage.
class Decoder {
public:
    explicit Decoder(QByteArray bytes) : m_bytes(std::move(bytes))
    {
        state.err = jpeg_std_error(&m_errors);
        m_errors.error_exit = [](j_common_ptr common) {
            if (common->err->msg_code == JERR_OUT_OF_MEMORY)
                throw std::bad_alloc();
            throw Damage();
        };
        m_errors.emit_message = [](j_common_ptr common, int level) {
            if (level < 0 && !isHarmless(*reinterpret_cast<j_decompress_ptr>(common)))
                throw Damage();
        };
        jpeg_create_decompress(&state);
        state.client_data = &m_bytes;
    }
    ~Decoder() { jpeg_destroy_decompress(&state); }
    Decoder(const Decoder&) = delete;
    Decoder& operator=(const Decoder&) = delete;

    bool readHeader()
    {
        try {
            jpeg_mem_src(&state, reinterpret_cast<const JOCTET*>(m_bytes.constData()), m_bytes.size());
            return jpeg_read_header(&state, TRUE) == JPEG_HEADER_OK;
        } catch (const Damage&) {
            return false;
        }
    }

    jpeg_decompress_struct state{};

private:
    QByteArray m_bytes;
    jpeg_error_mgr m_errors{};
};

} // namespace

cv::Mat decodeJpeg(const QByteArray& bytes, const JobContext& job)
{
    Decoder decoder(bytes);
    jpeg_decompress_struct& state = decoder.state;
    if (!decoder.readHeader())
        return {};
    try {
        jpeg_start_decompress(&state);
        cv::Mat pixels(static_cast<int>(state.output_height), static_cast<int>(state.output_width),
                       CV_8UC(state.output_components));
        for (int y = 0; y < pixels.rows; ++y) {
            job.throwIfCancelled();
            job.report(1.0 * y / pixels.rows);
            JSAMPROW row = pixels.ptr(y);
            jpeg_read_scanlines(&state, &row, 1);
        }
        jpeg_finish_decompress(&state);
        return pixels;
    } catch (const Damage&) {
        return {};
    }
}

bool isUnsupportedJpeg(const QByteArray& bytes)
{
    constexpr std::array causes{JERR_SOF_UNSUPPORTED, JERR_BAD_PRECISION, JERR_EMPTY_IMAGE, JERR_IMAGE_TOO_BIG};
    Decoder decoder(bytes);
    return !decoder.readHeader() && std::ranges::count(causes, decoder.state.err->msg_code) > 0;
}

Calibration jfifDensityOf(const QByteArray& start)
{
    Decoder decoder(start);
    // The density is known even if the rest of the header lies beyond these bytes.
    decoder.readHeader();
    const jpeg_decompress_struct& state = decoder.state;
    // JFIF numbers its units from 0, and TIFF from 1.
    return {1.0 * state.X_density, 1.0 * state.Y_density, umPerResolutionUnit(state.density_unit + 1)};
}

} // namespace nervure
