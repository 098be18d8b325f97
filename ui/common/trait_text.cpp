#include "ui/common/trait_text.h"

#include <QCoreApplication>

namespace nervure::ui {
namespace {

struct TraitText {
    Q_DECLARE_TR_FUNCTIONS(TraitText)
};

} // namespace

QString headingText(const ColumnInfo& column, bool inMm)
{
    const QString symbol = column.symbol(inMm);
    return symbol.isEmpty() ? translated(column.label) : QString("%1 (%2)").arg(translated(column.label), symbol);
}

QString columnTooltip(const ColumnInfo& column, bool inMm)
{
    return tooltipOf(
        TraitText::tr("%1. %2 Exported as %3.")
            .arg(translated(column.label), translated(column.meaning), QString::fromStdString(column.name(inMm))));
}

QString valueText(const ColumnInfo& column, const Value& value, const std::optional<Scale>& scale)
{
    if (!value.isNumber())
        return value.word() ? translated(value.word()) : value.whyEmpty() ? "–" : "";
    const bool whole = column.unit == Unit::Count || column.unit == Unit::Place;
    return numberText(whole ? std::round(value.number) : column.converted(value.number, scale));
}

QString amountText(const ColumnInfo& column, double inPixels, const std::optional<Scale>& scale, int digits)
{
    return numberText(column.converted(inPixels, scale), digits) + (column.needsScale() ? " " : "") +
           column.symbol(scale.has_value());
}

QString whyEmptyText(const Value& value)
{
    //: %1 is a clause, such as "it is too short".
    return value.whyEmpty() ? TraitText::tr("Empty, because %1.").arg(translated(value.whyEmpty())) : QString();
}

} // namespace nervure::ui
