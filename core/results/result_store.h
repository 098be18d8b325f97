#pragma once

#include "core/analysis/recipe.h"
#include "core/results/image_result.h"

#include <memory>

namespace nervure {

class Database;

/// The record of each image in a folder of results, from which the tables are written. One use, on one thread.
/// An image may have a result in place and another that is staged.
class ResultStore {
public:
    /// Whether a folder has one. Opening it makes one.
    static bool exists(const Path& root);

    explicit ResultStore(const Path& root);
    ~ResultStore();

    /// Sorted by name, with their verdicts.
    std::vector<ImageResult> results(const JobContext& job = {});
    /// Without the staged ones.
    std::vector<ImageResult> resultsInPlace(const JobContext& job = {});
    ImageBulk bulkOf(const ImageResult& result);
    /// Each has its image's verdict, unless it was rejected alone.
    LeafTable leavesOf(const ImageResult& result);
    /// The same in two steps, of which the second is the slow one, and may be taken on any thread.
    std::function<LeafTable()> fetchLeaves(const ImageResult& result);
    QByteArray thumbnailOf(const std::string& name, bool staged = false);

    void add(const ImageResult& result, const ImageBulk& bulk);
    /// Keeps their leaves and thumbnails.
    void update(const std::vector<ImageResult>& results);
    void remove(const std::vector<ImageResult>& results);
    /// Says that the staged results' files are now in place.
    void unstageAll();

    /// An acceptance lapses if a correction changes the image's traits. A rejection stays with the picture.
    void setVerdicts(const std::vector<ImageResult>& judged);
    /// Rejects those of the results that a recipe does, unless they have been judged here.
    void adoptRejections(const Rejections& rejected, const std::vector<ImageResult>& results);

    /// Those made in review, which belong to the folder and outlive a new run.
    ImageRecords corrections();
    void setCorrections(const ImageRecords& records);

    QString note(const char* key);
    void setNote(const char* key, const QString& value);

    /// Set while the tables lag behind the verdicts.
    static constexpr const char* staleTables = "stale_tables";

private:
    /// Another use of the file may change this.
    int format();
    void upgrade();

    std::unique_ptr<Database> m_database;
};

Rejections rejectionsAmong(const std::vector<ImageResult>& results);

} // namespace nervure
