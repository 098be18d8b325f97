#include "tests/support/fixtures.h"

#include <QDir>
#include <QRegularExpression>
#include <QXmlStreamReader>

namespace nervure::test {
namespace {

/// What a translation must carry over: a value that it drops never reaches the user.
std::set<std::string> slotsOf(const QString& text)
{
    static const QRegularExpression slot(R"(%[1-9]|\*\.\w+)");
    std::set<std::string> found;
    for (const QRegularExpressionMatch& match : slot.globalMatch(text))
        found.insert(match.captured().toStdString());
    return found;
}

TEST(Catalogues, EveryTranslationKeepsItsPlaceholders)
{
    int checked = 0;
    for (const QFileInfo& file : QDir(NERVURE_TEST_FILES "/../../translations").entryInfoList({"*.ts"})) {
        QXmlStreamReader xml(bytesOf(toPath(file.filePath())));
        QString source;
        bool plural = false;
        while (!xml.atEnd()) {
            if (xml.readNext() != QXmlStreamReader::StartElement)
                continue;
            if (xml.name() == u"message") {
                plural = xml.attributes().hasAttribute("numerus");
            } else if (xml.name() == u"source") {
                source = xml.readElementText();
            } else if (xml.name() == (plural ? u"numerusform" : u"translation")) {
                const QString text = xml.readElementText();
                EXPECT_FALSE(text.isEmpty()) << source.toStdString();
                EXPECT_EQ(slotsOf(text), slotsOf(source)) << text.toStdString();
                ++checked;
            }
        }
        EXPECT_FALSE(xml.hasError()) << xml.errorString().toStdString();
    }
    EXPECT_GT(checked, 1000);
}

} // namespace
} // namespace nervure::test
