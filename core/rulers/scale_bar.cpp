#include "core/rulers/scale_bar.h"

#include "core/image/piece_map.h"

#include <algorithm>
#include <set>

namespace nervure {
namespace {

struct BarLimits {
    double colourSlack = 45; ///< In levels, for a JPEG's ripples. A bar stands out by far more.
    int leastReach = 40;     ///< In pixels: what is looked at above and below the place,
    int reachDivisor = 16;   ///< or the picture's height over this.
    int leastLength = 20;    ///< In pixels.
    int leastSlenderness = 4;
    double leastFull = 0.97;  ///< Of its length, in its fullest row. A vein or a shadow wanders out of any.
    double mostRagged = 0.25; ///< Of its area, outside its full rows. That allows for a serif at each end.
};
constexpr BarLimits limits;

bool isBar(const PieceMap::Piece& piece, const PieceMap& pieces)
{
    const cv::Rect box = piece.box;
    if (box.width < std::max(limits.leastLength, limits.leastSlenderness * box.height) || box.width == pieces.ids.cols)
        return false;
    const cv::Mat1b mask = pieces.maskOf(piece);
    int inFullRows = 0;
    for (int y = 0; y < mask.rows; ++y)
        if (const int count = cv::countNonZero(mask.row(y)); count >= limits.leastFull * mask.cols)
            inFullRows += count;
    // The ticks of an upright ruler are level bars too, but come in rows.
    const auto isSibling = [&](const PieceMap::Piece& other) {
        return other.box.width > std::max(box.width / 4, 3 * other.box.height) &&
               std::min(std::abs(other.box.x - box.x), std::abs(other.box.br().x - box.br().x)) <= 2;
    };
    return inFullRows >= (1 - limits.mostRagged) * piece.area && std::ranges::count_if(pieces.list, isSibling) < 3;
}

} // namespace

std::optional<cv::Rect> scaleBarAt(const cv::Mat& pixels, cv::Point place, int slack)
{
    const cv::Rect frame({}, pixels.size());
    const int reach = std::max(limits.leastReach, pixels.rows / limits.reachDivisor);
    const cv::Rect strip = cv::Rect(0, place.y - reach, pixels.cols, 2 * reach + 1) & frame;
    std::set<std::array<int, 3>> tried;
    for (int offset = 0; offset <= 2 * slack; ++offset) {
        const cv::Point pixel = place + cv::Point(0, offset % 2 == 0 ? offset / 2 : -(offset + 1) / 2);
        if (!strip.contains(pixel))
            continue;
        const cv::Scalar colour = cv::mean(pixels(cv::Rect(pixel, cv::Size(1, 1))));
        const cv::Vec3i rough = cv::Vec3d(colour.val) / limits.colourSlack;
        if (!tried.insert({rough[0], rough[1], rough[2]}).second)
            continue;
        cv::Mat1b alike;
        cv::inRange(pixels(strip), colour - cv::Scalar::all(limits.colourSlack),
                    colour + cv::Scalar::all(limits.colourSlack), alike);
        const PieceMap pieces(alike);
        const auto own = std::ranges::find(pieces.list, pieces.ids(pixel - strip.tl()), &PieceMap::Piece::id);
        if (own != pieces.list.end() && isBar(*own, pieces))
            return own->box + strip.tl();
    }
    return std::nullopt;
}

} // namespace nervure
