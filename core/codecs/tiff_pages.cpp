#include "core/codecs/tiff_pages.h"

#include "core/codecs/calibration.h"
#include "core/codecs/exif.h"
#include "core/codecs/ome.h"
#include "core/codecs/tiff_likeness.h"
#include "core/codecs/tiff_reader.h"

#include <QJsonArray>
#include <QJsonDocument>

#include <algorithm>
#include <deque>
#include <mutex>

namespace nervure {
namespace {

namespace fs = std::filesystem;

bool isFromCamera(const TiffHandle& tiff)
{
    const auto listsExposure = [&](uint64_t offset) {
        return offset != 0 && std::ranges::any_of(tiff.tagsAt(offset), isExposureTag);
    };
    return listsExposure(TIFFCurrentDirOffset(tiff.get())) || listsExposure(tiff.field<uint64_t>(TIFFTAG_EXIFIFD)) ||
           mentionsExposure(tiff.block(TIFFTAG_XMLPACKET));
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

/// By ImageJ's description, or by that of the library tifffile.
int64_t promisedSlices(const QString& description, const TiffPlane& plane)
{
    const QJsonDocument notes = QJsonDocument::fromJson(description.toUtf8());
    if (!notes["truncated"].toBool())
        return imageJField(description, "images").toInt();
    double slices =
        1 / std::max(1.0, static_cast<double>(plane.width) * static_cast<double>(plane.height) * plane.samples);
    for (const QJsonValue length : notes["shape"].toArray())
        slices *= length.toInt();
    return std::llround(std::clamp(slices, 0.0, 1e9));
}

/// ImageJ writes only the first directory of a stack that passes 4 GB, and other programs do so for any stack.
void addSlices(TiffContents& contents, int64_t promised, int64_t bytesFromFirst, bool directoryIsLast)
{
    const TiffPage first = contents.pages.front();
    const TiffPlane& plane = first.planes.front();
    if (plane.compression != COMPRESSION_NONE || plane.tiled || plane.separate || plane.rowBytes() <= 0 ||
        plane.height <= 0 || plane.rowBytes() > bytesFromFirst / plane.height)
        return;
    // Another program's copy of one slice has the description passed on, and nothing after the pixels but its tags.
    const int64_t sliceBytes = plane.rowBytes() * plane.height;
    if (bytesFromFirst / 2 < sliceBytes && (directoryIsLast || bytesFromFirst - sliceBytes < sliceBytes / 10))
        return;
    const int64_t held = bytesFromFirst / sliceBytes;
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

/// A pyramid may start with its largest level or with its smallest.
std::vector<TiffPage> withoutLevels(const Path& path, const std::vector<TiffPage>& pages)
{
    std::vector<TiffPage> full{pages.front()};
    for (size_t index = 1; index < pages.size(); ++index) {
        const TiffPlane& before = pages[index - 1].planes.front();
        const TiffPlane& plane = pages[index].planes.front();
        // A thumbnail may come before the larger levels.
        const bool isLevel =
            isReducedCopy(path, plane.width < before.width ? before : full.back().planes.front(), plane);
        if (!isLevel && isReducedCopy(path, plane, full.back().planes.front()))
            full.back() = pages[index];
        else if (!isLevel)
            full.push_back(pages[index]);
    }
    return full;
}

/// 1 if the pages are not ImageJ's channels. Scripts also call the leaves of a plain stack channels, to be shown in
/// grey.
int imageJChannelsOf(const Path& path, const QString& description, const std::vector<TiffPage>& pages)
{
    const int channels = imageJField(description, "channels").toInt();
    if (channels < 2 || pages.size() < 2 || imageJField(description, "images").toInt() != std::ssize(pages))
        return 1;
    const QString mode = imageJField(description, "mode");
    return mode == "composite" || mode == "color" || shareTheirDetail(path, pages[0].planes[0], pages[1].planes[0])
               ? channels
               : 1;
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
        unmarkedDirectories(tiff, {.description = description, .fromCamera = isFromCamera(tiff)});
    if (pages.empty())
        return {};
    const int directoryCount = static_cast<int>(TIFFCurrentDirectory(tiff.get())) + 1;
    dropThumbnails(pages);
    if (pages.empty())
        return {};
    const OmeDocument ome = omeDocumentOf(description, directoryCount);
    const auto omePlaneOf = [&](const TiffPage& page) {
        const int directory = page.planes.front().directory;
        return ome.planes.contains(directory) ? ome.planes.at(directory) : OmePlane{-1, directory};
    };
    for (TiffPage& page : pages)
        page.scale = ome.calibrates ? omePlaneOf(page).scale : page.scale;

    TiffContents contents{pages, pages};
    const TiffPlane& first = pages.front().planes.front();
    if (const int64_t promised = promisedSlices(description, first);
        directoryCount == 1 && promised > 1 && firstPixels >= 0)
        addSlices(contents, promised, fileBytes - firstPixels, std::cmp_greater(first.offset, firstPixels));
    // After its picture, a slide scanner's file has only the levels and photographs of the slide.
    if (description.startsWith("Aperio"))
        contents.pages.resize(1);
    if (const int channels = imageJChannelsOf(path, description, contents.pages); channels > 1)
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
