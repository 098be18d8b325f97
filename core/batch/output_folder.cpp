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
constexpr const char* pheromoneLayer = "pheromone";
constexpr const char* probabilityLayer = "probability";
constexpr std::array layers{veinsLayer, laminaLayer, overlaysLayer, pheromoneLayer, probabilityLayer};
constexpr const char* recipeName = "recipe.json";
constexpr const char* imagesName = "images.csv";
constexpr const char* leavesName = "leaves.csv";
constexpr int longestJpegSide = 65500;

cv::Mat sixteenBitsOf(const cv::Mat1f& shares)
{
    cv::Mat levels;
    shares.convertTo(levels, CV_16U, 65535);
    return levels;
}

Path fileOf(const char* layer, const std::string& name, const char* extension)
{
    return layer / toPath(QString::fromStdString(name) + extension);
}

std::set<Path> everyFileOf(const std::vector<std::string>& imageNames)
{
    std::set<Path> files{imagesName, leavesName};
    for (const std::string& name : imageNames)
        for (const char* layer : layers)
            for (const char* extension : {".png", ".tif", ".jpg"})
                files.insert(fileOf(layer, name, extension));
    return files;
}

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
    const Path recipe = folder / recipeName;
    // Another program's recipe.json must not make its neighbours fair game.
    return fs::is_regular_file(recipe, ignored) && readBytes(recipe, recipeName, 100).contains("nervure-recipe");
}

OutputFolder::OutputFolder(Path root, FileWriter writer, const Recipe& recipe,
                           const std::vector<std::string>& imageNames, OtherResults others)
    : m_root(std::move(root)), m_staging(holdsResults(m_root) ? m_root / ".unfinished" : m_root),
      m_writer(std::move(writer)), m_maskFormat(recipe.settings.maskFormat),
      m_writeProbability(recipe.settings.writeProbability)
{
    requireDistinct(imageNames);
    const bool replacing = m_staging != m_root;
    const std::set<Path> own = everyFileOf(imageNames);
    for (const Path& name : earlierFiles()) {
        m_writer.requireFree(m_root / name);
        const std::vector args{toQString(m_root).toStdString(), toQString(name).toStdString()};
        if (!replacing)
            throw Error(NERVURE_TR("%1 already holds %2, which Nervure did not write. Choose an empty folder."), args);
        if (others == OtherResults::Refuse && !own.contains(name))
            throw Error(NERVURE_TR("%1 holds results of other images, such as %2. Choose an empty folder."), args);
    }
    // Repeating a run from its own recipe.json is allowed, as that input stays as it is.
    const QByteArray bytes = recipeBytes(recipe);
    if (!replacing || readBytes(m_root / recipeName, recipeName, bytes.size() + 1) != bytes) {
        m_writer.requireFree(m_root / recipeName);
        write(recipeName, bytes);
    }
}

OutputFolder::~OutputFolder()
{
    if (std::error_code ignored; m_staging != m_root)
        fs::remove_all(m_staging, ignored);
}

void OutputFolder::writeImage(const std::string& name, const Scan& scan, const Analysis& analysis)
{
    const auto writeMask = [&](const char* layer, const cv::Mat& mask) {
        const bool png = m_maskFormat == MaskFormat::Png;
        write(fileOf(layer, name, png ? ".png" : ".tif"),
              encodeImage(mask, png ? ImageFormat::Png : ImageFormat::Tiff, scan.scale));
    };
    writeMask(laminaLayer, analysis.leaves.lamina());
    if (!analysis.veins.empty())
        writeMask(veinsLayer, analysis.veins);
    if (analysis.trails)
        writeMask(pheromoneLayer, sixteenBitsOf(analysis.trails->pheromone));
    if (analysis.likelihood && m_writeProbability)
        writeMask(probabilityLayer, analysis.likelihood->probability.levels);
    const bool fitsJpeg = std::max(scan.size().width, scan.size().height) <= longestJpegSide;
    write(fileOf(overlaysLayer, name, fitsJpeg ? ".jpg" : ".png"),
          encodeImage(overlayOf(scan, analysis), fitsJpeg ? ImageFormat::Jpeg : ImageFormat::Png));
}

void OutputFolder::finish(const QByteArray& imagesTable, const QByteArray& leavesTable)
{
    write(leavesName, leavesTable);
    write(imagesName, imagesTable);
    if (m_staging == m_root)
        return;
    // The table goes first and comes back last, so a folder that has one is never half replaced.
    fs::remove(m_root / imagesName);
    for (const Path& name : earlierFiles())
        fs::remove(m_root / name);
    for (const Path& name : m_written) {
        fs::create_directories((m_root / name).parent_path());
        fs::rename(m_staging / name, m_root / name);
    }
}

std::set<Path> OutputFolder::earlierFiles() const
{
    std::set<Path> names;
    std::error_code ignored;
    for (const char* table : {imagesName, leavesName})
        if (fs::exists(m_root / table, ignored))
            names.insert(table);
    for (const char* layer : layers)
        if (fs::is_directory(m_root / layer, ignored))
            for (const Path& file : imageFilesBelow(m_root / layer))
                names.insert(file.lexically_relative(m_root));
    return names;
}

void OutputFolder::write(const Path& name, const QByteArray& bytes)
{
    m_writer.write(m_staging / name, bytes);
    const std::scoped_lock lock(m_mutex);
    m_written.push_back(name);
}

} // namespace nervure
