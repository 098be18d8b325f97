#include "tests/support/tiffs.h"

namespace nervure::test {

Path writeTiff(const Path& path, const std::vector<cv::Mat>& pages, const std::function<void(TIFF*, size_t)>& describe)
{
    TIFF* tiff = TIFFOpen(path.c_str(), "w");
    for (size_t page = 0; page < pages.size(); ++page) {
        // Some codecs work in the caller's memory.
        const cv::Mat pixels = pages[page].clone();
        TIFFSetField(tiff, TIFFTAG_IMAGEWIDTH, pixels.cols);
        TIFFSetField(tiff, TIFFTAG_IMAGELENGTH, pixels.rows);
        TIFFSetField(tiff, TIFFTAG_BITSPERSAMPLE, 8);
        TIFFSetField(tiff, TIFFTAG_SAMPLESPERPIXEL, pixels.channels());
        TIFFSetField(tiff, TIFFTAG_PLANARCONFIG, PLANARCONFIG_CONTIG);
        TIFFSetField(tiff, TIFFTAG_PHOTOMETRIC, pixels.channels() < 3 ? PHOTOMETRIC_MINISBLACK : PHOTOMETRIC_RGB);
        if (describe)
            describe(tiff, page);
        TIFFWriteEncodedStrip(tiff, 0, pixels.data, static_cast<tmsize_t>(pixels.total() * pixels.elemSize()));
        TIFFWriteDirectory(tiff);
    }
    TIFFClose(tiff);
    return path;
}

std::function<void(TIFF*, size_t)> describedAs(const std::string& description)
{
    return [=](TIFF* tiff, size_t page) {
        if (page == 0)
            TIFFSetField(tiff, TIFFTAG_IMAGEDESCRIPTION, description.c_str());
    };
}

} // namespace nervure::test
