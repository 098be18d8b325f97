#pragma once

#include "tests/support/phantoms.h"
#include "tests/ui/window_fixture.h"
#include "ui/document/shown_traits.h"

#include <QtWidgets>

namespace nervure::test {

/// The window in the step Measure, with a drawn leaf whose traits are known.
class Measuring : public Window {
protected:
    Measuring()
    {
        addImage("dry/a.png", m_leaf);
        goTo(ui::Step::Measure);
        settle();
    }

    void addImage(const char* name, const Phantom& leaf)
    {
        cv::Mat3b pixels(leaf.veins.size(), {245, 245, 245});
        pixels.setTo(cv::Scalar(60, 110, 50), leaf.lamina);
        pixels.setTo(cv::Scalar(170, 200, 120), leaf.veins);
        m_window->openPaths({writePng(m_folder / name, pixels)});
        settle();
    }

    const MeasuredLeaf& leaf() { return workspace().traits.shown()->measurement.at(0); }
    double secondaries() { return leaf().traits.secondaries.number; }

    /// The title and the rows on show, as a screen reader gives them.
    std::string summary()
    {
        QStringList lines{widget<QLabel>("traitSummary").text()};
        for (const QToolButton* row : widget<QWidget>("summary").findChildren<QToolButton*>())
            lines << (row->isVisible() ? row->accessibleName() : QString());
        return lines.join('\n').toStdString();
    }

    void saveAndReopen()
    {
        expectFileDialog(m_folder / "p.nervure");
        use("saveAs");
        settle();
        restart();
        m_window->openPaths({m_folder / "p.nervure"});
        settle();
    }

    void click(cv::Point2d point)
    {
        drag({m_leaf.place(point)});
        settle();
    }

    static std::string cell(const QTableView& table, int row, const QString& heading)
    {
        for (int column = 0; column < table.model()->columnCount(); ++column)
            if (table.model()->headerData(column, Qt::Horizontal).toString().startsWith(heading))
                return table.model()->index(row, column).data().toString().toStdString();
        return "no such column";
    }

    const Phantom m_leaf = pinnateLeaf();
};

} // namespace nervure::test
