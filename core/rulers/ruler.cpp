#include "core/rulers/ruler.h"

#include "core/rulers/graduation.h"

#include <opencv2/imgproc.hpp>

#include <algorithm>

namespace nervure {
namespace {

struct RulerLimits {
    int longestSide = 3300; ///< In pixels. At that size, millimetres still show in a picture half a metre across.
    size_t mostSeeds = 30;
    int mostAlike = 4;        ///< Of the seeds that failed, so that a grid or a grass does not take up all the tries.
    double agreement = 0.025; ///< Between two readings of one scale.
    double mostSlant = 0.08;  ///< Between the spacing in a ruler's first third and in its last.
    double leastReach = 0.5; ///< Of that, for a ruler that spans little of the picture, and so shows little of a slant.
};
constexpr RulerLimits limits;

struct Level {
    cv::Mat1b grey;
    float pixel; ///< In the picture's own.

    cv::Point2f inPicture(cv::Point2f place) const
    {
        return pixel * (place + cv::Point2f(0.5F, 0.5F)) - cv::Point2f(0.5F, 0.5F);
    }
};

std::vector<Level> levelsOf(const cv::Mat& pixels)
{
    std::vector<Level> levels;
    for (Level level{greyOf(pixels), 1}; std::min(level.grey.cols, level.grey.rows) >= TickSeed::tileSide;) {
        if (std::max(level.grey.cols, level.grey.rows) <= limits.longestSide)
            levels.push_back(level);
        const cv::Size size = level.grey.size() / 2;
        cv::Mat1b half;
        cv::resize(level.grey(cv::Rect({}, size * 2)), half, size, 0, 0, cv::INTER_AREA);
        level = {half, 2 * level.pixel};
    }
    return levels;
}

bool areAlike(cv::Point2f step, cv::Point2f other)
{
    constexpr double slack = 0.2;
    return std::min(cv::norm(step - other), cv::norm(step + other)) < slack * cv::norm(step);
}

/// In the picture's own pixels, the longest first.
std::vector<Graduation> graduationsIn(const cv::Mat& pixels, const JobContext& job)
{
    const std::vector<Level> levels = levelsOf(pixels);
    std::vector<std::pair<TickSeed, const Level*>> seeds;
    for (const Level& level : levels)
        for (const TickSeed& seed : tickSeedsIn(level.grey, job.silent()))
            seeds.emplace_back(seed, &level);
    std::ranges::stable_sort(seeds, std::greater(), [](const auto& each) { return each.first.strength; });

    std::vector<Graduation> found;
    std::vector<cv::Point2f> failed;
    for (size_t index = 0; index < seeds.size() && found.size() + failed.size() < limits.mostSeeds; ++index) {
        job.throwIfCancelled();
        const TickSeed& seed = seeds[index].first;
        const Level& level = *seeds[index].second;
        const cv::Point2f step = level.pixel * seed.step;
        const auto holdsSeed = [&](const Graduation& known) {
            return std::abs(std::log(known.row.spacing() / cv::norm(step))) < 0.1 &&
                   std::ranges::any_of(
                       known.row.ticks,
                       [&](cv::Point2f tick) {
                           return cv::norm(tick - level.inPicture(seed.centre)) < TickSeed::tileSide * level.pixel;
                       });
        };
        if (std::ranges::any_of(found, holdsSeed) ||
            std::ranges::count_if(failed, [&](cv::Point2f other) { return areAlike(step, other); }) >= limits.mostAlike)
            continue;
        const std::optional<TickRow> row = TickRow::through(seed, level.grey);
        std::optional<Graduation> graduation = row ? Graduation::of(*row, level.grey) : std::nullopt;
        if (!graduation) {
            failed.push_back(step);
            continue;
        }
        for (cv::Point2f& tick : graduation->row.ticks)
            tick = level.inPicture(tick);
        graduation->row.depth *= level.pixel;
        found.push_back(std::move(*graduation));
    }
    std::ranges::stable_sort(found, std::greater(), [](const Graduation& each) {
        return each.row.spacing() * static_cast<double>(each.row.ticks.size());
    });
    return found;
}

struct Reading {
    const Graduation* graduation;
    TickUnit unit;

