#include "core/platform/process.h"
#include "ui/shell/application.h"

#include <QApplication>
#include <QCommandLineParser>
#include <QStandardPaths>
#include <QTimer>

int main(int argc, char** argv)
{
    using namespace nervure;
    prepareProcess();
    QApplication application(argc, argv);
    ui::setUpApplication();

    QCommandLineParser parser;
    parser.setApplicationDescription(QApplication::translate("main", "Gets leaf venation out of images."));
    parser.addHelpOption();
    parser.addVersionOption();
    parser.addOption({"sample", QApplication::translate("main", "Start on the synthetic sample leaves.")});
    parser.addPositionalArgument("files", QApplication::translate("main", "A project, or images and folders."),
                                 "[files...]");
    parser.process(application);

    ui::Launcher launcher(toPath(QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation)));
    QTimer::singleShot(0, &launcher, [&] {
        ui::MainWindow& window = launcher.window();
        std::vector<Path> paths;
        for (const QString& file : parser.positionalArguments())
            paths.push_back(toPath(file));
        if (window.commands().project.offerRecovery())
            return;
        if (paths.empty() && parser.isSet("sample"))
            window.commands().project.openSample();
        window.openPaths(paths);
    });
    return QApplication::exec();
}
