#pragma once

#include "core/neural/layer.h"

#include <opencv2/core.hpp>

#include <memory>
#include <span>

namespace nervure {

/// Trains a network on batches of squares, on the thread that made it. Values are floats, by square, row, column and
/// channel.
class NetTrainer {
public:
    NetTrainer(std::span<const LayerShape> shapes, int side, int batch, uint64_t seed);
    ~NetTrainer();

    /// Goes on from layers of the same shapes.
    void resumeFrom(const std::vector<Layer>& layers);
    std::vector<float> answersTo(std::span<const float> inputs);
    /// One step against the gradient of a loss, which is given for each of the last answers. Each square's loss is a
    /// mean over its cells.
    void learn(std::span<const float> gradients, double rate);
    /// Rounded to bytes, for ConvNet.
    std::vector<Layer> layers() const;

private:
    struct Graph;
    std::unique_ptr<Graph> m_graph;
};

} // namespace nervure
