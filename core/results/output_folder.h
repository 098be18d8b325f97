#pragma once

#include "core/results/result_tables.h"
#include "core/storage/own_files.h"

#include <mutex>

namespace nervure {

/// Which part of a list of images a run takes.
struct Shard {
    int index = 0;
    int count = 1;
    std::string listDigest; ///< Of the names of the whole list.

    QString text() const;
    static Shard fromText(const QString& text);
};

/// A folder of results, held against other runs for as long as this lives. See docs/file-formats.md.
///
/// While the folder holds a finished run, new results are staged out of sight and take its place at the end.
/// Otherwise they go into place one by one. Either way, a run that is cut off keeps the images that it has done.
class OutputFolder {
public:
    static constexpr const char* recipeName = "recipe.json";

    /// Whether a folder is one of the folders of images of an earlier run.
    static bool isLayerOfResults(const Path& folder);
    static bool holdsResults(const Path& folder);
    static bool isFinished(const Path& folder);

    /// Throws, having changed nothing, if another run has the folder, or if it holds files that would be mistaken for
    /// results.
    OutputFolder(Path root, FileWriter writer);
    ~OutputFolder();

    /// The earlier results, staged or not, that did not fail and whose files are all there.
    std::vector<ImageResult> intactResults(const JobContext& job);

    /// Those of a finished run that this one is to replace. They did not fail, and are sorted by name.
    std::vector<ImageResult> finishedResults(const JobContext& job);

    /// `kept` are the earlier results that stay. All others go. Throws, having changed nothing, if names clash or an
    /// input would be overwritten.
    void begin(const Recipe& recipe, const std::vector<ImageSource>& images, const std::vector<ImageResult>& kept,
               const Shard& shard);
    /// These three may be called from any thread. A file counts for nothing until its image is added.
    ResultFile write(const std::string& name, const QByteArray& bytes);
    void add(ImageResult result, const ImageBulk& bulk);
    /// Lets one of `finishedResults` stay after all.
    void keep(const ImageResult& result);
    /// Returns every image's result. With `keepReplaced`, the results of pictures that have lost their names to others
    /// go into a folder of their own.
    std::vector<ImageResult> finish(bool keepReplaced, const JobContext& job);

    /// Brings the tables and the report of a finished run into line with the verdicts.
    void rewriteSummaries(const JobContext& job);

    /// About what has been kept under new names.
    std::vector<Message> notices() const;

private:
    bool isCurrent(const ImageResult& result) const { return result.staged || m_inPlace.contains(result.name()); }
    /// Those that are named as results are, whoever wrote them.
    std::vector<Path> filesLikeResults() const;
    void stage(const Path& name, const QByteArray& bytes);
    void stageSummaries(const std::vector<ImageResult>& results, const Recipe& recipe, ResultStore& store,
                        const JobContext& job);
    void moveIn(const Path& name) { m_own->moveIn(m_staging / name, name); }
    void dropRenamed(const std::vector<ImageResult>& all);
    void putInPlace(const std::vector<ImageResult>& results);
    void putSummariesInPlace(ResultStore& store);

    Path m_root;
    Path m_staging;
    FileWriter m_writer;
    std::unique_ptr<Database> m_lock;
    std::unique_ptr<OwnFiles> m_own;
    bool m_replacing = false;
    Recipe m_recipe;
    Shard m_shard;
    Message m_aboutReplaced;
    std::mutex m_mutex;
    std::set<std::string> m_inPlace; ///< The images whose results in the folder itself are this run's.
};

/// Throws if two have one name. With `ignoringCase`, also if they differ only in case.
void requireDistinctNames(const std::vector<ImageSource>& images, bool ignoringCase = false);

Shard shardOf(ResultStore& store);

/// A recipe file. That of a finished folder of results rejects what the folder's latest verdicts do.
Recipe recipeToRepeat(const Path& file);

} // namespace nervure
