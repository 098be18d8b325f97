#include "core/image/run_pieces.h"

#include "core/base/disjoint_sets.h"

#include <algorithm>
#include <cstring>

namespace nervure {
namespace {

using Run = RunPieces::Run;

std::vector<Run> runsOf(const cv::Mat1b& mask, uchar value)
{
    std::vector<Run> runs;
    for (int y = 0; y < mask.rows; ++y) {
        const uchar* row = mask[y];
        const auto next = [&](int from, int wanted) {
            const void* found = std::memchr(row + from, wanted, mask.cols - from);
            return found ? static_cast<int>(static_cast<const uchar*>(found) - row) : mask.cols;
        };
        for (int x = next(0, value); x < mask.cols; x = next(runs.back().to, value))
            runs.push_back({y, x, next(x, 255 - value)});
    }
    return runs;
}

} // namespace

void RunPieces::Piece::fill(cv::Mat1b& mask, uchar value) const
{
    for (const Run& run : runs)
        std::fill(mask[run.y] + run.from, mask[run.y] + run.to, value);
}

RunPieces::RunPieces(const cv::Mat1b& mask, bool set)
{
    const std::vector<Run> runs = runsOf(mask, set ? 255 : 0);
    const int count = static_cast<int>(runs.size());
    const int diagonal = set ? 1 : 0;
    DisjointSets sets(count);
    for (int index = 0, above = 0; index < count; ++index) {
        const Run& run = runs[index];
        while (runs[above].y < run.y - 1 || (runs[above].y < run.y && runs[above].to + diagonal <= run.from))
            ++above;
        for (int other = above; runs[other].y < run.y && runs[other].from < run.to + diagonal; ++other) {
            const int first = sets.rootOf(other);
            const int second = sets.rootOf(index);
            sets.join(std::min(first, second), std::max(first, second));
        }
    }
    std::vector<int> owners(count);
    std::vector<int> starts;
    for (int index = 0; index < count; ++index) {
        const int root = sets.rootOf(index);
        owners[index] = root == index ? static_cast<int>(starts.size()) : owners[root];
        if (root == index)
            starts.push_back(0);
        ++starts[owners[index]];
    }
    std::exclusive_scan(starts.begin(), starts.end(), starts.begin(), 0);
    m_runs.resize(count);
    m_pieces.resize(starts.size());
    for (int index = 0; index < count; ++index) {
        const Run& run = runs[index];
        Piece& piece = m_pieces[owners[index]];
        const auto start = static_cast<size_t>(starts[owners[index]]);
        m_runs[start + piece.runs.size()] = run;
        piece = {piece.box | cv::Rect(run.from, run.y, run.to - run.from, 1),
                 piece.area + run.to - run.from,
                 {&m_runs[start], piece.runs.size() + 1}};
    }
}

} // namespace nervure
