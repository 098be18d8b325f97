#pragma once

#include "core/methods/vein_method.h"

namespace nervure {

/// The veins of an image that is itself a mask, in any two values and either polarity. Throws if it has more values.
cv::Mat1b veinsOfMask(const cv::Mat& pixels);

/// Takes the veins that another program has found.
class ImportedMask final : public VeinMethod {
public:
    static constexpr MethodInfo about{
        .name = {"mask", NERVURE_TR("The image is a mask")},
        .advice = NERVURE_TR("For veins that another program has found. The image may have any two values, in either "
                             "polarity, and its whole frame is one leaf."),
        .imageIsMask = true};

    static MethodRef make(const auto& /*settings*/, const MethodContext& /*context*/)
    {
        return std::make_shared<const ImportedMask>();
    }
    ImportedMask() : VeinMethod(about) {}

    FoundVeins find(const MethodInput& input, const JobContext& job) const override;
    std::string sentence() const override;
};

} // namespace nervure
