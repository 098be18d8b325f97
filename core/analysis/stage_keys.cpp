#include "core/analysis/stage_keys.h"

#include "core/leaves/edited_scene.h"

namespace nervure {
namespace {

Key keyOf(const std::vector<cv::Point>& points)
{
    Key key;
    for (const cv::Point point : points)
        key = key.with("", point.x, point.y);
    return key;
}

Key keyOf(const Centreline& line)
{
    Key key;
    for (const auto& [at, width] : line)
        key = key.with("", at.x, at.y, width);
    return key;
}

Key keyOf(const std::vector<Look>& looks)
{
    Key key;
    for (const Look& look : looks)
        key = key.with("", look[0], look[1], look[2], look[3]);
    return key;
}

Key sceneKeyOf(const std::string& pixelHash, const LeafParams& params, const std::vector<LeafEdit>& edits)
{
    Key key =
        Key().with("picture", pixelHash).with(listParams(withOwnKind(params, edits))).with("mask", params.imageIsMask);
    for (const OutlineExample& example : params.examples)
        key = key.with("example", keyOf(example.leaf), keyOf(example.background));
    return key;
}

} // namespace

Key outlineKeyOf(const std::string& pixelHash, const LeafParams& params, const std::vector<LeafEdit>& edits)
{
    Key key = sceneKeyOf(pixelHash, params, edits);
    for (const LeafEdit& edit : edits)
        key = key.with("leaf edit", edit.kind, keyOf(edit.points));
    return key;
}

StageKeyMaker::StageKeyMaker(const Recipe& recipe)
    : m_leaves(recipe.settings.leavesInUse()), m_method(recipe.method()), m_methodKey(m_method->key()),
      m_majorOnly(recipe.settings.majorOnly && m_method->info().findsVeins),
      m_leastVeinlet(recipe.settings.leastVeinletPx)
{
}

StageKeys StageKeyMaker::of(const std::string& pixelHash, const std::optional<Scale>& scale,
                            const ImageEdits& edits) const
{
    StageKeys keys{sceneKeyOf(pixelHash, m_leaves, edits.leaves), outlineKeyOf(pixelHash, m_leaves, edits.leaves)};

    Key stored;
    Key said;
    for (const LeafNote& note : edits.notes) {
        stored = stored + note.storedKey();
        said = said.with("note", note.inside.x, note.inside.y, note.rejection.has_value(), note.rejection.value_or(""));
        for (const auto& [column, value] : note.specimen)
            said = said.with(column, value);
    }
    if (edits.isFinished()) {
        keys.outline = keys.veins = keys.network = stored.with("finished", pixelHash);
        keys.traits = keys.network + said;
        return keys;
    }
    keys.outline = keys.outline + stored;
    keys.veins = keys.outline.with("method", m_methodKey);
    if (scale && m_method->readsScale())
        keys.veins = keys.veins.with("scale", scale->umPerPx);
    if (m_method->info().readsAntReleases)
        for (const AntRelease& release : edits.antReleases)
            keys.veins = keys.veins.with("ants", release.spot.x, release.spot.y, release.step);

    keys.network = keys.veins.with("major only", m_majorOnly).with("least veinlet", m_leastVeinlet);
    for (const VeinEdit& edit : edits.veins)
        keys.network = keys.network.with("vein edit", edit.kind, edit.order, keyOf(edit.line));

    keys.traits = keys.network + said;
    for (const Polygon& region : edits.regions)
        keys.traits = keys.traits.with("region", keyOf(region));
    return keys;
}

} // namespace nervure
