#pragma once

#include "core/project/project.h"
#include "core/run/label_reading.h"

#include <QByteArray>

namespace nervure::ui {

/// A file on its way into a project.
struct LabelImport {
    ImageRef image;
    LabelFiles files;

    // These are filled by reading it.
    LabelReading reading;
    Message problem;    ///< Why it cannot be imported.
    QByteArray preview; ///< The labels on the image, as a small JPEG.
    bool mayBeTurned = false;
};

/// A file that cannot be read fails alone.
std::vector<LabelImport> readImports(std::vector<LabelImport> imports, const Settings& settings, const JobContext& job);

} // namespace nervure::ui
