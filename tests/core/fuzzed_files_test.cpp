#include "tests/support/fixtures.h"
#include "tests/support/readers.h"

namespace nervure::test {
namespace {

// The fuzzer starts from the files called seed. The others are what it has found.
TEST(FuzzedFiles, AreReadOrRefused)
{
    int count = 0;
    for (const auto& entry : std::filesystem::recursive_directory_iterator(Path(NERVURE_TEST_FILES) / "fuzz")) {
        if (!entry.is_regular_file())
            continue;
        bool accepted = false;
        EXPECT_NO_THROW(accepted = tryReader(displayName(entry.path().parent_path()), bytesOf(entry))) << entry;
        EXPECT_TRUE(accepted || !displayName(entry).starts_with("seed")) << entry;
        ++count;
    }
    EXPECT_GE(count, 3);
}

} // namespace
} // namespace nervure::test
