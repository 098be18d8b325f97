#pragma once

#include "core/io/files.h"
#include "core/pipeline/analyse.h"

namespace nervure {

/// The layout of a folder of results. See docs/file-formats.md.
class OutputFolder {
public:
    /// Whether a folder is the veins, lamina or overlays of an earlier run.
    static bool isLayerOfResults(const Path& folder);
    static bool holdsResults(const Path& folder);

    /// Clears the earlier results of these images and writes the recipe. Throws, having changed nothing, if names
    /// clash, if an input would be overwritten, or if results of other images would be left among the new ones.
    OutputFolder(Path root, FileWriter writer, const Recipe& recipe, const std::vector<std::string>& imageNames);

    void writeImage(const std::string& name, const Scan& scan, const Analysis& analysis) const;
    void writeTables(const QByteArray& images, const QByteArray& leaves) const;

private:
    Path fileOf(const char* layer, const std::string& name, const char* extension) const;
    std::set<Path> everyFileOf(const std::vector<std::string>& imageNames) const;

    Path m_root;
    FileWriter m_writer;
    MaskFormat m_maskFormat;
};

} // namespace nervure
