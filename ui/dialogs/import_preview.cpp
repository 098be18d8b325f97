#include "ui/dialogs/import_preview.h"

#include "ui/common/text.h"
#include "ui/widgets/controls.h"

#include <QDialogButtonBox>
#include <QListWidget>
#include <QPushButton>
#include <QStyle>

namespace nervure::ui {
namespace {

/// In the order of the choices.
enum class Meaning { Labels, VeinFirst, BackgroundFirst, Tracing };

} // namespace

ImportPreview::ImportPreview(Workspace& workspace, std::vector<LabelImport> imports, QWidget* parent)
    : QDialog(parent), m_workspace(workspace), m_imports(std::move(imports)), m_files(new QListWidget),
      m_picture(new QLabel), m_caption(plainLabel()), m_notice(noticeLabel()),
      m_meaning(choiceBox("importMeaning", tr("Read as"),
                          {tr("Labels"), tr("Labels with vein first, as in ilastik"),
                           tr("Labels with background first, as in Labkit"), tr("Tracings of all the veins")})),
      m_frame(choiceBox("importFrame", tr("Drawn on"),
                        {tr("Whichever fits"), tr("The upright photograph"), tr("The photograph as stored")})),
      m_runner(workspace.jobs)
{
    setWindowTitle(tr("Check the import"));
    m_files->setObjectName("importFiles");
    m_files->setAccessibleName(tr("Files to import"));
    m_files->setFixedWidth(250);
    m_files->setTextElideMode(Qt::ElideMiddle);
    m_files->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_picture->setAccessibleName(tr("The labels on their image"));
    m_picture->setAlignment(Qt::AlignCenter);
    m_picture->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    m_notice->setObjectName("importNotice");
    const bool isTracing = m_imports.front().files.kind == LabelKind::Tracing;
    m_meaning->setCurrentIndex(static_cast<int>(isTracing ? Meaning::Tracing : Meaning::Labels));

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    m_import = buttons->addButton(tr("Import"), QDialogButtonBox::AcceptRole);
    buttons->button(QDialogButtonBox::Cancel)->setAutoDefault(false);
    m_import->setDefault(true);
    auto* form = new QFormLayout;
    form->addRow(tr("Read as"), m_meaning);
    form->addRow(tr("Drawn on"), m_frame);
    form->setRowVisible(m_frame, std::ranges::any_of(m_imports, &LabelImport::mayBeTurned));
    auto* layout = new QGridLayout(this);
    layout->addWidget(heading(tr("Does the orange lie on the veins?")), 0, 0, 1, 2);
    layout->addWidget(m_files, 1, 0, 3, 1);
    layout->addWidget(m_picture, 1, 1);
    layout->addWidget(m_caption, 2, 1);
    layout->addWidget(m_notice, 3, 1);
    layout->addLayout(form, 4, 0, 1, 2);
    layout->addWidget(buttons, 5, 0, 1, 2);
    layout->setRowStretch(1, 1);
    layout->setColumnStretch(1, 1);

    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    for (const QComboBox* box : {m_meaning, m_frame})
        connect(box, &QComboBox::currentIndexChanged, this, &ImportPreview::readAgain);
    connect(m_files, &QListWidget::currentRowChanged, this, &ImportPreview::showCurrent);
    connect(m_files, &QListWidget::itemChanged, this, &ImportPreview::showCurrent);
    connect(&m_runner, &JobRunner::busyChanged, this, &ImportPreview::showCurrent);
    resize(920, 640);
    list();
}

std::vector<LabelImport> ImportPreview::chosen() const
{
    std::vector<LabelImport> ticked;
    for (int row = 0; row < m_files->count(); ++row)
        if (m_files->item(row)->checkState() == Qt::Checked)
            ticked.push_back(m_imports[row]);
    return ticked;
}

void ImportPreview::resizeEvent(QResizeEvent* /*event*/)
{
    showCurrent();
}

void ImportPreview::readAgain()
{
    const auto meaning = static_cast<Meaning>(m_meaning->currentIndex());
    LabelConventions given;
    if (meaning == Meaning::VeinFirst || meaning == Meaning::BackgroundFirst)
        given.veinClass = meaning == Meaning::VeinFirst ? 1 : 2;
    if (m_frame->currentIndex() > 0)
        given.frame = static_cast<LabelFrame>(m_frame->currentIndex() - 1);
    std::vector<LabelImport> imports = m_imports;
    for (LabelImport& import : imports) {
        import.files.kind = meaning == Meaning::Tracing ? LabelKind::Tracing : LabelKind::Labels;
        import.files.conventions = given;
    }
    m_runner.start(tr("Importing labels"),
                   [this, imports, settings = m_workspace.document.settings()](const JobContext& job) {
                       return [this, read = readImports(imports, settings, job)] {
                           m_imports = read;
                           list();
                       };
                   });
}

void ImportPreview::list()
{
    const auto isInDoubt = [](const LabelImport& import) { return import.reading.doubt != LabelDoubt::None; };
    // Files from one source mean the same, whether or not it shows in each.
    const bool anyInDoubt = std::ranges::any_of(m_imports, isInDoubt);
    int shown = -1;
    {
        const QSignalBlocker blocker(m_files);
        m_files->clear();
        for (const LabelImport& import : m_imports) {
            auto* item = new QListWidgetItem(toQString(import.files.file.filename()), m_files);
            const bool usable = import.problem.empty();
            if (usable)
                item->setCheckState(anyInDoubt ? Qt::Unchecked : Qt::Checked);
            else
                item->setFlags(item->flags() & ~Qt::ItemIsUserCheckable);
            if (usable && !isInDoubt(import))
                continue;
            item->setIcon(style()->standardIcon(usable ? QStyle::SP_MessageBoxWarning : QStyle::SP_MessageBoxCritical));
            shown = shown < 0 ? m_files->row(item) : shown;
        }
    }
    m_files->setCurrentRow(std::max(0, shown));
}

QString ImportPreview::noticeFor(const LabelImport& import) const
{
    if (!import.problem.empty())
        return translated(import.problem);
    const QString otherwise = ' ' + tr("If it is right as shown, tick it.");
    switch (import.reading.doubt) {
    case LabelDoubt::Swapped:
        return tr("Vein and non-vein seem to be swapped. Try reading it as labels with background first.") + otherwise;
    case LabelDoubt::UnknownOrder:
        return tr("It is not clear which colour means vein. Try reading it as labels with background first.") +
               otherwise;
    case LabelDoubt::IsTracing:
        return tr("This looks like a mask of all the veins. Try reading it as a tracing.") + otherwise;
    case LabelDoubt::IsLabels:
        return tr("What is drawn does not make one network. Try reading it as labels.") + otherwise;
    case LabelDoubt::UnknownFrame:
        return tr("The photograph has a tag that turns it, and some programs ignore that. Say below what was drawn "
                  "on.") +
               otherwise;
    case LabelDoubt::None:
        break;
    }
    return {};
}

void ImportPreview::showCurrent()
{
    m_import->setEnabled(!m_runner.busy() && !chosen().empty());
    if (m_files->currentRow() < 0)
        return;
    const LabelImport& import = m_imports[m_files->currentRow()];
    const LabelCounts counts = import.reading.labels.counts();
    QString caption =
        tr("On %1: %2 vein pixels in orange, and %3 non-vein pixels in pink.")
            .arg(QString::fromStdString(import.image->source.name), countText(counts.vein), countText(counts.notVein));
    if (import.reading.turned)
        caption += ' ' + tr("It has been turned as the photograph is.");
    m_caption->setText(m_runner.busy() ? tr("Reading the files again…") : import.problem.empty() ? caption : QString());
    showNotice(m_notice, m_runner.busy() ? QString() : noticeFor(import));
    layout()->activate();
    QPixmap picture;
    if (picture.loadFromData(import.preview)) {
        picture =
            picture.scaled(m_picture->size() * devicePixelRatioF(), Qt::KeepAspectRatio, Qt::SmoothTransformation);
        picture.setDevicePixelRatio(devicePixelRatioF());
    }
    m_picture->setPixmap(picture);
}

} // namespace nervure::ui
