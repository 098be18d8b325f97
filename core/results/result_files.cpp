#include "core/results/result_files.h"

#include "core/analysis/overlay.h"
#include "core/codecs/image_encoder.h"
#include "core/figures/leaf_page.h"
#include "core/figures/vein_drawing.h"
#include "core/formats/graphml.h"
#include "core/formats/trait_tables.h"
#include "core/hierarchy/order_map.h"
#include "core/learning/resampling.h"

#include <QRegularExpression>
#include <opencv2/imgproc.hpp>

namespace nervure {
namespace {

constexpr int longestJpegSide = 65500;

} // namespace

const std::vector<std::string>& resultLayers()
{
    static const std::vector layers = [] {
        std::vector<std::string> names{"veins",  "lamina",   "overlays", "probability",
                                       "orders", "networks", "drawings", "pages"};
        for (const MethodInfo* info : Methods::infos)
            if (info->layer)
                names.emplace_back(info->layer);
        return names;
    }();
    return layers;
}

std::string imageOfResultFile(const Path& file)
{
    static const QRegularExpression pattern(R"(^[^/]+/(.+)\.(?:png|tif|jpg|graphml|svg|leaf\d+\.pdf)$)",
                                            QRegularExpression::DotMatchesEverythingOption);
    return displayName(file).starts_with("._") ? "" : pattern.match(toQString(file)).captured(1).toStdString();
}

QByteArray thumbnailOf(const cv::Mat& picture)
{
    constexpr double side = 220;
    // Whole steps are many times quicker to average.
    const int step =
        std::max(1, std::min({picture.cols, picture.rows, cvFloor(std::max(picture.cols, picture.rows) / (2 * side))}));
    cv::Mat small;
    cv::resize(picture(cv::Rect({}, picture.size() / step * step)), small, picture.size() / step, 0, 0, cv::INTER_AREA);
    const double zoom = std::min(1.0, side / std::max(small.cols, small.rows));
    return encodeImage(resampledTo(small, {cvCeil(zoom * small.cols), cvCeil(zoom * small.rows)}), ImageFormat::Jpeg);
}

QByteArray writeResultFiles(const std::string& name, const Scan& scan, Analysis analysis,
                            const Measurement& measurement, const Recipe& recipe, const FileSink& write,
                            const JobContext& job)
{
    const Settings& settings = recipe.settings;
    const auto writeMask = [&](const std::string& layer, const cv::Mat& mask) {
        job.throwIfCancelled();
        const bool png = settings.maskFormat == MaskFormat::Png;
        write(layer + '/' + name + (png ? ".png" : ".tif"),
              encodeImage(mask, png ? ImageFormat::Png : ImageFormat::Tiff, scan.scale));
    };
    if (const MethodRef method = recipe.method(); method->info().layer && analysis.found.workings.has_value())
        writeMask(method->info().layer, method->layerOf(analysis.found));
    if (analysis.found.hasProbability() && settings.writeProbability)
        writeMask("probability", analysis.found.probability.levels);
    analysis = Analysis{.leaves = analysis.leaves, .veins = analysis.veins};
    writeMask("lamina", analysis.leaves.lamina());
    if (settings.writeGraphml)
        write("networks/" + name + ".graphml", graphmlOf(name, scan.scale, measurement, job));
    if (settings.writeSvg)
        write("drawings/" + name + ".svg", veinsSvg(name, scan, measurement, job));
    const ImageEdits edits = recipe.editsFor(scan.pixelHash);
    for (size_t i = 0; settings.writePdf && i < measurement.size(); ++i) {
        const Leaf& leaf = analysis.leaves.leaves[i];
        const LeafNote note = edits.noteOn(leaf) ? *edits.noteOn(leaf) : LeafNote();
        if (!note.rejection)
            write("pages/" + name + ".leaf" + std::to_string(leaf.number) + ".pdf",
                  leafPagePdf(name, withOwnValues(recipe.specimenFor(scan.pixelHash), note.specimen), scan, leaf,
                              measurement[i], job));
    }
    cv::Mat1b shades;
    if (!analysis.veins.empty()) {
        writeMask("veins", analysis.veins);
        shades = shadeMapOf(measurement, scan.size());
        write("orders/" + name + ".png", encodePalettePng(ranksOfShades(shades), rankColours()));
    }
    job.throwIfCancelled();
    const cv::Mat3b overlay = overlayOf(scan, analysis, std::exchange(shades, cv::Mat1b()));
    const bool fitsJpeg = std::max(overlay.cols, overlay.rows) <= longestJpegSide;
    write("overlays/" + name + (fitsJpeg ? ".jpg" : ".png"),
          encodeImage(overlay, fitsJpeg ? ImageFormat::Jpeg : ImageFormat::Png));
    cv::Rect leaves;
    for (const Leaf& leaf : analysis.leaves.leaves)
        leaves |= leaf.region.box;
    return thumbnailOf(overlay(leaves));
}

} // namespace nervure
