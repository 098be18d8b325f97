#pragma once

#include "core/methods/vein_method.h"

namespace nervure {

/// For those who measure only blades.
class LeavesOnly final : public VeinMethod {
public:
    static constexpr MethodInfo about{
        .name = {"none", NERVURE_TR("Leaves only")},
        .advice = NERVURE_TR("Only the blades will be measured. Choose another method to find veins."),
        .findsVeins = false};

    static MethodRef make(const auto& /*settings*/, const MethodContext& /*context*/)
    {
        return std::make_shared<const LeavesOnly>();
    }
    LeavesOnly() : VeinMethod(about) {}

    FoundVeins find(const MethodInput& /*input*/, const JobContext& /*job*/) const override { return {}; }
    double bytesPerPixel() const override { return 7; }
    std::string sentence() const override { return "Only the leaves were found, and no veins."; }
};

} // namespace nervure
