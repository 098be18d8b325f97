#include "tests/support/fixtures.h"

#include "core/codecs/image_encoder.h"
#include "core/codecs/scan_reader.h"
#include "core/formats/trait_tables.h"
#include "core/methods/evolved/training.h"
#include "core/methods/rules/published_classifier.h"
#include "core/platform/process.h"

#include <QProcess>
#include <QRegularExpression>
#include <opencv2/imgproc.hpp>

namespace nervure::test {
namespace {

// Qt takes up the developer's locale, in which the tests could not read numbers or messages. Programs that they start
// inherit this too.
[[maybe_unused]] const bool inPlainLocale = qputenv("LC_ALL", "C.UTF-8") && qunsetenv("LANGUAGE");
// The tests compare their own results with the command line's.
[[maybe_unused]] const bool prepared = (prepareProcess(), true);

} // namespace

SyntheticLeaf smallLeaf(uint64_t seed, const SyntheticOptions& options)
{
    return generateLeaf(seed, options);
}

cv::Mat3b withoutRuler(const cv::Mat3b& smallLeaf)
{
    cv::Mat3b pixels = smallLeaf.clone();
    const cv::Mat3b strip = pixels.colRange(pixels.cols * 9 / 10 - 2, pixels.cols);
    cv::blur(strip, strip, {1, 40});
    return pixels;
}

Scan scanOf(const cv::Mat& pixels)
{
    return {pixels, std::nullopt, hashOfPixels(pixels)};
}

ImageSamples samplesOf(const Scan& scan, const LabelMap& labels, const RuleParams& params)
{
    return sampleImage(scan, findLeaves(scan, {}, {}), labels, {params});
}

Model smallModel(const RuleParams& params)
{
    const SyntheticLeaf leaf = smallLeaf();
    return train(pooled({samplesOf(scanOf(withoutRuler(leaf.pixels)), exampleStrokes(leaf, 1), params)}), params, 1);
}

const RuleSet& ruleSetOf(const PixelClassifier& publishedRules)
{
    return dynamic_cast<const PublishedClassifier&>(publishedRules).ruleSet();
}

std::string csvOf(const LeafTable& leaves, const std::optional<Scale>& scale)
{
    std::string text;
    for (size_t table = 0; table < traitTableNames.size(); ++table)
        text += csvRowsOf(leaves, static_cast<TraitTable>(table), scale);
    return text;
}

cv::Mat1b veinsOf(const Scan& scan, const Model& model)
{
    return analyse(scan, {.model = std::make_shared<const Model>(model)}).found.veins;
}

Path writePng(const Path& path, const cv::Mat& pixels, std::optional<Scale> scale)
{
    return writeBytes(path, encodeImage(pixels, ImageFormat::Png, scale));
}

Path writeBytes(const Path& path, const QByteArray& bytes)
{
    FileWriter().write(path, bytes);
    return path;
}

cv::Mat readPixels(const Path& path)
{
    return readScan(ImageSource::ofFile(path)).pixels;
}

QByteArray bytesOf(const Path& path)
{
    return readBytes(path, displayName(path), qsizetype{1} << 30);
}

bool same(const cv::Mat& a, const cv::Mat& b)
{
    return a.size() == b.size() && a.type() == b.type() && cv::norm(a, b, cv::NORM_INF) == 0;
}

double overlap(const cv::Mat1b& a, const cv::Mat1b& b)
{
    return cv::countNonZero(a & b) / std::max<double>(1, cv::countNonZero(a | b));
}

std::string errorOf(const std::function<void()>& work)
{
    try {
        work();
    } catch (const Error& error) {
        return error.what();
    }
    return {};
}

std::map<Path, QByteArray> visibleFilesIn(const Path& folder)
{
    std::map<Path, QByteArray> files;
    for (const auto& entry : std::filesystem::recursive_directory_iterator(folder))
        if (const Path name = entry.path().lexically_relative(folder);
            entry.is_regular_file() && !('/' + toQString(name)).contains("/."))
            files[name] = bytesOf(entry);
    return files;
}

std::vector<std::map<std::string, std::string>> readCsv(const Path& path)
{
    static const QRegularExpression field(R"re(\G(?:"((?:[^"]|"")*+)"|([^,\n]*))([,\n]))re");
    std::vector<std::vector<std::string>> lines(1);
    const QString text = QString::fromUtf8(bytesOf(path).mid(3));
    for (const QRegularExpressionMatch& match : field.globalMatch(text)) {
        lines.back().push_back((match.captured(1).replace(R"("")", R"(")") + match.captured(2)).toStdString());
        if (match.captured(3) == "\n")
            lines.emplace_back();
    }
    std::vector<std::map<std::string, std::string>> rows;
    for (size_t line = 1; line + 1 < lines.size(); ++line) {
        rows.emplace_back();
        for (size_t column = 0; column < lines[line].size(); ++column)
            rows.back()[lines[0].at(column)] = lines[line][column];
        EXPECT_EQ(rows.back().size(), lines[0].size()) << path;
    }
    return rows;
}

CliResult runCli(const Path& workingFolder, const QStringList& arguments, const char* program)
{
    QProcess process;
    process.setWorkingDirectory(toQString(workingFolder));
    process.start(program, arguments);
    process.waitForFinished(-1);
    return {process.exitStatus() == QProcess::NormalExit ? process.exitCode() : -1,
            process.readAllStandardOutput().toStdString(), process.readAllStandardError().toStdString()};
}

} // namespace nervure::test
