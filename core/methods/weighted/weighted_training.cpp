#include "core/methods/weighted/weighted_training.h"

#include "core/base/error.h"
#include "core/methods/weighted/booster.h"
#include "core/methods/weighted/held_out_tally.h"
#include "core/methods/weighted/threshold_choice.h"
#include "core/methods/weighted/training_samples.h"
#include "core/methods/weighted/weighted_classifier.h"

#include <algorithm>

namespace nervure {
namespace {

/// How passes are made.
struct PassLimits {
    int rulesForTracings = 200;
    int rulesForStrokes = 50; ///< They have little more to teach after the first rules, and must train within a second.
    int64_t fairShare = 6;    ///< Each half needs one in this many of each class's labels, or nothing is held out.
    double trustedCarry = 0.3; ///< The share of the score before it that a pass keeps, once labels are many. While they
                               ///< are few it keeps all.
    double firstBladeAnchors = 0.3; ///< The least share of the non-vein weight that anchors have in the first pass.
    double laterBladeAnchors = 0.5;
};
constexpr PassLimits limits;

using Halves = std::array<std::vector<WeightedRule>, 2>;

/// Later passes judge mostly by context. Strokes cannot teach them more: with more of the network's features
/// they learn where the strokes are, and with loose ends they grow stars on every blemish.
std::vector<Feature> featuresOfPass(int pass, bool fromAutomatic, bool traced)
{
    std::vector<Feature> features;
    std::ranges::copy_if(trainingFeatures(), std::back_inserter(features), [&](const Feature& feature) {
        if (feature.source == Source::Network)
            return pass == 0 || traced || (fromAutomatic && feature.channel == 0);
        if (!traced && feature.measure == Measure::Ending)
            return false;
        return pass > 0 || fromAutomatic;
    });
    return features;
}

class WeightedTraining {
public:
    WeightedTraining(const TrainingSet& set, Model& model, const TrainingObserver& observer)
        : m_set(set), m_scale(set.scale), m_model(model), m_params(model.params.weighted), m_observer(observer),
          m_weigher(m_set), m_traced(m_weigher.isTraced()),
          m_fromAutomatic(m_params.fromAutomatic && !m_weigher.reversesStart()),
          m_dissent(m_fromAutomatic && !m_traced ? m_weigher.dissent() : 1),
          m_trust(m_fromAutomatic ? m_dissent * m_weigher.trust() : 1), m_samples(m_weigher.samples())
    {
        if (m_params.rules == 0)
            m_params.rules = m_traced ? limits.rulesForTracings : limits.rulesForStrokes;
        m_rules.fromNetwork = true;
        m_rules.sharpened = m_traced;
        if (!m_traced)
            m_strokes = set.labels;
        for (const TrainingPatch& each : m_set.patches)
            m_scores.push_back(each.patch.startScores);
        for (const int half : {0, 1})
            m_halved &= std::ranges::all_of(std::array{0.F, 1.F}, [&](float target) { return enoughIn(half, target); });
    }

    void run(const JobContext& job)
    {
        const int passes = m_params.passes;
        for (int pass = 0; pass < passes && !m_stopped; ++pass)
            addPass(pass, job.part(0, 0.85).step(pass, passes));
        if (!m_halved)
            return;
        const float threshold = chosenThreshold(m_set, m_scores, m_rules, m_trust, job.part(0.85, 1));
        m_rules.passes.back().bias -= threshold;
        m_model.heldOut = heldOutOf(m_set, m_scores, m_rules, threshold);
    }

    std::shared_ptr<const PixelClassifier> classifier() const
    {
        return std::make_shared<const WeightedClassifier>(m_rules, m_scale, m_strokes);
    }

private:
    bool enoughIn(int half, float target) const
    {
        const int64_t own = std::ranges::count_if(
            m_samples, [&](const TrainingSample& each) { return each.half == half && each.target == target; });
        return own >= leastLabelsPerClass &&
               own * limits.fairShare >= std::ranges::count(m_samples, target, &TrainingSample::target);
    }

    Pass emptyPass(int pass) const
    {
        // While the labels are few, a pass changes only what they contradict.
        const double carry = pass == 0 && !m_fromAutomatic ? 0 : std::lerp(1.0, limits.trustedCarry, m_trust);
        return {static_cast<float>(carry), static_cast<float>(carry - 1),
                featuresOfPass(pass, m_fromAutomatic, m_traced)};
    }

    BoostingTable tableOf(int half, const Pass& pass, const std::vector<FeaturePlanes>& planes) const
    {
        std::vector<TrainingSample> own = m_samples;
        std::erase_if(own, [&](const TrainingSample& each) { return m_halved && each.half != half; });
        const size_t width = (own.size() + ruleRun - 1) / ruleRun * ruleRun;
        BoostingTable table{cv::Mat1b(static_cast<int>(pass.features.size()), static_cast<int>(width), uchar{0})};
        // The halves hold unequal shares of each class.
        std::array<double, 2> all{};
        std::array<double, 2> held{};
        const auto classOf = [](const TrainingSample& each) { return each.target > 0.5 ? 1 : 0; };
        for (const TrainingSample& each : m_samples)
            all[classOf(each)] += each.weight;
        for (const TrainingSample& each : own)
            held[classOf(each)] += each.weight;
        for (const TrainingSample& each : own) {
            table.targets.push_back(each.target);
            table.weights.push_back(each.weight * static_cast<float>(all[classOf(each)] / held[classOf(each)]));
            table.scores.push_back(pass.carry * m_scores[each.place.block][0][each.place.cell] + pass.bias);
        }
        table.targets.resize(width, 0.5F);
        table.weights.resize(width);
        table.scores.resize(width);
        std::vector<Columns> columns(planes.size());
        std::ranges::transform(planes, columns.begin(),
                               [&](const FeaturePlanes& each) { return columnsOf(each, pass.features); });
        for (int feature = 0; feature < table.levels.rows; ++feature)
            std::ranges::transform(own, table.levels[feature], [&](const TrainingSample& each) {
                return columns[each.place.block][feature][each.place.cell];
            });
        return table;
    }

