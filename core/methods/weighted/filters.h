#pragma once

#include <opencv2/core.hpp>

// The filters behind the weighted rules' features. Planes are continuous and at least 2 by 2.
namespace nervure {

/// How a smooth plane bends and slopes. Curvature is positive across a light line.
struct Relief {
    cv::Mat1f mostCurved; ///< The Hessian's eigenvalues.
    cv::Mat1f leastCurved;
    cv::Mat1f slope;
};

Relief reliefOf(const cv::Mat1f& smooth);

/// The curvature across a line, averaged ahead and behind along it, in the best of twelve directions.
struct Lines {
    cv::Mat1f light;
    cv::Mat1f dark;    ///< Negative on a dark line.
    cv::Mat1f through; ///< The weaker of ahead and behind, which is high in a gap.
    cv::Mat1f ending;  ///< The stronger of the two, which is high beyond a loose end.
};

enum class LineEnds { Wanted, NotWanted };

/// The average fades by 1/e over `length` cells. It is recursive, so the length costs nothing.
Lines linesOf(const cv::Mat1f& smooth, float length, LineEnds ends);

/// 8 bits that keep the values' order: `centre` becomes 128, and a `unit` to either side 64 and 191.
cv::Mat1b levelsOf(const cv::Mat1f& values, float unit, float centre = 0);

} // namespace nervure
