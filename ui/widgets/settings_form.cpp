#include "ui/widgets/settings_form.h"

#include "ui/common/text.h"
#include "ui/widgets/controls.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDoubleSpinBox>
#include <QSlider>

#include <cmath>

namespace nervure::ui {
namespace {

constexpr int sliderSteps = 200;

/// Shows 5 as "5", not "5.000". Qt's own would read "1.5" as 15 where a point groups thousands.
class NumberBox final : public QDoubleSpinBox {
protected:
    QString textFromValue(double value) const override { return numberText(value, 10); }

    double valueFromText(const QString& text) const override
    {
        return QString::number(typedNumber(text).value_or(value()), 'f', decimals()).toDouble();
    }

    QValidator::State validate(QString& text, int& /*cursor*/) const override
    {
        const std::optional<double> number = typedNumber(text);
        return number >= minimum() && number <= maximum() ? QValidator::Acceptable : QValidator::Intermediate;
    }

    void fixup(QString& /*text*/) const override {}
};

double valueAt(const ParamInfo& info, int position)
{
    const double share = static_cast<double>(position) / sliderSteps;
    if (!info.logarithmic)
        return std::round(std::lerp(info.min, info.max, share));
    const double exact = info.min * std::pow(info.max / info.min, share);
    return std::clamp(roundedToDigits(exact, 2), info.min, info.max);
}

int positionOf(const ParamInfo& info, double value)
{
    if (!info.logarithmic)
        return qRound(sliderSteps * (value - info.min) / (info.max - info.min));
    return qRound(sliderSteps * std::log(value / info.min) / std::log(info.max / info.min));
}

} // namespace

SettingsForm::SettingsForm(Document& document, std::initializer_list<const char*> keys)
    : m_document(document), m_source([&document] { return document.settings(); })
{
    auto* form = new QFormLayout(this);
    form->setContentsMargins({});
    form->setFieldGrowthPolicy(QFormLayout::AllNonFixedFieldsGrow);
    for (const char* key : keys) {
        const ParamInfo info = findParam(document.settings(), key).info;
        QWidget* control = info.kind == ParamKind::Flag     ? flagControl(info)
                           : info.kind == ParamKind::Choice ? choiceControl(info)
                                                            : numberControl(info);
        control->setToolTip(tooltipOf(translated(info.help)));
        if (info.kind == ParamKind::Flag || info.logarithmic || info.slider) {
            form->addRow(control);
        } else {
            form->addRow(translated(info.label), control);
            form->labelForField(control)->setToolTip(control->toolTip());
        }
    }
    onChange(document, Change::Settings, this, [this] { refresh(); });
    refresh();
}

QWidget* SettingsForm::flagControl(const ParamInfo& info)
{
    auto* box = new QCheckBox(translated(info.label));
    connect(box, &QCheckBox::clicked, this, [=, this](bool on) { commit(info, on ? 1 : 0); });
    follow(info, box, [=](double value) { box->setChecked(value != 0); });
    return box;
}

QWidget* SettingsForm::choiceControl(const ParamInfo& info)
{
    auto* box = new QComboBox;
    box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    for (const ParamChoice& choice : info.choices)
        box->addItem(translated(choice.label));
    connect(box, &QComboBox::activated, this, [=, this](int index) { commit(info, index); });
    follow(info, box, [=](double value) { box->setCurrentIndex(static_cast<int>(value)); });
    return box;
}

QWidget* SettingsForm::numberControl(const ParamInfo& info)
{
    auto* box = new NumberBox;
    box->setDecimals(info.kind == ParamKind::Integer ? 0 : 4);
    box->setRange(info.min, info.max);
    box->setStepType(QAbstractSpinBox::AdaptiveDecimalStepType);
    box->setKeyboardTracking(false);
    connect(box, &QDoubleSpinBox::valueChanged, this, [=, this](double value) { commit(info, value); });
    follow(info, box, [=](double value) { box->setValue(value); });
    if (!info.logarithmic && !info.slider)
        return box;

    // The number follows the hand, and the setting changes when it lets go.
    auto* slider = new QSlider(Qt::Horizontal);
    slider->setRange(0, sliderSteps);
    slider->setSingleStep(sliderSteps / 40);
    slider->setPageStep(sliderSteps / 10);
    slider->setTracking(false);
    connect(slider, &QSlider::sliderMoved, box, [=, this](int position) {
        const QSignalBlocker blocker(box);
        box->setValue(valueAt(info, position));
        Q_EMIT tried(changedTo(info, box->value()));
    });
    connect(slider, &QSlider::sliderReleased, this, [this] { Q_EMIT tried(std::nullopt); }, Qt::QueuedConnection);
    connect(slider, &QSlider::valueChanged, this, [=, this](int position) { commit(info, valueAt(info, position)); });
    follow(info, slider, [=](double value) {
        if (!slider->isSliderDown())
            slider->setValue(positionOf(info, value));
    });
    slider->setObjectName(slider->objectName() + " slider");

    auto* group = new QWidget;
    auto* grid = new QGridLayout(group);
    grid->setContentsMargins({});
    grid->setVerticalSpacing(2);
    grid->addWidget(plainLabel(translated(info.label)), 0, 0);
    grid->addWidget(box, 0, 1);
    grid->addWidget(slider, 1, 0, 1, 2);
    grid->setColumnStretch(0, 1);
    box->setMinimumWidth(80);
    return group;
}

void SettingsForm::follow(const ParamInfo& info, QWidget* control, const std::function<void(double)>& show)
{
    control->setObjectName(info.key);
    control->setAccessibleName(translated(info.label));
    ignoreWheel(control);
    // Only a new value is shown, so that a model arriving does not wipe a number that is half typed.
    m_controls.emplace_back([=, shown = std::optional<double>()](const Settings& settings) mutable {
        const double value = findParam(settings, info.key).value;
        const QSignalBlocker blocker(control);
        if (std::exchange(shown, value) != value)
            show(value);
    });
}

void SettingsForm::refresh()
{
    const Settings settings = m_source();
    for (const auto& show : m_controls)
        show(settings);
}

Settings SettingsForm::changedTo(const ParamInfo& info, double value) const
{
    Settings settings = m_source();
    setParam(settings, info.key, Param{info, value}.text());
    if (m_adjust)
        m_adjust(settings);
    return settings;
}

void SettingsForm::commit(const ParamInfo& info, double value)
{
    m_document.setSettings(tr("Change %1").arg(translated(info.label)), changedTo(info, value));
    Q_EMIT committed();
}

} // namespace nervure::ui