    double umPerPx() const { return unit.umPerTick / graduation->row.spacing(); }
    bool fits(double other) const { return std::abs(umPerPx() / other - 1) < limits.agreement; }
};

bool fitsAll(const std::vector<Graduation>& graduations, double umPerPx)
{
    return std::ranges::all_of(graduations, [&](const Graduation& each) {
        return std::ranges::any_of(each.units(),
                                   [&](const TickUnit& unit) { return Reading{&each, unit}.fits(umPerPx); });
    });
}

/// Empty if the unit is in doubt.
std::optional<Reading> readingOf(const std::vector<Graduation>& graduations, const std::optional<Scale>& stated)
{
    std::vector<Reading> readings;
    for (const Graduation& graduation : graduations)
        for (const TickUnit& unit : graduation.units())
            readings.push_back({&graduation, unit});
    std::ranges::stable_sort(readings, {},
                             [](const Reading& each) { return std::pair(!each.unit.usual, each.unit.inInches); });
    // The two edges of a ruler vouch for each other.
    for (const Reading& reading : readings)
        for (const Reading& other : readings)
            if (!reading.unit.inInches && other.unit.inInches && other.fits(reading.umPerPx()))
                return reading;
    const Reading& first = readings.front();
    const bool statedFitsBetter = stated && !first.fits(stated->umPerPx) && fitsAll(graduations, stated->umPerPx);
    const bool isDisputed = std::ranges::any_of(
        readings, [&](const Reading& other) { return other.unit.usual && !other.fits(first.umPerPx()); });
    return first.unit.usual && !statedFitsBetter && !isDisputed ? std::optional(first) : std::nullopt;
}

/// A picture that was taken at a slant has no one scale.
bool isEven(const TickRow& row, cv::Size picture)
{
    const size_t last = row.ticks.size() - 1;
    const double reach = cv::norm(row.ticks.back() - row.ticks.front()) / std::min(picture.width, picture.height);
    return std::abs(std::log(row.spacing(0, last / 3) / row.spacing(last - last / 3, last))) <
           limits.mostSlant * std::clamp(reach, limits.leastReach, 1.0);
}

Ruler rulerOf(const Reading& reading)
{
    constexpr double umPerCm = 1e4;
    const Graduation& graduation = *reading.graduation;
    const TickRow& row = graduation.row;
    const int ticksPerWhole = cvRound((reading.unit.inInches ? Scale::umPerInch : umPerCm) / reading.unit.umPerTick);
    const int firstWhole = graduation.longTick % ticksPerWhole;
    Ruler ruler{.inInches = reading.unit.inInches};
    for (int tick = 0; const cv::Point2f middle : row.ticks) {
        const cv::Point2f step = row.stepAt(tick);
        const cv::Point2f out = turnedSquare(step) * (graduation.side * row.depth / cv::norm(step));
        const bool isWhole = tick % ticksPerWhole == firstWhole;
        ruler.ticks.push_back({middle - out / 2, middle + out * (isWhole ? 1.5 : 0.5), isWhole});
        ++tick;
    }
    return ruler;
}

} // namespace

Scan withScaleOfRuler(Scan scan, const JobContext& job)
{
    const std::vector<Graduation> graduations = graduationsIn(scan.pixels, job);
    if (graduations.empty())
        return scan;
    const std::optional<Reading> reading = readingOf(graduations, scan.scale);
    if (reading && isEven(reading->graduation->row, scan.size())) {
        scan.scale = Scale{reading->umPerPx(), ScaleSource::RulerFound};
        scan.ruler = std::make_shared<const Ruler>(rulerOf(*reading));
    } else if (scan.scale && scan.scale->source == ScaleSource::Dpi && !fitsAll(graduations, scan.scale->umPerPx)) {
        scan.scale.reset();
    }
    return scan;
}

Scan withItsRuler(Scan scan, const JobContext& job)
{
    if (scan.scale && scan.scale->source == ScaleSource::RulerFound)
        scan.ruler = withScaleOfRuler(scan, job).ruler;
    return scan;
}

} // namespace nervure
