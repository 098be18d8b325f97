

#include "core/methods/weighted/weighted_classifier.h"
#include "core/methods/weighted/weighted_learner.h"
#include "core/storage/json_file.h"
#include "core/storage/label_tiles.h"

namespace nervure {
namespace {

/// Such as "-31 lightness.value.2 0 96": the weight, then each bound's feature and range.
/// As lists, a model's thousands of rules would take a line for every number.
QString textOf(const WeightedRule& rule, const Pass& pass)
{
    QString text = QString::number(rule.weight);
    for (const Bound& bound : rule.bounds())
        text += QString(" %1 %2 %3").arg(pass.features[bound.feature].key().c_str()).arg(bound.low).arg(bound.high);
    return text;
}

/// Its features are places in the catalogue.
WeightedRule ruleFrom(const QString& text, const std::string& name)
{
    static const std::map<QString, uint16_t> ids = [] {
        std::map<QString, uint16_t> byKey;
        for (const Feature& feature : featureCatalogue())
            byKey.emplace(QString::fromStdString(feature.key()), byKey.size());
        return byKey;
    }();
    const QStringList words = text.split(' ');
    const auto number = [&](qsizetype word, int least, int most) {
        bool read = false;
        const int value = words[word].toInt(&read);
        if (!read || value < least || value > most)
            refuseField(name, "rules");
        return value;
    };
    if (words.size() % 3 != 1 || words.size() < 4 || static_cast<size_t>(words.size()) / 3 > WeightedRule::mostBounds)
        refuseField(name, "rules");
    WeightedRule rule{static_cast<int8_t>(number(0, -128, 127))};
    for (qsizetype word = 1; word < words.size(); word += 3) {
        if (!ids.contains(words[word]))
            refuseField(name, "rules");
        const int low = number(word + 1, 0, 255);
        rule.ranges[rule.boundCount++] = {ids.at(words[word]), static_cast<uint8_t>(low),
                                          static_cast<uint8_t>(number(word + 2, low, 255))};
    }
    return rule;
}

float numberFrom(const QJsonValue& pass, const char* field, double limit, const std::string& name)
{
    if (!pass[field].isDouble() || std::abs(pass[field].toDouble()) > limit)
        refuseField(name, field);
    return static_cast<float>(pass[field].toDouble());
}

QJsonArray passesToJson(const WeightedRules& rules)
{
    QJsonArray passes;
    for (const Pass& pass : rules.passes) {
        QJsonArray texts;
        for (const WeightedRule& rule : pass.rules)
            texts.append(textOf(rule, pass));
        passes.append(QJsonObject{{"automatic", static_cast<size_t>(passes.size()) < rules.inherited},
                                  {"carry", pass.carry},
                                  {"bias", pass.bias},
                                  {"rules", texts}});
    }
    return passes;
}

WeightedRules passesFromJson(const QJsonArray& passes, const std::string& name)
{
    constexpr qsizetype mostPasses = 32;
    if (passes.empty() || passes.size() > mostPasses)
        refuseField(name, "passes");
    WeightedRules rules;
    for (const QJsonValue object : passes) {
        if (object["automatic"].toBool() && rules.inherited == rules.passes.size())
            ++rules.inherited;
        Pass& pass = rules.passes.emplace_back(numberFrom(object, "carry", 1, name),
                                               numberFrom(object, "bias", 100, name), featureCatalogue());
        for (const QJsonValue text : object["rules"].toArray())
            pass.rules.push_back(ruleFrom(text.toString(), name));
        if (pass.rules.empty())
            refuseField(name, "rules");
        pass.dropUnusedFeatures();
    }
    return rules;
}

QJsonObject strokesToJson(const LabelMap& labels)
{
    QJsonArray tiles;
    for (const auto& [origin, tile] : labels.tiles())
        tiles.append(QJsonObject{{"x", origin.x}, {"y", origin.y}, {"labels", QString(packed(*tile).toBase64())}});
    return {{"width", labels.size().width}, {"height", labels.size().height}, {"tiles", tiles}};
}

LabelMap strokesFromJson(const QJsonValue& object, const std::string& name)
{
    LabelMap labels(cv::Size(object["width"].toInt(), object["height"].toInt()));
    for (const QJsonValue tile : object["tiles"].toArray()) {
        const cv::Point origin(tile["x"].toInt(), tile["y"].toInt());
        if (!setPackedTile(labels, origin, QByteArray::fromBase64(tile["labels"].toString().toLatin1())))
            refuseField(name, "strokes");
    }
    return labels;
}

} // namespace

QJsonObject WeightedClassifier::toJson() const
{
    QJsonObject object{{"passes", passesToJson(m_rules)},
                       {"sharpened", m_rules.sharpened},
                       {"from_network", m_rules.fromNetwork},
                       {"zoom", m_scale.zoom},
                       {"follows_picture", m_scale.followsPicture}};
    QJsonObject strokes;
    for (const auto& [picture, labels] : m_strokes)
        strokes[QString::fromStdString(picture)] = strokesToJson(labels);
    object["strokes"] = strokes;
    if (m_scale.umPerPx)
        object["um_per_px"] = *m_scale.umPerPx;
    return object;
}

std::shared_ptr<const PixelClassifier> WeightedLearner::classifierFromJson(const QJsonObject& object,
                                                                           const std::string& name) const
{
    WeightedRules rules = passesFromJson(object["passes"].toArray(), name);
    rules.sharpened = object["sharpened"].toBool();
    rules.fromNetwork = object["from_network"].toBool();
    WorkingScale scale{std::nullopt, object["zoom"].toDouble(), object["follows_picture"].toBool()};
    if (scale.zoom < (scale.followsPicture ? 1e-3 : 0.1) || scale.zoom > 4)
        refuseField(name, "zoom");
    if (object.contains("um_per_px"))
        scale.umPerPx = scaleFromJson(object["um_per_px"], ScaleSource::Typed, name).umPerPx;
    StrokesByPicture strokes;
    const QJsonObject painted = object["strokes"].toObject();
    for (const QString& picture : painted.keys())
        strokes.emplace(picture.toStdString(), strokesFromJson(painted[picture], name));
    return std::make_shared<const WeightedClassifier>(std::move(rules), scale, std::move(strokes));
}

} // namespace nervure
