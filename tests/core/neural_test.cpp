#include "core/methods/vein_net/vein_net.h"
#include "core/methods/vein_net/vein_net_training.h"
#include "core/neural/net_trainer.h"
#include "tests/support/fixtures.h"

#include <opencv2/imgproc.hpp>

#include <numeric>

namespace nervure::test {
namespace {

constexpr auto smallShape =
    std::to_array<LayerShape>({{16, 16}, {16, 32, 3, 2}, {32, 16}, {16, 16, 3, 1, 0}, {16, 3, 1}});

cv::Mat randomBytes(cv::Size size, int channels, uint64_t seed)
{
    cv::Mat bytes(size.height, size.width * channels, CV_8U);
    cv::RNG(seed).fill(bytes, cv::RNG::UNIFORM, 0, 256);
    return bytes.reshape(channels);
}

/// As the format defines it, one sum at a time.
cv::Mat convolved(const cv::Mat& input, const Layer& layer, int blank)
{
    const LayerShape& shape = layer.shape;
    cv::Mat output(input.size() / shape.stride, CV_8UC(shape.outputs));
    for (int cell = 0; cell < output.size().area() * shape.outputs; ++cell) {
        const int channel = cell % shape.outputs;
        const cv::Point at(cell / shape.outputs % output.cols, cell / shape.outputs / output.cols);
        int sum = layer.biases[channel];
        for (int i = 0; i < shape.weightsPerOutput(); ++i) {
            const int tap = i / shape.inputs;
            const cv::Point from = shape.stride * at + cv::Point(tap % shape.kernel - shape.kernel / 2,
                                                                 tap / shape.kernel - shape.kernel / 2);
            const int value =
                cv::Rect({}, input.size()).contains(from) ? input.ptr(from.y, from.x)[i % shape.inputs] : blank;
            sum += value * layer.weights[channel * shape.weightsPerOutput() + i];
        }
        output.data[cell] = cv::saturate_cast<uchar>(static_cast<float>(sum) * layer.scales[channel]);
    }
    return output;
}

// The build runs this again with oneDNN held to older instruction sets.
TEST(ConvNet, GivesExactlyTheSumsOfItsDefinition)
{
    std::vector<Layer> layers = NetTrainer(smallShape, 8, 1, 1).layers();
    // The worst case for sums of 16 bits.
    std::fill_n(layers[0].weights.begin(), smallShape[0].weightsPerOutput(), Layer::greatestWeight);
    layers[0].biases[0] = 0;
    layers[0].scales[0] = 1e-4F;
    for (const cv::Size size : {cv::Size(2, 2), {70, 34}}) {
        const cv::Mat input = randomBytes(size, 16, size.width);
        const std::vector<cv::Mat> outputs = ConvNet(layers).run(input);
        for (size_t i = 0; i < layers.size(); ++i) {
            cv::Mat before = i == 0 ? input : outputs[i - 1];
            if (const int joins = layers[i].shape.joins; joins >= 0) {
                cv::resize(before.clone(), before, {}, 2, 2, cv::INTER_NEAREST);
                before += outputs[joins];
            }
            EXPECT_EQ(cv::norm(outputs[i].reshape(1), convolved(before, layers[i], i == 0 ? zeroLevel : 0).reshape(1),
                               cv::NORM_INF),
                      0)
                << size << " layer " << i;
        }
    }
}

TEST(NetTrainer, LearnsATaskThatSurvivesRounding)
{
    constexpr int side = 16;
    NetTrainer trainer(smallShape, side, 1, 1);
    // Each answer is a channel of the cell above.
    const auto taskOf = [](const cv::Mat& input) {
        cv::Mat1f wanted(side * side, 3, 0.F);
        input.reshape(1, side * side)(cv::Rect(0, 0, 3, side * (side - 1)))
            .convertTo(wanted.rowRange(side, side * side), CV_32F, 1.0 / 64, -2);
        return wanted;
    };
    const auto errorsOf = [&](NetTrainer& network, const cv::Mat& input) {
        const cv::Mat1f values = (cv::Mat1f(input.reshape(1)) - zeroLevel) / levelsPerUnit;
        return cv::Mat1f(cv::Mat1f(network.answersTo({values[0], values.total()}), true).reshape(1, side * side) -
                         taskOf(input));
    };
    constexpr int steps = 300;
    for (int step = 0; step < steps; ++step) {
        const cv::Mat1f gradients = errorsOf(trainer, randomBytes({side, side}, 16, 100 + step)) / (side * side);
        trainer.learn({gradients[0], gradients.total()}, 0.05 * (steps - step) / steps);
    }

    const cv::Mat unseen = randomBytes({side, side}, 16, 1);
    const double mostError = cv::norm(taskOf(unseen)) / 4;
    EXPECT_LT(cv::norm(errorsOf(trainer, unseen)), mostError);
    const cv::Mat1f rounded = ConvNet(trainer.layers()).run(unseen).back().reshape(1, side * side);
    EXPECT_LT(cv::norm((rounded - zeroLevel) / levelsPerAnswer, taskOf(unseen)), mostError);
}

TEST(VeinNet, ItsTrainingLowersTheLossAndItsFileHoldsAllOfIt)
{
    constexpr int steps = 45;
    std::vector<double> losses;
    const std::vector<Layer> layers = trainVeinNet({.steps = steps, .sidePx = 64, .batch = 3, .rate = 0.02},
                                                   [&](int, double loss) { losses.push_back(loss); });
    EXPECT_LT(std::reduce(losses.end() - steps / 3, losses.end()),
              std::reduce(losses.begin(), losses.begin() + steps / 3));

    const std::string text = textOfLayers(layers);
    const cv::Mat input = randomBytes({16, 16}, LeafLight::channels, 1);
    EXPECT_TRUE(same(ConvNet(layersOfText(text, "n")).run(input).back(), ConvNet(layers).run(input).back()));
    const std::vector<Layer> resumed = trainVeinNet({.steps = 0, .sidePx = 64, .batch = 1, .start = layers}, {});
    EXPECT_LE(cv::norm(ConvNet(resumed).run(input).back(), ConvNet(layers).run(input).back(), cv::NORM_INF), 1);
    EXPECT_THAT(errorOf([] { layersOfText(R"({"layers": []})", "n"); }), HasSubstr("damaged"));
}

} // namespace
} // namespace nervure::test
