#pragma once

#include "core/base/job.h"
#include "core/neural/layer.h"

#include <opencv2/core.hpp>

#include <memory>

namespace nervure {

/// A trained network. Any thread may run it.
class ConvNet {
public:
    explicit ConvNet(const std::vector<Layer>& layers);

    /// Every layer's output, in bytes with a channel for each. The input's sides must halve as often as the layers do.
    std::vector<cv::Mat> run(const cv::Mat& input, const JobContext& job = {}) const;

private:
    class Convolution;
    std::vector<std::shared_ptr<const Convolution>> m_layers;
};

} // namespace nervure
