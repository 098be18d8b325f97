#include "ui/dialogs/scale_dialogs.h"

#include "ui/common/text.h"
#include "ui/widgets/controls.h"

#include <QComboBox>
#include <QCoreApplication>
#include <QDialog>
#include <QDialogButtonBox>
#include <QHeaderView>
#include <QLineEdit>
#include <QPushButton>
#include <QSettings>
#include <QTreeWidget>

#include <algorithm>

namespace nervure::ui {
namespace {

struct ScaleDialogs {
    Q_DECLARE_TR_FUNCTIONS(ScaleDialogs)
};

struct Unit {
    QString name;
    std::function<double(double)> umPerPx;
};

struct Question {
    QString title;
    QString label;
    std::vector<Unit> units;
    ScaleSource source;
    int likeliestUnit = 0;
};

/// As a micrograph is.
bool isAllLeaf(const Workspace& workspace)
{
    const auto& shown = workspace.image.leaves();
    return shown &&
           (shown->map.areaPx() == shown->map.size.area() || std::ranges::any_of(shown->map.leaves, &Leaf::isField));
}

QString cautionFor(const Scale& scale, cv::Size size, size_t images)
{
    constexpr double largestUm = 2e6;
    if (scale.umPerPx * std::max(size.width, size.height) > largestUm)
        return ScaleDialogs::tr("That makes the picture over 2 m across. Is the unit right?");
    return images > 1
               ? ScaleDialogs::tr("Only if they were all taken at one resolution, and none has been resized since.")
               : QString();
}

bool askForScale(QWidget* parent, Workspace& workspace, const Question& question)
{
    const ImageRef current = workspace.document.currentImage();
    if (!current)
        return false;
    QDialog dialog(parent);
    dialog.setWindowTitle(question.title);
    auto* number = new QLineEdit;
    number->setAccessibleName(question.label);
    auto* unit = new QComboBox;
    unit->setAccessibleName(ScaleDialogs::tr("Unit"));
    for (const Unit& each : question.units)
        unit->addItem(each.name);
    // A series of images usually has one ruler. The number is asked afresh, so that a reflex Enter sets nothing.
    const QString unitKey =
        QString("scaleUnit/%1-%2").arg(static_cast<int>(question.source)).arg(question.likeliestUnit);
    unit->setCurrentIndex(std::clamp(QSettings().value(unitKey, question.likeliestUnit).toInt(), 0, unit->count() - 1));

    auto* scope = new QComboBox;
    std::vector<std::vector<int64_t>> scopes;
    const auto offer = [&](const QString& text, const std::vector<int64_t>& ids) {
        scope->addItem(text);
        scopes.push_back(ids);
    };
    std::vector<int64_t> all;
    std::ranges::transform(workspace.document.project().images, std::back_inserter(all), &ProjectImage::id);
    if (const auto selected = chosenImageIds(workspace); selected.size() > 1)
        offer(ScaleDialogs::tr("The %1 selected images").arg(selected.size()), selected);
    offer(ScaleDialogs::tr("This image only"), {current->id});
    if (all.size() > scopes.front().size())
        offer(ScaleDialogs::tr("All %1 images").arg(all.size()), all);

    QLabel* caution = noticeLabel();
    QLabel* outcome = plainLabel();
    outcome->setMinimumSize(360, 3 * outcome->fontMetrics().height());
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    auto* form = new QFormLayout(&dialog);
    form->addRow(question.label, rowOf({number, unit}));
    form->addRow(ScaleDialogs::tr("Apply to"), scope);
    form->addRow(caution);
    form->addRow(outcome);
    form->addRow(buttons);

    Scale scale{0, question.source};
    const auto update = [&] {
        const std::optional<double> value = typedNumber(number->text());
        scale.umPerPx = value > 0 ? question.units[unit->currentIndex()].umPerPx(*value) : 0;
        showNotice(caution, cautionFor(scale, current->size(), scopes[scope->currentIndex()].size()));
        buttons->button(QDialogButtonBox::Ok)->setEnabled(scale.plausible());
        outcome->setText(scale.plausible()
                             ? scaleText(scale) + '\n' + largestLeafText(workspace, scale)
                             : ScaleDialogs::tr("Type a number, such as %1 or 1200.").arg(numberText(12.5)));
        dialog.adjustSize();
    };
    update();
    QObject::connect(number, &QLineEdit::textChanged, &dialog, update);
    for (const QComboBox* box : {unit, scope})
        QObject::connect(box, &QComboBox::currentIndexChanged, &dialog, update);
    QObject::connect(buttons, &QDialogButtonBox::accepted, &dialog, &QDialog::accept);
    QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    if (dialog.exec() != QDialog::Accepted)
        return false;
    QSettings().setValue(unitKey, unit->currentIndex());
    workspace.document.editImages(ScaleDialogs::tr("Set scale"), scopes[scope->currentIndex()],
                                  [&](ProjectImage& image) { image.scale = scale; });
    return true;
}

} // namespace

void askForTypedScale(QWidget* parent, Workspace& workspace)
{
    const auto pixelsPer = [](double um) { return [=](double pixels) { return um / pixels; }; };
    askForScale(parent, workspace,
                {ScaleDialogs::tr("Type the scale"),
                 ScaleDialogs::tr("Resolution"),
                 {{ScaleDialogs::tr("dpi"), pixelsPer(Scale::umPerInch)},
                  {ScaleDialogs::tr("µm per pixel"), [](double um) { return um; }},
                  {ScaleDialogs::tr("pixels per mm"), pixelsPer(1e3)},
                  {ScaleDialogs::tr("pixels per cm"), pixelsPer(1e4)}},
                 ScaleSource::Typed,
                 isAllLeaf(workspace) ? 1 : 0});
}

bool askForRulerLength(QWidget* parent, Workspace& workspace, double lengthPx)
{
    const auto unitOf = [=](double um) { return [=](double length) { return length * um / lengthPx; }; };
    return askForScale(parent, workspace,
                       {ScaleDialogs::tr("Scale from a ruler"),
                        ScaleDialogs::tr("These %1 pixels are").arg(numberText(lengthPx)),
                        {{ScaleDialogs::tr("cm"), unitOf(1e4)},
                         {ScaleDialogs::tr("mm"), unitOf(1e3)},
                         {ScaleDialogs::tr("µm"), unitOf(1)},
                         {ScaleDialogs::tr("inches"), unitOf(Scale::umPerInch)}},
                        ScaleSource::Ruler,
                        isAllLeaf(workspace) ? 2 : 0});
}

ScaleVerdict askToConfirmScales(QWidget* parent, const Workspace& workspace, const ImageList& images)
{
    QDialog dialog(parent);
    dialog.setWindowTitle(ScaleDialogs::tr("Confirm the scale"));
    auto* table = new QTreeWidget;
    table->setAccessibleName(dialog.windowTitle());
    table->setRootIsDecorated(false);
    table->setSelectionMode(QAbstractItemView::NoSelection);
    table->setHeaderLabels({ScaleDialogs::tr("Image"), ScaleDialogs::tr("Scale in the file"),
                            ScaleDialogs::tr("The whole picture would be")});
    QString example;
    for (const ImageRef& image : images) {
        const QString name = QString::fromStdString(image->source.name);
        if (image->scale)
            table->addTopLevelItem(new QTreeWidgetItem(
                {name, scaleText(*image->scale), sizeText(image->size().width, image->size().height, image->scale)}));
        if (image == workspace.document.currentImage() && workspace.image.leaves())
            example = name + ": " + largestLeafText(workspace, image->scale);
    }
    table->header()->setSectionResizeMode(QHeaderView::ResizeToContents);

    ScaleVerdict verdict = ScaleVerdict::Cancelled;
    auto* buttons = new QDialogButtonBox;
    const auto offer = [&](const QString& text, ScaleVerdict answer) {
        QPushButton* button = buttons->addButton(text, QDialogButtonBox::ActionRole);
        // A reflex Enter must not vouch for a scale.
        button->setAutoDefault(false);
        QObject::connect(button, &QPushButton::clicked, &dialog, [&, answer] {
            verdict = answer;
            dialog.accept();
        });
    };
    offer(ScaleDialogs::tr("These sizes are right"), ScaleVerdict::Right);
    offer(ScaleDialogs::tr("Export these in pixels"), ScaleVerdict::UsePixels);
    offer(ScaleDialogs::tr("Go back and check"), ScaleVerdict::Cancelled);

    auto* layout = new QVBoxLayout(&dialog);
    layout->addWidget(heading(ScaleDialogs::tr("Are these sizes right?")));
    layout->addWidget(
        plainLabel(ScaleDialogs::tr("These scales come from the files, and a file that was resized keeps its old dpi. "
                                    "If there is a ruler in the picture, go back and measure on it.")));
    layout->addWidget(table);
    layout->addWidget(plainLabel(example));
    layout->addWidget(buttons);
    dialog.resize(680, 380);
    dialog.exec();
    return verdict;
}

QString largestLeafText(const Workspace& workspace, const std::optional<Scale>& scale)
{
    const auto& shown = workspace.image.leaves();
    if (!shown || shown->map.leaves.empty())
        return {};
    const std::vector<Leaf>& leaves = shown->map.leaves;
    const Leaf& largest = *std::ranges::max_element(leaves, {}, &Leaf::areaPx);
    const cv::Size2d extent = shown->extentsPx[shown->map.indexOf(largest)];
    const QString size = sizeText(extent.width, extent.height, scale);
    if (isAllLeaf(workspace))
        return ScaleDialogs::tr("The picture is %1.")
            .arg(sizeText(shown->map.size.width, shown->map.size.height, scale));
    return leaves.size() == 1 ? ScaleDialogs::tr("The leaf is %1, with its petiole.").arg(size)
                              : ScaleDialogs::tr("Leaf %1 is %2, with its petiole.").arg(largest.number).arg(size);
}

std::vector<int64_t> chosenImageIds(const Workspace& workspace)
{
    const ImageRef current = workspace.document.currentImage();
    return !workspace.view->selectedImages.empty() || !current ? workspace.view->selectedImages
                                                               : std::vector{current->id};
}

} // namespace nervure::ui
