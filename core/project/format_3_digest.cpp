#include "core/project/format_3_digest.h"

#include "core/base/random.h"

#include <bit>

namespace nervure {
namespace {

uint64_t mixedNumber(uint64_t digest, double number)
{
    return mixed(digest, std::bit_cast<uint64_t>(number));
}

uint64_t digestOf(const ProjectImage& image, const Settings& settings)
{
    uint64_t digest = mixedNumber(mixed(image.labels.checksum(), settings.seed), settings.leaves.wholeFrame ? 1 : 0);
    if (image.scale && settings.rules.mode == RuleMode::Weighted)
        digest = mixedNumber(digest, image.scale->umPerPx);
    for (const char letter : image.pixelHash)
        digest = mixed(digest, letter);
    for (const LeafEdit& edit : image.edits.leaves) {
        if (edit.kind == LeafEditKind::Renumber)
            continue;
        digest = mixed(digest, static_cast<uint64_t>(edit.kind));
        for (const cv::Point point : edit.points)
            digest = mixed(mixed(digest, point.x), point.y);
    }
    return digest;
}

} // namespace

uint64_t format3DigestOf(const Project& project)
{
    const Settings& settings = project.settings;
    uint64_t digest = 0;
    for (const ImageRef& image : project.labelledImages())
        digest += digestOf(*image, settings);
    const auto addSettings = [&](const std::string& prefix, std::initializer_list<const char*> names) {
        for (const char* name : names)
            digest = mixedNumber(digest, findParam(settings, prefix + name).value);
    };
    addSettings("rules.", {"mode", "k", "stop_fitness", "start_width", "vein_share", "population", "generations",
                           "mutation_chance", "mutation_step", "max_rules", "prune"});
    if (settings.rules.mode == RuleMode::Weighted)
        addSettings("rules.weighted.",
                    {"passes", "rules", "rate", "population", "generations", "zoom", "from_automatic"});
    return digest;
}

} // namespace nervure
