#pragma once

#include <opencv2/core.hpp>

// What a result is held against, so that no test's limit comes from the result itself.
namespace nervure::test {

// Centreline F1 that the easiest real scans of main veins reach or pass in docs/accuracy-and-speed.md. A drawn leaf is
// cleaner than any of them.
constexpr double realF1FromStrokes = 0.86;
constexpr double realF1FromTracings = 0.88;
constexpr double realF1OfAnts = 0.60;
/// The "few hundredths" by which that page says another seed can move a figure.
constexpr double seedSpread = 0.03;

/// By how much VLA may differ between copies of one picture, as that page has it.
constexpr double copySpread = 0.04;
/// Three standard errors of a deviation taken from 2,000 independent values, which is about what the widest filter
/// leaves of a test picture.
constexpr double noiseEstimateError = 0.05;

/// Of the published rules, in section 3.5 of Cope, Remagnino, Barman and Wilkin (2010).
constexpr double paperTruePositiveRate = 0.853;
constexpr double paperFalsePositiveRate = 0.0166;

/// A score that makes good half of what a baseline misses.
constexpr double halfwayToPerfect(double baseline)
{
    return (baseline + 1) / 2;
}

double centrelineF1(const cv::Mat1b& veins, const cv::Mat1b& truth);
/// How much of `part` is taken for vein.
double shareOf(const cv::Mat1b& veins, const cv::Mat1b& part);
/// The overlap that the truth would have with itself if every edge were this far out.
double overlapWithEdgesOut(const cv::Mat1b& truth, double px);
/// How like itself a picture is when it is moved by one pixel. Lossy copies must be more so.
double psnrOnePixelOut(const cv::Mat& picture);

} // namespace nervure::test
