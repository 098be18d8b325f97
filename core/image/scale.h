#pragma once

#include <string_view>

namespace nervure {

enum class ScaleSource { Dpi, ImageJ, Ome, Typed, Ruler, RulerFound };

/// The size of a pixel. There is no default: an unknown scale is an empty std::optional<Scale>.
struct Scale {
    static constexpr double umPerInch = 25400;
    static constexpr double finestUmPerPx = 1e-4;
    static constexpr double coarsestUmPerPx = 1e5;

    double umPerPx;
    ScaleSource source;

    bool operator==(const Scale&) const = default;
    double mmPerPx() const { return umPerPx / 1000; }
    double dpi() const { return umPerInch / umPerPx; }
    bool fromFile() const { return source < ScaleSource::Typed; }
    /// By more than a lens or a ruler's own error explains.
    bool contradicts(const Scale& other) const
    {
        return umPerPx > 1.02 * other.umPerPx || other.umPerPx > 1.02 * umPerPx;
    }
    bool plausible() const { return umPerPx >= finestUmPerPx && umPerPx <= coarsestUmPerPx; }
};

/// The largest of 1, 2 and 5 times a power of ten that is not over `limit`, as a scale bar needs.
double roundNumberUpTo(double limit);

/// The word that tables and projects hold for a source.
const char* scaleSourceKey(ScaleSource source);
ScaleSource scaleSourceFromKey(std::string_view key);

} // namespace nervure
