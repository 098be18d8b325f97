#include "core/batch/label_files.h"
#include "core/io/mask_reader.h"
#include "tests/support/fixtures.h"

namespace nervure::test {
namespace {

std::vector<ImageSource> named(const std::vector<std::string>& names)
{
    std::vector<ImageSource> images(names.size());
    std::ranges::transform(names, images.begin(), [](const std::string& name) {
        return ImageSource{name, name, name.ends_with("#2") ? 1 : 0};
    });
    return images;
}

TEST(Tracings, ReadAlikeHoweverTheyWereSaved)
{
    const TemporaryFolder folder;
    const cv::Mat1b veins = smallLeaf().majorVeins;
    cv::Mat3b redOnWhite(veins.size(), cv::Vec3b(255, 255, 255));
    redOnWhite.setTo(cv::Vec3b(255, 0, 0), veins);
    for (const cv::Mat& form : std::vector<cv::Mat>{veins, ~veins, veins / 255, 2 - veins / 255, redOnWhite})
        EXPECT_TRUE(same(readTracing(writePng(folder / "a.png", form), veins.size()), veins));
}

TEST(Tracings, ADenseNetworkIsToldFromItsAreoles)
{
    const TemporaryFolder folder;
    cv::Mat1b net(200, 200, 255);
    for (const cv::Rect& cell : tilesOf({0, 0, 200, 200}, 20))
        net(grown(cell, -3)) = 0;
    EXPECT_TRUE(same(readTracing(writePng(folder / "a.png", net), net.size()), net));
    EXPECT_TRUE(same(readTracing(writePng(folder / "b.png", ~net), net.size()), net));
}

TEST(LabelFiles, TheWrongKindOrSizeIsRefusedWithTheCause)
{
    const TemporaryFolder folder;
    const SyntheticLeaf leaf = smallLeaf();
    const cv::Size size = leaf.pixels.size();
    EXPECT_THAT(errorOf([&] { readLabels(writePng(folder / "a.png", leaf.veins), size); }),
                HasSubstr("use it as a tracing"));
    EXPECT_THAT(errorOf([&] { readTracing(writePng(folder / "a.png", leaf.pixels), size); }),
                HasSubstr("more than two shades"));
    EXPECT_THAT(errorOf([&] { readTracing(writePng(folder / "a.png", leaf.veins), size * 2); }),
                HasSubstr("same size"));
}

TEST(LabelFiles, AreMatchedByStemWholeNameOrIlastiksName)
{
    const std::vector<Path> files{"l/a.1.png", "l/b.tif.png", "l/c_Labels.png", "l/site/d.png", "l/e.png", "l/f#2.png"};
    EXPECT_EQ(filesNamedAfter(named({"a.1.jpg", "b.tif", "c.jpg", "site/d.jpg", "site/e.jpg", "f.tif#2", "f.tif"}),
                              files, "l"),
              (std::vector<Path>{files[0], files[1], files[2], files[3], files[4], files[5], {}}));
}

TEST(LabelFiles, OneThatFitsTwoImagesIsRefused)
{
    EXPECT_THAT(errorOf([] { filesNamedAfter(named({"x/a.jpg", "y/a.jpg"}), {"l/a.png"}, "l"); }),
                HasSubstr("could belong to"));
    EXPECT_THAT(errorOf([] { filesNamedAfter(named({"a.jpg", "a.tif"}), {"l/a.png"}, "l"); }),
                HasSubstr("could belong to"));
}

TEST(LabelFiles, ExportedNamesLeadBackToTheirImages)
{
    const auto images = named({"a.jpg", "a.tif", "b.jpg", "x/c.jpg", "y/c.jpg", "b.tif#2"});
    std::vector<Path> files;
    for (const std::string& name : labelFileNames(images))
        files.push_back(Path("l") / name);
    EXPECT_EQ(files[2], "l/b.png");
    EXPECT_EQ(filesNamedAfter(images, files, "l"), files);
}

} // namespace
} // namespace nervure::test
