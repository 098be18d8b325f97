#include "core/io/calibration.h"

#include <gtest/gtest.h>

namespace nervure::test {
namespace {

constexpr double inch = Scale::umPerInch;

QString ome(const QString& attributes)
{
    return "<?xml version='1.0'?><OME><Image><Pixels " + attributes + "/></Image></OME>";
}

TEST(Calibration, ReadsDpiAndPixelsPerCentimetre)
{
    EXPECT_EQ(scaleOf({254, 254, inch}), (Scale{100, ScaleSource::Dpi}));
    EXPECT_EQ(scaleOf({100, 100, 1e4}), (Scale{100, ScaleSource::Dpi}));
}

TEST(Calibration, PlaceholdersAndNonsenseAreUnknown)
{
    for (const double dpi : {0.0, -300.0, 1.0, 25.4, 72.0, 72.009, 96.0, 96.012, 1e30})
        EXPECT_FALSE(scaleOf({dpi, dpi, inch})) << dpi;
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

TEST(Calibration, OmeOverridesTheDpiTag)
{
    EXPECT_EQ(scaleOf({300, 300, inch, ome("PhysicalSizeX='2.5' PhysicalSizeY='2.5'")}),
              (Scale{2.5, ScaleSource::Ome}));
    EXPECT_EQ(scaleOf({0, 0, 0, ome("PhysicalSizeX='500' PhysicalSizeXUnit='nm'")}), (Scale{0.5, ScaleSource::Ome}));
    EXPECT_FALSE(scaleOf({300, 300, inch, ome("PhysicalSizeX='2' PhysicalSizeY='3'")}));
}

} // namespace
} // namespace nervure::test
