#include "core/analysis/overlay.h"
#include "tests/benchmarks/scenes.h"
#include "ui/canvas/canvas.h"

#include <QCoreApplication>

namespace nervure::bench {
namespace {

constexpr int side = 11800;

const ui::Scene& hugeScene()
{
    static ui::LabelLayer labels;
    static const ui::Scene scene = [] {
        const Scan scan{allLeaf(leaf().pixels, side)};
        LabelMap strokes(scan.size());
        for (int i = 0; i < 400; ++i)
            strokes.paint({i * 29, i * 997 % side}, {i * 29 + 300, i * 997 % side + 200}, 9,
                          i % 2 == 0 ? Label::Vein : Label::NotVein);
        labels.setLabels(strokes);
        labels.palette = {0, qRgba(0, 114, 178, 220), qRgba(204, 121, 167, 220), qRgba(0, 114, 178, 220)};
        return ui::Scene{ui::Pyramid::averaged(scan.pixels),
                         20,
                         200,
                         {{ui::Pyramid::keepingThinLines(outlinesOf(LeafMap::wholeFrame(scan.size()))),
                           ui::maskPalette(colours::vermilion, 1)},
                          {ui::Pyramid::averaged(allLeaf(leaf().veins, side)), ui::maskPalette(colours::skyBlue, 0.9)}},
                         &labels};
    }();
    return scene;
}

/// Pans a 1400 x 950 canvas over 139 MP, with contrast and every layer on. The argument is the zoom in thousandths.
void canvasFrame(benchmark::State& state)
{
    ui::Canvas canvas;
    canvas.setScene(hugeScene());
    canvas.resize(1400, 950);
    canvas.show();
    QCoreApplication::processEvents();
    const double zoom = static_cast<double>(state.range(0)) / 1000;
    for (int frame = 0; state.KeepRunning(); ++frame) {
        canvas.setViewport(
            {zoom, QPointF(700, 475) - zoom * QPointF(side / 2.0, side / 2.0) + QPointF(frame % 50, frame % 30)});
        canvas.repaint();
    }
}

// 149 and 595 are the worst cases: the most pixels that one level of the pyramid is asked for.
BENCHMARK(canvasFrame)->Arg(80)->Arg(149)->Arg(595)->Arg(1000)->Arg(32000)->UseRealTime();

} // namespace
} // namespace nervure::bench
