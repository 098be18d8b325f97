#include "core/learning/label_evidence.h"

#include "core/image/run_pieces.h"

#include <algorithm>
#include <array>
#include <numbers>
#include <set>

namespace nervure {
namespace {

constexpr int pixelsTried = 400;
constexpr int directions = 12;
/// From a line's middle to the tissue on each side.
constexpr std::array reachesPx{3.0, 6.0, 12.0, 24.0, 48.0, 96.0};

/// How steadily a straight stretch differs from both its flanks in the same sense: the mean difference over its spread.
double steadinessAlong(const cv::Mat& pixels, cv::Point2d middle, cv::Point2d direction, double reach)
{
    constexpr int stepsEachWay = 4;
    constexpr double count = 2 * stepsEachWay + 1;
    constexpr double grain = 2;
    const auto at = [&](cv::Point2d place) {
        return pixels.ptr(std::clamp(cvRound(place.y), 0, pixels.rows - 1),
                          std::clamp(cvRound(place.x), 0, pixels.cols - 1));
    };
    const cv::Point2d across = reach * cv::Point2d(direction.y, -direction.x);
    std::array<std::array<double, 3>, 3> sums{};
    for (int step = -stepsEachWay; step <= stepsEachWay; ++step) {
        const cv::Point2d place = middle + step * std::max(reach / 2, 2.5) * direction;
        const std::array samples{at(place), at(place + across), at(place - across)};
        for (int channel = 0; channel < pixels.channels(); ++channel) {
            auto& [left, right, squares] = sums.at(channel);
            const int overLeft = samples[0][channel] - samples[1][channel];
            const int overRight = samples[0][channel] - samples[2][channel];
            left += overLeft / count;
            right += overRight / count;
            squares += (overLeft * overLeft + overRight * overRight) / count;
        }
    }
    double best = 0;
    for (const auto& [left, right, squares] : sums)
        if (left * right > 0)
            best = std::max(best, std::min(std::abs(left), std::abs(right)) /
                                      (grain + std::sqrt(std::max(0.0, squares - left * left - right * right) / 2)));
    return best;
}

double likenessAt(const cv::Mat& pixels, cv::Point pixel)
{
    double best = 0;
    for (int turn = 0; turn < directions; ++turn) {
        const double angle = turn * std::numbers::pi / directions;
        const cv::Point2d direction(std::cos(angle), std::sin(angle));
        for (const double reach : reachesPx)
            best = std::max(best, steadinessAlong(pixels, pixel, direction, reach));
    }
    return best;
}

/// The chance that one of the first is the greater. The second must be sorted.
double chanceOfExceeding(const std::vector<double>& values, const std::vector<double>& others)
{
    double below = 0;
    for (const double value : values) {
        const auto [from, to] = std::ranges::equal_range(others, value);
        below += static_cast<double>(from - others.begin()) + static_cast<double>(to - from) / 2;
    }
    return below / std::max(1.0, static_cast<double>(values.size() * others.size()));
}

} // namespace

LineEvidence::LineEvidence(const Scan& scan, const LeafMap& leaves)
    : m_pixels(scan.pixels), m_lamina(leaves.lamina()), m_usual(likenessesIn(m_lamina))
{
}

/// Of an even sample, sorted.
std::vector<double> LineEvidence::likenessesIn(const cv::Mat1b& marks) const
{
    const int64_t count = cv::countNonZero(marks);
    const int64_t wanted = std::min<int64_t>(count, pixelsTried);
    std::vector<double> found;
    int64_t met = 0;
    for (int y = 0; y < marks.rows; ++y)
        for (int x = 0; x < marks.cols; ++x)
            if (marks(y, x) != 0 && ++met * wanted > std::ssize(found) * count)
                found.push_back(m_lamina(y, x) != 0 ? likenessAt(m_pixels, {x, y}) : 0);
    std::ranges::sort(found);
    return found;
}

double LineEvidence::fitOf(const cv::Mat1b& marks) const
{
    return chanceOfExceeding(likenessesIn(marks), m_usual);
}

LineEvidence::Veins LineEvidence::veinsAmong(const cv::Mat1b& first, const cv::Mat1b& second) const
{
    constexpr double leastLead = 0.56;
    constexpr double onLines = 0.62;
    // The strips between a grass's veins are lines too, so there the picture cannot tell.
    constexpr double plainlyALine = 2;
    const std::array classes{likenessesIn(first & m_lamina), likenessesIn(second & m_lamina)};
    if (classes[0].empty() || classes[1].empty())
        return Veins::Unclear;
    const auto aloneOnLines = [&](const std::vector<double>& one, const std::vector<double>& other) {
        return chanceOfExceeding(one, other) > leastLead && chanceOfExceeding(other, m_usual) < onLines &&
               other[other.size() / 2] < plainlyALine;
    };
    return aloneOnLines(classes[0], classes[1])   ? Veins::First
           : aloneOnLines(classes[1], classes[0]) ? Veins::Second
                                                  : Veins::Unclear;
}

bool isWholeNetwork(const cv::Mat1b& marks, const LeafMap& leaves)
{
    constexpr int cellsAcross = 12;
    // One stroke along a whole midvein reaches about an eighth of the cells.
    constexpr double leastReached = 0.3;
    return std::ranges::any_of(leaves.leaves, [&](const Leaf& leaf) {
        const double side = std::sqrt(leaf.areaPx);
        const int cell = std::max(1, cvRound(side / cellsAcross));
        const RunPieces pieces = RunPieces::of(marks(leaf.region.box) & leaf.region.mask);
        std::set<std::pair<int, int>> reached;
        for (const RunPieces::Piece& piece : pieces.list())
            if (std::hypot(piece.box.width, piece.box.height) > side / 4)
                for (const RunPieces::Run& run : piece.runs)
                    for (int x = run.from / cell; x <= (run.to - 1) / cell; ++x)
                        reached.emplace(x, run.y / cell);
        return static_cast<double>(reached.size()) > leastReached * cellsAcross * cellsAcross;
    });
}

} // namespace nervure
