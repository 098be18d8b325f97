#pragma once

#include <opencv2/core.hpp>

#include <span>
#include <vector>

namespace nervure {

/// A mask's connected pieces as runs along its rows, which take a fraction of the memory of a map of their numbers.
class RunPieces {
public:
    struct Run {
        int y;
        int from;
        int to; ///< One past the last.
    };

    struct Piece {
        cv::Rect box;
        int area = 0;
        std::span<const Run> runs; ///< In reading order.

        void fill(cv::Mat1b& mask, uchar value) const;
    };

    /// The set pixels, which are 8-connected.
    static RunPieces of(const cv::Mat1b& mask) { return {mask, true}; }
    /// The others, which are 4-connected.
    static RunPieces between(const cv::Mat1b& mask) { return {mask, false}; }

    RunPieces(const RunPieces&) = delete;
    RunPieces& operator=(const RunPieces&) = delete;

    /// In the reading order of their first pixels.
    const std::vector<Piece>& list() const { return m_pieces; }

private:
    RunPieces(const cv::Mat1b& mask, bool set);

    std::vector<Run> m_runs;
    std::vector<Piece> m_pieces;
};

} // namespace nervure
