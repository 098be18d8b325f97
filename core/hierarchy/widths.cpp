#include "core/hierarchy/widths.h"

#include "core/base/statistics.h"
#include "core/graph/cross_section.h"
#include "core/graph/network_mask.h"

#include <map>
#include <numbers>
#include <ranges>

namespace nervure {
namespace {

/// Where a vein is cut across, and how far the picture is believed there.
struct StretchLimits {
    float lengthInWidths = 5;      ///< Of the mask. A stretch has one width, so this is long enough to outweigh grain.
    float leastLength = 12;        ///< In pixels, for the same reason.
    int cuts = 6;                  ///< In each stretch.
    int neighbours = 2;            ///< Stretches to each side that are taken into a median, against blemishes.
    float halfTrusted = 2;         ///< The clarity at which the picture and the mask count equally.
    float mostFlare = 1.3F;        ///< Of the mask at a point over its stretch. More is a blot.
    float leastSlenderness = 4;    ///< Length over width. A stouter piece is a blot, and is never widened.
    int doublings = 6;             ///< Of the radius that is tried for a bare line, which then reaches 100 px.
    float nearlyFullHeight = 0.8F; ///< Of the greatest at any of those. The least radius to show it is the vein's.
    float mostShiftInRadii = 0.8F; ///< A centreline stays in its own mask, and so crosses no other.
};
constexpr StretchLimits stretches;

/// When a course is right as it is.
struct CourseLimits {
    float mostUsualWidth = 1.08F; ///< Of the picture's, over all the leaf's veins of that width.
    float mostWidth = 1.35F;      ///< Of the picture's in one stretch, which is far less sure.
    float mostOffset = 0.2F;      ///< Of its width.
    float erasedInWidths = 2;     ///< Around one that is not right, to take its bumps and forks too.
};
constexpr CourseLimits courses;

/// How the blur is taken out of a width. Breadths are at half height, in sigmas of the blur.
struct BlurLimits {
    double sharpQuantile = 0.3; ///< Of the edges. The softer ones are so because the vein is round.
    float thinRatio = 3.62F;    ///< Breadth over softness, of any vein that is not much wider than the blur.
    float thinSoftness = 0.77F; ///< In sigmas, of such a vein. Its shape cannot tell, so it is taken as 2 sigmas wide.
    float ratioScale = 0.4F;    ///< Of that ratio: how quickly the softness comes to be the blur's own.
    float unresolved = 2.5F;    ///< A breadth that no longer shrinks with the width, so that only the area tells.
    float resolved = 3.3F;      ///< One that tells by itself.
    float leastForContrast = 2.8F;  ///< A breadth from which the vein's unblurred contrast can be worked out.
    double unresolvedWeight = 0.01; ///< Of a lesser one, which so counts only if there is no other.
    float unblurred = 6;            ///< One that is the width.
};
constexpr BlurLimits blurs;

struct Stretch {
    float along;
    float maskWidth;
    std::optional<CrossSection> section;
    float width = 0;
    float offset = 0;
    bool courseIsRight = false;
};

std::vector<float> distancesAlong(const Centreline& line)
{
    std::vector<float> distances(line.size());
    for (size_t i = 1; i < line.size(); ++i)
        distances[i] = distances[i - 1] + lengthOf(line[i].at - line[i - 1].at);
    return distances;
}

cv::Point2f acrossOf(cv::Point2f along)
{
    return directionOf({along.y, -along.x});
}

std::optional<CrossSection> sectionAroundLine(std::span<const Cut> cuts, float radius, const CutScene& scene)
{
    std::vector<CrossSection> sections;
    for (int doubling = 0; doubling <= stretches.doublings; ++doubling, radius *= 2)
        if (const auto section = crossSectionOf(cuts, radius, scene);
            section && std::abs(section->offset) < section->breadth / 2)
            sections.push_back(*section);
    if (sections.empty())
        return std::nullopt;
    const float least = stretches.nearlyFullHeight * std::ranges::max(sections, {}, &CrossSection::height).height;
    return *std::ranges::find_if(sections, [&](const CrossSection& section) { return section.height >= least; });
}

std::vector<Stretch> stretchesOf(const WholeVein& vein, bool isLine, const CutScene& scene)
{
    const std::vector<float> distances = distancesAlong(vein.line);
    // Its ends lie in other veins, or are rounded.
    const float skipped = std::min(vein.width, distances.back() / 3);
    const float length = distances.back() - 2 * skipped;
    const int count =
        std::max(1, cvRound(length / std::max(stretches.leastLength, stretches.lengthInWidths * vein.width)));
    const float spacing = length / static_cast<float>(count * stretches.cuts);
    std::vector<Stretch> list;
    std::array<Cut, stretches.cuts> cuts;
    size_t next = 1;
    for (float along = skipped + spacing / 2; std::ssize(list) < count;) {
        Mean width;
        for (Cut& cut : cuts) {
            while (next + 1 < distances.size() && distances[next] < along)
                ++next;
            const VeinPoint& from = vein.line[next - 1];
            const cv::Point2f step = vein.line[next].at - from.at;
            cut = {from.at + (along - distances[next - 1]) * directionOf(step), acrossOf(step)};
            width.add((from.width + vein.line[next].width) / 2);
            along += spacing;
        }
        const auto maskWidth = static_cast<float>(width.value());
        list.push_back({along - spacing * (stretches.cuts + 1) / 2, maskWidth,
                        (isLine ? sectionAroundLine : crossSectionOf)(cuts, maskWidth / 2, scene)});
    }
    return list;
}

float trustIn(const CrossSection& section)
{
    return 1 - 1 / (1 + std::pow(section.clarity / stretches.halfTrusted, 2.F));
}

/// The height of a blurred bar of contrast 1, at a distance from its middle. Both are in sigmas.
float barProfile(float width, float distance)
{
    constexpr auto root2 = std::numbers::sqrt2_v<float>;
    return (std::erf((width / 2 - distance) / root2) + std::erf((width / 2 + distance) / root2)) / 2;
}

/// Of the bar that has this breadth when it is blurred. Both are in sigmas.
float barWidthOf(float breadth)
{
    constexpr int halvings = 10;
    float width = breadth;
    float change = breadth / 2;
    for (int i = 0; breadth < blurs.unblurred && i < halvings; ++i, change /= 2)
        width += barProfile(width, breadth / 2) > barProfile(width, 0) / 2 ? -change : change;
    return width;
}

/// Turns a leaf's cross sections into widths (Steger 1998). Blur keeps the area under a profile, which is the width
/// times the contrast. A vein too thin to show its own contrast is given that of the finest which do.
class Deblurrer {
public:
    explicit Deblurrer(const std::vector<CrossSection>& sections)
    {
        std::vector<Weighted> values;
        for (const CrossSection& section : sections) {
            const float excess = std::max(0.F, section.breadth / section.softness - blurs.thinRatio);
            values.push_back(
                {section.softness / std::lerp(1.F, blurs.thinSoftness, std::exp(-excess / blurs.ratioScale)),
                 trustIn(section)});
        }
        m_sigma = static_cast<float>(quantileOf(std::move(values), blurs.sharpQuantile));
        std::vector<Weighted> contrasts;
        for (const CrossSection& section : sections) {
            const float breadth = std::max(section.breadth / m_sigma, blurs.leastForContrast);
            const double weight = breadth > blurs.leastForContrast ? 1 : blurs.unresolvedWeight;
            contrasts.push_back({section.height / barProfile(barWidthOf(breadth), 0), weight / std::pow(breadth, 3)});
        }
        m_contrast = static_cast<float>(quantileOf(std::move(contrasts), 0.5));
    }

