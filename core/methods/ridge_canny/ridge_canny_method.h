#pragma once

#include "core/methods/ridge_canny/ridge_params.h"
#include "core/methods/vein_method.h"

namespace nervure {

/// Its workings are `Ridges`.
class RidgeCanny final : public VeinMethod {
public:
    static constexpr MethodInfo about{
        .name = {"ridge-canny", NERVURE_TR("Ridge-Canny")},
        .advice = NERVURE_TR(
            "Set the scale to a third of the width of the thinnest veins that you want. Then move the thresholds."),
        .reference = "S. Palaniswamy, N. A. Thacker and C. P. Klingenberg (2005). A statistical framework for "
                     "detection of connected features. Tina memo 2006-002, University of Manchester."};

    struct Settings {
        RidgeParams ridge;
        bool operator==(const Settings&) const = default;
        static void forEachField(auto& self, auto&& visit) { RidgeParams::forEachField(self.ridge, visit); }
    };

    static MethodRef make(const Settings& settings, const MethodContext& context);
    explicit RidgeCanny(const RidgeParams& params) : VeinMethod(about), m_params(params) {}

    FoundVeins find(const MethodInput& input, const JobContext& job) const override;
    MethodRef swept(int step, const FoundVeins& usual) const override;
    std::vector<Param> settingsRead() const override { return listParams(m_params); }
    void requireValidSettings() const override;
    double bytesPerPixel() const override { return 13; }
    std::string sentence() const override;

private:
    RidgeParams m_params;
};

} // namespace nervure
