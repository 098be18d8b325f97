#include "core/run/label_files.h"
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

TEST(LabelFiles, AreMatchedByStemWholeNameOrIlastiksName)
{
    const std::vector<Path> files{"l/a.1.png", "l/b.tif.png", "l/c_Labels.png", "l/site/d.png", "l/e.png", "l/f#2.png"};
    EXPECT_EQ(filesNamedAfter(named({"a.1.jpg", "b.tif", "c.jpg", "site/d.jpg", "site/e.jpg", "f.tif#2", "f.tif"}),
                              files, "l"),
              (std::vector<Path>{files[0], files[1], files[2], files[3], files[4], files[5], {}}));
}

TEST(LabelFiles, AreMatchedInAnyCaseAndWithTheUsualEndingsButExactNamesComeFirst)
{
    const std::vector<Path> files{"l/LEAF1.PNG",  "l/b_seg.png", "l/C-Mask.tif", "l/d_Simple Segmentation.png",
                                  "l/e_mask.png", "l/F.png",     "l/f.png"};
    EXPECT_EQ(filesNamedAfter(named({"Leaf1.jpg", "b.jpg", "c.jpg", "d.jpg", "e.jpg", "e_mask.jpg", "f.jpg", "F.jpg"}),
                              files, "l"),
              (std::vector<Path>{files[0], files[1], files[2], files[3], {}, files[4], files[6], files[5]}));
    EXPECT_THAT(errorOf([] { filesNamedAfter(named({"a.jpg"}), {"l/a_seg.png", "l/a_mask.png"}, "l"); }),
                HasSubstr("Remove one"));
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
