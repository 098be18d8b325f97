#pragma once

#include "tests/support/phantoms.h"

#include <rapidcheck.h>

namespace nervure::test {

/// Blots, lines and specks, in a blade or filling the frame.
inline Phantom anyMask(const Pose& pose = {})
{
    const auto coordinate = rc::gen::resize(100, rc::gen::inRange(-70, 70));
    Phantom mask(*rc::gen::resize(100, rc::gen::inRange(1, 130)), pose);
    if (*rc::gen::arbitrary<bool>())
        mask.ellipticBlade(*rc::gen::inRange(2, 40), 55);
    for (int count = *rc::gen::inRange(0, 40); count > 0; --count) {
        const cv::Point2d from(*coordinate, *coordinate);
        mask.vein(from, from + cv::Point2d(*coordinate + 0.1, *coordinate) / *rc::gen::element(1, 2, 30),
                  *rc::gen::element(1.5, 2.0, 3.0, 5.0, 12.0));
    }
    return mask;
}

} // namespace nervure::test
