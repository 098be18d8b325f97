#include "core/graph/chains.h"

#include <algorithm>
#include <array>
#include <bit>
#include <cstring>

namespace nervure {
namespace {

/// Clockwise from north, so the even ones are the sides and the step back is four on.
const std::array<cv::Point, 8> steps{{{0, -1}, {1, -1}, {1, 0}, {1, 1}, {0, 1}, {-1, 1}, {-1, 0}, {-1, -1}}};

constexpr auto degrees = [] {
    std::array<uint8_t, 256> table{};
    for (unsigned links = 0; links < table.size(); ++links)
        table[links] = static_cast<uint8_t>(std::popcount(links));
    return table;
}();

/// A bit for each linked neighbour. A diagonal does not count where a side pixel already leads to it.
cv::Mat1b linksOf(const cv::Mat1b& skeleton)
{
    cv::Mat1b links(skeleton.size());
    const size_t width = skeleton.cols;
    std::array<std::vector<uchar>, 3> rows;
    rows.fill(std::vector<uchar>(width + 2));
    for (int y = -1; y < skeleton.rows; ++y) {
        std::ranges::rotate(rows, rows.begin() + 1);
        if (y + 1 < skeleton.rows)
            std::memcpy(rows[2].data() + 1, skeleton[y + 1], width);
        else
            std::ranges::fill(rows[2], 0);
        const uchar* up = rows[0].data();
        const uchar* own = rows[1].data();
        const uchar* down = rows[2].data();
        uchar* out = y < 0 ? nullptr : links[y];
        for (size_t x = 0; out && x < width; ++x) {
            const uchar north = up[x + 1];
            const uchar east = own[x + 2];
            const uchar south = down[x + 1];
            const uchar west = own[x];
            out[x] = own[x + 1] &
                     ((north & 1) | (up[x + 2] & ~north & ~east & 2) | (east & 4) | (down[x + 2] & ~east & ~south & 8) |
                      (south & 16) | (down[x] & ~south & ~west & 32) | (west & 64) | (up[x] & ~west & ~north & 128));
        }
    }
    return links;
}

template <class Visit>
void forEachSetPixel(const cv::Mat1b& plane, const JobContext& job, const Visit& visit)
{
    constexpr int run = sizeof(uint64_t);
    for (int y = 0; y < plane.rows; ++y) {
        job.throwIfCancelled();
        const uchar* row = plane[y];
        for (int start = 0; start < plane.cols; start += run) {
            // A skeleton is mostly empty, so it is passed over eight pixels at a time.
            uint64_t any = 1;
            if (start + run <= plane.cols)
                std::memcpy(&any, row + start, run);
            for (int x = start; any != 0 && x < std::min(start + run, plane.cols); ++x)
                if (row[x] != 0)
                    visit(cv::Point(x, y));
        }
    }
}

} // namespace

int compassPointOf(cv::Point step)
{
    return static_cast<int>(std::ranges::find(steps, step) - steps.begin());
}

std::vector<Chain> chainsOf(const cv::Mat1b& skeleton, const JobContext& job)
{
    const cv::Mat1b links = linksOf(skeleton);
    cv::Mat1b unwalked = links.clone();
    std::vector<Chain> chains;
    std::vector<cv::Point> pixels;
    const auto walkFrom = [&](cv::Point start) {
        while (unwalked(start) != 0) {
            pixels = {start};
            cv::Point at = start;
            do {
                const int direction = std::countr_zero(unwalked(at));
                unwalked(at) &= ~(1 << direction);
                at += steps[direction];
                unwalked(at) &= ~(1 << (direction ^ 4));
                pixels.push_back(at);
            } while (unwalked(at) != 0 && degrees[links(at)] == 2);
            chains.push_back({pixels, degrees[links(start)] == 1, degrees[links(at)] == 1});
        }
    };
    // Ends and junctions first. What is then left are the loops that have neither.
    forEachSetPixel(unwalked, job, [&](cv::Point pixel) {
        if (degrees[links(pixel)] != 2)
            walkFrom(pixel);
    });
    forEachSetPixel(unwalked, job, walkFrom);
    return chains;
}

void removeSpurs(cv::Mat1b& skeleton, int longest, const std::function<bool(cv::Point root, int length)>& unwanted,
                 const JobContext& job)
{
    const cv::Mat1b links = linksOf(skeleton);
    std::vector<cv::Point> pixels;
    forEachSetPixel(links, job, [&](cv::Point at) {
        pixels.clear();
        for (unsigned onward = links(at); degrees[onward] == 1 && std::ssize(pixels) < longest;) {
            pixels.push_back(at);
            const int direction = std::countr_zero(onward);
            at += steps[direction];
            onward = links(at) & ~(1U << (direction ^ 4));
        }
        if (!pixels.empty() && degrees[links(at)] > 2 && unwanted(at, static_cast<int>(pixels.size())))
            for (const cv::Point pixel : pixels)
                skeleton(pixel) = 0;
    });
}

} // namespace nervure
