#pragma once

#include "core/image/drawn_lines.h"
#include "core/storage/files.h"

#include <optional>

namespace nervure {

/// A label image's pixels, as 0 where nothing is marked, and 1 or 2.
struct LabelClasses {
    enum class Order {
        Usual,     ///< The file's own numbers, or RootPainter's red before its green.
        Arbitrary, ///< Two colours that mean nothing by themselves.
        OneColour  ///< As in a tracing. It is class 1.
    };

    cv::Mat1b classes;
    Order order = Order::Usual;
};

/// Labels, a tracing or a region, as another program has saved it.
class DrawnFile {
public:
    explicit DrawnFile(const Path& path, const JobContext& job = {});

    cv::Size size() const { return m_samples.size(); }
    bool hasOwnOrientation() const { return m_orientation != 1; }
    DrawnFile turned(int orientation) const;

    // `photograph` is the image that it belongs to, of which it may be a copy with ink on it.
    /// Empty if it is not a label image.
    std::optional<LabelClasses> asLabels(const cv::Mat& photograph) const;
    DrawnLines asTracing(const cv::Mat& photograph) const;
    /// The part of a two-valued image that holds the traced lines. If both parts do, the one that is white, opaque, or
    /// 255 behind an inverted table. Empty if it has more shades.
    cv::Mat1b asRegion(const cv::Mat1b& lines) const;

private:
    cv::Mat1b opaquePart() const;
    std::optional<LabelClasses> numberedClasses() const;

    cv::Mat m_samples;
    cv::Mat m_indices; ///< Empty unless it has a palette or an inverted table.
    int m_orientation = 1;
};

} // namespace nervure