    void addPass(int number, const JobContext& job)
    {
        const Pass pass = emptyPass(number);
        const FeatureChoice features = choiceOf(pass.features);
        std::vector<FeaturePlanes> planes(m_scores.size());
        parallelFor(planes.size(), job.part(0, 0.3),
                    [&](size_t i) { planes[i] = m_set.patches[i].patch.planesAfter(m_scores[i], features); });
        if (!m_traced && (m_fromAutomatic || number > 0))
            m_samples =
                m_weigher.anchoredSamples(m_scores, number == 0 ? limits.firstBladeAnchors : limits.laterBladeAnchors,
                                          m_dissent, mixed(m_model.seed, number));

        std::array<std::optional<Booster>, 2> boosters;
        parallelFor(2, job.silent(), [&](size_t half) {
            boosters[half].emplace(tableOf(static_cast<int>(half), pass, planes), m_params, m_model.params.k,
                                   Random{static_cast<uint64_t>(m_model.seed), static_cast<uint64_t>(number), half});
        });
        m_rules.passes.push_back(pass);
        const Halves halves = evolve(boosters, number, job.part(0.3, 0.9));
        if (m_stopped && number > 0) {
            m_rules.passes.pop_back();
            m_model.params.weighted.passes = number;
            return;
        }
        if (halves[0].empty())
            throw Cancelled{};
        if (m_stopped) {
            m_model.params.weighted.passes = 1;
            m_model.params.weighted.rules = static_cast<int>(halves[0].size());
        }
        parallelFor(planes.size(), job.part(0.9, 1), [&](size_t i) {
            m_scores[i] = heldOutScores(m_set.patches[i].patch, planes[i], m_scores[i], pass, halves);
        });
    }

    /// The halves evolve side by side, a few rules at a time. The observer then sees what the first half did.
    Halves evolve(std::array<std::optional<Booster>, 2>& boosters, int pass, const JobContext& job)
    {
        constexpr size_t rulesAtOnce = 10;
        Halves halves;
        std::optional<HeldOutTally> heldOut;
        if (m_observer && m_halved)
            heldOut.emplace(boosters[1]->table());
        while (!boosters[0]->finished() && !m_stopped) {
            std::vector<Generation> generations;
            parallelFor(2, job.silent(), [&](size_t half) {
                Booster& booster = *boosters[half];
                while (!booster.finished() && booster.rules().size() < halves[half].size() + rulesAtOnce &&
                       !job.cancelled()) {
                    Generation generation = booster.step();
                    if (half == 0)
                        generations.push_back(std::move(generation));
                }
            });
            for (Generation& generation : generations) {
                for (size_t half = 0; half < 2 && generation.addedRule; ++half) {
                    halves[half].push_back(boosters[half]->rules()[generation.round]);
                    m_rules.passes.back().rules.push_back(halves[half].back());
                }
                if (heldOut && generation.addedRule)
                    generation.heldOutAccuracy = heldOut->add(halves[0].back());
                generation.round += pass * m_params.rules;
                generation.last = generation.addedRule && generation.round + 1 == m_params.passes * m_params.rules;
                m_stopped = m_observer && !m_observer(generation, [this] { return classifier(); });
                if (m_stopped)
                    break;
            }
            job.report(static_cast<double>(halves[0].size()) / m_params.rules);
        }
        return halves;
    }

    /// Each cell is scored by the half that has not seen it. Both halves are applied everywhere, since the shortest run
    /// of cells that rules are tested on crosses two squares.
    cv::Mat1f heldOutScores(const Patch& patch, const FeaturePlanes& planes, const cv::Mat1f& before, const Pass& pass,
                            const Halves& halves) const
    {
        const Columns columns = columnsOf(planes, pass.features);
        std::array scores{patch.carriedOver(before, pass), patch.carriedOver(before, pass)};
        forEachStretch(patch.onLeaf, [&](size_t from, size_t to) {
            for (size_t half = 0; half < 2; ++half)
                addWeights(halves[half], columns, from, to, 2 * WeightedRule::weightUnit, scores[half][0]);
        });
        if (m_halved)
            scores[0].copyTo(scores[1], secondHalfOf(patch));
        else
            scores[1] = (scores[0] + scores[1]) / 2;
        patch.clearOffLeaf(scores[1]);
        return scores[1];
    }

    PatchedSet m_set;
    WorkingScale m_scale;
    StrokesByPicture m_strokes; ///< None for tracings, whose pen says little of any one pixel.

    Model& m_model;
    WeightedRules m_rules;
    WeightedParams m_params;
    const TrainingObserver& m_observer;
    SampleWeigher m_weigher;
    bool m_traced;
    bool m_fromAutomatic;
    double m_dissent;
    double m_trust;
    std::vector<TrainingSample> m_samples;
    bool m_halved = true; ///< Otherwise a half would lack a class, so both learn from everything.
    bool m_stopped = false;
    std::vector<cv::Mat1f> m_scores;
};

} // namespace

void trainWeighted(const TrainingSet& set, Model& model, const JobContext& job, const TrainingObserver& observer)
{
    if (set.samples.empty())
        throw Error(NERVURE_TR("The labels lie on the very edge of the leaves. Paint further inside."));
    WeightedTraining training(set, model, observer);
    training.run(job);
    model.classifier = training.classifier();
}

} // namespace nervure
