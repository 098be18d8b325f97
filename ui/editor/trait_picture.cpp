#include "ui/editor/trait_picture.h"

#include "core/hierarchy/order_map.h"
#include "core/image/colour_maps.h"
#include "ui/document/shown_traits.h"

#include <opencv2/imgproc.hpp>

namespace nervure::ui {

namespace {

constexpr int casing = 40;
constexpr int valuesPerRank = 16;

/// The lower the rank, the greater the value.
int valueOfShade(int shade)
{
    return valuesPerRank * (highestOrder - veinShades().at(shade).rank % widthClassOffset) + shade;
}

size_t shadeOfValue(int value)
{
    return std::min<size_t>(value % valuesPerRank, veinShades().size() - 1);
}

} // namespace

TraitPicture TraitPicture::of(const ShownTraits& traits, Colouring colouring, const JobContext& job)
{
    std::vector<Weighted> all;
    for (const MeasuredLeaf& leaf : traits.measurement) {
        for (const Areole& areole : colouring == Colouring::AreoleArea ? leaf.areoles : std::vector<Areole>())
            all.push_back({static_cast<double>(areole.area)});
        for (const Edge& edge : leaf.venation->network.edges)
            if (colouring == Colouring::Width && !edge.gap)
                all.push_back({edge.width, edge.length * edge.width});
    }
    TraitPicture picture{colouring, nullptr, quantileOf(all, 0.02), quantileOf(all, 0.98)};
    const auto levelOf = [&](double value) {
        return std::clamp(
            1 + cvRound(254 * std::log(value / picture.least) / std::log(1.001 * picture.most / picture.least)), 1,
            255);
    };
    cv::Mat1b values(traits.leaves->map.size, 0);
    for (const MeasuredLeaf& leaf : traits.measurement) {
        const Venation& venation = *leaf.venation;
        if (colouring == Colouring::AreoleArea) {
            for (const Areole& areole : leaf.areoles) {
                job.throwIfCancelled();
                const Region region = regionOf(areole, venation.mask);
                values(region.box).setTo(levelOf(areole.area), region.mask);
            }
        } else if (colouring == Colouring::Network) {
            // A dark casing, so that the line shows on pale tissue too.
            for (const auto& [value, width] : {std::pair(casing, 2), {255, 1}})
                for (const Edge& edge : venation.network.edges)
                    for (size_t i = 1; !edge.gap && i < edge.line.size(); ++i)
                        cv::line(values, edge.line[i - 1].at, edge.line[i].at, value, width);
        } else if (!venation.veins.empty()) {
            // The greatest value is what shows when zoomed out.
            values(venation.mask.box) |= paintedByEdge(venation, [&](int edge) {
                return colouring == Colouring::Width
                           ? levelOf(venation.network.edges[edge].width)
                           : valueOfShade(shadeOf(venation, venation.veins[venation.veinOfEdge[edge]]));
            });
        }
    }
    const bool sparse =
        colouring == Colouring::Network ||
        (colouring != Colouring::AreoleArea && cv::countNonZero(values) < traits.leaves->map.areaPx() / 10);
    picture.values = sparse ? Pyramid::keepingThinLines(values) : Pyramid::sampled(values);
    return picture;
}

cv::Vec3b TraitPicture::shadeAt(double share)
{
    // Its darkest would not show on a leaf.
    return infernoColours().at(cvRound(std::lerp(60, 255, share)));
}

Palette TraitPicture::palette(double opacity) const
{
    if (colouring == Colouring::Network) {
        // The canvas blends neighbouring values, so each colour takes a range of them.
        Palette lines{};
        std::fill(lines.begin() + casing / 2, lines.end(), qRgba(0, 0, 0, 150));
        std::fill(lines.begin() + casing + casing, lines.end(), maskPalette(colours::yellow, 1).back());
        return lines;
    }
    Palette all{};
    for (int value = 1; value < 256; ++value) {
        const cv::Vec3b shade =
            colouring == Colouring::Order ? veinShades().at(shadeOfValue(value)).colour : shadeAt((value - 1) / 254.0);
        all.at(value) = qRgba(shade[0], shade[1], shade[2], cvRound(255 * opacity));
    }
    return all;
}

} // namespace nervure::ui
