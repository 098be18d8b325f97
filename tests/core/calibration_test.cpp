#include "core/codecs/calibration.h"

#include <gtest/gtest.h>

namespace nervure::test {
namespace {

constexpr double inch = Scale::umPerInch;

TEST(Calibration, ReadsDpiAndPixelsPerCentimetre)
{
    EXPECT_EQ(scaleOf({254, 254, inch}), (Scale{100, ScaleSource::Dpi}));
    EXPECT_EQ(scaleOf({100, 100, 1e4}), (Scale{100, ScaleSource::Dpi}));
}

TEST(Calibration, PlaceholdersAndNonsenseAreUnknown)
{
    for (const double dpi : {0.0, -300.0, 1.0, 5.0, 25.4, 71.0, 72.0, 72.009, 93.0, 96.0, 96.012, 1e30})
        EXPECT_FALSE(scaleOf({dpi, dpi, inch})) << dpi;
    for (const double perCm : {28.0, 72 / 2.54, 37.0, 38.0, 72.0, 96.0})
        EXPECT_FALSE(scaleOf({perCm, perCm, 1e4})) << perCm;
    for (const double dpi : {50.0, 75.0, 100.0, 150.0})
        EXPECT_TRUE(scaleOf({dpi, dpi, inch})) << dpi;
    EXPECT_FALSE(scaleOf({300, 300, 0}));
    EXPECT_FALSE(scaleOf({300, 600, inch}));
    EXPECT_FALSE(scaleOf({300, 300, inch, {}, true}));
}

TEST(Calibration, ReadsImageJInEverySpellingOfMicrons)
{
    for (const char* unit : {"micron", "um", "\\u00B5m", "µm", "\xb5m"})
        EXPECT_EQ(scaleOf({0.4, 0.4, 0, "ImageJ=1.54\nunit=" + QString::fromUtf8(unit) + "\r\nloop=false"}),
                  (Scale{2.5, ScaleSource::ImageJ}))
            << unit;
    EXPECT_EQ(scaleOf({50, 50, 0, "ImageJ=1.54\nunit=mm\n"}), (Scale{20, ScaleSource::ImageJ}));
    EXPECT_FALSE(scaleOf({72, 72, inch, "ImageJ=1.54\nunit=inch\n"}));
    EXPECT_FALSE(scaleOf({300, 300, inch, "ImageJ=1.54\nunit=pixel\n"}));
}

std::optional<double> imageJ(double x, double y, double umPerTagUnit, const QString& lines)
{
    const std::optional<Scale> scale = scaleOf({x, y, umPerTagUnit, "ImageJ=1.54\n" + lines + '\n'});
    return scale ? std::optional(scale->umPerPx) : std::nullopt;
}

TEST(Calibration, ReadsImageJsUnitsSpeltOutAndItsUnitForY)
{
    for (const auto& [unit, um] :
         {std::pair("millimeter", 1e3), {"Centimetres", 1e4}, {"micrometers", 1}, {"µmeter", 1}, {"Inches", inch}})
        EXPECT_EQ(imageJ(20, 20, 0, QString("unit=") + unit), um / 20) << unit;
    EXPECT_EQ(imageJ(0.004, 0.004, 0, "unit=nanometre"), 0.25);
    EXPECT_FALSE(imageJ(20, 20, 0, "unit=mm\nyunit=cm"));
    EXPECT_EQ(imageJ(20, 200, 0, "unit=mm\nyunit=cm"), 50);
    EXPECT_FALSE(imageJ(96 / 25.4, 96 / 25.4, 0, "unit=mm"));
}

TEST(Calibration, ImageJsUnitOverACentimetreTagIsTheOneThatCanBeTrue)
{
    EXPECT_EQ(imageJ(5000, 5000, 1e4, "unit=um"), 2);
    EXPECT_EQ(imageJ(5000, 5000, 1e4, "unit=micron"), 2);
    EXPECT_EQ(imageJ(0.5, 0.5, 1e4, "unit=micron"), 2);
    EXPECT_FALSE(imageJ(20, 20, 1e4, "unit=mm"));
    EXPECT_FALSE(imageJ(72 / 2.54, 72 / 2.54, 1e4, "unit=cm"));
}

} // namespace
} // namespace nervure::test
