#include "core/batch/output_folder.h"

#include "core/io/graphml.h"
#include "core/io/image_encoder.h"
#include "core/io/leaf_page.h"
#include "core/io/recipe_file.h"
#include "core/io/vein_drawing.h"
#include "core/network/order_map.h"
#include "core/pipeline/overlay.h"

#include <QRegularExpression>

#include <algorithm>

namespace nervure {
namespace {

namespace fs = std::filesystem;

constexpr const char* veinsLayer = "veins";
constexpr const char* laminaLayer = "lamina";
constexpr const char* overlaysLayer = "overlays";
constexpr const char* pheromoneLayer = "pheromone";
constexpr const char* probabilityLayer = "probability";
constexpr const char* ordersLayer = "orders";
constexpr const char* networksLayer = "networks";
constexpr const char* drawingsLayer = "drawings";
constexpr const char* pagesLayer = "pages";
constexpr std::array layers{veinsLayer,  laminaLayer,   overlaysLayer, pheromoneLayer, probabilityLayer,
                            ordersLayer, networksLayer, drawingsLayer, pagesLayer};
constexpr const char* recipeName = "recipe.json";
constexpr const char* imagesName = "images.csv";
constexpr const char* dictionaryName = "columns.csv";
constexpr int longestJpegSide = 65500;

cv::Mat sixteenBitsOf(const cv::Mat1f& shares)
{
    cv::Mat levels;
    shares.convertTo(levels, CV_16U, 65535);
    return levels;
}

Path fileOf(const char* layer, const std::string& name, const QString& extension)
{
    return layer / toPath(QString::fromStdString(name) + extension);
}

std::vector<Path> tableFiles()
{
    std::vector<Path> files{imagesName, dictionaryName};
    files.insert(files.end(), traitTableNames.begin(), traitTableNames.end());
    return files;
}

/// The image that a file in a layer is a result of. Empty for any other file.
std::string imageOf(const Path& file)
{
    static const QRegularExpression pattern(R"(^[^/]+/((?:.*/)?[^./][^/]*)\.(?:png|tif|jpg|graphml|svg|leaf\d+\.pdf)$)",
                                            QRegularExpression::DotMatchesEverythingOption);
    return pattern.match(toQString(file)).captured(1).toStdString();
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
      m_writer(std::move(writer)), m_settings(recipe.settings)
{
    requireDistinct(imageNames);
    const bool replacing = m_staging != m_root;
    const std::set<std::string> own(imageNames.begin(), imageNames.end());
    for (const Path& name : earlierFiles()) {
        m_writer.requireFree(m_root / name);
        const std::vector args{toQString(m_root).toStdString(), toQString(name).toStdString()};
        if (!replacing)
            throw Error(NERVURE_TR("%1 already holds %2, which Nervure did not write. Choose an empty folder."), args);
        if (others == OtherResults::Refuse && name.has_parent_path() && !own.contains(imageOf(name)))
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

void OutputFolder::writeImage(const std::string& name, const Specimen& specimen, const Scan& scan,
                              const Analysis& analysis, const Measurement& measurement, const JobContext& job)
{
    const auto writeMask = [&](const char* layer, const cv::Mat& mask) {
        const bool png = m_settings.maskFormat == MaskFormat::Png;
        write(fileOf(layer, name, png ? ".png" : ".tif"),
              encodeImage(mask, png ? ImageFormat::Png : ImageFormat::Tiff, scan.scale));
    };
    writeMask(laminaLayer, analysis.leaves.lamina());
    cv::Mat1b orders;
    if (!analysis.veins.empty()) {
        writeMask(veinsLayer, analysis.veins);
        orders = orderMapOf(measurement, scan.size());
        write(fileOf(ordersLayer, name, ".png"), encodePalettePng(orders, rankColours()));
    }
    if (m_settings.writeGraphml)
        write(fileOf(networksLayer, name, ".graphml"), graphmlOf(name, scan.scale, measurement, job));
    if (m_settings.writeSvg)
        write(fileOf(drawingsLayer, name, ".svg"), veinsSvg(name, scan, measurement, job));
    for (size_t i = 0; m_settings.writePdf && i < measurement.size(); ++i)
        write(fileOf(pagesLayer, name, QString(".leaf%1.pdf").arg(i + 1)),
              leafPagePdf(name, specimen, scan, analysis.leaves.leaves[i], measurement[i], job));
    if (analysis.trails)
        writeMask(pheromoneLayer, sixteenBitsOf(analysis.trails->pheromone));
    if (analysis.likelihood && m_settings.writeProbability)
        writeMask(probabilityLayer, analysis.likelihood->probability.levels);
    const bool fitsJpeg = std::max(scan.size().width, scan.size().height) <= longestJpegSide;
    write(fileOf(overlaysLayer, name, fitsJpeg ? ".jpg" : ".png"),
          encodeImage(overlayOf(scan, analysis, orders), fitsJpeg ? ImageFormat::Jpeg : ImageFormat::Png));
}

void OutputFolder::finish(const std::vector<ImageResult>& results, const TraitTables& tables)
{
    for (size_t index = 0; index < traitTableNames.size(); ++index) {
        CsvTable table = tables.emptyTable(static_cast<TraitTable>(index));
        for (const ImageResult& result : results)
            table.addRows(result.rows.at(index));
        write(traitTableNames.at(index), table.bytes());
    }
    write(dictionaryName, tables.dictionary());
    write(imagesName, imagesCsv(results));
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
    for (const Path& table : tableFiles())
        if (fs::exists(m_root / table, ignored))
            names.insert(table);
    for (const char* layer : layers)
        if (fs::is_directory(m_root / layer, ignored))
            for (const fs::directory_entry& file : fs::recursive_directory_iterator(m_root / layer))
                if (const Path name = file.path().lexically_relative(m_root);
                    file.is_regular_file() && !imageOf(name).empty())
                    names.insert(name);
    return names;
}

void OutputFolder::write(const Path& name, const QByteArray& bytes)
{
    m_writer.write(m_staging / name, bytes);
    const std::scoped_lock lock(m_mutex);
    m_written.push_back(name);
}

} // namespace nervure
