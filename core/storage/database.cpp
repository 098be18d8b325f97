#include "core/storage/database.h"

#include <QSqlError>
#include <QUuid>

namespace nervure {
namespace {

/// SQLite's primary result codes.
enum ResultCode : uint8_t {
    GeneralError = 1,
    NoPermission = 3,
    Busy = 5,
    ReadOnly = 8,
    InputOutput = 10,
    Corrupt = 11,
    Full = 13,
    CannotOpen = 14,
    NotADatabase = 26
};

} // namespace

Database::Database(const Path& path, int patienceMs)
    : m_name(displayName(path)), m_connection(QSqlDatabase::addDatabase("QSQLITE", QUuid::createUuid().toString()))
{
    // A URI can hold any bytes, and cannot be taken for ":memory:".
    const QByteArray encoded = bytesOfPath(std::filesystem::absolute(path)).toPercentEncoding("/:");
    m_connection.setDatabaseName((encoded.startsWith('/') ? "file://" : "file:///") + encoded);
    m_connection.setConnectOptions(QString("QSQLITE_OPEN_URI;QSQLITE_BUSY_TIMEOUT=%1").arg(patienceMs));
}

Database::~Database()
{
    const QString connectionName = m_connection.connectionName();
    m_connection = QSqlDatabase();
    QSqlDatabase::removeDatabase(connectionName);
}

QSqlQuery Database::run(const QString& statement, const QVariantList& values)
{
    if (!m_connection.isOpen() && !m_connection.open())
        refuse(m_connection.lastError());
    QSqlQuery query(m_connection);
    query.setForwardOnly(true);
    if (!query.prepare(statement))
        refuse(query.lastError());
    for (const QVariant& bound : values)
        query.addBindValue(bound);
    if (!query.exec())
        refuse(query.lastError());
    return query;
}

QVariant Database::value(const QString& statement, const QVariantList& values)
{
    QSqlQuery query = run(statement, values);
    return query.next() ? query.value(0) : QVariant();
}

void Database::beginWriting()
{
    // A commit is the deletion of the journal. With any lower setting, a power cut can bring that back and undo it.
    run("PRAGMA synchronous = EXTRA");
    run("BEGIN IMMEDIATE");
}

bool Database::tryLock()
{
    run("SELECT 1");
    QSqlQuery query(m_connection);
    if (query.exec("PRAGMA journal_mode = OFF") && query.exec("BEGIN EXCLUSIVE"))
        return true;
    if ((query.lastError().nativeErrorCode().toInt() & 0xff) != Busy)
        refuse(query.lastError());
    return false;
}

void Database::refuseDamaged() const
{
    throw BadDatabase(NERVURE_TR("%1 is damaged, and has been left as it is. Restore it from a backup."), {m_name});
}

void Database::refuseOtherFile() const
{
    throw BadDatabase(NERVURE_TR("%1 is not a Nervure project."), {m_name});
}

void Database::refuse(const QSqlError& error) const
{
    switch (error.nativeErrorCode().toInt() & 0xff) {
    case Full:
        throw Error(NERVURE_TR("%1 could not be saved: the disk is full."), {m_name});
    case InputOutput:
        throw Error(NERVURE_TR("%1 could not be read or saved: the disk is full, faulty or disconnected."), {m_name});
    case NoPermission:
    case ReadOnly:
    case CannotOpen:
        throw Error(NERVURE_TR("%1 is in a read-only place, or you do not have permission to change it."), {m_name});
    case Busy:
        throw Error(NERVURE_TR("%1 is in use by another program."), {m_name});
    case NotADatabase:
        refuseOtherFile();
    case GeneralError:
    case Corrupt:
        refuseDamaged();
    default:
        throw Error(NERVURE_TR("%1 could not be used: %2."), {m_name, error.text().toStdString()});
    }
}

} // namespace nervure
