#include "ui/document/label_import.h"

#include "core/codecs/image_encoder.h"
#include "core/image/colour_maps.h"
#include "core/image/tiles.h"
#include "core/learning/resampling.h"
#include "core/leaves/edited_scene.h"
#include "core/project/project_images.h"

#include <opencv2/imgproc.hpp>

namespace nervure::ui {
namespace {

/// The labelled part, in the brushes' colours. Strokes stay visible however far it is reduced.
QByteArray previewOf(const Scan& scan, const LabelMap& labels)
{
    constexpr double side = 900;
    const cv::Mat1b classes = labels.dense();
    const cv::Rect marked = cv::boundingRect(classes);
    const cv::Rect box = grown(marked, 40 + std::max(marked.width, marked.height) / 12) & scan.frame();
    const double zoom = std::min(1.0, side / std::max(box.width, box.height));
    const cv::Size size(cvCeil(zoom * box.width), cvCeil(zoom * box.height));
    cv::Mat3b picture = rgbOf(resampledTo(scan.pixels(box), size)).clone();
    for (const auto& [label, colour] : {std::pair(Label::NotVein, colours::purple), {Label::Vein, colours::orange}}) {
        const cv::Mat1b cover = resampledTo(classes(box) == static_cast<int>(label), size) > 0;
        // All the rest of a traced leaf is non-vein, and must still show through.
        const double opacity = cv::countNonZero(cover) > size.area() / 6 ? 0.35 : 0.9;
        cv::Mat3b tinted;
        cv::addWeighted(picture, 1 - opacity, cv::Mat3b(size, colour), opacity, 0, tinted);
        tinted.copyTo(picture, cover);
    }
    return encodeImage(picture, ImageFormat::Jpeg);
}

void read(LabelImport& import, const Settings& settings, const JobContext& job)
{
    const Recipe leavesOnly = withRecordsOf({import.image}, {{.method = methodId<LeavesOnly>}});
    const Scan scan = openForAnalysis(extractionTaskOf(import.image), leavesOnly, Allowance::all(), job.part(0, 0.3));
    const LeafMap leaves = findLeaves(scan, settings.leaves, import.image->edits.leaves, job.part(0.3, 0.6));
    import.mayBeTurned = scan.orientation != 1;
    import.reading = readLabelFiles(import.files, scan, leaves, job.part(0.6, 1));
    if (import.reading.labels.empty())
        throw Error(NERVURE_TR("%1 holds no labels, or no traced line that lies on a leaf."),
                    {displayName(import.files.file)});
    import.preview = previewOf(scan, import.reading.labels);
}

} // namespace

std::vector<LabelImport> readImports(std::vector<LabelImport> imports, const Settings& settings, const JobContext& job)
{
    for (size_t index = 0; LabelImport & import : imports) {
        import = {import.image, import.files};
        try {
            read(import, settings, job.step(index++, imports.size()));
        } catch (const std::exception& failure) {
            import.problem = describeFailure(failure);
        }
    }
    return imports;
}

} // namespace nervure::ui
