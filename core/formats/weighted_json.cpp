#include "core/formats/weighted_json.h"

#include "core/storage/json_file.h"

namespace nervure {
namespace {

/// Such as "-31 lightness.value.2 0 96": the weight, then each bound's feature and range.
/// As lists, a model's thousands of rules would take a line for every number.
QString textOf(const WeightedRule& rule)
{
    QString text = QString::number(rule.weight);
    for (const Bound& bound : rule.bounds())
        text +=
            QString(" %1 %2 %3").arg(featureCatalogue()[bound.feature].key().c_str()).arg(bound.low).arg(bound.high);
    return text;
}

WeightedRule ruleFrom(const QString& text, const std::string& name)
{
    static const std::map<QString, uint8_t> ids = [] {
        std::map<QString, uint8_t> byKey;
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

} // namespace

QJsonArray passesToJson(const WeightedRules& rules)
{
    QJsonArray passes;
    for (const Pass& pass : rules.passes) {
        QJsonArray texts;
        for (const WeightedRule& rule : pass.rules)
            texts.append(textOf(rule));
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
        Pass& pass =
            rules.passes.emplace_back(numberFrom(object, "carry", 1, name), numberFrom(object, "bias", 100, name));
        for (const QJsonValue text : object["rules"].toArray())
            pass.rules.push_back(ruleFrom(text.toString(), name));
        if (pass.rules.empty())
            refuseField(name, "rules");
    }
    return rules;
}

} // namespace nervure
