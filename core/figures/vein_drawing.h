#pragma once

#include "core/analysis/measure.h"
#include "core/formats/xml_writer.h"

// Veins as SVG, in the image's pixels.
namespace nervure {

/// With a layer for the blades, each order and the scale bar. It prints at life size if there is a scale.
QByteArray veinsSvg(const std::string& image, const Scan& scan, const Measurement& measurement,
                    const JobContext& job = {});

void openSvg(XmlWriter& svg, const QString& width, const QString& height, cv::Size2d viewBox);
QString svgColour(const cv::Vec3b& rgb);
void addRankLayers(XmlWriter& svg, std::span<const MeasuredLeaf> leaves, const JobContext& job);
/// A bar of a round length up to `longestPx`, and its text above. `unit` is the drawing's units per pixel.
void addScaleBar(XmlWriter& svg, cv::Point2d left, double longestPx, double unit, double textSize,
                 const std::optional<Scale>& scale);

} // namespace nervure
