#include "core/methods/vein_net/main_veins.h"

#include "core/hierarchy/outline.h"
#include "core/hierarchy/vein_source.h"
#include "core/methods/vein_net/glance.h"

namespace nervure {

cv::Mat1b mainVeinOddsOf(const Scan& scan, const Region& leaf, const JobContext& job)
{
    static_assert(VeinSource::levelsPerOdds == levelsPerAnswer);
    // Smaller, close secondaries merge. Larger, faint ones are lost in the grain.
    constexpr double leafSidePx = 300;
    const Glance glance(scan, leaf, leaf.box, leafSidePx / leafSizeOf(leaf), job);
    if (glance.answers.empty())
        return {};
    cv::Mat1b odds;
    cv::extractChannel(glance.answers, odds, VeinNetAnswer::majorVein);
    odds = resampledTo(odds, odds.size() * cellPx)(glance.window.scan.frame());
    return glance.window.unposed(odds & glance.window.leaves.lamina());
}

} // namespace nervure
