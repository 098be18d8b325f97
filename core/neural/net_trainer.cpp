#include "core/neural/net_trainer.h"

#include "core/base/random.h"
#include "core/neural/one_dnn.h"
#include "core/neural/optimisers.h"

#include <algorithm>
#include <deque>
#include <numeric>

namespace nervure {
namespace {

constexpr float greatestValue =
    256 / levelsPerUnit; ///< Exact in half precision, or no value would be seen to reach it.
constexpr float activityCost = 0.002F;

/// Half precision is twice as quick, on the processors that have it.
DataType workingType()
{
    const auto wanted = static_cast<unsigned>(dnnl::cpu_isa::avx512_core_bf16);
    return (static_cast<unsigned>(dnnl::get_effective_cpu_isa()) & wanted) == wanted ? DataType::bf16 : DataType::f32;
}

dnnl::memory::desc withType(const dnnl::memory& values, DataType type)
{
    return {values.get_desc().dims(), type, Tag::nhwc};
}

std::span<float> floatsOf(const dnnl::memory& values)
{
    return {static_cast<float*>(values.get_data_handle()), values.get_desc().get_size() / sizeof(float)};
}

/// Steps that are compiled once and run for each batch.
class Program {
public:
    using Arguments = std::unordered_map<int, dnnl::memory>;

    void add(dnnl::primitive step, Arguments arguments) { m_steps.emplace_back(std::move(step), std::move(arguments)); }
    void convert(const dnnl::memory& from, const dnnl::memory& to)
    {
        add(dnnl::reorder(from, to), {{DNNL_ARG_FROM, from}, {DNNL_ARG_TO, to}});
    }

    dnnl::memory converted(const dnnl::memory& from, const dnnl::memory::desc& layout)
    {
        dnnl::memory to(layout, processor());
        convert(from, to);
        return to;
    }

    void addTo(const dnnl::memory& sum, const dnnl::memory& more, float share = 1)
    {
        const dnnl::memory::desc layout = sum.get_desc();
        dnnl::primitive_attr attributes;
        attributes.set_scales(DNNL_ARG_SRC_1, 0, {share});
        add(dnnl::binary({{dnnl::algorithm::binary_add, layout, layout, layout}, attributes, processor()}),
            {{DNNL_ARG_SRC_0, sum}, {DNNL_ARG_SRC_1, more}, {DNNL_ARG_DST, sum}});
    }

    void run() const
    {
        dnnl::stream stream(processor());
        for (const auto& [step, arguments] : m_steps)
            step.execute(stream, arguments);
        stream.wait();
    }

private:
    std::vector<std::pair<dnnl::primitive, Arguments>> m_steps;
};

struct TrainedLayer {
    explicit TrainedLayer(const LayerShape& own)
        : shape(own), weights(own.outputs, own.weightsPerOutput()), biases(own.outputs, 1)
    {
    }

    dnnl::memory::dims strides() const { return {shape.stride, shape.stride}; }
    dnnl::memory::dims padding() const { return {shape.kernel / 2, shape.kernel / 2}; }
    dnnl::memory::desc anyWeights(DataType type) const { return weightsOf(shape, type, Tag::any); }
    dnnl::memory viewOfWeights(const cv::Mat1f& values) const
    {
        return {weightsOf(shape, DataType::f32, Tag::ohwi), processor(), values.data};
    }
    dnnl::memory viewOfBiases(const cv::Mat1f& values) const
    {
        return {{{shape.outputs}, DataType::f32, Tag::x}, processor(), values.data};
    }

    LayerShape shape;
    Parameters weights;
    Parameters biases;
    dnnl::memory input;
    dnnl::memory output;
    dnnl::memory gradient;       ///< Of the output.
    dnnl::memory joinedGradient; ///< What a later layer that joins it adds to that.
    dnnl::convolution_forward::primitive_desc plan;
    dnnl::resampling_forward::primitive_desc enlarging;
};

/// What a layer's bytes stand for.
struct Coding {
    Coding(size_t index, size_t count)
        : inputZero(index == 0 ? zeroLevel : 0), outputZero(index + 1 == count ? zeroLevel : 0),
          outputLevels(index + 1 == count ? levelsPerAnswer : levelsPerUnit)
    {
    }

    double inputZero;
    double outputZero;
    double outputLevels;
};

} // namespace

struct NetTrainer::Graph {
    std::deque<TrainedLayer> layers;
    Program forward;
    Program backward;
    dnnl::memory inputs;
    dnnl::memory answers;
    dnnl::memory gradients;

