#pragma once

// The tables of 0.2.0, which its folders of results hold.

#include "core/traits/columns.h"

namespace nervure {

/// One with a star is followed by its value in millimetres.
struct FirstColumns {
    const char* leaf;
    const char* mesh;
    const char* vein;
    const char* areole;
};

inline constexpr FirstColumns firstColumns{
    .leaf = "leaf centre_x centre_y lamina_area* vein_area* venation base_x base_y petiole_length* blade_area* "
            "blade_perimeter* blade_length* blade_width* primaries midvein_length* midvein_width* midvein_taper "
            "secondaries "
            "secondary_spacing* secondary_angle corrections",
    .mesh =
        "measured_area* vein_length* vla* vein_length_order_1* vein_length_order_2* vein_length_order_3* "
        "vein_length_higher_orders* vein_length_wide* vein_length_medium* vein_length_fine* vla_order_1* vla_order_2* "
        "vla_order_3* vla_higher_orders* vla_wide* vla_medium* vla_fine* vein_area_fraction vein_width_mean* "
        "vein_width_median* tortuosity junctions junction_density* junction_angle_least junction_angle_greatest "
        "areoles "
        "areoles_cut areole_density* areole_area_mean* areole_elongation_mean areole_circularity_mean "
        "vein_distance_mean* "
        "free_endings free_ending_density* cut_endings loops loop_density* mst_ratio",
    .vein = "leaf vein order width_class parent start_x start_y end_x end_y angle length* "
            "gap_length* width* taper tortuosity side position*",
    .areole = "leaf areole centre_x centre_y area* perimeter* elongation circularity weight"};

/// Null if those tables lacked the column.
const char* firstMeaningOf(const ColumnInfo& column);

} // namespace nervure
