#include "core/traits/columns.h"

#include "core/base/message.h"

#include <array>

namespace nervure {
namespace {

using enum Unit;

struct UnitInfo {
    int power; ///< Of length.
    std::array<const char*, 2> suffixes;
    std::array<const char*, 2> symbols;
};

const UnitInfo& infoOf(Unit unit)
{
    static constexpr std::array<UnitInfo, 10> units{{{0, {"", ""}, {"", ""}},
                                                     {0, {"", ""}, {"", ""}},
                                                     {0, {"", ""}, {"px", "px"}},
                                                     {0, {"", ""}, {"", ""}},
                                                     {0, {"_deg", "_deg"}, {"°", "°"}},
                                                     {1, {"_px", "_mm"}, {"px", "mm"}},
                                                     {2, {"_px", "_mm2"}, {"px²", "mm²"}},
                                                     {-1, {"_per_px", "_per_mm"}, {"px/px²", "mm/mm²"}},
                                                     {-2, {"_per_px2", "_per_mm2"}, {"1/px²", "1/mm²"}},
                                                     {-1, {"_per_px", "_per_mm"}, {"/px", "/mm"}}}};
    return units.at(static_cast<size_t>(unit));
}

constexpr auto meshColumns = std::to_array<Column<MeshTraits>>({
    {{"measured_area", Area, NERVURE_TR("Measured area"),
      NERVURE_TR("The blade, or its part in the region. Densities are per this area.")},
     &MeshTraits::area},
    {{"vein_length", Length, NERVURE_TR("Vein length"), NERVURE_TR("Along smoothed centrelines. Gaps do not count.")},
     &MeshTraits::veinLength},
    {{"vla", PerLength, NERVURE_TR("VLA"), NERVURE_TR("Vein length per area: that length over the measured area.")},
     &MeshTraits::vla},
    {{"vein_length_order_1", Length, NERVURE_TR("Length, order 1"), NERVURE_TR("Of the midvein and other primaries.")},
     &MeshTraits::lengthOrder1},
    {{"vein_length_order_2", Length, NERVURE_TR("Length, order 2"), NERVURE_TR("Of the secondaries.")},
     &MeshTraits::lengthOrder2},
    {{"vein_length_order_3", Length, NERVURE_TR("Length, order 3"), NERVURE_TR("Of the tertiaries.")},
     &MeshTraits::lengthOrder3},
    {{"vein_length_higher_orders", Length, NERVURE_TR("Length, higher orders"), NERVURE_TR("Of all finer veins.")},
     &MeshTraits::lengthHigher},
    {{"vein_length_wide", Length, NERVURE_TR("Length, wide class"),
      NERVURE_TR("Of veins over 2.5 times the median width, where there are no orders.")},
     &MeshTraits::lengthWide},
    {{"vein_length_medium", Length, NERVURE_TR("Length, medium class"),
      NERVURE_TR("Of veins of 1.5 to 2.5 times the median width, where there are no orders.")},
     &MeshTraits::lengthMedium},
    {{"vein_length_fine", Length, NERVURE_TR("Length, fine class"),
      NERVURE_TR("Of veins under 1.5 times the median width, where there are no orders.")},
     &MeshTraits::lengthFine},
    {{"vla_order_1", PerLength, NERVURE_TR("VLA, order 1"), NERVURE_TR("That length over the measured area.")},
     &MeshTraits::vlaOrder1},
    {{"vla_order_2", PerLength, NERVURE_TR("VLA, order 2"), NERVURE_TR("That length over the measured area.")},
     &MeshTraits::vlaOrder2},
    {{"vla_order_3", PerLength, NERVURE_TR("VLA, order 3"), NERVURE_TR("That length over the measured area.")},
     &MeshTraits::vlaOrder3},
    {{"vla_higher_orders", PerLength, NERVURE_TR("VLA, higher orders"),
      NERVURE_TR("That length over the measured area.")},
     &MeshTraits::vlaHigher},
    {{"vla_wide", PerLength, NERVURE_TR("VLA, wide class"), NERVURE_TR("That length over the measured area.")},
     &MeshTraits::vlaWide},
    {{"vla_medium", PerLength, NERVURE_TR("VLA, medium class"), NERVURE_TR("That length over the measured area.")},
     &MeshTraits::vlaMedium},
    {{"vla_fine", PerLength, NERVURE_TR("VLA, fine class"), NERVURE_TR("That length over the measured area.")},
     &MeshTraits::vlaFine},
    {{"vein_area_fraction", Ratio, NERVURE_TR("Vein area fraction"),
      NERVURE_TR("The share of the measured area that is vein.")},
     &MeshTraits::veinAreaFraction},
    {{"vein_width_mean", Length, NERVURE_TR("Mean vein width"),
      NERVURE_TR("Across the vein in the image, with each vein counted by its length.")},
     &MeshTraits::meanWidth},
    {{"vein_width_median", Length, NERVURE_TR("Median vein width"), NERVURE_TR("Half of the length is narrower.")},
     &MeshTraits::medianWidth},
    {{"tortuosity", Ratio, NERVURE_TR("Tortuosity"),
      NERVURE_TR("Length over straight distance, from junction to junction. Straight veins give 1.")},
     &MeshTraits::tortuosity},
    {{"junctions", Count, NERVURE_TR("Junctions"),
      NERVURE_TR("Places where three or more veins meet. Those that touch count as one.")},
     &MeshTraits::junctions},
    {{"junction_density", PerArea, NERVURE_TR("Junction density"), NERVURE_TR("Junctions over the measured area.")},
     &MeshTraits::junctionDensity},
    {{"junction_angle_least", Degrees, NERVURE_TR("Least junction angle"),
      NERVURE_TR("The mean of the least angle at three-way junctions.")},
     &MeshTraits::leastJunctionAngle},
    {{"junction_angle_greatest", Degrees, NERVURE_TR("Greatest junction angle"),
      NERVURE_TR("The mean of the greatest angle at three-way junctions.")},
     &MeshTraits::greatestJunctionAngle},
    {{"areoles", Count, NERVURE_TR("Areoles"), NERVURE_TR("Pieces of blade with vein all around them.")},
     &MeshTraits::areoles},
    {{"areoles_cut", Count, NERVURE_TR("Cut areoles"),
      NERVURE_TR("Pieces of blade that reach the frame, the margin, a hole or the region's edge.")},
     &MeshTraits::cutAreoles},
    {{"areole_density", PerArea, NERVURE_TR("Areole density"),
      NERVURE_TR("The sum of the areoles' weights, which make up for those that are cut, over the measured area.")},
     &MeshTraits::areoleDensity},
    {{"areole_area_mean", Area, NERVURE_TR("Mean areole area"), NERVURE_TR("Weighted in the same way.")},
     &MeshTraits::areoleArea},
    {{"areole_elongation_mean", Ratio, NERVURE_TR("Mean areole elongation"), NERVURE_TR("Weighted in the same way.")},
     &MeshTraits::areoleElongation},
    {{"areole_circularity_mean", Ratio, NERVURE_TR("Mean areole circularity"), NERVURE_TR("Weighted in the same way.")},
     &MeshTraits::areoleCircularity},
    {{"vein_distance_mean", Length, NERVURE_TR("Distance to a vein"),
      NERVURE_TR("The mean, from a point between the veins to the edge of the nearest.")},
     &MeshTraits::veinDistance},
    {{"free_endings", Count, NERVURE_TR("Free endings"), NERVURE_TR("Ends of veins within the blade.")},
     &MeshTraits::freeEndings},
    {{"free_ending_density", PerArea, NERVURE_TR("Free ending density"),
      NERVURE_TR("Free endings over the measured area.")},
     &MeshTraits::freeEndingDensity},
    {{"cut_endings", Count, NERVURE_TR("Cut endings"),
      NERVURE_TR("Ends of veins at the frame, the margin, a hole or the region's edge.")},
     &MeshTraits::cutEndings},
    {{"loops", Count, NERVURE_TR("Loops"), NERVURE_TR("Independent cycles of the network.")}, &MeshTraits::loops},
    {{"loop_density", PerArea, NERVURE_TR("Loops per area"),
      NERVURE_TR("Loops over the measured area, with no correction for the edge.")},
     &MeshTraits::loopDensity},
    {{"mst_ratio", Ratio, NERVURE_TR("Spanning tree ratio"),
      NERVURE_TR("The length of the shortest network with no loops that joins the same junctions, over the whole "
                 "length.")},
     &MeshTraits::spanningTreeRatio},
});

constexpr auto bladeColumns = std::to_array<Column<LeafTraits>>({

    {{"leaf", Count, NERVURE_TR("Leaf"), NERVURE_TR("Its number on the image, in reading order.")}, &LeafTraits::leaf},
    {{"centre_x", Place, NERVURE_TR("Centre x"), NERVURE_TR("Of the leaf with its petiole, from the left.")},
     &LeafTraits::centreX},
    {{"centre_y", Place, NERVURE_TR("Centre y"), NERVURE_TR("Of the leaf with its petiole, from the top.")},
     &LeafTraits::centreY},
    {{"lamina_area", Area, NERVURE_TR("Leaf area"),
      NERVURE_TR("With the petiole, and without holes or parts that are masked out.")},
     &LeafTraits::laminaArea},
    {{"vein_area", Area, NERVURE_TR("Vein area"), NERVURE_TR("All the leaf's vein pixels, the petiole's too.")},
     &LeafTraits::veinArea},
    {{"venation", Word, NERVURE_TR("Venation"),
      NERVURE_TR("Pinnate, palmate, or parallel or forking. With no base, as in a micrograph, veins have width "
                 "classes and no orders.")},
     &LeafTraits::venation},
    {{"base_x", Place, NERVURE_TR("Base x"), NERVURE_TR("Where the veins enter the blade, from the left.")},
     &LeafTraits::baseX},
    {{"base_y", Place, NERVURE_TR("Base y"), NERVURE_TR("Where the veins enter the blade, from the top.")},
     &LeafTraits::baseY},
    {{"petiole_length", Length, NERVURE_TR("Petiole length"),
      NERVURE_TR("Along its middle. No trait below includes the petiole.")},
     &LeafTraits::petioleLength},
    {{"blade_area", Area, NERVURE_TR("Blade area"), NERVURE_TR("Without holes or parts that are masked out.")},
     &LeafTraits::bladeArea},
    {{"blade_perimeter", Length, NERVURE_TR("Blade perimeter"), NERVURE_TR("The smoothed outer edge.")},
     &LeafTraits::bladePerimeter},
    {{"blade_length", Length, NERVURE_TR("Blade length"),
      NERVURE_TR("Its extent along the line from the base to the midvein's tip, or along its longest axis if it "
                 "has no midvein.")},
     &LeafTraits::bladeLength},
    {{"blade_width", Length, NERVURE_TR("Blade width"), NERVURE_TR("Its extent at right angles to the length.")},
     &LeafTraits::bladeWidth},
    {{"primaries", Count, NERVURE_TR("Primaries"), NERVURE_TR("Veins of order 1.")}, &LeafTraits::primaries},
    {{"midvein_length", Length, NERVURE_TR("Midvein length"), NERVURE_TR("From the base to its tip, over any gaps.")},
     &LeafTraits::midveinLength},
    {{"midvein_width", Length, NERVURE_TR("Midvein width"), NERVURE_TR("The mean along it.")},
     &LeafTraits::midveinWidth},
    {{"midvein_taper", Ratio, NERVURE_TR("Midvein taper"), NERVURE_TR("The width that it loses per unit of length.")},
     &LeafTraits::midveinTaper},
    {{"secondaries", Count, NERVURE_TR("Secondaries"),
      NERVURE_TR("The major secondaries that leave the midvein, on both sides.")},
     &LeafTraits::secondaries},
    {{"secondary_spacing", Length, NERVURE_TR("Secondary spacing"),
      NERVURE_TR("The mean distance along the midvein between major secondaries on one side.")},
     &LeafTraits::secondarySpacing},
    {{"secondary_angle", Degrees, NERVURE_TR("Secondary angle"),
      NERVURE_TR("The mean angle of the major secondaries to the midvein, from their vertex to a quarter of their "
                 "length.")},
     &LeafTraits::secondaryAngle},
});

constexpr auto architectureColumns = std::to_array<Column<LeafTraits>>({
    {{"intersecondaries", Count, NERVURE_TR("Intersecondaries"),
      NERVURE_TR("The lesser veins of order 2 that leave the midvein between the major ones.")},
     &LeafTraits::intersecondaries},
    {{"secondary_spacing_change", Ratio, NERVURE_TR("Change in spacing"),
      NERVURE_TR("From the lowest major secondaries to the highest, as a share of the mean spacing. Below 0, they "
                 "crowd towards the tip.")},
     &LeafTraits::spacingChange},
    {{"secondary_angle_change", Degrees, NERVURE_TR("Change in angle"),
      NERVURE_TR("From the lowest major secondary to the highest. Below 0, they grow steeper towards the tip.")},
     &LeafTraits::angleChange},
    {{"secondary_course", Word, NERVURE_TR("Course of secondaries"),
      NERVURE_TR("Whether most major secondaries run to the margin, loop to the next one, or fade out.")},
     &LeafTraits::secondaryCourse},
    {{"lobes", Count, NERVURE_TR("Lobes"),
      NERVURE_TR("Parts of the blade with a sinus at least a quarter as deep as they are long, the one at the tip "
                 "included. An unlobed leaf has 0.")},
     &LeafTraits::lobes},
    {{"apex_angle", Degrees, NERVURE_TR("Apex angle"),
      NERVURE_TR("Between the two lines from the apex that touch the margin. It is over 180 if the tip is notched.")},
     &LeafTraits::apexAngle},
    {{"base_angle", Degrees, NERVURE_TR("Base angle"),
      NERVURE_TR("The same from the base. It is over 180 if the base is heart-shaped.")},
     &LeafTraits::baseAngle},
    {{"order_confidence", Ratio, NERVURE_TR("Confidence in the orders"),
      NERVURE_TR("From 0 to 1. Below 0.5, check the base, the midvein and the secondaries.")},
     &LeafTraits::orderConfidence},
});

constexpr auto parallelColumns = std::to_array<Column<LeafTraits>>({
    {{"long_veins", PerDistance, NERVURE_TR("Long veins"),
      NERVURE_TR("In parallel venation, how many are crossed per unit of distance at right angles to them.")},
     &LeafTraits::longVeinDensity},
    {{"interveinal_distance", Length, NERVURE_TR("Distance between long veins"),
      NERVURE_TR("The mean, from the centre of one to the centre of the next.")},
     &LeafTraits::interveinalDistance},
    {{"large_veins", Count, NERVURE_TR("Large long veins"),
      NERVURE_TR("The long veins of the wider class, across the blade where it has most veins.")},
     &LeafTraits::largeVeins},
    {{"small_veins", Count, NERVURE_TR("Small long veins"), NERVURE_TR("The other long veins there.")},
     &LeafTraits::smallVeins},
    {{"large_vein_width", Length, NERVURE_TR("Width of large veins"), NERVURE_TR("The mean along them.")},
     &LeafTraits::largeVeinWidth},
    {{"small_vein_width", Length, NERVURE_TR("Width of small veins"), NERVURE_TR("The mean along them.")},
     &LeafTraits::smallVeinWidth},
    {{"small_between_large", Ratio, NERVURE_TR("Small veins between large ones"),
      NERVURE_TR("The mean number between two large long veins.")},
     &LeafTraits::smallPerLarge},
    {{"cross_veins", Count, NERVURE_TR("Cross veins"),
      NERVURE_TR("The commissures that join one long vein to the next.")},
     &LeafTraits::crossVeins},
    {{"cross_vein_spacing", Length, NERVURE_TR("Spacing of cross veins"),
      NERVURE_TR("The mean distance from one to the next, along a strip between two long veins.")},
     &LeafTraits::crossVeinSpacing},

});

constexpr auto correctionColumns = std::to_array<Column<LeafTraits>>({
    {{"corrections", Count, NERVURE_TR("Corrections"),
      NERVURE_TR("How many times its veins or base were corrected by hand.")},
     &LeafTraits::corrections},
});

std::vector<Column<LeafTraits>> joined(const auto&... lists)
{
    std::vector<Column<LeafTraits>> columns;
    (std::ranges::copy(lists, std::back_inserter(columns)), ...);
    return columns;
}

template <class Row>
std::vector<Column<Row>> withMeshColumns(std::vector<Column<Row>> columns)
{
    for (const Column<MeshTraits>& column : meshColumns)
        columns.push_back({ColumnInfo(column), column.field});
    return columns;
}

} // namespace

bool ColumnInfo::isTrait() const
{
    constexpr std::array<std::string_view, 6> names{"leaf", "region", "vein", "areole", "parent", "order"};
    return unit != Word && unit != Place && std::ranges::count(names, stem) == 0;
}

std::string ColumnInfo::name(bool inMm) const
{
    return std::string(stem) + infoOf(unit).suffixes.at(inMm ? 1 : 0);
}

const char* ColumnInfo::symbol(bool inMm) const
{
    return infoOf(unit).symbols.at(inMm ? 1 : 0);
}

double ColumnInfo::converted(double inPixels, const std::optional<Scale>& scale) const
{
    return scale ? inPixels * std::pow(scale->mmPerPx(), infoOf(unit).power) : inPixels;
}

template <>
const std::vector<Column<LeafTraits>>& columnsOf()
{
    static const auto columns =
        withMeshColumns<LeafTraits>(joined(bladeColumns, architectureColumns, parallelColumns, correctionColumns));
    return columns;
}

template <>
const std::vector<Column<RegionTraits>>& columnsOf()
{
    static const auto columns = withMeshColumns<RegionTraits>({
        {{"leaf", Count, NERVURE_TR("Leaf"), NERVURE_TR("Its number on the image.")}, &RegionTraits::leaf},
        {{"region", Count, NERVURE_TR("Region"), NERVURE_TR("Its number on the image, in the order of drawing.")},
         &RegionTraits::region},
    });
    return columns;
}

template <>
const std::vector<Column<VeinTraits>>& columnsOf()
{
    static const std::vector<Column<VeinTraits>> columns{
        {{"leaf", Count, NERVURE_TR("Leaf"), NERVURE_TR("Its number on the image.")}, &VeinTraits::leaf},
        {{"vein", Count, NERVURE_TR("Vein"), NERVURE_TR("Its number in the leaf.")}, &VeinTraits::vein},
        {{"order", Count, NERVURE_TR("Order"),
          NERVURE_TR("1 for the midvein and other primaries, 2 for their major branches, 3 for tertiaries, and 4 for "
                     "all finer veins. Empty if the leaf has no base.")},
         &VeinTraits::order},
        {{"width_class", Word, NERVURE_TR("Width class"),
          NERVURE_TR("Wide, medium or fine, if the leaf has no base. It is not an order.")},
         &VeinTraits::widthClass},
        {{"parent", Count, NERVURE_TR("Parent"), NERVURE_TR("The vein that it leaves. Empty if it leaves none.")},
         &VeinTraits::parent},
        {{"start_x", Place, NERVURE_TR("Start x"),
          NERVURE_TR("Where it leaves its parent's centreline, from the left.")},
         &VeinTraits::startX},
        {{"start_y", Place, NERVURE_TR("Start y"), NERVURE_TR("The same, from the top.")}, &VeinTraits::startY},
        {{"end_x", Place, NERVURE_TR("End x"), NERVURE_TR("Its other end, from the left.")}, &VeinTraits::endX},
        {{"end_y", Place, NERVURE_TR("End y"), NERVURE_TR("The same, from the top.")}, &VeinTraits::endY},
        {{"angle", Degrees, NERVURE_TR("Angle"),
          NERVURE_TR("From its vertex to a quarter of its length, against its parent towards the tip. With no base, "
                     "the acute angle.")},
         &VeinTraits::angle},
        {{"length", Length, NERVURE_TR("Length"), NERVURE_TR("Along its centreline, over any gaps.")},
         &VeinTraits::length},
        {{"gap_length", Length, NERVURE_TR("Length of gaps"),
          NERVURE_TR("The part of its length that is not in the mask.")},
         &VeinTraits::gapLength},
        {{"width", Length, NERVURE_TR("Width"), NERVURE_TR("The mean along it.")}, &VeinTraits::width},
        {{"taper", Ratio, NERVURE_TR("Taper"),
          NERVURE_TR("The width that it loses per unit of length, by least squares.")},
         &VeinTraits::taper},
        {{"tortuosity", Ratio, NERVURE_TR("Tortuosity"), NERVURE_TR("Its length over the distance between its ends.")},
         &VeinTraits::tortuosity},
        {{"side", Word, NERVURE_TR("Side"),
          NERVURE_TR("Left or right of its parent in the image, looking towards the parent's tip.")},
         &VeinTraits::side},
        {{"position", Length, NERVURE_TR("Position"), NERVURE_TR("How far along its parent it starts.")},
         &VeinTraits::position},
        {{"vein_kind", Word, NERVURE_TR("Kind"),
          NERVURE_TR("Midvein, lateral primary, major secondary, intersecondary or minor secondary. In parallel "
                     "venation, large, small or cross vein.")},
         &VeinTraits::kind},

    };
    return columns;
}

template <>
const std::vector<Column<AreoleTraits>>& columnsOf()
{
    static const std::vector<Column<AreoleTraits>> columns{
        {{"leaf", Count, NERVURE_TR("Leaf"), NERVURE_TR("Its number on the image.")}, &AreoleTraits::leaf},
        {{"areole", Count, NERVURE_TR("Areole"), NERVURE_TR("Its number in the leaf.")}, &AreoleTraits::areole},
        {{"centre_x", Place, NERVURE_TR("Centre x"), NERVURE_TR("From the left.")}, &AreoleTraits::centreX},
        {{"centre_y", Place, NERVURE_TR("Centre y"), NERVURE_TR("From the top.")}, &AreoleTraits::centreY},
        {{"area", Area, NERVURE_TR("Area"), NERVURE_TR("Without the veins around and within it.")},
         &AreoleTraits::area},
        {{"perimeter", Length, NERVURE_TR("Perimeter"),
          NERVURE_TR("Of its convex hull, so that a veinlet within it adds nothing.")},
         &AreoleTraits::perimeter},
        {{"elongation", Ratio, NERVURE_TR("Elongation"),
          NERVURE_TR("The long axis over the short one, of the ellipse with the same moments.")},
         &AreoleTraits::elongation},
        {{"circularity", Ratio, NERVURE_TR("Circularity"),
          NERVURE_TR("4 pi times its area over the square of its perimeter. A disc gives 1.")},
         &AreoleTraits::circularity},
        {{"weight", Ratio, NERVURE_TR("Weight"),
          NERVURE_TR(
              "One over the chance that the edge would leave such an areole whole. Use it when you average areoles.")},
         &AreoleTraits::weight},
    };
    return columns;
}

} // namespace nervure
