#include "core/graph/network_mask.h"

#include <array>

namespace nervure {
namespace {

constexpr uchar wanted = 1;
constexpr uchar queued = 2;
constexpr uchar set = 255;

/// By a pixel's ring of neighbours, clockwise from north: whether it joins on to them in just one place, or fills a
/// hole of one pixel, which is all that two lines leave when they meet at a sharp angle.
constexpr auto addable = [] {
    std::array<bool, 256> table{};
    for (unsigned ring = 0; ring < table.size(); ++ring) {
        const auto has = [&](unsigned i) { return (ring >> (i % 8) & 1) != 0; };
        int contacts = 0;
        for (unsigned i = 0; i < 8; i += 2)
            contacts += !has(i) && (has(i + 1) || has(i + 2)) ? 1 : 0;
        table[ring] = contacts == 1 || (contacts == 0 && ring != 0);
    }
    return table;
}();

/// Carried on at its cut ends, since a round end would leave the corners of a slanting cut bare.
Centreline throughCuts(const Edge& edge, const Network& network)
{
    Centreline line = edge.line;
    for (const int node : {edge.from, edge.to}) {
        std::ranges::reverse(line);
        if (const auto [at, width] = line.back(); network.nodes[node].kind == NodeKind::CutEnd)
            line.push_back({at + width * directionOf(at - placeAlong(line, edge.length - width)), width});
    }
    return line;
}

/// Spreads what is set over what is wanted, ring by ring. The canvas's border must be neither.
void grow(cv::Mat1b& canvas, const JobContext& job)
{
    uchar* pixels = canvas.data;
    const int width = canvas.cols;
    const std::array steps{-width, 1 - width, 1, width + 1, width, width - 1, -1, -width - 1};
    std::vector<int> next;
    const auto enqueueAround = [&](int at) {
        for (const int step : steps) {
            if (pixels[at + step] == wanted) {
                pixels[at + step] = queued;
                next.push_back(at + step);
            }
        }
    };
    const uchar* end = pixels + canvas.total();
    for (const uchar* at = pixels; (at = static_cast<const uchar*>(std::memchr(at, set, end - at))) != nullptr; ++at)
        enqueueAround(static_cast<int>(at - pixels));
    while (!next.empty()) {
        job.throwIfCancelled();
        for (const int at : std::exchange(next, {})) {
            unsigned ring = 0;
            for (unsigned i = 0; i < 8; ++i)
                ring |= static_cast<unsigned>(pixels[at + steps[i]] >> 7) << i;
            pixels[at] = addable[ring] ? set : wanted;
            if (addable[ring])
                enqueueAround(at);
        }
    }
}

} // namespace

cv::Mat1b maskOf(const Network& network, const Region& area, const JobContext& job)
{
    cv::Mat1b canvas(area.box.size() + cv::Size(2, 2), 0);
    cv::Mat1b inner = canvas(cv::Rect({1, 1}, area.box.size()));
    for (const Edge& edge : network.edges) {
        job.throwIfCancelled();
        if (!edge.gap)
            drawCentreline(inner, area.box.tl(), throughCuts(edge, network), wanted);
    }
    for (const Edge& edge : network.edges)
        if (!edge.gap)
            drawCentreline(inner, area.box.tl(), edge.line, set, std::numeric_limits<float>::lowest());
    inner &= area.mask;
    grow(canvas, job);
    cv::compare(inner, set, inner, cv::CMP_EQ);
    return inner;
}

} // namespace nervure