    void addForward(const LayerShape& shape, bool last);
    void addBackward(size_t index);
};

void NetTrainer::Graph::addForward(const LayerShape& shape, bool last)
{
    dnnl::memory input =
        layers.empty() ? forward.converted(inputs, withType(inputs, workingType())) : layers.back().output;
    TrainedLayer& layer = layers.emplace_back(shape);
    if (shape.joins >= 0) {
        const dnnl::memory& fine = layers.at(shape.joins).output;
        const dnnl::memory sum(fine.get_desc(), processor());
        layer.enlarging = {
            {dnnl::prop_kind::forward_training, dnnl::algorithm::resampling_nearest, input.get_desc(), sum.get_desc()},
            processor()};
        forward.add(dnnl::resampling_forward(layer.enlarging), {{DNNL_ARG_SRC, input}, {DNNL_ARG_DST, sum}});
        forward.addTo(sum, fine);
        input = sum;
    }
    dnnl::memory::dims size = input.get_desc().dims();
    size = {size[0], shape.outputs, size[2] / shape.stride, size[3] / shape.stride};
    layer.input = input;
    layer.output = {{size, workingType(), Tag::nhwc}, processor()};

    dnnl::post_ops activation;
    if (!last)
        activation.append_eltwise(1, dnnl::algorithm::eltwise_clip, 0, greatestValue);
    dnnl::primitive_attr attributes;
    attributes.set_post_ops(activation);
    layer.plan = {{dnnl::prop_kind::forward_training, dnnl::algorithm::convolution_direct, input.get_desc(),
                   layer.anyWeights(workingType()), layer.viewOfBiases(layer.biases.values).get_desc(),
                   layer.output.get_desc(), layer.strides(), layer.padding(), layer.padding()},
                  attributes,
                  processor()};
    const dnnl::memory weights =
        forward.converted(layer.viewOfWeights(layer.weights.values), layer.plan.weights_desc());
    forward.add(dnnl::convolution_forward(layer.plan), {{DNNL_ARG_SRC, input},
                                                        {DNNL_ARG_WEIGHTS, weights},
                                                        {DNNL_ARG_BIAS, layer.viewOfBiases(layer.biases.values)},
                                                        {DNNL_ARG_DST, layer.output}});
}

void NetTrainer::Graph::addBackward(size_t index)
{
    TrainedLayer& layer = layers[index];
    const dnnl::memory::desc in = layer.input.get_desc();
    const dnnl::memory::desc out = layer.output.get_desc();
    if (layer.joinedGradient)
        backward.addTo(layer.gradient, layer.joinedGradient);
    if (index + 1 < layers.size()) {
        constexpr auto clip = dnnl::algorithm::eltwise_clip_v2_use_dst_for_bwd;
        const dnnl::eltwise_forward::primitive_desc hint(
            {dnnl::prop_kind::forward_training, clip, out, 0, greatestValue}, processor());
        backward.add(
            dnnl::eltwise_backward({{clip, out, out, 0, greatestValue}, processor(), hint}),
            {{DNNL_ARG_DST, layer.output}, {DNNL_ARG_DIFF_DST, layer.gradient}, {DNNL_ARG_DIFF_SRC, layer.gradient}});
        // A cost on the mean square keeps the outputs within their range, and brings back any that have left it.
        const dnnl::memory::dims size = out.dims();
        backward.addTo(layer.gradient, layer.output, activityCost / static_cast<float>(size[1] * size[2] * size[3]));
    }

    const dnnl::memory biases = layer.viewOfBiases(layer.biases.gradients);
    const dnnl::convolution_backward_weights::primitive_desc ofWeights(
        {dnnl::algorithm::convolution_direct, in, layer.anyWeights(DataType::f32), biases.get_desc(), out,
         layer.strides(), layer.padding(), layer.padding()},
        processor(), layer.plan);
    const dnnl::memory blocked(ofWeights.diff_weights_desc(), processor());
    backward.add(dnnl::convolution_backward_weights(ofWeights), {{DNNL_ARG_SRC, layer.input},
                                                                 {DNNL_ARG_DIFF_DST, layer.gradient},
                                                                 {DNNL_ARG_DIFF_WEIGHTS, blocked},
                                                                 {DNNL_ARG_DIFF_BIAS, biases}});
    backward.convert(blocked, layer.viewOfWeights(layer.weights.gradients));
    if (index == 0)
        return;

    const dnnl::convolution_backward_data::primitive_desc ofInput({dnnl::algorithm::convolution_direct, in,
                                                                   layer.anyWeights(workingType()), out,
                                                                   layer.strides(), layer.padding(), layer.padding()},
                                                                  processor(), layer.plan);
    const dnnl::memory weights = backward.converted(layer.viewOfWeights(layer.weights.values), ofInput.weights_desc());
    const dnnl::memory passed(in, processor());
    backward.add(dnnl::convolution_backward_data(ofInput),
                 {{DNNL_ARG_DIFF_DST, layer.gradient}, {DNNL_ARG_WEIGHTS, weights}, {DNNL_ARG_DIFF_SRC, passed}});
    TrainedLayer& before = layers[index - 1];
    before.gradient = passed;
    if (layer.shape.joins >= 0) {
        layers[layer.shape.joins].joinedGradient = passed;
        before.gradient = {before.output.get_desc(), processor()};
        backward.add(
            dnnl::resampling_backward(
                {{dnnl::algorithm::resampling_nearest, before.output.get_desc(), in}, processor(), layer.enlarging}),
            {{DNNL_ARG_DIFF_DST, passed}, {DNNL_ARG_DIFF_SRC, before.gradient}});
    }
}

NetTrainer::NetTrainer(std::span<const LayerShape> shapes, int side, int batch, uint64_t seed)
    : m_graph(std::make_unique<Graph>())
{
    keepToThisThread();
    Graph& graph = *m_graph;
    graph.inputs = {{{batch, shapes.front().inputs, side, side}, DataType::f32, Tag::nhwc}, processor()};
    for (const LayerShape& shape : shapes) {
        const bool last = &shape == &shapes.back();
        graph.addForward(shape, last);
        // He et al. (2015). A joined input is the sum of two.
        const double spread = std::sqrt((last ? 0.1 : shape.joins >= 0 ? 0.7 : 2) / shape.weightsPerOutput());
        Random random{seed, graph.layers.size()};
        for (float& weight : graph.layers.back().weights.values)
            weight = static_cast<float>(random.normal(0, spread));
    }
    TrainedLayer& last = graph.layers.back();
    graph.answers = graph.forward.converted(last.output, withType(last.output, DataType::f32));
    graph.gradients = {graph.answers.get_desc(), processor()};
    last.gradient = graph.backward.converted(graph.gradients, last.output.get_desc());
    for (size_t index = shapes.size(); index-- > 0;)
        graph.addBackward(index);
}

NetTrainer::~NetTrainer() = default;

std::vector<float> NetTrainer::answersTo(std::span<const float> inputs)
{
    CV_Assert(inputs.size() == floatsOf(m_graph->inputs).size());
    std::ranges::copy(inputs, floatsOf(m_graph->inputs).begin());
    m_graph->forward.run();
    const std::span answers = floatsOf(m_graph->answers);
    return {answers.begin(), answers.end()};
}

void NetTrainer::learn(std::span<const float> gradients, double rate)
{
    constexpr double adamShare = 0.12;
    CV_Assert(gradients.size() == floatsOf(m_graph->gradients).size());
    std::ranges::copy(gradients, floatsOf(m_graph->gradients).begin());
    m_graph->backward.run();
    for (TrainedLayer& layer : m_graph->layers) {
        layer.biases.stepByAdam(adamShare * rate);
        if (&layer == &m_graph->layers.back())
            layer.weights.stepByAdam(adamShare * rate);
        else
            layer.weights.stepByMuon(rate);
    }
}

std::vector<Layer> NetTrainer::layers() const
{
    std::vector<Layer> rounded;
    for (const TrainedLayer& trained : m_graph->layers) {
        const Coding coding(rounded.size(), m_graph->layers.size());
        Layer& layer = rounded.emplace_back(trained.shape);
        for (int output = 0; output < layer.shape.outputs; ++output) {
            const cv::Mat1f weights = trained.weights.values.row(output);
            const double step = (cv::norm(weights, cv::NORM_INF) + 1e-4) / Layer::greatestWeight;
            const cv::Mat_<int8_t> whole = weights / step;
            layer.weights.insert(layer.weights.end(), whole.begin(), whole.end());
            const double scale = step * coding.outputLevels / levelsPerUnit;
            layer.scales.push_back(static_cast<float>(scale));
            layer.biases.push_back(
                cvRound((trained.biases.values(output) * coding.outputLevels + coding.outputZero) / scale -
                        coding.inputZero * cv::sum(whole)[0]));
        }
    }
    return rounded;
}

void NetTrainer::resumeFrom(const std::vector<Layer>& layers)
{
    CV_Assert(std::ranges::equal(layers, m_graph->layers, {}, &Layer::shape, &TrainedLayer::shape));
    for (size_t index = 0; index < layers.size(); ++index) {
        const Coding coding(index, layers.size());
        const Layer& layer = layers[index];
        TrainedLayer& trained = m_graph->layers[index];
        const cv::Mat whole = cv::Mat(layer.weights).reshape(1, layer.shape.outputs);
        for (int output = 0; output < whole.rows; ++output) {
            const double scale = layer.scales[output];
            whole.row(output).convertTo(trained.weights.values.row(output), CV_32F,
                                        scale * levelsPerUnit / coding.outputLevels);
            const double bias = layer.biases[output] + coding.inputZero * cv::sum(whole.row(output))[0];
            trained.biases.values(output) =
                static_cast<float>((bias * scale - coding.outputZero) / coding.outputLevels);
        }
    }
}

} // namespace nervure
