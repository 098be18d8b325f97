#include "core/image/tiles.h"

namespace nervure {

std::vector<cv::Rect> tilesOf(cv::Rect area, int side)
{
    std::vector<cv::Rect> tiles;
    if (area.empty())
        return tiles;
    for (int y = area.y / side * side; y < area.br().y; y += side)
        for (int x = area.x / side * side; x < area.br().x; x += side)
            tiles.push_back(cv::Rect(x, y, side, side) & area);
    return tiles;
}

cv::Rect grown(cv::Rect rect, int margin)
{
    return {rect.x - margin, rect.y - margin, rect.width + 2 * margin, rect.height + 2 * margin};
}

cv::Mat paddedTile(const cv::Mat& image, cv::Rect tile, int margin)
{
    const cv::Rect wanted = grown(tile, margin);
    const cv::Rect held = wanted & cv::Rect({}, image.size());
    cv::Mat padded;
    cv::copyMakeBorder(image(held), padded, held.y - wanted.y, wanted.br().y - held.br().y, held.x - wanted.x,
                       wanted.br().x - held.br().x, cv::BORDER_REFLECT_101 | cv::BORDER_ISOLATED);
    return padded;
}

} // namespace nervure
