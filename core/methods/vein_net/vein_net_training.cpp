#include "core/methods/vein_net/vein_net_training.h"

#include "core/methods/vein_net/vein_net_shape.h"
#include "core/neural/net_trainer.h"
#include "core/synthetic/dice.h"
#include "core/synthetic/leaf_study.h"

#include <opencv2/imgproc.hpp>

#include <algorithm>

namespace nervure {
namespace {

struct CourseLimits {
    size_t poolSize = 1500;
    int fillingSteps = 60;
    int newStudiesPerStep = 1;
    double warmingSteps = 40;
    double coolingShare = 0.7;    ///< Of the course, over which the rate falls to 0.
    float thinVeinWeight = 1.5F;  ///< Length is what gets measured, and a missed thin vein is few pixels.
    float nearMajorWeight = 1.5F; ///< Added in and beside the main veins, where one gap can spoil the orders.
    float majorWeight = 0.6F;
    float widthWeight = 0.5F;
};
constexpr CourseLimits limits;

/// Turned or mirrored, and with each colour's gain and gamma changed a little.
LeafStudy varied(LeafStudy study, Dice& dice)
{
    const bool transposed = dice.chance(0.5);
    const int flip = dice.count(-1, 2);
    for (cv::Mat* plane : std::initializer_list<cv::Mat*>{&study.pixels, &study.lamina, &study.veins, &study.majorVeins,
                                                          &study.logWidths}) {
        cv::Mat turned = transposed ? cv::Mat(plane->t()) : plane->clone();
        if (flip < 2)
            cv::flip(turned, turned, flip);
        *plane = turned;
    }
    const double gamma = dice.size(0.7, 1.4);
    const double gain = dice.size(0.8, 1.2);
    const bool grey =
        std::ranges::all_of(study.pixels.row(0), [](const cv::Vec3b& pixel) { return pixel[0] == pixel[2]; });
    cv::Mat3b curves(1, 256);
    for (int channel = 0; channel < 3; ++channel) {
        const double own = grey ? 1 : dice.size(0.88, 1.14);
        for (int level = 0; level < 256; ++level)
            curves(level)[channel] = cv::saturate_cast<uchar>(128 * gain * std::pow(level / 128.0, gamma * own) / own);
    }
    cv::LUT(study.pixels, curves, study.pixels);
    return study;
}

cv::Mat1f byCell(const cv::Mat1f& pixels)
{
    cv::Mat1f cells;
    cv::resize(pixels, cells, pixels.size() / cellPx, 0, 0, cv::INTER_AREA);
    return cells;
}

/// Replaces one study's answers with the gradients of its loss, and returns the loss on its veins.
double toGradients(std::span<float> answers, const LeafStudy& study)
{
    const auto shares = [](const cv::Mat1b& mask) { return byCell(cv::Mat1f(mask) / 255); };
    const cv::Mat1f lamina = shares(study.lamina);
    const cv::Mat1f veins = shares(study.veins);
    const cv::Mat1f major = shares(study.majorVeins);
    const cv::Mat1f logWidths = byCell(study.logWidths.mul(cv::Mat1f(study.veins) / 255));
    cv::Mat1f nearMajor;
    cv::dilate(major, nearMajor, cv::Mat(), {-1, -1}, 2);
    double loss = 0;
    for (size_t cell = 0; cell < lamina.total(); ++cell) {
        const std::span own = answers.subspan(cell * VeinNetAnswer::count, VeinNetAnswer::count);
        const float weight =
            lamina[0][cell] * (1 + limits.nearMajorWeight * nearMajor[0][cell]) / static_cast<float>(lamina.total());
        const float vein = veins[0][cell];
        const float logWidth = logWidths[0][cell] / (vein + 1e-6F);
        const float ofVein =
            std::clamp(limits.thinVeinWeight - 0.25F * (logWidth - 1.5F), 1.F, limits.thinVeinWeight) * vein;
        const float probability = 1 / (1 + std::exp(-own[VeinNetAnswer::vein]));
        loss -= weight * (ofVein * std::log(probability + 1e-6F) + (1 - vein) * std::log(1.000001F - probability));
        own[VeinNetAnswer::vein] = weight * ((1 - vein) * probability - ofVein * (1 - probability));
        own[VeinNetAnswer::majorVein] =
            study.hasOrders
                ? limits.majorWeight * weight * (1 / (1 + std::exp(-own[VeinNetAnswer::majorVein])) - major[0][cell])
                : 0;
        own[VeinNetAnswer::logWidth] =
            limits.widthWeight * weight * vein * std::clamp(own[VeinNetAnswer::logWidth] - logWidth, -0.5F, 0.5F);
    }
    return loss;
}

} // namespace

std::vector<Layer> trainVeinNet(const VeinNetCourse& course, const std::function<void(int, double)>& report)
{
    NetTrainer trainer(veinNetShape, course.sidePx / cellPx, course.batch, course.seed);
    if (!course.start.empty())
        trainer.resumeFrom(course.start);
    Dice dice{course.seed};
    std::vector<LeafStudy> pool;
    size_t made = 0;
    for (int step = 0; step < course.steps; ++step) {
        // Making a study takes longer than learning from it, so each is seen several times.
        for (const size_t wanted = made + (step < limits.fillingSteps ? course.batch : limits.newStudiesPerStep);
             made < wanted; ++made) {
            pool.resize(std::min(made + 1, limits.poolSize));
            pool[made % limits.poolSize] = generateStudy(mixed(course.seed, made), course.sidePx);
        }
        std::vector<LeafStudy> batch;
        cv::Mat inputs;
        for (int i = 0; i < course.batch; ++i) {
            const LeafStudy& study = batch.emplace_back(varied(pool[dice.below(pool.size())], dice));
            const Region leaf{{{}, study.lamina.size()}, study.lamina};
            inputs.push_back(LeafLight(study.pixels, leaf).inputFor(leaf.box).reshape(1));
        }
        inputs.convertTo(inputs, CV_32F, 1 / levelsPerUnit, -zeroLevel / levelsPerUnit);

        std::vector<float> answers = trainer.answersTo({inputs.ptr<float>(), inputs.total()});
        const size_t each = answers.size() / batch.size();
        double loss = 0;
        for (size_t i = 0; i < batch.size(); ++i)
            loss += toGradients(std::span(answers).subspan(i * each, each), batch[i]) / course.batch;
        const double left = 1 - static_cast<double>(step) / course.steps;
        trainer.learn(answers,
                      course.rate * std::min({1.0, (step + 1) / limits.warmingSteps, left / limits.coolingShare}));
        report(step, loss);
    }
    return trainer.layers();
}

} // namespace nervure
