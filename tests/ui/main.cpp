#include "ui/shell/application.h"

#include <QApplication>
#include <gtest/gtest.h>

#include <iostream>

int main(int argc, char** argv)
{
    testing::InitGoogleTest(&argc, argv);
    qputenv("QT_QPA_PLATFORM", "offscreen:configfile=" NERVURE_TEST_FILES "/screen.json");
    QApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
    qInstallMessageHandler([](QtMsgType, const QMessageLogContext&, const QString& message) {
        // The offscreen platform says this of every window.
        if (!message.startsWith("This plugin does not support"))
            std::cerr << message.toStdString() << '\n';
    });
    QApplication application(argc, argv);
    nervure::ui::setUpApplication();
    return RUN_ALL_TESTS();
}
