#pragma once

#include "core/image/scan.h"
#include "core/leaves/leaf_map.h"

// What a picture says about labels from another program. It uses no model, since labels are how a model is put right.
namespace nervure {

/// How far the marked pixels lie on lines of the picture, whether dark or light.
class LineEvidence {
public:
    LineEvidence(const Scan& scan, const LeafMap& leaves);

    /// The chance that a marked pixel is more like a line than any pixel of a leaf is. Marks that lie at random give
    /// 0.5, and fewer if they miss the leaves. 0 if there are none.
    double fitOf(const cv::Mat1b& marks) const;

    enum class Veins { First, Second, Unclear };
    /// Which of two classes lies on lines while the other does not.
    Veins veinsAmong(const cv::Mat1b& first, const cv::Mat1b& second) const;

private:
    std::vector<double> likenessesIn(const cv::Mat1b& marks) const;

    cv::Mat m_pixels;
    cv::Mat1b m_lamina;
    std::vector<double> m_usual;
};

/// Whether marks are a whole network, and not strokes: long pieces that reach much of a leaf.
bool isWholeNetwork(const cv::Mat1b& marks, const LeafMap& leaves);

} // namespace nervure
