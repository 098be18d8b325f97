#include "core/batch/result_tables.h"

#include "core/io/csv_table.h"

namespace nervure {

std::vector<LeafResult> leafResultsOf(const Analysis& analysis)
{
    std::vector<LeafResult> results;
    for (const Leaf& leaf : analysis.leaves.leaves) {
        results.push_back({leaf.number, leaf.centre, leaf.areaPx});
        if (!analysis.veins.empty())
            results.back().veinAreaPx = cv::countNonZero(analysis.veins(leaf.region.box) & leaf.region.mask);
    }
    return results;
}

QByteArray imagesCsv(const std::vector<ImageResult>& results)
{
    CsvTable table({"image", "status", "message", "um_per_px", "scale_source", "leaves"});
    for (const ImageResult& image : results)
        table.addRow({CsvCell::text(image.name), CsvCell::text(image.failure.empty() ? "ok" : "failed"),
                      CsvCell::text((image.failure.empty() ? image.remark : image.failure).english()),
                      image.scale ? CsvCell::number(image.scale->umPerPx) : CsvCell{},
                      CsvCell::text(image.scale ? scaleSourceKey(image.scale->source) : "unknown"),
                      CsvCell::count(std::ssize(image.leaves))});
    return table.bytes();
}

QByteArray leavesCsv(const std::vector<ImageResult>& results)
{
    CsvTable table({"image", "leaf", "centre_x", "centre_y", "lamina_area_px", "lamina_area_mm2", "vein_area_px",
                    "vein_area_mm2"});
    for (const ImageResult& image : results) {
        const auto inMm2 = [&](std::optional<int> px) {
            return px && image.scale ? CsvCell::number(*px * image.scale->mmPerPx() * image.scale->mmPerPx())
                                     : CsvCell{};
        };
        for (const LeafResult& leaf : image.leaves)
            table.addRow({CsvCell::text(image.name), CsvCell::count(leaf.number),
                          CsvCell::count(cvRound(leaf.centre.x)), CsvCell::count(cvRound(leaf.centre.y)),
                          CsvCell::count(leaf.laminaAreaPx), inMm2(leaf.laminaAreaPx),
                          leaf.veinAreaPx ? CsvCell::count(*leaf.veinAreaPx) : CsvCell{}, inMm2(leaf.veinAreaPx)});
    }
    return table.bytes();
}

} // namespace nervure
