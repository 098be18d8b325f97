#pragma once

#include <QColor>
#include <QWidget>

class QCustomPlot;
class QCPItemStraightLine;

namespace nervure::ui {

/// A QCustomPlot in the project's style. It also keeps that library's slow header out of every other file.
class Plot : public QWidget {
    Q_OBJECT
public:
    enum class Style { Line, Dashed, Steps, LineAndPoints, Ring, Filled, Points, Dots, Bars, Ticks };

    /// For a series in the colour of the text.
    static constexpr QColor ink{};

    Plot(const QString& xLabel, const QString& yLabel);

    /// Returns its index. A series with no name is left out of the legend.
    int addSeries(const QString& name, const QColor& colour, Style style = Style::Line);
    void setPoints(int series, const QList<QPointF>& points);
    /// For the series that are added after it.
    void wrapLegend(int columns);
    void clearSeries();

    void setXRange(double from, double to);
    void setYRange(double from, double to);
    void setLabels(const QString& xLabel, const QString& yLabel);
    /// Names for 0, 1, 2 and so on along the x axis.
    void setCategories(const QStringList& names);
    void setLogarithmic(Qt::Orientation axis);
    /// An upright line that can be dragged. Markers are numbered as they are added.
    void addMarker(const QString& name, const QColor& colour);
    void placeMarker(int marker, double x);
    /// A tooltip for the point under the mouse, which also makes points look clickable.
    void setPointText(std::function<QString(int series, int point)> text) { m_pointText = std::move(text); }

    /// On white and with decimal points, whatever the theme and the locale.
    QByteArray pngBytes();
    QByteArray pdfBytes();

Q_SIGNALS:
    void pointClicked(int series, int point);
    void markerDragged(int marker, double x, bool dropped);

protected:
    void showEvent(QShowEvent* event) override;
    void changeEvent(QEvent* event) override;

private:
    /// The series and point near a position in the widget, or -1 and -1.
    std::pair<int, int> pointNear(QPointF position) const;
    int markerNear(QPointF position) const;
    void followMouse();
    void redraw();
    void dress(const QPalette& palette, const QLocale& locale);
    void asOnPaper(const std::function<void()>& draw);

    QCustomPlot* m_plot;
    QList<QCPItemStraightLine*> m_markers;
    int m_draggedMarker = -1;
    QList<QList<QPointF>> m_pickablePoints;
    std::function<QString(int, int)> m_pointText;
};

} // namespace nervure::ui
