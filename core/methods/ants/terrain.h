#pragma once

#include "core/learning/pixel_classifier.h"
#include "core/methods/ants/ant_params.h"

namespace nervure {

/// What ants walk on.
struct Terrain {
    /// Proportional to the visibility, with a rim of zeros one pixel wide. Ants never step on 0.
    cv::Mat1w visibility;
    int64_t walkablePx = 0;
    double meanVisibility = 1; ///< Of the walkable pixels.
    int64_t peopledAreaPx = 0; ///< What the number of ants goes by.
    Message whyEmpty;
    double zoom = 1; ///< That of the probability, if it is of one.

    /// From values at the image's size.
    static Terrain of(const cv::Mat1w& values);
    /// The paper's: the Sobel magnitude, and 0 on the background and in the dead band.
    static Terrain ofEdges(const Scan& scan, const LeafMap& leaves, const ColonyParams& params,
                           const JobContext& job = {});

    /// What the paper proposes: a classifier's probability, and 0 where vein is the less likely.
    static Terrain ofProbability(const Probability& probability);

    cv::Rect image() const { return {1, 1, visibility.cols - 2, visibility.rows - 2}; }
    int indexOf(cv::Point pixel) const { return (pixel.y + 1) * visibility.cols + pixel.x + 1; }
    cv::Point pixelOf(int index) const { return {index % visibility.cols - 1, index / visibility.cols - 1}; }
};

} // namespace nervure
