#pragma once

#include "core/analysis/analyse.h"
#include "core/learning/model.h"
#include "core/learning/sampling.h"
#include "core/methods/rules/rule.h"
#include "core/storage/files.h"
#include "core/synthetic/synthetic_leaf.h"
#include "core/traits/leaf_table.h"

#include <QTemporaryDir>
#include <gmock/gmock.h>

namespace nervure::test {

using testing::HasSubstr;

class TemporaryFolder {
public:
    Path path() const { return resolved(toPath(m_folder.path())); }
    Path operator/(const Path& name) const { return path() / name; }

private:
    QTemporaryDir m_folder;
};

/// A synthetic leaf that is small enough for quick tests.
SyntheticLeaf smallLeaf(uint64_t seed = 1, const SyntheticOptions& options = {.height = 640});
/// With its ticks wiped out, so that it gives no scale.
cv::Mat3b withoutRuler(const cv::Mat3b& smallLeaf);
Scan scanOf(const cv::Mat& pixels);
inline const RuleParams published{.mode = RuleMode::Published};
ImageSamples samplesOf(const Scan& scan, const LabelMap& labels, const RuleParams& params = {});
/// Rules trained on the example strokes of `smallLeaf()`.
Model smallModel(const RuleParams& params = {});
const RuleSet& ruleSetOf(const PixelClassifier& publishedRules);
/// The veins that a model finds with the default settings, before they are drawn at their widths.
cv::Mat1b veinsOf(const Scan& scan, const Model& model);

/// The lines of every table of traits.
std::string csvOf(const LeafTable& leaves, const std::optional<Scale>& scale = {});
Path writePng(const Path& path, const cv::Mat& pixels, std::optional<Scale> scale = {});
Path writeBytes(const Path& path, const QByteArray& bytes);
cv::Mat readPixels(const Path& path);
QByteArray bytesOf(const Path& path);

bool same(const cv::Mat& a, const cv::Mat& b);
double overlap(const cv::Mat1b& a, const cv::Mat1b& b);
/// The message of the Error that `work` throws, or "" if it throws none.
std::string errorOf(const std::function<void()>& work);

/// By their names below the folder, without those in hidden folders.
std::map<Path, QByteArray> visibleFilesIn(const Path& folder);
/// The rows of a CSV file, each by its columns' names.
std::vector<std::map<std::string, std::string>> readCsv(const Path& path);

struct CliResult {
    int status;
    std::string out;
    std::string err;
};

CliResult runCli(const Path& workingFolder, const QStringList& arguments, const char* program = NERVURE_CLI);

} // namespace nervure::test
