#include "core/platform/linux/control_groups.h"
#include "tests/support/fixtures.h"

namespace nervure::test {
namespace {

TEST(ControlGroups, TheLeastQuotaOfAnyAboveLimitsTheCores)
{
    const TemporaryFolder root;
    writeBytes(root / "proc/self/cgroup", "0::/jobs/7\n");
    writeBytes(root / "sys/fs/cgroup/jobs/7/cpu.max", "max 100000\n");
    EXPECT_EQ(controlGroupCpus(root.path()), std::numeric_limits<int>::max());
    writeBytes(root / "sys/fs/cgroup/cpu.max", "800000 100000\n");
    EXPECT_EQ(controlGroupCpus(root.path()), 8);
    writeBytes(root / "sys/fs/cgroup/jobs/cpu.max", "250000 100000\n");
    EXPECT_EQ(controlGroupCpus(root.path()), 3);

    writeBytes(root / "proc/self/cgroup", "5:cpuset:/other\n4:cpu,cpuacct:/old\n");
    writeBytes(root / "sys/fs/cgroup/cpu/old/cpu.cfs_quota_us", "50000\n");
    writeBytes(root / "sys/fs/cgroup/cpu/old/cpu.cfs_period_us", "100000\n");
    EXPECT_EQ(controlGroupCpus(root.path()), 1);
}

} // namespace
} // namespace nervure::test
