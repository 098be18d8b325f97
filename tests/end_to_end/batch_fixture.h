#pragma once

#include "core/run/extraction.h"
#include "tests/support/fixtures.h"

#include <QCoreApplication>

namespace nervure::test {

using Names = std::vector<std::string>;

/// Four masks in the folder `in`, to be measured into `out`.
class Batch : public testing::Test {
protected:
    Batch();

    void writeMask(const Path& name, double edge, double width = 4) const;
    std::vector<ImageTask> tasks() const;
    /// The names of the images that were done.
    Names run(const char* folder = "out", const Shard& shard = {},
              OtherResults others = OtherResults::KeepMissing) const;
    /// Cancels when it comes to read `site/c.png`, after the two images before it.
    void runAndCancel(const char* folder = "out", const Shard& shard = {}) const;
    CliResult cli(const QString& words) const { return runCli(m_folder.path(), words.split(' ')); }

    void expectSameAsAFreshRun(const char* folder = "out") const;
    Names column(const char* table, const char* name, const char* folder = "out") const;
    /// Returns the notices.
    std::vector<Message> judge(size_t image, Verdict verdict, const char* folder = "out") const;

    int m_argc = 0;
    QCoreApplication m_application{m_argc, nullptr};
    TemporaryFolder m_folder;
    Recipe m_recipe{{.method = methodId<ImportedMask>}};
};

} // namespace nervure::test
