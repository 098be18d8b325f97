#include "core/rulers/tick_seeds.h"

#include <opencv2/imgproc.hpp>

#include <array>

namespace nervure {
namespace {

/// When a peak of a tile's spectrum may be a row of ticks. Frequencies are in waves across the tile.
struct SeedLimits {
    int detailPx = 7;       ///< Anything broader is taken out first, so that the tile's own edges make no peak.
    double leastDetail = 1; ///< In grey levels. A plainer tile is passed over.
    float leastFrequency = 7.5F;
    float mostFrequency = 21.5F;
    float leastStrength = 11; ///< Of a peak over its surroundings. Noise reaches about half of this.
};
constexpr SeedLimits limits;
constexpr int side = TickSeed::tileSide;

struct Bin {
    cv::Point frequency;
    int place;
    std::array<int, 4> beside; ///< In the same direction, where an edge or a line has as much power.
};

const std::vector<Bin>& bins()
{
    static const std::vector<Bin> all = [] {
        const auto placeOf = [](cv::Point frequency) {
            return (frequency.y + side) % side * side + (frequency.x + side) % side;
        };
        std::vector<Bin> list;
        for (int y = 0; y < side / 2; ++y) {
            for (int x = y == 0 ? 1 : -side / 2; x < side / 2; ++x) {
                const cv::Point2f frequency = cv::Point(x, y);
                const auto length = static_cast<float>(cv::norm(frequency));
                const auto beside = [&](float by) { return placeOf(frequency * (1 + by / length)); };
                if (length >= limits.leastFrequency && length <= limits.mostFrequency)
                    list.push_back(
                        {frequency, placeOf(frequency), {beside(-3.5F), beside(-2.5F), beside(2.5F), beside(3.5F)}});
            }
        }
        return list;
    }();
    return all;
}

TickSeed seedOf(const cv::Mat1f& detail, cv::Point corner)
{
    cv::Mat2f spectrum;
    cv::dft(detail, spectrum, cv::DFT_COMPLEX_OUTPUT);
    const auto powerAt = [values = spectrum[0]](int place) { return values[place].dot(values[place]); };
    float usual = 0;
    for (const Bin& bin : bins())
        usual += powerAt(bin.place);
    usual = 1 + usual / static_cast<float>(bins().size());
    TickSeed best{corner + cv::Point(side / 2, side / 2)};
    for (const Bin& bin : bins()) {
        const float power = powerAt(bin.place);
        if (power <= best.strength * usual)
            continue;
        float around = usual;
        for (const int place : bin.beside)
            around += powerAt(place) / static_cast<float>(bin.beside.size());
        if (power > best.strength * around)
            best = {best.centre, cv::Point2f(bin.frequency) * side / bin.frequency.dot(bin.frequency), power / around};
    }
    return best;
}

} // namespace

std::vector<TickSeed> tickSeedsIn(const cv::Mat1b& grey, const JobContext& job)
{
    if (std::min(grey.cols, grey.rows) < side)
        return {};
    cv::Mat1b smooth;
    cv::blur(grey, smooth, {limits.detailPx, limits.detailPx});
    const cv::Size tiles((grey.cols + side - 1) / side, (grey.rows + side - 1) / side);
    std::vector<TickSeed> seeds(tiles.area());
    parallelForBatches(seeds.size(), tiles.width, job, [&](size_t index) {
        const auto [row, column] = std::div(static_cast<int>(index), tiles.width);
        const cv::Rect tile(std::min(column * side, grey.cols - side), std::min(row * side, grey.rows - side), side,
                            side);
        cv::Mat1f detail;
        cv::subtract(grey(tile), smooth(tile), detail, cv::noArray(), CV_32F);
        if (cv::norm(detail) > limits.leastDetail * side)
            seeds[index] = seedOf(detail, tile.tl());
    });
    std::erase_if(seeds, [](const TickSeed& seed) { return seed.strength < limits.leastStrength; });
    return seeds;
}

} // namespace nervure
