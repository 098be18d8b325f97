#pragma once

#include "core/batch/result_tables.h"
#include "core/io/files.h"

#include <mutex>

namespace nervure {

/// What becomes of earlier results in the folder, of images that are not in this run.
enum class OtherResults { Refuse, Delete };

/// The layout of a folder of results. See docs/file-formats.md.
class OutputFolder {
public:
    /// Whether a folder is one of the folders of images of an earlier run.
    static bool isLayerOfResults(const Path& folder);
    static bool holdsResults(const Path& folder);

    /// Throws, having changed nothing, if names clash, if an input would be overwritten, or if the folder holds files
    /// that would be mistaken for results of this run. Earlier results stay whole until finish() replaces them.
    OutputFolder(Path root, FileWriter writer, const Recipe& recipe, const std::vector<std::string>& imageNames,
                 OtherResults others);
    ~OutputFolder();

    void writeImage(const std::string& name, const Specimen& specimen, const Scan& scan, const Analysis& analysis,
                    const Measurement& measurement, const JobContext& job);
    void finish(const std::vector<ImageResult>& results, const TraitTables& tables);

private:
    std::set<Path> earlierFiles() const;
    void write(const Path& name, const QByteArray& bytes);

    Path m_root;
    Path m_staging; ///< Where files go first, if there are earlier results. Otherwise the root.
    FileWriter m_writer;
    Settings m_settings;
    std::mutex m_mutex; ///< Images are written from several threads.
    std::vector<Path> m_written;
};

} // namespace nervure
