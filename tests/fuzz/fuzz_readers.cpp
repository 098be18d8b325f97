#include "core/base/random.h"
#include "core/platform/threads.h"
#include "tests/support/readers.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <opencv2/core.hpp>

// For libFuzzer. NERVURE_READER names the reader.
extern "C" size_t LLVMFuzzerMutate(uint8_t* data, size_t size, size_t mostSize);

namespace {

using nervure::Random;

QJsonValue oddValue(const QJsonValue& old, Random& random)
{
    if (old.isString() && random.below(4) != 0) {
        QByteArray text = old.toString().toUtf8();
        const auto size = static_cast<size_t>(text.size());
        text.append(16, '9');
        return QString::fromUtf8(text.data(), static_cast<qsizetype>(LLVMFuzzerMutate(
                                                  reinterpret_cast<uint8_t*>(text.data()), size, text.size())));
    }
    const QJsonArray values{0,
                            1,
                            -1,
                            2,
                            0.5,
                            255,
                            256,
                            999,
                            1000,
                            65536,
                            999999,
                            2147483647,
                            -2147483648.0,
                            1e-300,
                            1e300,
                            -1e300,
                            old.toDouble() * 8,
                            old.toDouble() / 8,
                            true,
                            false,
                            "",
                            "rules",
                            "ants",
                            "ridge-canny",
                            "mask",
                            "published",
                            QJsonValue(),
                            QJsonArray(),
                            QJsonObject()};
    return values[static_cast<qsizetype>(random.below(values.size()))];
}

/// Changes one value somewhere within, since changes to the bytes seldom get past the JSON parser.
QJsonValue mutated(const QJsonValue& value, Random& random)
{
    QJsonObject object = value.toObject();
    QJsonArray array = value.toArray();
    const qsizetype count = object.size() + array.size();
    if (count == 0 || random.below(30) == 0)
        return oddValue(value, random);
    const auto index = static_cast<qsizetype>(random.below(count));
    const size_t deed = random.below(16);
    if (value.isObject()) {
        const QString key = object.keys()[index];
        object[key] = deed == 0 ? QJsonValue(QJsonValue::Undefined) : mutated(object[key], random);
        return object;
    }
    if (deed == 0)
        array.removeAt(index);
    else if (deed == 1)
        array.insert(index, array.at(index));
    else
        array[index] = mutated(array[index], random);
    return array;
}

} // namespace

extern "C" size_t LLVMFuzzerCustomMutator(uint8_t* data, size_t size, size_t mostSize, unsigned seed)
{
    Random random{seed};
    const QJsonDocument document =
        QJsonDocument::fromJson({reinterpret_cast<const char*>(data), static_cast<qsizetype>(size)});
    const QByteArray bytes =
        QJsonDocument(mutated(document.object(), random).toObject()).toJson(QJsonDocument::Compact);
    if (!document.isObject() || random.below(10) == 0 || std::cmp_greater(bytes.size(), mostSize))
        return LLVMFuzzerMutate(data, size, mostSize);
    std::ranges::copy(bytes, data);
    return bytes.size();
}

extern "C" int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size)
{
    static const std::string reader = (nervure::setThreadCount(1), qgetenv("NERVURE_READER").toStdString());
    nervure::test::tryReader(reader, {reinterpret_cast<const char*>(data), static_cast<qsizetype>(size)});
    return 0;
}
