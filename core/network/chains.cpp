#include "core/network/chains.h"

#include <algorithm>
#include <array>
#include <bit>

namespace nervure {
namespace {

/// Clockwise from north, so the even ones are the sides and the way back is four on.
const std::array<cv::Point, 8> steps{{{0, -1}, {1, -1}, {1, 0}, {1, 1}, {0, 1}, {-1, 1}, {-1, 0}, {-1, -1}}};

/// A bit for each linked neighbour. A diagonal does not count where a side pixel already leads to it.
uint8_t linksOf(const cv::Mat1b& skeleton, cv::Point pixel)
{
    const cv::Rect frame({}, skeleton.size());
    uint8_t ring = 0;
    for (size_t way = 0; way < steps.size(); ++way)
        if (frame.contains(pixel + steps[way]) && skeleton(pixel + steps[way]) != 0)
            ring |= 1 << way;
    const uint8_t sides = ring & 0x55;
    return ring & ~(std::rotl(sides, 1) | std::rotr(sides, 1));
}

} // namespace

std::vector<Chain> chainsOf(const cv::Mat1b& skeleton, const JobContext& job)
{
    std::vector<cv::Point> pixels;
    cv::findNonZero(skeleton, pixels);
    cv::Mat1b unwalked(skeleton.size(), 0);
    for (const cv::Point pixel : pixels)
        unwalked(pixel) = linksOf(skeleton, pixel);

    std::vector<Chain> chains;
    const auto degreeOf = [&](cv::Point pixel) { return std::popcount(linksOf(skeleton, pixel)); };
    // Ends and junctions first. What is then left are the loops that have neither.
    std::vector<cv::Point> starts;
    std::ranges::copy_if(pixels, std::back_inserter(starts),
                         [&](cv::Point pixel) { return std::popcount(unwalked(pixel)) != 2; });
    starts.insert(starts.end(), pixels.begin(), pixels.end());
    for (const cv::Point start : starts) {
        while (unwalked(start) != 0) {
            job.throwIfCancelled();
            Chain& chain = chains.emplace_back(Chain{{start}, degreeOf(start) == 1});
            cv::Point at = start;
            do {
                const int way = std::countr_zero(unwalked(at));
                unwalked(at) &= ~(1 << way);
                at += steps[way];
                unwalked(at) &= ~(1 << (way ^ 4));
                chain.pixels.push_back(at);
            } while (unwalked(at) != 0 && degreeOf(at) == 2);
            chain.endsFree = degreeOf(at) == 1;
        }
    }
    return chains;
}

} // namespace nervure
