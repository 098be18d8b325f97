#pragma once

#include "core/storage/files.h"

#include <QSqlDatabase>
#include <QSqlQuery>
#include <QVariant>

namespace nervure {

/// The file itself is at fault, and not the disk or its permissions.
class BadDatabase : public Error {
public:
    using Error::Error;
};

/// One use of an SQLite file, on the thread that makes it. A transaction that is left open is rolled back.
/// Failures are Errors that name the file and the cause.
class Database {
public:
    /// It waits this long for another program to let go of the file.
    explicit Database(const Path& path, int patienceMs = 500);
    ~Database();
    Database(const Database&) = delete;
    Database& operator=(const Database&) = delete;

    /// The query must not outlive the database.
    QSqlQuery run(const QString& statement, const QVariantList& values = {});
    /// The first column of the first row.
    QVariant value(const QString& statement, const QVariantList& values = {});

    /// Starts a transaction that, once committed, survives a power cut.
    void beginWriting();

    /// Holds the file until this ends, or its process does. False if another holds it.
    bool tryLock();

    const std::string& name() const { return m_name; }
    [[noreturn]] void refuseDamaged() const;
    [[noreturn]] void refuseOtherFile() const;

private:
    [[noreturn]] void refuse(const QSqlError& error) const;

    std::string m_name;
    QSqlDatabase m_connection;
};

} // namespace nervure
