#include "tests/support/fixtures.h"

#include "core/io/image_encoder.h"
#include "core/io/scan_reader.h"
#include "core/pipeline/train.h"

#include <QProcess>

namespace nervure::test {

SyntheticLeaf smallLeaf(uint64_t seed, const SyntheticOptions& options)
{
    return generateLeaf(seed, options);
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
    return train(pooled({samplesOf(scanOf(leaf.pixels), exampleStrokes(leaf, 1), params)}), params, 1);
}

cv::Mat1b veinsOf(const Scan& scan, const Model& model)
{
    return analyse(scan, {.model = std::make_shared<const Model>(model)}).veins;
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

CliResult runCli(const Path& workingFolder, const QStringList& arguments)
{
    QProcess process;
    process.setWorkingDirectory(toQString(workingFolder));
    process.start(NERVURE_CLI, arguments);
    process.waitForFinished(-1);
    return {process.exitStatus() == QProcess::NormalExit ? process.exitCode() : -1,
            process.readAllStandardOutput().toStdString(), process.readAllStandardError().toStdString()};
}

} // namespace nervure::test
