#include "core/batch/output_folder.h"

#include "core/batch/inputs.h"
#include "core/io/image_encoder.h"
#include "core/io/recipe_file.h"
#include "core/pipeline/overlay.h"

#include <algorithm>

namespace nervure {
namespace {

namespace fs = std::filesystem;

constexpr const char* veinsLayer = "veins";
constexpr const char* laminaLayer = "lamina";
constexpr const char* overlaysLayer = "overlays";
constexpr std::array layers{veinsLayer, laminaLayer, overlaysLayer};
constexpr const char* recipeName = "recipe.json";
constexpr const char* imagesName = "images.csv";
constexpr const char* leavesName = "leaves.csv";
constexpr int longestJpegSide = 65500;

void requireDistinct(const std::vector<std::string>& names)
{
    std::set<std::string_view> seen;
    for (const std::string& name : names)
        if (!seen.insert(name).second)
            throw Error(
                NERVURE_TR("Two inputs are both called %1, so their results would overwrite each other. Give the "
                           "folder that holds them both, or rename one."),
                {name});
}

} // namespace

bool OutputFolder::isLayerOfResults(const Path& folder)
{
    return std::ranges::count(layers, displayName(folder)) > 0 && holdsResults(folder.parent_path());
}

bool OutputFolder::holdsResults(const Path& folder)
{
    std::error_code ignored;
    return fs::exists(folder / recipeName, ignored);
}

OutputFolder::OutputFolder(Path root, FileWriter writer, const Recipe& recipe,
                           const std::vector<std::string>& imageNames)
    : m_root(std::move(root)), m_writer(std::move(writer)), m_maskFormat(recipe.settings.maskFormat)
{
    requireDistinct(imageNames);
    const std::set<Path> files = everyFileOf(imageNames);
    std::error_code ignored;
    const auto refuseForeign = [&](const Path& file) {
        throw Error(NERVURE_TR("%1 already holds %2, which is not a result of these images. Choose an empty folder."),
                    {toQString(m_root).toStdString(), toQString(file.lexically_relative(m_root)).toStdString()});
    };
    for (const Path& file : files) {
        m_writer.requireFree(file);
        if (!holdsResults(m_root) && fs::exists(file, ignored))
            refuseForeign(file);
    }
    for (const char* layer : layers)
        for (const Path& file :
             fs::is_directory(m_root / layer, ignored) ? imageFilesBelow(m_root / layer) : std::vector<Path>{})
            if (!files.contains(file))
                refuseForeign(file);

    // Repeating a run from its own recipe.json is allowed, as that input stays as it is.
    const QByteArray bytes = recipeBytes(recipe);
    if (!holdsResults(m_root) || readBytes(m_root / recipeName, recipeName, bytes.size() + 1) != bytes)
        m_writer.write(m_root / recipeName, bytes);
    for (const Path& file : files)
        fs::remove(file, ignored);
}

void OutputFolder::writeImage(const std::string& name, const Scan& scan, const Analysis& analysis) const
{
    const auto writeMask = [&](const char* layer, const cv::Mat1b& mask) {
        const bool png = m_maskFormat == MaskFormat::Png;
        m_writer.write(fileOf(layer, name, png ? ".png" : ".tif"),
                       encodeImage(mask, png ? ImageFormat::Png : ImageFormat::Tiff, scan.scale));
    };
    writeMask(laminaLayer, analysis.leaves.lamina());
    if (!analysis.veins.empty())
        writeMask(veinsLayer, analysis.veins);
    const bool fitsJpeg = std::max(scan.size().width, scan.size().height) <= longestJpegSide;
    m_writer.write(fileOf(overlaysLayer, name, fitsJpeg ? ".jpg" : ".png"),
                   encodeImage(overlayOf(scan, analysis), fitsJpeg ? ImageFormat::Jpeg : ImageFormat::Png));
}

void OutputFolder::writeTables(const QByteArray& images, const QByteArray& leaves) const
{
    m_writer.write(m_root / leavesName, leaves);
    m_writer.write(m_root / imagesName, images);
}

Path OutputFolder::fileOf(const char* layer, const std::string& name, const char* extension) const
{
    return m_root / layer / toPath(QString::fromStdString(name) + extension);
}

std::set<Path> OutputFolder::everyFileOf(const std::vector<std::string>& imageNames) const
{
    std::set<Path> files{m_root / imagesName, m_root / leavesName};
    for (const std::string& name : imageNames)
        for (const char* layer : layers)
            for (const char* extension : {".png", ".tif", ".jpg"})
                files.insert(fileOf(layer, name, extension));
    return files;
}

} // namespace nervure
