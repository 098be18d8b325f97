#include "core/analysis/measure.h"

#include "core/analysis/finished_leaf.h"
#include "core/hierarchy/order_map.h"
#include "core/platform/allocator.h"

namespace nervure {

Measurement measure(const Analysis& analysis, const ImageEdits& edits, const JobContext& job)
{
    // With a method that looks for none, the only veins are those of finished leaves.
    const bool areAllStored = !analysis.finished.empty() && analysis.found.veins.empty() && analysis.venations.empty();
    MeasuringInput input{analysis.leaves.size, areAllStored ? cv::Mat1b() : analysis.veins, edits.regions, edits.veins};
    input.widthsAreTheMasks = analysis.pixels.empty();
    for (const LeafEdit& edit : edits.leaves)
        if (edit.kind == LeafEditKind::Exclude)
            input.exclusions.push_back(edit.points);
    Measurement measurement;
    const std::vector<Leaf>& leaves = analysis.leaves.leaves;
    for (size_t i = 0; i < leaves.size(); ++i) {
        if (const FinishedLeaf* finished = analysis.finishedLeaf(i)) {
            measurement.push_back(finished->measured);
            continue;
        }
        const JobContext step = job.step(i, leaves.size());
        const auto venation =
            analysis.venations.empty()
                ? std::make_shared<const Venation>(venationOf(analysis.sourceOf(i, input.veins), leaves[i], input.frame,
                                                              edits.veins, step.part(0, 0.7)))
                : analysis.venations[i];
        returnFreedMemory(input.veins.total());
        measurement.push_back(measureLeaf(leaves[i], venation, input, step.part(0.7, 1)));
    }
    return measurement;
}

LeafTable briefTableOf(const Measurement& measurement, const LeafMap& leaves, const std::string& pixelHash,
                       const ImageEdits& edits)
{
    LeafTable table(measurement.size());
    for (size_t i = 0; i < table.size(); ++i) {
        table[i] = {.id = {pixelHash, leaves.leaves.at(i).inside}, .traits = measurement[i].traits};
        if (const LeafNote* note = edits.noteOn(leaves.leaves[i])) {
            table[i].verdict = note->rejection ? Verdict::Rejected : note->stored ? Verdict::Accepted : Verdict::None;
            table[i].specimen = note->specimen;
        }
    }
    return table;
}

LeafTable tableOf(Measurement measurement, const LeafMap& leaves, const std::string& pixelHash, const ImageEdits& edits)
{
    LeafTable table = briefTableOf(measurement, leaves, pixelHash, edits);
    for (size_t i = 0; i < table.size(); ++i) {
        table[i].veinRows = std::move(measurement[i].veinRows);
        table[i].areoleRows = std::move(measurement[i].areoleRows);
        table[i].regionRows = std::move(measurement[i].regionRows);
    }
    return table;
}

cv::Mat1b shadeMapOf(const Measurement& measurement, cv::Size size)
{
    cv::Mat1b shades(size, 0);
    for (const MeasuredLeaf& leaf : measurement)
        if (!leaf.venation->veins.empty())
            shades(leaf.venation->mask.box) |= shadeMapOf(*leaf.venation);
    return shades;
}

} // namespace nervure
