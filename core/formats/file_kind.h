#pragma once

#include "core/storage/files.h"

#include <array>

// The files that a user names one by one. Naming one again replaces it, but only with another of its kind.
namespace nervure {

enum class FileKind { Project, Model, Scores, Animation, Plot, Labels, Agreement };

/// SQLite's application id for a project.
constexpr int projectApplicationId = 0x4e525645; // "NRVE"
inline constexpr std::array scoreColumns{"image", "true_positive_rate", "false_positive_rate", "iou", "centreline_f1"};
inline constexpr std::array agreementColumns{"image", "leaf", "trait", "person", "nervure", "difference_percent"};

/// What the Software text of a PNG, the creator of a PDF or the description of an SVG says of Nervure's own.
constexpr const char* plotMark = "Nervure plot";
constexpr const char* labelsMark = "Nervure labels";

bool hasPngMark(const Path& path, const char* mark);

/// Throws if an input or a file of another kind is there, so that long work can be refused before it starts.
void requireRoomFor(FileKind kind, const FileWriter& writer, const Path& path);

/// The file survives a power cut once this returns.
void saveFile(FileKind kind, const FileWriter& writer, const Path& path, const QByteArray& bytes);

} // namespace nervure
