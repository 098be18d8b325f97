#pragma once

#include <opencv2/core.hpp>

#include <vector>

namespace nervure {

/// A mask's connected pieces as a map of their numbers, for finding the piece at a pixel or cutting one out. It takes
/// four bytes a pixel, so where a list will do, use RunPieces. The two number their pieces in different orders.
struct PieceMap {
    struct Piece {
        int id;
        cv::Rect box;
        int area;
    };

    explicit PieceMap(const cv::Mat1b& mask, int connectivity = 8);

    /// The piece alone, within its box.
    cv::Mat1b maskOf(const Piece& piece) const { return ids(piece.box) == piece.id; }

    cv::Mat1i ids; ///< 0 outside the pieces.
    std::vector<Piece> list;
};

} // namespace nervure
