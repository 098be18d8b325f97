#include "tests/support/scenes.h"

#include "core/image/masks.h"
#include "tests/support/fixtures.h"

#include <opencv2/imgproc.hpp>

namespace nervure::test {

DrawnScene leafOnPaper(uint64_t seed)
{
    const SyntheticLeaf leaf = smallLeaf(seed, {.height = 640, .background = paperColour, .ruler = false});
    const cv::Mat1b whole = withHolesFilled(leaf.lamina);
    const cv::Rect place({160, 80}, leaf.pixels.size());
    DrawnScene scene{cv::Mat3b(800, 800, paperColour), cv::Mat1b(800, 800, uchar{0})};
    leaf.pixels.copyTo(scene.pixels(place), whole);
    scene.pixels(place).setTo(cv::mean(leaf.pixels, leaf.lamina), dilated(whole & ~leaf.lamina, 2));
    whole.copyTo(scene.lamina(place));
    return scene;
}

cv::Mat1f veinNet(cv::Size size, double areolePx, uint64_t seed)
{
    cv::RNG random(seed);
    cv::Mat1b centres(size, 255);
    for (int count = cvRound(size.area() / areolePx / areolePx); count > 0; --count) {
        const int y = random.uniform(0, size.height);
        centres(y, random.uniform(0, size.width)) = 0;
    }
    cv::Mat1f areoles;
    cv::Mat numbers;
    cv::distanceTransform(centres, areoles, numbers, cv::DIST_L2, cv::DIST_MASK_5);
    numbers.convertTo(areoles, CV_32F);
    cv::morphologyEx(areoles, areoles, cv::MORPH_GRADIENT, cv::Mat());
    cv::Mat1f net = cv::min(areoles, 1.0);
    cv::GaussianBlur(net, net, {}, 0.7);
    return net;
}

cv::Mat3b stainedField(cv::Size size, uint64_t seed)
{
    cv::Mat3b field(size, cv::Vec3b(225, 180, 200));
    paint(field, {190, 130, 160}, veinNet(size, 9, seed), 0.5);
    paint(field, {130, 50, 90}, veinNet(size, 40, seed + 1));
    return field;
}

void paint(cv::Mat3b& pixels, const cv::Vec3b& colour, const cv::Mat& cover, double opacity)
{
    cv::Mat1f share;
    cover.convertTo(share, CV_32F, cover.depth() == CV_8U ? opacity / 255 : opacity);
    cv::blendLinear(pixels.clone(), cv::Mat3b(pixels.size(), colour), 1 - share, share, pixels);
}

DrawnScene stainedLeaf(uint64_t seed)
{
    DrawnScene scene = leafOnPaper(seed);
    cv::Mat1b stain(scene.lamina.size(), 0);
    cv::ellipse(stain, {520, 400}, {170, 150}, 0, 0, 360, 255, cv::FILLED);
    paint(scene.pixels, {170, 120, 70}, stain & ~scene.lamina);
    return scene;
}

} // namespace nervure::test
