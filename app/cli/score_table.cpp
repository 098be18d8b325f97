#include "app/cli/score_table.h"

#include "app/cli/text.h"

#include <algorithm>
#include <iomanip>
#include <iostream>

namespace nervure::cli {
namespace {

void printRow(const ImageScore& row)
{
    for (const auto figure : agreementFigures) {
        std::cout << std::setw(8) << std::left;
        if (const std::optional<double> value = row.agreement.*figure)
            std::cout << std::fixed << std::setprecision(4) << *value;
        else
            std::cout << '-';
    }
    std::cout << row.name << '\n';
}

} // namespace

void printScores(const std::vector<ImageScore>& rows)
{
    //: The heading of the column of the images' names.
    std::cout << "TPR     FPR     IoU     F1      " << localised(NERVURE_TR("image")) << '\n';
    std::vector<Agreement> agreements(rows.size());
    std::ranges::transform(rows, agreements.begin(), &ImageScore::agreement);
    std::ranges::for_each(rows, printRow);
    //: %1 is the number of images.
    printRow({localised(NERVURE_TR("mean of %1"), {std::to_string(rows.size())}), meanOf(agreements)});
}

void printAgreement(const std::vector<TraitPair>& pairs)
{
    constexpr int width = 11;
    const auto printCells = [](std::initializer_list<std::string> cells) {
        for (const std::string& cell : cells)
            std::cout << std::setw(&cell == std::prev(cells.end()) ? 0 : width) << std::left << cell + ' ';
        std::cout << '\n';
    };
    if (pairs.empty())
        return;
    std::cout << '\n';
    printCells({localised(NERVURE_TR("Person")), "Nervure", localised(NERVURE_TR("Bias")),
                localised(NERVURE_TR("Mean error")), localised(NERVURE_TR("Leaves")), localised(NERVURE_TR("Trait"))});
    for (size_t trait = 0; trait < mainTraitFields.size(); ++trait) {
        const TraitAgreement agreement = TraitAgreement::of(pairs, trait);
        if (!agreement.points.empty())
            printCells({formatNumber(agreement.personMean, 4), formatNumber(agreement.foundMean, 4),
                        agreement.bias ? QString::asprintf("%+.1f%%", 100 * *agreement.bias).toStdString() : "-",
                        agreement.error ? QString::asprintf("%.1f%%", 100 * *agreement.error).toStdString() : "-",
                        std::to_string(agreement.points.size()), mainColumn(trait).name(agreement.inMm)});
    }
}

} // namespace nervure::cli
