#include "core/methods/vein_net/vein_net.h"

#include "core/storage/json_file.h"

#include <QFile>
#include <QJsonArray>
#include <QtEndian>

namespace nervure {
namespace {

/// Little-endian, in base 64.
template <class Number>
QString textOf(const std::vector<Number>& numbers)
{
    QByteArray bytes(static_cast<qsizetype>(numbers.size() * sizeof(Number)), 0);
    qToLittleEndian<Number>(numbers.data(), std::ssize(numbers), bytes.data());
    return bytes.toBase64();
}

template <class Number>
std::vector<Number> numbersOf(const QJsonValue& text, int count, const std::string& name)
{
    const QByteArray bytes = QByteArray::fromBase64(text.toString().toLatin1());
    std::vector<Number> numbers(count);
    if (static_cast<size_t>(bytes.size()) != numbers.size() * sizeof(Number))
        refuseField(name, "layers");
    qFromLittleEndian<Number>(bytes.data(), count, numbers.data());
    return numbers;
}

} // namespace

std::string textOfLayers(const std::vector<Layer>& layers)
{
    QJsonArray list;
    for (const Layer& layer : layers)
        list.append(QJsonObject{
            {"weights", textOf(layer.weights)}, {"biases", textOf(layer.biases)}, {"scales", textOf(layer.scales)}});
    return jsonBytes(QJsonObject{{"layers", list}}).toStdString();
}

std::vector<Layer> layersOfText(const std::string& text, const std::string& name)
{
    const QJsonValue list = parseJsonObject(QByteArray::fromStdString(text), name).value("layers");
    std::vector<Layer> layers;
    for (const LayerShape& shape : veinNetShape) {
        const QJsonValue layer = list[std::ssize(layers)];
        layers.push_back({shape, numbersOf<int8_t>(layer["weights"], shape.outputs * shape.weightsPerOutput(), name),
                          numbersOf<int32_t>(layer["biases"], shape.outputs, name),
                          numbersOf<float>(layer["scales"], shape.outputs, name)});
    }
    return layers;
}

const ConvNet& veinNet()
{
    static const ConvNet network = [] {
        QFile file(":/models/vein-net-1.json");
        file.open(QFile::ReadOnly);
        return ConvNet(layersOfText(file.readAll().toStdString(), file.fileName().toStdString()));
    }();
    return network;
}

} // namespace nervure
