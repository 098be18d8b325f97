#pragma once

#include <opencv2/core.hpp>

namespace nervure {

/// Numbers that are being learned, with a row for each output.
struct Parameters {
    cv::Mat1f values;
    cv::Mat1f gradients;

    Parameters(int rows, int columns);

    /// Kingma and Ba (2015).
    void stepByAdam(double rate);
    /// Jordan et al. (2024): the step is made orthogonal, which trains a convolution in about half as many.
    void stepByMuon(double rate);

private:
    cv::Mat1f m_momentum;
    cv::Mat1f m_squares;
    int m_steps = 0;
};

} // namespace nervure
