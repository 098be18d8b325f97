#pragma once

#include <opencv2/core.hpp>

#include <vector>

// Masks are 0 or 255. Pieces are 8-connected unless said otherwise.
namespace nervure {

struct Piece {
    int id;
    cv::Rect box;
    int area;
};

/// A mask's connected pieces. `ids` is 0 outside them.
struct Pieces {
    explicit Pieces(const cv::Mat1b& mask, int connectivity = 8);
    /// The piece alone, within its box.
    cv::Mat1b maskOf(const Piece& piece) const { return ids(piece.box) == piece.id; }

    cv::Mat1i ids;
    std::vector<Piece> list;
};

cv::Mat1b dilated(const cv::Mat1b& mask, int radius);
cv::Mat1b eroded(const cv::Mat1b& mask, int radius);
cv::Mat1b opened(const cv::Mat1b& mask, int radius);
cv::Mat1b closed(const cv::Mat1b& mask, int radius);
cv::Mat1b withHolesFilled(const cv::Mat1b& mask);
void removeSmallPieces(cv::Mat1b& mask, int leastArea);

/// How many pixels are set in both.
int countBoth(const cv::Mat1b& a, const cv::Mat1b& b);

/// The median of the masked values, or 0 if there are none.
float maskedMedian(const cv::Mat1f& values, const cv::Mat1b& mask);

} // namespace nervure
