#pragma once

#include "ui/document/document.h"

#include <QWidget>

class QFormLayout;

namespace nervure::ui {

/// Controls for some of the document's settings, built from their declarations. Each is named by its key.
class SettingsForm : public QWidget {
    Q_OBJECT
public:
    SettingsForm(Document& document, std::initializer_list<const char*> keys);

private:
    QWidget* flagControl(const ParamInfo& info);
    QWidget* choiceControl(const ParamInfo& info);
    QWidget* numberControl(const ParamInfo& info);
    void follow(const ParamInfo& info, QWidget* control, const std::function<void(double)>& show);
    void commit(const ParamInfo& info, double value);

    Document& m_document;
};

} // namespace nervure::ui
