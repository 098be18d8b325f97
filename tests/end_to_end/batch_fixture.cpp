#include "tests/end_to_end/batch_fixture.h"

#include "core/platform/threads.h"
#include "core/run/inputs.h"
#include "tests/support/phantoms.h"

namespace nervure::test {

Batch::Batch()
{
    for (int i = 0; const char* name : {"a.png", "b.png", "site/c.png", "site/deep/d.png"})
        writeMask(name, 20 + i++);
}

void Batch::writeMask(const Path& name, double edge, double width) const
{
    writePng(m_folder / "in" / name, honeycomb(200, edge, width).veins);
}

std::vector<ImageTask> Batch::tasks() const
{
    std::vector<ImageTask> all;
    std::ranges::transform(listImages({m_folder / "in"}), std::back_inserter(all), ImageTask::ofFile);
    return all;
}

Names Batch::run(const char* folder, const Shard& shard, OtherResults others) const
{
    Names done;
    extractAll(
        tasks(), m_recipe,
        {.folder = m_folder / folder, .others = others, .shard = shard, .onImage = [&](const ImageResult& result) {
             done.push_back(result.name());
         }});
    std::ranges::sort(done);
    return done;
}

void Batch::runAndCancel(const char* folder, const Shard& shard) const
{
    std::stop_source stop;
    std::vector<ImageTask> all = tasks();
    all[2].read = [&](const JobContext&) -> Scan {
        stop.request_stop();
        throw Cancelled();
    };
    const int threads = threadCount();
    setThreadCount(1);
    EXPECT_THROW(extractAll(all, m_recipe, {.folder = m_folder / folder, .shard = shard}, {stop.get_token(), {}}),
                 Cancelled);
    setThreadCount(threads);
}

void Batch::expectSameAsAFreshRun(const char* folder) const
{
    std::filesystem::remove_all(m_folder / "fresh");
    run("fresh");
    EXPECT_TRUE(visibleFilesIn(m_folder / folder) == visibleFilesIn(m_folder / "fresh"));
}

Names Batch::column(const char* table, const char* name, const char* folder) const
{
    Names cells;
    for (const auto& row : readCsv(m_folder / folder / table))
        cells.push_back(row.at(name));
    return cells;
}

std::vector<Message> Batch::judge(size_t image, Verdict verdict, const char* folder) const
{
    OutputFolder output(m_folder / folder, {});
    ResultStore store(m_folder / folder);
    ImageResult result = store.results().at(image);
    result.verdict = verdict;
    store.setVerdicts({result});
    output.rewriteSummaries({});
    return output.notices();
}

} // namespace nervure::test
