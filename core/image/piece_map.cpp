#include "core/image/piece_map.h"

#include <opencv2/imgproc.hpp>

namespace nervure {

PieceMap::PieceMap(const cv::Mat1b& mask, int connectivity)
{
    const int count = cv::connectedComponents(mask, ids, connectivity, CV_32S);
    // OpenCV's parallel statistics keep a table for each strip, which takes gigabytes on a speckled scan.
    for (int id = 1; id < count; ++id)
        list.push_back({id, {}, 0});
    for (int y = 0; y < ids.rows; ++y) {
        const int* row = ids[y];
        for (int x = 0; x < ids.cols;) {
            const int id = row[x];
            const int start = x;
            while (x < ids.cols && row[x] == id)
                ++x;
            if (id != 0) {
                list[id - 1].box |= cv::Rect(start, y, x - start, 1);
                list[id - 1].area += x - start;
            }
        }
    }
}

} // namespace nervure
