#include "ui/dialogs/random_pixel_dialog.h"

#include "ui/canvas/decorations.h"
#include "ui/widgets/controls.h"

#include <QPushButton>

#include <algorithm>

namespace nervure::ui {
namespace {

constexpr int viewSide = 330;

QPixmap magnified(const Scan& scan, cv::Point pixel, int zoom, const ViewOptions& options)
{
    const cv::Rect wanted = grown({pixel, cv::Size(1, 1)}, viewSide / zoom / 2 + 1);
    const cv::Rect held = wanted & scan.frame();
    const Scene scene{std::make_shared<const Pyramid>(std::vector{scan.pixels}), options.blackLevel,
                      options.whiteLevel};
    const Viewport viewport{static_cast<double>(zoom),
                            QPointF(viewSide, viewSide) / 2 - zoom * QPointF(pixel.x + 0.5, pixel.y + 0.5)};

    std::vector<QRgb> memory;
    QPixmap picture(viewSide, viewSide);
    picture.fill(Qt::darkGray);
    QPainter painter(&picture);
    painter.drawImage(viewport.transform().mapRect(QRectF(held.x, held.y, held.width, held.height)),
                      scene.compose(0, held, memory));
    drawSights(painter, viewport.centreOf(pixel), zoom / 2.0 + 6);
    return picture;
}

} // namespace

RandomPixelDialog::RandomPixelDialog(Workspace& workspace, QWidget* parent)
    : QDialog(parent), m_workspace(workspace), m_scan(workspace.image.scan()->scan),
      m_leaves(workspace.image.leaves()->map), m_random{static_cast<uint64_t>(workspace.document.settings().seed),
                                                        workspace.document.currentImage()->labels.checksum()},
      m_context(new QLabel), m_closeUp(new QLabel), m_tally(plainLabel())
{
    setWindowTitle(tr("Label random pixels"));
    auto* buttons = new QHBoxLayout;
    const auto offer = [&](const QString& text, const QKeySequence& key, const auto& action) {
        auto* button = new QPushButton(QString("%1 (%2)").arg(text, key.toString(QKeySequence::NativeText)));
        button->setFocusPolicy(Qt::TabFocus);
        button->setAutoDefault(false);
        connect(button, &QPushButton::clicked, this, action);
        // A button's own shortcut clicks after a delay, and would drop the keys of a quick hand.
        addAction(text, key, this, action)->setAutoRepeat(false);
        buttons->addWidget(button);
    };
    offer(tr("Vein"), Qt::Key_V, [this] { answer(Label::Vein); });
    offer(tr("Non-vein"), Qt::Key_N, [this] { answer(Label::NotVein); });
    offer(tr("Not sure"), Qt::Key_S, [this] { answer(Label::None); });
    offer(tr("Back"), Qt::Key_Backspace, [this] { goBack(); });
    offer(tr("Done"), Qt::Key_Escape, [this] { accept(); });

    auto* layout = new QVBoxLayout(this);
    layout->setSizeConstraint(QLayout::SetFixedSize);
    layout->addWidget(heading(tr("Is the marked pixel on a vein?")));
    layout->addLayout(rowOf({m_context, m_closeUp}));
    layout->addWidget(m_tally);
    layout->addLayout(buttons);
    setFocus();
    showPixel(unlabelledPixel());
}

std::optional<cv::Point> RandomPixelDialog::unlabelledPixel()
{
    constexpr int mostTries = 100000;
    const LabelMap& labels = m_workspace.document.currentImage()->labels;
    cv::Rect box;
    for (const Leaf& leaf : m_leaves.leaves)
        box |= leaf.region.box;
    for (int tries = 0; tries < mostTries; ++tries) {
        const cv::Point pixel{box.x + static_cast<int>(m_random.below(box.width)),
                              box.y + static_cast<int>(m_random.below(box.height))};
        if (m_leaves.leafAt(pixel) && labels.at(pixel) == Label::None)
            return pixel;
    }
    return std::nullopt;
}

void RandomPixelDialog::answer(Label label)
{
    if (!m_pixel)
        return;
    const cv::Point pixel = *m_pixel;
    if (label != Label::None)
        m_workspace.document.editCurrentImage(tr("Label a pixel"),
                                              [&](ProjectImage& image) { image.labels.paint(pixel, pixel, 1, label); });
    m_answers.emplace_back(pixel, label);
    showPixel(unlabelledPixel());
}

void RandomPixelDialog::goBack()
{
    if (m_answers.empty())
        return;
    const cv::Point pixel = m_answers.back().first;
    if (m_answers.back().second != Label::None)
        m_workspace.document.editCurrentImage(
            tr("Take back a label"), [&](ProjectImage& image) { image.labels.paint(pixel, pixel, 1, Label::None); });
    m_answers.pop_back();
    showPixel(pixel);
}

void RandomPixelDialog::showPixel(std::optional<cv::Point> pixel)
{
    m_pixel = pixel;
    if (!pixel) {
        m_tally->setText(tr("Every pixel of these leaves has a label."));
        return;
    }
    m_context->setPixmap(magnified(m_scan, *pixel, 2, m_workspace.view.options()));
    m_closeUp->setPixmap(magnified(m_scan, *pixel, 10, m_workspace.view.options()));
    const auto count = [&](Label label) {
        return std::ranges::count(m_answers, label, &std::pair<cv::Point, Label>::second);
    };
    m_tally->setText(tr("So far: %1 vein, %2 non-vein. Each answer is saved at once.")
                         .arg(count(Label::Vein))
                         .arg(count(Label::NotVein)));
}

} // namespace nervure::ui