    float widthOf(const CrossSection& section) const
    {
        const float breadth = section.breadth / m_sigma;
        const float byArea = section.breadth * section.height / std::max(m_contrast, section.height);
        const float trust = std::clamp((breadth - blurs.unresolved) / (blurs.resolved - blurs.unresolved), 0.F, 1.F);
        return std::max({1.F, m_sigma, std::lerp(byArea, m_sigma * barWidthOf(breadth), trust)});
    }

private:
    float m_sigma;
    float m_contrast;
};

/// As far as the picture does not show a vein, as in a faint groove or under a stain, the mask is taken to be as far
/// out as it is elsewhere at that width.
void setWidths(std::vector<std::vector<Stretch>>& byVein)
{
    std::vector<CrossSection> sections;
    for (const Stretch& stretch : byVein | std::views::join)
        if (stretch.section)
            sections.push_back(*stretch.section);
    const Deblurrer deblurrer(sections);
    const auto classOf = [](const Stretch& stretch) { return cvRound(2 * std::log2(stretch.maskWidth)); };
    std::map<int, std::vector<Weighted>> ratios;
    for (Stretch& stretch : byVein | std::views::join) {
        if (!stretch.section)
            continue;
        stretch.width = deblurrer.widthOf(*stretch.section);
        ratios[classOf(stretch)].push_back({stretch.width / stretch.maskWidth, trustIn(*stretch.section)});
    }
    std::map<int, float> usual;
    for (auto& [widthClass, own] : ratios)
        usual[widthClass] = static_cast<float>(quantileOf(std::move(own), 0.5));
    for (Stretch& stretch : byVein | std::views::join) {
        const float expected = std::max(1.F, stretch.maskWidth * usual.try_emplace(classOf(stretch), 1).first->second);
        const float trust = stretch.section ? trustIn(*stretch.section) : 0;
        const float mostShift = stretches.mostShiftInRadii * stretch.maskWidth / 2;
        stretch.width = std::lerp(expected, stretch.width, trust);
        stretch.offset = stretch.section ? trust * std::clamp(stretch.section->offset, -mostShift, mostShift) : 0;
        stretch.courseIsRight =
            stretch.maskWidth < std::min(courses.mostUsualWidth * expected, courses.mostWidth * stretch.width) &&
            std::abs(stretch.offset) < courses.mostOffset * stretch.maskWidth;
    }
}

/// A running median. It narrows towards the ends, so that a taper is left as it is.
void steady(std::vector<Stretch>& list, float Stretch::* field, int neighbours)
{
    std::vector<float> values(list.size());
    std::ranges::transform(list, values.begin(), field);
    std::vector<float> near;
    for (int i = 0, count = static_cast<int>(list.size()); i < count; ++i) {
        const int reach = std::min({neighbours, i, count - 1 - i});
        near.assign(values.begin() + i - reach, values.begin() + i + reach + 1);
        std::ranges::nth_element(near, near.begin() + reach);
        list[i].*field = near[reach];
    }
}

/// The line with the widths, and perhaps the offsets, that lie between those of the stretches beside each point.
Centreline measured(const Centreline& line, std::vector<Stretch> list, const VeinSource& source)
{
    steady(list, &Stretch::width, stretches.neighbours);
    steady(list, &Stretch::offset, 1);
    Centreline result = line;
    const std::vector<float> distances = distancesAlong(line);
    for (size_t i = 0, next = 0; i < line.size(); ++i) {
        while (next < list.size() && list[next].along < distances[i])
            ++next;
        const Stretch& from = list[next > 0 ? next - 1 : 0];
        const Stretch& to = list[std::min(next, list.size() - 1)];
        const float share = to.along > from.along ? (distances[i] - from.along) / (to.along - from.along) : 0;
        // A stretch is too long to show a tip's taper or a fork's flare, and the mask does. Bare lines have neither.
        const float local = source.maskIsLines ? 1 : line[i].width / std::lerp(from.maskWidth, to.maskWidth, share);
        result[i].width = std::max(1.F, std::lerp(from.width, to.width, share) * std::min(local, stretches.mostFlare));
        result[i].width =
            std::min(result[i].width, std::max(line[i].width, distances.back() / stretches.leastSlenderness));
        if (source.courseZoom)
            result[i].at += std::lerp(from.offset, to.offset, share) * acrossOf(directionAt(line, i));
    }
    return result;
}

/// The parts of a line along which the course is not right.
std::vector<Centreline> overhangsOf(const Centreline& line, const std::vector<Stretch>& list)
{
    const std::vector<float> distances = distancesAlong(line);
    std::vector<Centreline> parts;
    bool within = false;
    for (size_t i = 1, nearest = 0; i < line.size(); ++i) {
        while (nearest + 1 < list.size() && list[nearest].along + list[nearest + 1].along < 2 * distances[i])
            ++nearest;
        const bool wrong = !list[nearest].courseIsRight;
        if (wrong && !within)
            parts.push_back({line[i - 1]});
        if (wrong)
            parts.back().push_back(line[i]);
        within = wrong;
    }
    return parts;
}

/// Hands a line with as many points as the vein's out to the vein's edges.
void shareOut(const Centreline& line, const WholeVein& vein, Network& network)
{
    auto first = line.begin();
    for (const HalfEdge halfEdge : vein.halfEdges) {
        Edge& edge = network.edges[halfEdge.edge];
        std::copy_n(first, edge.line.size(), edge.line.begin());
        first += std::ssize(edge.line) - 1;
        if (halfEdge.backwards)
            std::ranges::reverse(edge.line);
        std::vector<Weighted> widths;
        for (const VeinPoint& point : edge.line)
            widths.push_back({point.width});
        edge.width = static_cast<float>(quantileOf(std::move(widths), 0.5));
    }
}

/// Puts each node amid the ends of its edges, with the widest counting most.
void rejoin(Network& network)
{
    std::vector<std::array<Mean, 2>> places(network.nodes.size());
    for (const Edge& edge : network.edges) {
        for (const auto& [node, end] : {std::pair(edge.from, edge.line.front()), {edge.to, edge.line.back()}}) {
            const float weight = edge.gap ? 0 : end.width * end.width;
            places[node][0].add(end.at.x, weight);
            places[node][1].add(end.at.y, weight);
        }
    }
    for (size_t node = 0; node < places.size(); ++node)
        if (const auto& [x, y] = places[node]; !x.empty())
            network.nodes[node].at = cv::Point2d(x.value(), y.value());
    for (Edge& edge : network.edges) {
        edge.line.front().at = network.nodes[edge.from].at;
        edge.line.back().at = network.nodes[edge.to].at;
        edge.length = lengthOf(edge.line);
    }
}

/// Where the course is right it is kept, for its rounded forks and other details that a width cannot tell.
void redraw(Venation& venation, const std::vector<std::vector<Centreline>>& overhangs, const JobContext& job)
{
    cv::Mat1b right = venation.mask.mask.clone();
    for (Centreline part : overhangs | std::views::join) {
        for (VeinPoint& point : part)
            point.width *= courses.erasedInWidths;
        drawCentreline(right, venation.mask.box.tl(), part, 0);
    }
    venation.mask.mask = maskOf(venation.network, venation.blade, right, job);
}

} // namespace

void measureWidths(Venation& venation, const VeinSource& source, const JobContext& job)
{
    if (source.pixels.empty())
        return;
    std::vector<WholeVein>& veins = venation.veins;
    std::vector<std::vector<Stretch>> byVein(veins.size());
    parallelForBatches(veins.size(), 16, job, [&](size_t index) {
        byVein[index] = stretchesOf(veins[index], source.maskIsLines, {source.pixels, venation.mask, venation.blade});
    });
    setWidths(byVein);
    const bool centred = source.courseZoom.has_value();
    std::vector<std::vector<Centreline>> overhangs(veins.size());
    parallelForBatches(veins.size(), 64, job.silent(), [&](size_t index) {
        if (centred)
            overhangs[index] = overhangsOf(veins[index].line, byVein[index]);
        shareOut(measured(veins[index].line, std::move(byVein[index]), source), veins[index], venation.network);
    });
    if (centred) {
        rejoin(venation.network);
        redraw(venation, overhangs, job.silent());
    }
    for (WholeVein& vein : veins)
        vein = WholeVein::of(venation.network, vein.halfEdges, vein.parent, vein);
}

} // namespace nervure
