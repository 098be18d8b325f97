#pragma once

#include <QXmlStreamWriter>

namespace nervure {

/// Writes elements whose text and attributes stay text, whatever they hold.
class XmlWriter {
public:
    using Attributes = std::initializer_list<std::pair<const char*, QString>>;

    /// Without a declaration, it can stand within HTML.
    explicit XmlWriter(bool declared = true)
    {
        m_writer.setAutoFormatting(true);
        m_writer.setAutoFormattingIndent(0);
        if (declared)
            m_writer.writeStartDocument();
    }

    void open(const char* name, Attributes attributes = {})
    {
        m_writer.writeStartElement(name);
        for (const auto& [key, value] : attributes)
            m_writer.writeAttribute(key, value);
    }
    void close() { m_writer.writeEndElement(); }
    void add(const char* name, Attributes attributes, const QString& text = {})
    {
        open(name, attributes);
        if (!text.isEmpty())
            m_writer.writeCharacters(text);
        close();
    }

    /// Closes what is still open.
    QByteArray finish()
    {
        m_writer.writeEndDocument();
        return m_text.toUtf8();
    }

    static QString number(double value) { return QString::number(value, 'g', 7); }

private:
    QString m_text;
    QXmlStreamWriter m_writer{&m_text};
};

} // namespace nervure
