#include <gmock/gmock.h>

#include <QLibraryInfo>
#include <QRegularExpression>

#include <algorithm>
#include <filesystem>
#include <fstream>
#include <sstream>

namespace nervure::test {
namespace {

namespace fs = std::filesystem;
using testing::ElementsAre;
using testing::IsEmpty;
using Faults = std::vector<std::string>;

/// A folder may include itself and those before it.
constexpr auto layers = std::to_array<std::string_view>(
    {// nervure_algorithms
     "core/base", "core/platform", "core/platform/linux", "core/platform/portable", "core/image", "core/rulers",
     "core/leaves", "core/graph", "core/hierarchy", "core/neural", "core/synthetic", "core/traits", "core/learning",
     "core/methods", "core/methods/vein_net", "core/methods/weighted", "core/methods/rules", "core/methods/ridge_canny",
     "core/methods/ants", "core/methods/classifying", "core/methods/automatic", "core/methods/any other",
     "core/analysis", "core/evaluation",
     // nervure_core
     "core/storage", "core/codecs", "core/formats", "core/figures", "core/results", "core/run", "core/project",
     // nervure_ui
     "ui/common", "ui/jobs", "ui/canvas", "ui/document", "ui/widgets", "ui/dialogs", "ui/editor", "ui/review",
     "ui/commands", "ui/views", "ui/panels", "ui/shell",
     // The programs
     "app/cli", "app"});

/// Past the last layer if the folder is not one.
ptrdiff_t layerOf(const fs::path& folder)
{
    const ptrdiff_t listed = std::ranges::find(layers, folder.generic_string()) - layers.begin();
    return listed == std::ssize(layers) && folder.parent_path() == "core/methods" ? layerOf("core/methods/any other")
                                                                                  : listed;
}

bool isPlatform(const fs::path& folder)
{
    return folder.generic_string().starts_with("core/platform");
}

bool belongsToASystem(const QString& header)
{
    static const QRegularExpression system(
        R"(^((sys|linux|mach)/.+|(unistd|fcntl|malloc|dirent|dlfcn|pthread|sched|signal|termios|libintl|windows|io|direct)\.h)$)",
        QRegularExpression::CaseInsensitiveOption);
    return system.match(header).hasMatch();
}

/// The standard library, OpenCV, Highway, oneTBB and oneDNN.
bool suitsAlgorithms(const QString& header)
{
    static const QRegularExpression allowed(R"(^([a-z_]+|(opencv2|hwy|tbb|oneapi/(tbb|dnnl))/.+)$)");
    return allowed.match(header).hasMatch();
}

/// Qt has a folder of headers for each module, and these are the ones that need no display.
bool needsNoDisplay(const QString& header)
{
    const fs::path modules = QLibraryInfo::path(QLibraryInfo::HeadersPath).toStdString();
    const std::string name = header.toStdString();
    return !header.startsWith('q', Qt::CaseInsensitive) || name == "queue" || name.starts_with("QtCore/") ||
           name.starts_with("QtSql/") || exists(modules / "QtCore" / name) || exists(modules / "QtSql" / name);
}

/// Empty if a file in `folder` may include this. `quoted` marks the project's own headers.
std::string objectionTo(const fs::path& folder, const QString& header, bool quoted)
{
    const ptrdiff_t layer = layerOf(folder);
    const bool headless = layer < layerOf("ui/common") || folder == "app/cli";
    if (quoted) {
        const ptrdiff_t other = layerOf(fs::path(header.toStdString()).parent_path());
        if (other == std::ssize(layers))
            return "is in no known folder";
        if (other > layer)
            return "is in a later folder";
        if (other > layerOf("core/platform") && header.startsWith("core/platform/") && other != layer)
            return "belongs to one system";
        return headless && header.startsWith("ui/") ? "is part of the window" : "";
    }
    if (belongsToASystem(header))
        return isPlatform(folder) && folder != "core/platform/portable" ? "" : "belongs to one system";
    if (layer < layerOf("core/storage") && !suitsAlgorithms(header))
        return "is a library that algorithms do not use";
    return headless && !needsNoDisplay(header) ? "is part of Qt's GUI" : "";
}

/// `file` is relative to the root of the source tree.
Faults faultsIn(const fs::path& file, const std::string& text)
{
    static const QRegularExpression include(R"(^\s*#\s*include\s*([<"])([^>"]+))", QRegularExpression::MultilineOption);
    if (layerOf(file.parent_path()) == std::ssize(layers))
        return {file.generic_string() + " is in no known folder"};
    static const QRegularExpression systemTest(R"(^\s*#\s*(el)?if.*\b(_WIN|__linux|__unix|__APPLE|__GLIBC|Q_OS_))",
                                               QRegularExpression::MultilineOption);

    // A classifier is read and written beside the rest of it, in the one kind of file there that may use Qt.
    const bool storesAClassifier =
        file.generic_string().starts_with("core/methods/") && file.generic_string().ends_with("_json.cpp");
    const fs::path folder = storesAClassifier ? "core/storage" : file.parent_path();
    Faults faults;
    if (!isPlatform(file.parent_path()) && systemTest.match(QString::fromStdString(text)).hasMatch())
        faults.push_back(file.generic_string() + " asks which system it is on");
    for (const QRegularExpressionMatch& match : include.globalMatch(QString::fromStdString(text)))
        if (const std::string objection = objectionTo(folder, match.captured(2), match.captured(1) == "\"");
            !objection.empty())
            faults.push_back(file.generic_string() + ": " + match.captured(2).toStdString() + ' ' + objection);
    return faults;
}

class Layers : public testing::TestWithParam<const char*> {};

TEST_P(Layers, IncludesPointOneWay)
{
    const fs::path root = fs::canonical(NERVURE_TEST_FILES).parent_path().parent_path();
    int files = 0;
    for (const fs::path& file : fs::recursive_directory_iterator(root / GetParam())) {
        if (file.extension() != ".h" && file.extension() != ".cpp")
            continue;
        ++files;
        std::ostringstream text;
        text << std::ifstream(file).rdbuf();
        for (const std::string& fault : faultsIn(file.lexically_relative(root), text.str()))
            ADD_FAILURE() << fault;
    }
    EXPECT_GT(files, 0);
}

INSTANTIATE_TEST_SUITE_P(Source, Layers, testing::Values("core", "ui", "app"),
                         [](const auto& each) { return each.param; });

TEST(LayerCheck, NamesWhatGoesTheWrongWay)
{
    EXPECT_THAT(
        faultsIn("core/image/a.cpp", "#include \"core/image/a.h\"\n#include \"core/base/job.h\"\n#include <queue>\n"),
        IsEmpty());
    EXPECT_THAT(faultsIn("core/image/a.cpp", "#pragma once\n\n# include \"core/leaves/region.h\"\n"),
                ElementsAre("core/image/a.cpp: core/leaves/region.h is in a later folder"));
    EXPECT_THAT(faultsIn("core/new/a.cpp", ""), ElementsAre("core/new/a.cpp is in no known folder"));
    EXPECT_THAT(faultsIn("core/storage/a.cpp", "#include \"../run/merge.h\""),
                ElementsAre("core/storage/a.cpp: ../run/merge.h is in no known folder"));
    EXPECT_THAT(faultsIn("app/cli/a.cpp", "#include \"ui/jobs/pacer.h\""),
                ElementsAre("app/cli/a.cpp: ui/jobs/pacer.h is part of the window"));
}

TEST(LayerCheck, HasAPlaceForANewMethod)
{
    EXPECT_THAT(faultsIn("core/methods/new/a.h", "#include \"core/methods/classifying/classifier_method.h\""),
                IsEmpty());
    EXPECT_EQ(faultsIn("core/methods/new/a.h", "#include \"core/analysis/settings.h\"\n#include <QJsonObject>").size(),
              2);
    EXPECT_THAT(faultsIn("core/methods/new/a_json.cpp", "#include <QJsonObject>"), IsEmpty());
}

TEST(LayerCheck, KeepsLibrariesInTheirPlaces)
{
    const std::string files = "#include <QString>\n#include <QSqlQuery>\n#include <vips/vips.h>\n";
    const std::string gui = "#include <QImage>\n#include <QtWidgets>\n#include <QtGui/QColor>\n#include <qwidget.h>\n";
    EXPECT_EQ(faultsIn("core/evaluation/a.cpp", files).size(), 3);
    EXPECT_THAT(faultsIn("core/storage/a.cpp", files), IsEmpty());
    EXPECT_EQ(faultsIn("core/project/a.cpp", gui).size(), 4);
    EXPECT_THAT(faultsIn("ui/common/a.cpp", gui), IsEmpty());
}

TEST(LayerCheck, KeepsTheSystemInThePlatformFolder)
{
    const std::string system =
        "#include <unistd.h>\n#include <sys/mman.h>\n#include <malloc.h>\n#include <fcntl.h>\n#include <Windows.h>\n";
    for (const char* file :
         {"core/base/a.cpp", "core/storage/a.cpp", "ui/shell/a.cpp", "app/a.cpp", "core/platform/portable/a.cpp"})
        EXPECT_EQ(faultsIn(file, system).size(), 5) << file;
    EXPECT_THAT(faultsIn("core/platform/linux/a.cpp", system + "#ifdef __GLIBC__\n"), IsEmpty());
    EXPECT_THAT(faultsIn("core/run/a.cpp", "#include \"core/platform/linux/control_groups.h\""),
                ElementsAre("core/run/a.cpp: core/platform/linux/control_groups.h belongs to one system"));
    for (const char* test : {"#ifndef _WIN32", "#if defined(__linux__)", "#elif defined Q_OS_MACOS"})
        EXPECT_THAT(faultsIn("app/cli/a.cpp", test), ElementsAre("app/cli/a.cpp asks which system it is on"));
}

} // namespace
} // namespace nervure::test
