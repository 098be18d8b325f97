#include "core/io/tiff_pages.h"

#include "core/io/calibration.h"
#include "core/io/exif.h"
#include "core/io/image_refusals.h"
#include "core/io/ome.h"
#include "core/io/tiff_reader.h"

#include <opencv2/imgproc.hpp>

#include <algorithm>
#include <deque>
#include <mutex>

namespace nervure {
namespace {

namespace fs = std::filesystem;

bool listsExposure(const TiffHandle& tiff)
{
    for (int i = 0; i < TIFFGetTagListCount(tiff.get()); ++i)
        if (isExposureTag(TIFFGetTagListEntry(tiff.get(), i)))
            return true;
    return false;
}

bool isFromCamera(const Path& path)
{
    const TiffHandle tiff(path);
    const auto exifOffset = tiff.field<uint64_t>(TIFFTAG_EXIFIFD);
    return listsExposure(tiff) || mentionsExposure(tiff.block(TIFFTAG_XMLPACKET)) ||
           (exifOffset != 0 && TIFFReadEXIFDirectory(tiff.get(), exifOffset) != 0 && listsExposure(tiff));
}

/// Those that are not marked as a reduced copy or a mask. Empty if any cannot be read.
std::vector<TiffPage> unmarkedDirectories(const TiffHandle& tiff, Calibration calibration)
{
    std::vector<TiffPage> pages;
    while (true) {
        calibration.xPerUnit = tiff.field<float>(TIFFTAG_XRESOLUTION);
        calibration.yPerUnit = tiff.field<float>(TIFFTAG_YRESOLUTION);
        calibration.umPerUnit = umPerResolutionUnit(tiff.field<uint16_t>(TIFFTAG_RESOLUTIONUNIT, RESUNIT_INCH));
        if ((tiff.field<uint32_t>(TIFFTAG_SUBFILETYPE) & (FILETYPE_REDUCEDIMAGE | FILETYPE_MASK)) == 0)
            pages.push_back({{TiffPlane::ofCurrentDirectory(tiff)}, scaleOf(calibration)});
        if (TIFFLastDirectory(tiff.get()) != 0)
            return pages;
        if (TIFFReadDirectory(tiff.get()) == 0)
            return {};
    }
}

/// Some microscopes do not mark them.
void dropThumbnails(std::vector<TiffPage>& pages)
{
    const auto sideOf = [](const TiffPage& page) { return std::max(page.planes[0].width, page.planes[0].height); };
    const int64_t most = std::min<int64_t>(256, sideOf(std::ranges::max(pages, {}, sideOf)) / 4);
    std::erase_if(pages, [&](const TiffPage& page) { return sideOf(page) <= most; });
}

/// ImageJ writes only the first directory of a stack that passes 4 GB, and other programs do so for any stack.
void addSlices(TiffContents& contents, int64_t promised, int64_t bytesFromFirst)
{
    const TiffPage first = contents.pages.front();
    const TiffPlane& plane = first.planes.front();
    // A compressed file is another program's copy of one slice, with the description passed on.
    if (plane.compression != COMPRESSION_NONE || plane.tiled || plane.separate || plane.rowBytes() * plane.height <= 0)
        return;
    const int64_t held = bytesFromFirst / plane.rowBytes() / plane.height;
    contents.missingSlices = std::max<int64_t>(0, promised - held);
    for (int64_t slice = 1; contents.missingSlices == 0 && slice < promised; ++slice)
        contents.pages.emplace_back(first).planes.front().slice = slice;
}

bool areChannelsAlike(const TiffPlane& a, const TiffPlane& b)
{
    return a.samples == 1 && b.samples == 1 && libtiffReads(b) &&
           std::tie(a.width, a.height, a.bits, a.sampleFormat) == std::tie(b.width, b.height, b.bits, b.sampleFormat);
}

/// Joins the pages that `placeOf` puts in one picture, in the order of their colours.
std::vector<TiffPage> withChannelsJoined(const std::vector<TiffPage>& pages,
                                         const std::function<OmePlane(int index)>& placeOf)
{
    std::vector<TiffPage> joined;
    std::map<std::pair<int, int64_t>, std::pair<size_t, std::multiset<int>>> pictures;
    for (int index = 0; const TiffPage& page : pages) {
        const OmePlane place = placeOf(index++);
        const auto [picture, isNew] =
            pictures.try_emplace({place.image, place.moment}, joined.size(), std::multiset{place.colour});
        auto& [position, colours] = picture->second;
        if (isNew || !areChannelsAlike(joined[position].planes.front(), page.planes.front())) {
            joined.push_back(page);
            continue;
        }
        const auto colour = colours.insert(place.colour);
        std::vector<TiffPlane>& planes = joined[position].planes;
        planes.insert(planes.begin() + std::distance(colours.begin(), colour), page.planes.front());
    }
    return joined;
}

/// Two scans of different leaves at 600 and 300 dpi have the shape of a pyramid too.
bool showTheSame(const Path& path, const TiffPage& large, const TiffPage& small)
{
    constexpr int side = 48;
    constexpr double leastCorrelation = 0.995;
    const auto sketchOf = [&](const TiffPage& page) {
        requireBearableSize({}, page.planes[0].width, page.planes[0].height);
        cv::Mat picture = readTiffPicture(ImageSource::ofFile(path), page.planes, {});
        cv::resize(picture, picture, {side, side}, 0, 0, cv::INTER_AREA);
        cv::extractChannel(picture, picture, picture.channels() < 3 ? 0 : 1);
        return cv::Mat1f(picture);
    };
    try {
        cv::Mat1f correlation;
        cv::matchTemplate(sketchOf(large), sketchOf(small), correlation, cv::TM_CCOEFF_NORMED);
        return correlation(0) >= leastCorrelation;
    } catch (const Error&) {
        return false;
    }
}

bool isLevelOf(const Path& path, const TiffPage& base, const TiffPage& page)
{
    const TiffPlane& large = base.planes.front();
    const TiffPlane& small = page.planes.front();
    const double zoom = static_cast<double>(small.width) / static_cast<double>(std::max<int64_t>(1, large.width));
    // Both sides of a level are rounded.
    const double slack = 1 + static_cast<double>(large.height) / static_cast<double>(std::max<int64_t>(1, large.width));
    if (zoom > 0.75 || std::abs(zoom * static_cast<double>(large.height) - static_cast<double>(small.height)) > slack)
        return false;
    return large.tiled || (libtiffReads(large) && libtiffReads(small) && showTheSame(path, base, page));
}

std::vector<TiffPage> withoutLevels(const Path& path, const std::vector<TiffPage>& pages)
{
    std::vector<TiffPage> full;
    for (const TiffPage& page : pages)
        if (full.empty() || !isLevelOf(path, full.back(), page))
            full.push_back(page);
    return full;
}

TiffContents readContents(const Path& path, int64_t fileBytes)
{
    const TiffHandle tiff(path);
    if (!tiff.get())
        return {};
    // ImageJ and OME describe every page on the first.
    const QString description = QString::fromUtf8(tiff.field<const char*>(TIFFTAG_IMAGEDESCRIPTION, ""));
    const auto firstPixels = static_cast<int64_t>(TIFFGetStrileOffset(tiff.get(), 0));
    std::vector<TiffPage> pages =
        unmarkedDirectories(tiff, {.description = description, .fromCamera = isFromCamera(path)});
    if (pages.empty())
        return {};
    const int directoryCount = static_cast<int>(TIFFCurrentDirectory(tiff.get())) + 1;
    dropThumbnails(pages);
    const OmeDocument ome = omeDocumentOf(description, directoryCount);
    const auto omePlaneOf = [&](const TiffPage& page) {
        const int directory = page.planes.front().directory;
        return ome.planes.contains(directory) ? ome.planes.at(directory) : OmePlane{-1, directory};
    };
    for (TiffPage& page : pages)
        page.scale = ome.calibrates ? omePlaneOf(page).scale : page.scale;

    TiffContents contents{pages, pages};
    const int promised = imageJField(description, "images").toInt();
    if (directoryCount == 1 && promised > 1 && firstPixels >= 0)
        addSlices(contents, promised, fileBytes - firstPixels);
    if (const int channels = imageJField(description, "channels").toInt();
        channels > 1 && promised == std::ssize(contents.pages))
        contents.pages = withChannelsJoined(contents.pages,
                                            [=](int index) { return OmePlane{0, index / channels, index % channels}; });
    else if (!ome.planes.empty())
        contents.pages =
            withChannelsJoined(contents.pages, [&](int index) { return omePlaneOf(contents.pages[index]); });
    contents.pages = withoutLevels(path, contents.pages);
    return contents;
}

} // namespace

std::shared_ptr<const TiffContents> tiffContentsOf(const Path& path)
{
    using Version = std::tuple<Path, uintmax_t, fs::file_time_type>;
    constexpr size_t mostRemembered = 16;
    static std::deque<std::pair<Version, std::shared_ptr<const TiffContents>>> remembered;
    static std::mutex mutex;

    std::error_code ignored;
    const Version version{fs::absolute(path, ignored), fs::file_size(path, ignored),
                          fs::last_write_time(path, ignored)};
    {
        const std::scoped_lock lock(mutex);
        for (const auto& [known, contents] : remembered)
            if (known == version)
                return contents;
    }
    auto contents =
        std::make_shared<const TiffContents>(readContents(path, static_cast<int64_t>(std::get<1>(version))));
    if (contents->pages.size() > 1 || contents->directories.size() > 1) {
        const std::scoped_lock lock(mutex);
        remembered.emplace_front(version, contents);
        remembered.resize(std::min(remembered.size(), mostRemembered));
    }
    return contents;
}

} // namespace nervure
