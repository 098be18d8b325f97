#include "core/codecs/ome.h"

#include "core/codecs/calibration.h"

#include <QXmlStreamReader>

#include <algorithm>
#include <array>

namespace nervure {
namespace {

/// Planes that follow each other in the file.
struct PlaneRun {
    int64_t directory = 0;
    int64_t firstPlane = 0;
    int64_t count = 0;
};

/// An image's Pixels element.
struct Pixels {
    QXmlStreamAttributes attributes;
    std::vector<uint32_t> colours; ///< Of each channel, as RGBA.
    int64_t samplesPerPlane = 1;
    std::vector<QXmlStreamAttributes> tiffData; ///< Of the planes in this file.
    bool listsPlanes = false;

    int64_t sizeAlong(QChar axis) const
    {
        const int64_t size = attributes.value(QString("Size") + axis).toInt();
        return std::clamp<int64_t>(axis == 'C' ? size / samplesPerPlane : size, 1, 1'000'000);
    }

    /// How many planes lie between one and the next along an axis.
    int64_t strideOf(QChar axis) const
    {
        const QString order = attributes.value("DimensionOrder").toString();
        int64_t stride = 1;
        for (const QChar quicker : {'Z', 'C', 'T'})
            stride *= order.indexOf(quicker) < order.indexOf(axis) ? sizeAlong(quicker) : 1;
        return stride;
    }

    int64_t planeCount() const { return sizeAlong('Z') * sizeAlong('C') * sizeAlong('T'); }

    std::vector<PlaneRun> runs(int64_t nextDirectory) const
    {
        if (!listsPlanes)
            return {{nextDirectory, 0, planeCount()}};
        std::vector<PlaneRun> list;
        for (const QXmlStreamAttributes& data : tiffData) {
            PlaneRun& run = list.emplace_back(PlaneRun{std::max(0, data.value("IFD").toInt())});
            for (const QChar axis : {'Z', 'C', 'T'})
                run.firstPlane += strideOf(axis) * std::clamp<int64_t>(data.value(QString("First") + axis).toInt(), 0,
                                                                       sizeAlong(axis) - 1);
            run.count = data.hasAttribute("PlaneCount") ? data.value("PlaneCount").toInt()
                        : data.hasAttribute("IFD")      ? 1
                                                        : planeCount();
        }
        return list;
    }

    int colourOf(int64_t channel) const
    {
        constexpr std::array<uint32_t, 3> primaries{0xff0000, 0x00ff00, 0x0000ff};
        const auto rgb = [](uint32_t rgba) { return rgba >> 8; };
        if (sizeAlong('C') != 3 || !std::ranges::is_permutation(colours, primaries, {}, rgb))
            return static_cast<int>(channel);
        return static_cast<int>(std::ranges::find(primaries, rgb(colours[channel])) - primaries.begin());
    }

    std::optional<Scale> scale() const
    {
        const auto sizeUm = [&](const QString& key) {
            const QString unit = attributes.value(key + "Unit").toString();
            return attributes.value(key).toDouble() * (unit.isEmpty() ? 1 : umPerNamedUnit(unit));
        };
        const double x = sizeUm("PhysicalSizeX");
        return statedScale(x, attributes.hasAttribute("PhysicalSizeY") ? sizeUm("PhysicalSizeY") : x, ScaleSource::Ome);
    }
};

std::vector<Pixels> imagesIn(const QString& description)
{
    std::vector<Pixels> images;
    QString thisFile;
    for (QXmlStreamReader xml(description); !xml.atEnd();) {
        if (xml.readNext() != QXmlStreamReader::StartElement)
            continue;
        const QXmlStreamAttributes attributes = xml.attributes();
        if (xml.name() == u"OME")
            thisFile = attributes.value("UUID").toString();
        if (xml.name() == u"Pixels")
            images.push_back({attributes});
        if (images.empty())
            continue;
        Pixels& image = images.back();
        if (xml.name() == u"Channel") {
            image.colours.push_back(static_cast<uint32_t>(attributes.value("Color").toLongLong()));
            image.samplesPerPlane = std::max(1, attributes.value("SamplesPerPixel").toInt());
        } else if (xml.name() == u"TiffData") {
            image.listsPlanes = true;
            const bool elsewhere =
                xml.readNextStartElement() && !thisFile.isEmpty() && xml.readElementText().trimmed() != thisFile;
            if (!elsewhere)
                image.tiffData.push_back(attributes);
        }
    }
    return images;
}

} // namespace

OmeDocument omeDocumentOf(const QString& description, int directoryCount)
{
    OmeDocument document;
    int64_t nextDirectory = 0;
    for (int index = 0; const Pixels& image : imagesIn(description)) {
        document.calibrates |= image.attributes.hasAttribute("PhysicalSizeX");
        const std::optional<Scale> scale = image.scale();
        const int64_t stride = image.strideOf('C');
        const int64_t channels = image.sizeAlong('C');
        for (const auto& [directory, firstPlane, count] : image.runs(nextDirectory)) {
            for (int64_t step = 0; step < count && directory + step < directoryCount; ++step) {
                const int64_t plane = firstPlane + step;
                const int64_t channel = plane / stride % channels;
                document.planes[static_cast<int>(directory + step)] = {index, plane - channel * stride,
                                                                       image.colourOf(channel), scale};
                nextDirectory = directory + step + 1;
            }
        }
        ++index;
    }
    return document;
}

} // namespace nervure
