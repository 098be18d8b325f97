#pragma once

#include "ui/document/document.h"

#include <QWidget>

namespace nervure::ui {

/// Controls for some of the document's settings, built from their declarations. Each is named by its key.
class SettingsForm : public QWidget {
    Q_OBJECT
public:
    SettingsForm(Document& document, std::initializer_list<const char*> keys);

    /// Shows and edits these settings in place of the document's.
    void showInstead(std::function<Settings()> source) { m_source = std::move(source); }
    /// Lets one setting's change carry others along.
    void adjustWith(std::function<void(Settings&)> adjust) { m_adjust = std::move(adjust); }
    void refresh();

Q_SIGNALS:
    /// While a slider is held, and empty when it is let go.
    void tried(const std::optional<Settings>& settings);
    void committed();

private:
    Settings changedTo(const ParamInfo& info, double value) const;
    QWidget* flagControl(const ParamInfo& info);
    QWidget* choiceControl(const ParamInfo& info);
    QWidget* numberControl(const ParamInfo& info);
    void follow(const ParamInfo& info, QWidget* control, const std::function<void(double)>& show);
    void commit(const ParamInfo& info, double value);

    Document& m_document;
    std::function<Settings()> m_source;
    std::function<void(Settings&)> m_adjust;
    std::vector<std::function<void(const Settings&)>> m_controls;
};

} // namespace nervure::ui
