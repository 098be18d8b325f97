#include "core/methods/ants/colony_film.h"

#include "core/base/error.h"
#include "core/image/colour_maps.h"
#include "core/image/tiles.h"

#include <opencv2/imgproc.hpp>

#include <bit>
#include <numbers>

namespace nervure {
namespace {

constexpr int coarseLevelCount = 7;
constexpr size_t trailSteps = 14;
const cv::Point absent(-1, -1);
const cv::Vec4b antColour(255, 250, 225, 255);
const cv::Vec4b trailColour(255, 215, 110, 255);

cv::Mat4b glowColours()
{
    cv::Mat4b table(1, 256);
    for (int value = 0; value < 256; ++value) {
        const cv::Vec3d rgb = infernoColours()[value];
        const double lit = std::min(1.0, value / 90.0);
        table(value) =
            cv::Vec4d(rgb[2] * lit, rgb[1] * lit, rgb[0] * lit, 255 * std::lerp(double{ColonyFilm::veil}, 1.0, lit));
    }
    return table;
}

void dab(cv::Mat4b& picture, cv::Point2f at, const cv::Vec4b& colour, int alpha)
{
    if (at.x < 0 || at.y < 0 || at.x >= static_cast<float>(picture.cols) || at.y >= static_cast<float>(picture.rows))
        return;
    auto& pixel = picture.ptr<uint32_t>(static_cast<int>(at.y))[static_cast<int>(at.x)];
    pixel = blendedPixel(pixel, std::bit_cast<uint32_t>(colour.val), alpha);
}

/// A soft-edged disc. OpenCV's smooth shapes swell by a pixel, which turns a small ant into a blot.
void splat(cv::Mat4b& picture, cv::Point2f centre, float radius, const cv::Vec4b& colour)
{
    for (int y = cvFloor(centre.y - radius - 0.5F); y <= cvFloor(centre.y + radius + 0.5F); ++y) {
        for (int x = cvFloor(centre.x - radius - 0.5F); x <= cvFloor(centre.x + radius + 0.5F); ++x) {
            const cv::Point2f pixel(static_cast<float>(x) + 0.5F, static_cast<float>(y) + 0.5F);
            const float cover = std::clamp(radius + 0.5F - std::sqrt((pixel - centre).dot(pixel - centre)), 0.F, 1.F);
            dab(picture, pixel, colour, static_cast<int>(256 * cover));
        }
    }
}

/// Gaster, thorax and head, and if it is large enough, feelers and six legs that swing as it walks.
void drawAnt(cv::Mat4b& picture, cv::Point2f at, cv::Point2f heading, float length, bool stride)
{
    const cv::Point2f ahead = heading * length;
    const auto limb = [&](cv::Point2f from, cv::Point2f way) {
        const int dabs = cvCeil(cv::norm(way));
        for (int i = 1; i <= dabs; ++i)
            splat(picture, from + way * i / dabs, length / 90, antColour);
    };
    for (const float side : {-1.F, 1.F}) {
        const cv::Point2f aside = side * cv::Point2f(-ahead.y, ahead.x);
        const float swing = (stride ? 0.07F : -0.07F) * side;
        if (length < 12)
            break;
        for (const float lean : {0.2F + swing, -0.03F - swing, -0.28F + swing})
            limb(at + 0.05F * ahead, lean * ahead + 0.3F * aside);
        limb(at + 0.36F * ahead, 0.2F * ahead + 0.14F * aside);
    }
    for (const auto& [offset, radius] :
         {std::pair(-0.36F, 0.11F), {-0.26F, 0.125F}, {-0.02F, 0.06F}, {0.08F, 0.075F}, {0.29F, 0.095F}})
        splat(picture, at + offset * ahead, radius * length, antColour);
}

} // namespace

ColonyFilm::ColonyFilm(Swarm& swarm) : m_swarm(swarm)
{
    CV_Assert(m_swarm.stepsDone() == 0);
    const cv::Size size = m_swarm.terrain().image().size();
    for (int level = 1; level <= coarseLevelCount; ++level)
        m_coarseLevels.emplace_back((size.height >> level) + 1, (size.width >> level) + 1, m_swarm.startLevel());
}

void ColonyFilm::step()
{
    m_swarm.step();
    std::vector<cv::Point>& pixels = m_recentPlaces.emplace_front();
    for (const int place : m_swarm.places()) {
        const cv::Point pixel = pixels.emplace_back(place < 0 ? absent : m_swarm.terrain().pixelOf(place));
        for (int level = 1; level <= coarseLevelCount && place >= 0; ++level) {
            float& highest = m_coarseLevels[level - 1](pixel.y >> level, pixel.x >> level);
            if (highest >= m_swarm.levels()[0][place])
                break;
            highest = m_swarm.levels()[0][place];
        }
    }
    m_recentPlaces.resize(m_swarm.finished() ? 0 : std::min(m_recentPlaces.size(), trailSteps));
}

cv::Mat4b ColonyFilm::overlay(const FilmView& view) const
{
    cv::Mat4b picture(view.size);
    drawPheromone(picture, view);
    if (!m_recentPlaces.empty())
        drawAnts(picture, view);
    return picture;
}

void ColonyFilm::drawPheromone(cv::Mat4b& picture, const FilmView& view) const
{
    const int level = std::clamp(cvFloor(0.3 - std::log2(view.zoom)), 0, coarseLevelCount);
    const cv::Mat1f levels = level == 0 ? m_swarm.levels()(m_swarm.terrain().image()) : m_coarseLevels[level - 1];
    const double zoom = view.zoom * (1 << level);
    const cv::Rect visible =
        grown(cv::Rect(cv::Point(-view.origin / zoom), cv::Size(cv::Size2d(view.size) / zoom)), 2) &
        cv::Rect({}, levels.size());
    cv::Mat1b heat(view.size, 0);
    if (!visible.empty()) {
        // Early on, the pheromone that lay there from the start is within the colours' range, and must stay dark.
        const double span = decades * std::numbers::ln10;
        cv::Mat1b shades;
        levels(visible).convertTo(shades, CV_8U, 255 / span, 255 * (1 - m_swarm.highestLevel() / span));
        if (m_swarm.highestLevel() - span < m_swarm.startLevel())
            shades &= levels(visible) > m_swarm.startLevel();
        const cv::Point2d corner = view.origin + zoom * cv::Point2d(visible.tl()) + cv::Point2d(zoom - 1, zoom - 1) / 2;
        cv::warpAffine(shades, heat, cv::Matx23d(zoom, 0, corner.x, 0, zoom, corner.y), view.size);
    }
    cv::Mat1b glow;
    cv::resize(heat, glow, (view.size + cv::Size(3, 3)) / 4, 0, 0, cv::INTER_LINEAR);
    cv::GaussianBlur(glow, glow, {}, 1.2 * std::clamp(view.zoom / 2, 1.0, 3.0));
    cv::resize(glow, glow, view.size);

    static const cv::Mat4b table = glowColours();
    const cv::Vec4b* colours = table[0];
    std::transform(heat.data, heat.data + heat.total(), glow.data, picture[0],
                   [=](uchar own, uchar near) { return colours[std::max(own, near)]; });
}

void ColonyFilm::drawAnts(cv::Mat4b& picture, const FilmView& view) const
{
    const auto zoom = static_cast<float>(view.zoom);
    const auto onScreen = [&](cv::Point pixel) {
        return cv::Point2f(view.origin) + zoom * (cv::Point2f(pixel) + cv::Point2f(0.5F, 0.5F));
    };
    const cv::Rect2f frame = grown({{}, view.size}, 30);
    const std::vector<cv::Point>& now = m_recentPlaces.front();
    const auto inView =
        std::ranges::count_if(now, [&](cv::Point pixel) { return pixel != absent && frame.contains(onScreen(pixel)); });
    const bool roomForBodies = zoom >= 0.9F && inView < 1500;
    // A swarm is drawn fainter, or it would hide the trails that it lays.
    const int brightness = std::clamp(static_cast<int>(250 * zoom / 0.35F), 50, 250);

    const auto stride = static_cast<size_t>(std::clamp(1.2F / zoom, 1.F, 5.F));
    const int dabs = cvCeil(0.9F * zoom);

    for (size_t ant = 0; ant < now.size(); ++ant) {
        const cv::Point2f head = onScreen(now[ant]);
        if (now[ant] == absent || !frame.contains(head))
            continue;
        cv::Point2f behind = head;
        for (size_t age = stride; age < m_recentPlaces.size() && ant < m_recentPlaces[age].size(); age += stride) {
            const cv::Point move = m_recentPlaces[age][ant] - m_recentPlaces[age - stride][ant];
            if (m_recentPlaces[age][ant] == absent || move.dot(move) > static_cast<int>(2 * stride * stride))
                break;
            const cv::Point2f from = onScreen(m_recentPlaces[age - stride][ant]);
            const cv::Point2f way = cv::Point2f(move) * zoom / dabs;
            for (int i = 1; i <= dabs; ++i)
                dab(picture, from + way * i, trailColour,
                    brightness * static_cast<int>(trailSteps - age) / static_cast<int>(trailSteps + 4));
            behind = age <= 4 ? from + way * dabs : behind;
        }
        if (roomForBodies && head != behind)
            drawAnt(picture, head, (head - behind) / cv::norm(head - behind), std::min(5 + 4.5F * zoom, 40.F),
                    (m_swarm.stepsDone() + ant) % 4 < 2);
        else
            for (const cv::Point2f corner : {cv::Point2f(-0.5F, -0.5F), {0.5F, -0.5F}, {-0.5F, 0.5F}, {0.5F, 0.5F}})
                dab(picture, head + corner, antColour, brightness);
    }
}

std::vector<cv::Mat3b> filmOf(const Scan& scan, const LeafMap& leaves, Colony colony, const JobContext& job)
{
    constexpr int frameCount = 80;
    constexpr double longestSide = 720;
    if (!colony.terrain().whyEmpty.empty())
        throw Error(colony.terrain().whyEmpty);
    cv::Rect box;
    for (const Leaf& leaf : leaves.leaves)
        box |= grown(leaf.region.box, 10) & scan.frame();
    const double zoom = longestSide / std::max(box.width, box.height);
    const FilmView view{{std::max(1, cvRound(box.width * zoom)), std::max(1, cvRound(box.height * zoom))},
                        zoom,
                        -zoom * cv::Point2d(box.tl())};
    cv::Mat ground;
    cv::resize(scan.pixels(box), ground, view.size, 0, 0, zoom < 1 ? cv::INTER_AREA : cv::INTER_LINEAR);

    ColonyFilm film(colony);
    std::vector<cv::Mat3b> frames;
    for (int frame = 1; frame <= frameCount; ++frame) {
        // Slow at first, when the ants are finding the veins.
        const double share = std::pow(static_cast<double>(frame) / frameCount, 1.6);
        while (colony.stepsDone() < share * colony.lastStep()) {
            job.throwIfCancelled();
            film.step();
        }
        const cv::Mat4b overlay = film.overlay(view);
        cv::Mat3b& picture = frames.emplace_back(rgbOf(ground).clone());
        std::transform(overlay.begin(), overlay.end(), picture.begin(), picture.begin(),
                       [](const cv::Vec4b& over, const cv::Vec3b& under) {
                           return cv::Vec3b(over[2], over[1], over[0]) + under * (1 - over[3] / 255.0);
                       });
        job.report(share);
    }
    return frames;
}

} // namespace nervure
