#pragma once

// How a Project lies in SQLite tables. See docs/file-formats.md.

#include "core/project/project.h"

namespace nervure {

/// Reads a project without changing its file.
Project readProject(const Path& file, const JobContext& job = {});

/// Writes what differs from `saved` in one transaction. Without `saved`, it sets up an empty file.
/// Images are referred to from the file's folder.
void writeProject(const Path& file, const Project& project, const Project* saved);

} // namespace nervure
