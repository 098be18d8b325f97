#pragma once

// What both modes of the rules share: the selection of Cope, Remagnino, Barman and Wilkin (2010), section 3.3.

#include <algorithm>
#include <optional>
#include <vector>

namespace nervure {

struct Rates {
    double truePositive = 0;
    double falsePositive = 0;
    bool operator==(const Rates&) const = default;
};

/// What one generation did.
struct Generation {
    int round = 0; ///< Counts populations. Each ends in a rule, or in none if it is not fit enough.
    int number = 0;
    double bestFitness = 0;
    double meanFitness = 0;
    bool addedRule = false;
    bool last = false;
    Rates rates;                  ///< Of the rules so far, on the training samples.
    std::vector<float> fitnesses; ///< Of some of the population, from the best to the worst.
    /// Once a rule is added: the mean share of each class that is right among labels that it has not seen.
    std::optional<double> heldOutAccuracy;
};

/// Gives each individual one child, which `mutate` is given to change and score, along with its parent's place.
template <class Individual, class Mutate>
void addChildren(std::vector<Individual>& population, const Mutate& mutate)
{
    // Children come first and so win ties, which lets bounds drift across stretches with no samples.
    const size_t parents = population.size();
    population.resize(2 * parents);
    for (size_t i = 0; i < parents; ++i) {
        population[parents + i] = population[i];
        mutate(population[i], i);
    }
}

/// Keeps the fittest, best first.
template <class Individual>
Generation selectFittest(std::vector<Individual>& population, int size, int round, int number)
{
    std::ranges::stable_sort(population, std::greater(), &Individual::fitness);
    population.resize(size);
    Generation report{.round = round, .number = number, .bestFitness = population.front().fitness};
    for (const Individual& individual : population)
        report.meanFitness += individual.fitness / size;
    constexpr int mostShown = 16;
    const int shown = std::min(size, mostShown);
    report.fitnesses.resize(shown);
    for (int rank = 0; rank < shown; ++rank)
        report.fitnesses[rank] = static_cast<float>(population[rank * size / shown].fitness);
    return report;
}

} // namespace nervure
