#include "core/neural/conv_net.h"

#include "core/image/tiles.h"
#include "core/neural/one_dnn.h"

#include <cstring>

namespace nervure {
namespace {

cv::Mat joined(const cv::Mat& coarse, const cv::Mat& fine)
{
    cv::Mat sum(fine.size(), fine.type());
    cv::Mat doubled(1, fine.cols, fine.type());
    for (int y = 0; y < fine.rows; ++y) {
        for (int x = 0; x < fine.cols && y % 2 == 0; ++x)
            std::memcpy(doubled.ptr(0, x), coarse.ptr(y / 2, x / 2), fine.elemSize());
        cv::add(fine.row(y), doubled, sum.row(y));
    }
    return sum;
}

} // namespace

/// oneDNN compiles code for each size of picture, so it is only ever given tiles of one size.
class ConvNet::Convolution {
public:
    static constexpr int side = 32;

    Convolution(Layer layer, int blank) : m_shape(layer.shape), m_blank(blank)
    {
        keepToThisThread();
        const int reach = m_shape.stride * (side - 1) + m_shape.kernel;
        const dnnl::memory::desc biases({m_shape.outputs}, DataType::s32, Tag::x);
        dnnl::primitive_attr attributes;
        attributes.set_output_scales(1 << 1, layer.scales);
        attributes.set_scratchpad_mode(dnnl::scratchpad_mode::user);
        m_plan = {{dnnl::prop_kind::forward_inference,
                   dnnl::algorithm::convolution_direct,
                   {{1, m_shape.inputs, reach, reach}, DataType::u8, Tag::nhwc},
                   weightsOf(m_shape, DataType::s8, Tag::any),
                   biases,
                   {{1, m_shape.outputs, side, side}, DataType::u8, Tag::nhwc},
                   {m_shape.stride, m_shape.stride},
                   {0, 0},
                   {0, 0}},
                  attributes,
                  processor()};
        m_primitive = dnnl::convolution_forward(m_plan);
        m_biases = {biases, processor()};
        std::ranges::copy(layer.biases, static_cast<int32_t*>(m_biases.get_data_handle()));
        m_weights = {m_plan.weights_desc(), processor()};
        dnnl::memory plain(weightsOf(m_shape, DataType::s8, Tag::ohwi), processor(), layer.weights.data());
        dnnl::reorder(plain, m_weights).execute(dnnl::stream(processor()), plain, m_weights);
    }

    const LayerShape& shape() const { return m_shape; }

    cv::Mat applyTo(const cv::Mat& input, const JobContext& job) const
    {
        cv::Mat output(input.size() / m_shape.stride, CV_8UC(m_shape.outputs));
        parallelFor((output.rows + side - 1) / side, job, [&](size_t row) {
            keepToThisThread();
            const dnnl::stream stream(processor());
            const int reach = static_cast<int>(m_plan.src_desc().dims().back());
            cv::Mat from(reach, reach, input.type());
            const cv::Mat to(side, side, output.type());
            const std::unordered_map<int, dnnl::memory> arguments{
                {DNNL_ARG_SRC, {m_plan.src_desc(), processor(), from.data}},
                {DNNL_ARG_DST, {m_plan.dst_desc(), processor(), to.data}},
                {DNNL_ARG_WEIGHTS, m_weights},
                {DNNL_ARG_BIAS, m_biases},
                {DNNL_ARG_SCRATCHPAD, {m_plan.scratchpad_desc(), processor()}}};
            for (cv::Point corner(0, side * static_cast<int>(row)); corner.x < output.cols; corner.x += side) {
                const cv::Rect read(m_shape.stride * corner - cv::Point(1, 1) * (m_shape.kernel / 2), from.size());
                const cv::Rect held = read & cv::Rect({}, input.size());
                if (held != read)
                    std::memset(from.data, m_blank, from.total() * from.elemSize());
                input(held).copyTo(from(held - read.tl()));
                m_primitive.execute(stream, arguments);
                const cv::Rect written = cv::Rect(corner, to.size()) & cv::Rect({}, output.size());
                to(written - corner).copyTo(output(written));
            }
        });
        return output;
    }

private:
    LayerShape m_shape;
    int m_blank; ///< What lies beyond the input's edge.
    dnnl::convolution_forward::primitive_desc m_plan;
    dnnl::convolution_forward m_primitive;
    dnnl::memory m_weights;
    dnnl::memory m_biases;
};

ConvNet::ConvNet(const std::vector<Layer>& layers)
{
    for (const Layer& layer : layers)
        m_layers.push_back(std::make_shared<const Convolution>(layer, m_layers.empty() ? zeroLevel : 0));
}

std::vector<cv::Mat> ConvNet::run(const cv::Mat& input, const JobContext& job) const
{
    std::vector<cv::Mat> outputs;
    for (const auto& layer : m_layers) {
        const cv::Mat before = outputs.empty() ? input : outputs.back();
        const int joins = layer->shape().joins;
        outputs.push_back(layer->applyTo(joins < 0 ? before : joined(before, outputs.at(joins)), job.silent()));
    }
    return outputs;
}

} // namespace nervure
