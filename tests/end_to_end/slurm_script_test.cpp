#include "tests/support/fixtures.h"

#include <QProcess>

namespace nervure::test {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::Not;

/// Runs the script beside stand-ins that write down how they were called.
class SlurmScript : public testing::Test {
protected:
    SlurmScript()
    {
        standIn("sbatch", "echo \"$*\" >>calls; wc -l <calls");
        standIn("scontrol", "echo 'MaxArraySize            = 4'");
        standIn("nervure-cli", "echo \"$*\" >>calls");
    }

    void standIn(const char* name, const QByteArray& body) const
    {
        permissions(writeBytes(m_folder / "bin" / name, "#!/bin/sh\n" + body + '\n'),
                    std::filesystem::perms::owner_all);
    }

    std::vector<std::string> callsFor(const QString& words) const
    {
        writeBytes(m_folder / "calls", {});
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert("PATH", toQString(m_folder / "bin") + ':' + environment.value("PATH"));
        environment.insert("SLURM_ARRAY_TASK_ID", "1");
        QProcess script;
        script.setProcessEnvironment(environment);
        script.setWorkingDirectory(toQString(m_folder.path()));
        script.start(NERVURE_TEST_FILES "/../../packaging/nervure-slurm", words.split(' '));
        script.waitForFinished(-1);
        std::vector<std::string> calls;
        for (const QString& line : QString(bytesOf(m_folder / "calls")).split('\n', Qt::SkipEmptyParts))
            calls.push_back(line.toStdString());
        return calls;
    }

    TemporaryFolder m_folder;
};

TEST_F(SlurmScript, AThrottleGoesToTheShardsAndNotToTheMerge)
{
    for (const QString throttle : {"--array=%2", "--array=0-2%2", "-a %2", "--array 0-2%2"})
        EXPECT_THAT(callsFor("3 out --mem=1G " + throttle + " -- scans --prune"),
                    ElementsAre(AllOf(HasSubstr("--mem=1G"), HasSubstr("--array=0-2%2 ")),
                                AllOf(HasSubstr("afterok:1 "), Not(HasSubstr("%2")), testing::EndsWith("--prune"))));
    EXPECT_THAT(callsFor("3 out --array=1-2 -- scans"), ElementsAre());
}

TEST_F(SlurmScript, MoreShardsThanAnArrayMayHoldGoIntoSeveral)
{
    EXPECT_THAT(callsFor("10 out --array=%2 -- scans"),
                ElementsAre(AllOf(HasSubstr("--array=0-3%2"), testing::EndsWith(" 0 scans")),
                            AllOf(HasSubstr("afterany:1 --array=0-3%2"), testing::EndsWith(" 4 scans")),
                            AllOf(HasSubstr("afterany:2 --array=0-1%2"), testing::EndsWith(" 8 scans")),
                            HasSubstr("afterok:1:2:3 ")));
    EXPECT_THAT(callsFor("--as-shard nervure-cli 10 out 8 scans"),
                ElementsAre("extract scans --shard 9/10 -o out.shards/9"));
}

} // namespace
} // namespace nervure::test
