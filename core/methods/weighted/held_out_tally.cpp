#include "core/methods/weighted/held_out_tally.h"

#include <algorithm>

namespace nervure {

double HeldOutTally::add(const WeightedRule& rule)
{
    constexpr int binsPerOdds = 16;
    constexpr int middle = 8 * binsPerOdds;
    addWeights({&rule, 1}, rowsOf(m_table.levels), 0, m_table.scores.size(), 2 * WeightedRule::weightUnit,
               m_table.scores.data());

    std::array<cv::Vec2d, 2 * middle + 1> bins{};
    cv::Vec2d all(1e-9, 1e-9);
    for (size_t sample = 0; sample < m_table.scores.size(); ++sample) {
        const cv::Vec2d own(m_table.targets[sample] == 0 ? 1 : 0, m_table.targets[sample] == 1 ? 1 : 0);
        bins[middle + std::clamp(cvRound(binsPerOdds * m_table.scores[sample]), -middle, middle)] += own;
        all += own;
    }
    double best = 0.5;
    for (cv::Vec2d below; const cv::Vec2d& bin : bins) {
        below += bin;
        best = std::max(best, (below[0] / all[0] + 1 - below[1] / all[1]) / 2);
    }
    return best;
}

} // namespace nervure
