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

} // namespace nervure::cli
