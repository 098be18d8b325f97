#include "ui/widgets/plot.h"

#include "core/formats/file_kind.h"
#include "ui/common/theme.h"

#include <qcustomplot.h>

#include <algorithm>

namespace nervure::ui {
namespace {

constexpr QSize exportSize(640, 400);
constexpr QMargins usualMargins(0, 8, 14, 0);
constexpr const char* inkedProperty = "inked";

} // namespace

Plot::Plot(const QString& xLabel, const QString& yLabel) : m_plot(new QCustomPlot)
{
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(m_plot);
    setMinimumSize(200, 150);
    setLabels(xLabel, yLabel);

    QFont small = font();
    small.setPointSizeF(0.88 * small.pointSizeF());
    const QPen frame(QColor(130, 130, 130));
    for (QCPAxis* axis : {m_plot->xAxis, m_plot->yAxis}) {
        axis->setLabelFont(small);
        axis->setLabelPadding(2);
        axis->setTickLabelFont(small);
        axis->setBasePen(frame);
        axis->setTickPen(frame);
        axis->setSubTicks(false);
        axis->setNumberFormat("g");
        axis->grid()->setZeroLinePen(Qt::NoPen);
    }
    m_plot->axisRect()->setMinimumMargins(usualMargins);
    m_plot->setAutoAddPlottableToLegend(false);
    m_plot->legend->setFont(small);
    m_plot->legend->setBorderPen(Qt::NoPen);
    m_plot->legend->setIconSize(20, 16);
    m_plot->legend->setIconTextPadding(3);
    m_plot->legend->setMargins({});
    m_plot->legend->setFillOrder(QCPLayoutGrid::foColumnsFirst);
    m_plot->legend->setRowSpacing(0);
    // In a row above the axes, where it can hide no curve.
    auto* strip = new QCPLayoutGrid;
    m_plot->plotLayout()->insertRow(0);
    m_plot->plotLayout()->addElement(0, 0, strip);
    m_plot->plotLayout()->setRowStretchFactor(0, 0.001);
    m_plot->plotLayout()->setRowSpacing(0);
    strip->addElement(0, 1, m_plot->legend);
    strip->addElement(0, 0, new QCPLayoutElement(m_plot));
    strip->setColumnStretchFactor(1, 0.001);
    strip->setMargins({0, 2, 14, 0});
    followMouse();
    dress(palette(), locale());
}

void Plot::dress(const QPalette& palette, const QLocale& locale)
{
    const QColor text = palette.color(QPalette::Active, QPalette::Text);
    QLocale ungrouped = locale;
    ungrouped.setNumberOptions(QLocale::OmitGroupSeparator);
    m_plot->setLocale(ungrouped);
    m_plot->setBackground(palette.brush(QPalette::Active, QPalette::Base));
    m_plot->legend->setBrush(Qt::NoBrush);
    m_plot->legend->setTextColor(text);
    for (QCPAxis* axis : {m_plot->xAxis, m_plot->yAxis}) {
        axis->setLabelColor(text);
        axis->setTickLabelColor(text);
        axis->grid()->setPen(QColor(128, 128, 128, 42));
    }
    for (int series = 0; series < m_plot->graphCount(); ++series)
        if (QCPGraph* graph = m_plot->graph(series); graph->property(inkedProperty).toBool())
            graph->setPen(QPen(text, graph->pen().widthF(), graph->pen().style()));
    redraw();
}

void Plot::asOnPaper(const std::function<void()>& draw)
{
    dress(paletteOf(Theme::Light), QLocale::c());
    draw();
    dress(palette(), locale());
}

void Plot::changeEvent(QEvent* event)
{
    if (event->type() == QEvent::PaletteChange)
        dress(palette(), locale());
}

void Plot::followMouse()
{
    const auto dragMarker = [this](const QMouseEvent* event, bool dropped) {
        const QCPRange range = m_plot->xAxis->range();
        if (const int marker = dropped ? std::exchange(m_draggedMarker, -1) : m_draggedMarker; marker >= 0)
            Q_EMIT markerDragged(
                marker, std::clamp(m_plot->xAxis->pixelToCoord(event->position().x()), range.lower, range.upper),
                dropped);
    };
    connect(m_plot, &QCustomPlot::mousePress, this, [this](const QMouseEvent* event) {
        if (event->button() != Qt::LeftButton)
            return;
        m_draggedMarker = markerNear(event->position());
        if (const auto [series, point] = pointNear(event->position()); series >= 0)
            Q_EMIT pointClicked(series, point);
    });
    connect(m_plot, &QCustomPlot::mouseMove, this, [=, this](const QMouseEvent* event) {
        dragMarker(event, false);
        const auto [series, point] = pointNear(event->position());
        const QString text = series >= 0 && m_pointText ? m_pointText(series, point) : QString();
        m_plot->setCursor(markerNear(event->position()) >= 0 ? Qt::SplitHCursor
                          : text.isEmpty()                   ? Qt::ArrowCursor
                                                             : Qt::PointingHandCursor);
        QToolTip::showText(event->globalPosition().toPoint(), text, this);
    });
    connect(m_plot, &QCustomPlot::mouseRelease, this, [=](const QMouseEvent* event) { dragMarker(event, true); });
}

int Plot::addSeries(const QString& name, const QColor& colour, Style style)
{
    QCPGraph* graph = m_plot->addGraph();
    // Wider lines are many times slower to draw, and the live plots have thousands of points.
    const bool dense = style == Style::Line || style == Style::Filled;
    graph->setProperty(inkedProperty, colour == ink);
    graph->setPen(QPen(colour == ink ? palette().text().color() : colour, dense ? 1 : 1.6,
                       style == Style::Dashed ? Qt::DashLine : Qt::SolidLine));
    graph->setLineStyle(style == Style::Ring || style == Style::Points || style == Style::Dots || style == Style::Ticks
                            ? QCPGraph::lsNone
                        : style == Style::Steps || style == Style::Bars ? QCPGraph::lsStepLeft
                                                                        : QCPGraph::lsLine);
    if (style == Style::Ticks) {
        QPainterPath dash({-6, 0});
        dash.lineTo(6, 0);
        graph->setScatterStyle(QCPScatterStyle(dash, QPen(colour, 0.6), Qt::NoBrush, 18));
    }
    if (style == Style::LineAndPoints || style == Style::Points)
        graph->setScatterStyle(QCPScatterStyle(QCPScatterStyle::ssDisc, 7));
    if (style == Style::Dots)
        graph->setScatterStyle(QCPScatterStyle(QCPScatterStyle::ssCircle, colour, colour, 2));
    if (style == Style::Ring)
        graph->setScatterStyle(QCPScatterStyle(QCPScatterStyle::ssCircle, 14));
    if (style == Style::Filled || style == Style::Bars)
        graph->setBrush(QColor(colour.red(), colour.green(), colour.blue(), 70));
    graph->setAdaptiveSampling(false); // It bridges the gaps in a line.
    graph->setName(name);
    if (!name.isEmpty()) {
        graph->addToLegend();
        m_plot->legend->setVisible(true);
    }
    return m_plot->graphCount() - 1;
}

void Plot::setPoints(int series, const QList<QPointF>& points)
{
    QList<double> xs;
    QList<double> ys;
    for (const QPointF point : points) {
        xs << point.x();
        ys << point.y();
    }
    QCPGraph* graph = m_plot->graph(series);
    graph->setData(xs, ys);
    m_pickablePoints.resize(m_plot->graphCount());
    if (graph->scatterStyle().shape() == QCPScatterStyle::ssDisc)
        m_pickablePoints[series] = points;
    redraw();
}

void Plot::wrapLegend(int columns)
{
    m_plot->legend->setWrap(columns);
}

void Plot::clearSeries()
{
    m_plot->clearGraphs();
    m_plot->legend->setVisible(false);
    m_pickablePoints.clear();
    redraw();
}

void Plot::setXRange(double from, double to)
{
    m_plot->xAxis->setRange(from, to);
    redraw();
}

void Plot::setYRange(double from, double to)
{
    m_plot->yAxis->setRange(from, to);
    redraw();
}

void Plot::setLabels(const QString& xLabel, const QString& yLabel)
{
    m_plot->xAxis->setLabel(xLabel);
    m_plot->yAxis->setLabel(yLabel);
    setAccessibleName(tr("Plot of %1 against %2").arg(yLabel, xLabel));
    redraw();
}

void Plot::setCategories(const QStringList& names)
{
    constexpr int mostNamed = 24;
    const auto ticker = QSharedPointer<QCPAxisTickerText>::create();
    const bool crowded = names.join(QString()).size() > 45;
    const QFontMetrics metrics(m_plot->xAxis->tickLabelFont());
    const qsizetype named = std::min<qsizetype>(names.size(), mostNamed);
    int lastWidth = 0;
    for (qsizetype tick = 0; tick < named; ++tick) {
        const qsizetype index = tick * (names.size() - 1) / std::max<qsizetype>(1, named - 1);
        const QString label = metrics.elidedText(names[index], Qt::ElideMiddle, crowded ? 90 : 110);
        ticker->addTick(static_cast<double>(index), label);
        lastWidth = metrics.horizontalAdvance(label) + metrics.height() / 2;
    }
    m_plot->xAxis->setTicker(ticker);
    m_plot->xAxis->setTickLabelRotation(crowded ? 25 : 0);
    // QCustomPlot leaves out a label that would cross its edge, and a slanted one runs to the right of its tick.
    QMargins margins = usualMargins;
    margins.setRight(std::max(margins.right(), crowded ? lastWidth : lastWidth / 2));
    m_plot->axisRect()->setMinimumMargins(margins);
    setXRange(-0.6, static_cast<double>(names.size()) - 0.4);
}

void Plot::setLogarithmic(Qt::Orientation axis)
{
    QCPAxis* chosen = axis == Qt::Horizontal ? m_plot->xAxis : m_plot->yAxis;
    chosen->setScaleType(QCPAxis::stLogarithmic);
    chosen->setTicker(QSharedPointer<QCPAxisTickerLog>::create());
}

void Plot::addMarker(const QString& name, const QColor& colour)
{
    auto* line = new QCPItemStraightLine(m_plot);
    line->setPen(QPen(colour, 2));
    for (QCPItemPosition* position : {line->point1, line->point2})
        position->setTypeY(QCPItemPosition::ptAxisRectRatio);
    auto* label = new QCPItemText(m_plot);
    label->position->setParentAnchor(line->point1);
    label->position->setCoords(m_markers.isEmpty() ? -4 : 4, 0);
    label->setPositionAlignment(Qt::AlignTop | (m_markers.isEmpty() ? Qt::AlignRight : Qt::AlignLeft));
    label->setText(name);
    label->setColor(colour);
    label->setFont(m_plot->legend->font());
    m_markers << line;
}

void Plot::placeMarker(int marker, double x)
{
    m_markers[marker]->point1->setCoords(x, 0);
    m_markers[marker]->point2->setCoords(x, 1);
    redraw();
}

int Plot::markerNear(QPointF position) const
{
    const auto distance = [&](const QCPItemStraightLine* line) {
        return std::abs(line->point1->pixelPosition().x() - position.x());
    };
    const auto nearest = std::ranges::min_element(m_markers, {}, distance);
    if (nearest == m_markers.end() || distance(*nearest) >= 10)
        return -1;
    // Of two in one place, the later is taken from its right, so that they can be pulled apart.
    const bool onRight = position.x() > (*nearest)->point1->pixelPosition().x();
    const bool twin = nearest + 1 != m_markers.end() && distance(nearest[1]) == distance(*nearest);
    return static_cast<int>(nearest - m_markers.begin()) + (twin && onRight ? 1 : 0);
}

QByteArray Plot::pngBytes()
{
    constexpr double sharpness = 3;
    QByteArray bytes;
    QBuffer buffer(&bytes);
    QImage picture;
    asOnPaper([&] { picture = m_plot->toPixmap(exportSize.width(), exportSize.height(), sharpness).toImage(); });
    picture.setText("Software", plotMark);
    picture.save(&buffer, "PNG");
    return bytes;
}

QByteArray Plot::pdfBytes()
{
    QByteArray bytes;
    QBuffer buffer(&bytes);
    buffer.open(QIODevice::WriteOnly);
    QPdfWriter writer(&buffer);
    writer.setCreator(plotMark);
    writer.setResolution(logicalDpiX());
    writer.setPageSize(QPageSize(QSizeF(exportSize) / logicalDpiX(), QPageSize::Inch, {}, QPageSize::ExactMatch));
    writer.setPageMargins({});
    QCPPainter painter(&writer);
    painter.setMode(QCPPainter::pmVectorized);
    painter.setMode(QCPPainter::pmNonCosmetic);
    asOnPaper([&] { m_plot->toPainter(&painter, exportSize.width(), exportSize.height()); });
    painter.end();
    return bytes;
}

std::pair<int, int> Plot::pointNear(QPointF position) const
{
    std::pair nearest(-1, -1);
    double least = 10;
    for (int series = 0; series < m_pickablePoints.size(); ++series) {
        for (int index = 0; index < m_pickablePoints[series].size(); ++index) {
            const QPointF point = m_pickablePoints[series][index];
            const double distance =
                QLineF(position, m_plot->graph(series)->coordsToPixels(point.x(), point.y())).length();
            if (distance < least) {
                least = distance;
                nearest = {series, index};
            }
        }
    }
    return nearest;
}

void Plot::redraw()
{
    if (isVisible())
        m_plot->replot(QCustomPlot::rpQueuedReplot);
}

void Plot::showEvent(QShowEvent* /*event*/)
{
    redraw();
}

} // namespace nervure::ui
