#include "core/analysis/stage_keys.h"
#include "core/formats/model_file.h"
#include "core/methods/weighted/weighted_classifier.h"
#include "tests/support/fixtures.h"

namespace nervure::test {
namespace {

/// Another value that the setting allows.
std::string otherValueOf(Param param)
{
    const double last =
        param.info.kind == ParamKind::Choice ? static_cast<double>(param.info.choices.size()) - 1 : param.info.max;
    const double step = param.info.kind == ParamKind::Real ? (last - param.info.min) / 64 : 1;
    param.value += param.value + step <= last ? step : -step;
    return param.text();
}

Key veinsKeyOf(const Recipe& recipe, const std::optional<Scale>& scale = {}, const ImageEdits& edits = {})
{
    return StageKeyMaker(recipe).of("picture", scale, edits).veins;
}

class EachMethod : public testing::TestWithParam<size_t> {
protected:
    static const MethodInfo& info() { return *Methods::infos.at(GetParam()); }

    static Recipe recipe()
    {
        Recipe made{{.method = Methods::idOf(info())}};
        made.settings.ants.colony.steps = 40;
        if (info().learnsFromLabels)
            made.model = std::make_shared<const Model>(smallModel(published));
        return made;
    }

    const SyntheticLeaf m_leaf = smallLeaf(2, {.height = 240});
    const Scan m_scan = scanOf(info().imageIsMask ? cv::Mat(m_leaf.majorVeins) : cv::Mat(m_leaf.pixels));
};

TEST_P(EachMethod, ReadsNoSettingThatItsKeyLeavesOut)
{
    const Recipe usual = recipe();
    Recipe changed = usual;
    for (const Param& param : listParams(usual.settings)) {
        Recipe tried = usual;
        setParam(tried.settings, param.info.key, otherValueOf(param));
        if (StageKeyMaker(tried).of({}, {}, {}) == StageKeyMaker(usual).of({}, {}, {}))
            setParam(changed.settings, param.info.key, otherValueOf(param));
    }
    ASSERT_NE(changed.settings, usual.settings);
    const cv::Mat1b veins = analyse(m_scan, usual).veins;
    ASSERT_EQ(!veins.empty(), info().findsVeins);
    EXPECT_TRUE(veins.empty() || same(analyse(m_scan, changed).veins, veins));
}

TEST_P(EachMethod, GivesTheSameVeinsWhateverItIsGivenToReuse)
{
    const Recipe own = recipe();
    const Analysis fresh = analyse(m_scan, own);
    for (const Recipe& earlier :
         {own, Recipe{{.method = methodId<Automatic>}}, Recipe{{.method = methodId<RidgeCanny>}}}) {
        const cv::Mat1b again =
            findVeins(m_scan, fresh.leaves, own, {}, {}, {findVeins(m_scan, fresh.leaves, earlier).found}).veins;
        EXPECT_TRUE(again.empty() ? fresh.veins.empty() : same(again, fresh.veins));
    }
}

INSTANTIATE_TEST_SUITE_P(Listed, EachMethod, testing::Range(size_t{0}, Methods::infos.size()), [](const auto& each) {
    return QString(Methods::choices.at(each.param).key).remove('-').toStdString();
});

TEST(Methods, RulesWithNoModelAreTheAutomaticMethod)
{
    const Recipe rules{{.method = methodId<EvolvedRules>}};
    EXPECT_EQ(&rules.method()->info(), &Automatic::about);
    EXPECT_EQ(veinsKeyOf(rules), veinsKeyOf({{.method = methodId<Automatic>}}));
}

TEST(StageKeys, AnEditChangesItsOwnStageAndThoseAfterIt)
{
    const StageKeyMaker maker({{.method = methodId<AntColony>}});
    const auto stagesKept = [&](const ImageEdits& edits) {
        const StageKeys a = maker.of("picture", {}, {});
        const StageKeys b = maker.of("picture", {}, edits);
        return std::vector{a.scene == b.scene, a.outline == b.outline, a.veins == b.veins, a.network == b.network,
                           a.traits == b.traits};
    };
    using testing::ElementsAre;
    EXPECT_THAT(stagesKept({.leaves = {{LeafEditKind::Drop, {{1, 2}}}}}),
                ElementsAre(true, false, false, false, false));
    EXPECT_THAT(stagesKept({.antReleases = {{{1, 2}, 3}}}), ElementsAre(true, true, false, false, false));
    EXPECT_THAT(stagesKept({.veins = {{VeinEditKind::MoveBase, {{{1, 2}}}}}}),
                ElementsAre(true, true, true, false, false));
    EXPECT_THAT(stagesKept({.regions = {{{0, 0}, {5, 0}, {5, 5}}}}), ElementsAre(true, true, true, true, false));
}

TEST(StageKeys, AScaleAndReleasedAntsCountOnlyForThoseWhoReadThem)
{
    const Scale scale{40, ScaleSource::Ruler};
    EXPECT_EQ(veinsKeyOf({}, scale, {.antReleases = {{{1, 2}, 3}}}), veinsKeyOf({}));
    const auto scaled = [] {
        return Recipe{.model = std::make_shared<const Model>(std::make_shared<const WeightedClassifier>(
                          WeightedRules{.fromNetwork = true}, WorkingScale{100}))};
    };
    EXPECT_NE(veinsKeyOf(scaled(), scale), veinsKeyOf(scaled()));
    // A model counts by what it holds, so one that is read again finds its results current.
    EXPECT_EQ(veinsKeyOf(scaled(), scale), veinsKeyOf(scaled(), scale));
}

} // namespace
} // namespace nervure::test
