#include "core/formats/edits_json.h"

#include "core/formats/finished_leaf_bytes.h"
#include "core/hierarchy/venation.h"
#include "core/storage/json_file.h"

#include <QStringList>

namespace nervure {
namespace {

const QStringList& editKinds()
{
    static const QStringList kinds{"drop",    "add",       "split",           "join",          "outline",
                                   "exclude", "mark-leaf", "mark-background", "specimen-kind", "renumber"};
    return kinds;
}

const QStringList& veinEditKinds()
{
    static const QStringList kinds{"trace",   "delete",         "order", "base",         "tip",
                                   "midvein", "intersecondary", "erase", "erase-within", "secondary"};
    return kinds;
}

/// Far beyond any image, and far short of overflowing a sum.
constexpr double farthest = 1e6;

cv::Point placeFromJson(const QJsonValue& x, const QJsonValue& y, const std::string& name)
{
    if (std::hypot(x.toDouble(), y.toDouble()) > farthest)
        refuseField(name, "edits");
    return {x.toInt(), y.toInt()};
}

QJsonArray pointsToJson(const std::vector<cv::Point>& points)
{
    QJsonArray array;
    for (const cv::Point point : points)
        array.append(QJsonArray{point.x, point.y});
    return array;
}

std::vector<cv::Point> pointsFromJson(const QJsonValue& array, const std::string& name)
{
    std::vector<cv::Point> points;
    for (const QJsonValue point : array.toArray())
        points.push_back(placeFromJson(point[0], point[1], name));
    return points;
}

QJsonObject leafEditToJson(const LeafEdit& edit)
{
    const QString& kind = editKinds()[static_cast<int>(edit.kind)];
    if (edit.kind == LeafEditKind::SetKind)
        return {{"kind", kind}, {"is", choiceOf(edit.specimen).key}};
    return {{"kind", kind}, {"points", pointsToJson(edit.points)}};
}

LeafEdit leafEditFromJson(const QJsonValue& object, const std::string& name)
{
    const qsizetype kind = editKinds().indexOf(object["kind"].toString());
    const LeafEdit edit{static_cast<LeafEditKind>(std::max<qsizetype>(kind, 0)), pointsFromJson(object["points"], name),
                        specimenKindOf(object["is"].toString().toStdString())};
    if (kind < 0 || (edit.kind == LeafEditKind::SetKind ? edit.specimen == SpecimenKind::Unknown
                                                        : edit.points.empty() != (edit.kind == LeafEditKind::Renumber)))
        refuseField(name, "leaves");
    return edit;
}

QJsonObject veinEditToJson(const VeinEdit& edit)
{
    QJsonArray line;
    for (const VeinPoint& point : edit.line)
        line.append(QJsonArray{point.at.x, point.at.y, point.width});
    return {{"kind", veinEditKinds()[static_cast<int>(edit.kind)]}, {"line", line}, {"order", edit.order}};
}

VeinEdit veinEditFromJson(const QJsonValue& object, const std::string& name)
{
    constexpr double widest = 1e4;
    const qsizetype kind = veinEditKinds().indexOf(object["kind"].toString());
    VeinEdit edit{static_cast<VeinEditKind>(std::max<qsizetype>(kind, 0)), {}, object["order"].toInt()};
    for (const QJsonValue point : object["line"].toArray()) {
        const cv::Point2d at(point[0].toDouble(), point[1].toDouble());
        const double width = point[2].toDouble();
        if (cv::norm(at) > farthest || width < 0 || width > widest)
            refuseField(name, "veins");
        edit.line.push_back({at, static_cast<float>(width)});
    }
    if (kind < 0 || edit.line.empty() ||
        (edit.kind == VeinEditKind::SetOrder && (edit.order < 1 || edit.order > highestOrder)))
        refuseField(name, "veins");
    if (edit.kind != VeinEditKind::SetOrder)
        edit.order = edit.kind == VeinEditKind::MarkIntersecondary || edit.kind == VeinEditKind::AddSecondary ? 2 : 0;
    return edit;
}

QJsonObject noteToJson(const LeafNote& note)
{
    QJsonObject object{{"x", note.inside.x}, {"y", note.inside.y}, {"specimen", specimenToJson(note.specimen)}};
    if (note.stored)
        object["stored"] = QString(QByteArray::fromStdString(note.stored->bytes).toBase64());
    if (note.rejection)
        object["rejected_because"] = QString::fromStdString(*note.rejection);
    return object;
}

LeafNote noteFromJson(const QJsonValue& object, const std::string& name)
{
    LeafNote note{placeFromJson(object["x"], object["y"], name), specimenFromJson(object["specimen"], name)};
    if (object["stored"].isUndefined())
        return note;
    note.stored = storedLeafFrom(QByteArray::fromBase64(object["stored"].toString().toLatin1()));
    if (!note.stored)
        refuseField(name, "leaf_notes");
    if (object["rejected_because"].isString())
        note.rejection = object["rejected_because"].toString().toStdString();
    return note;
}

} // namespace

QJsonObject editsToJson(const ImageEdits& edits)
{
    QJsonArray leaves;
    std::ranges::transform(edits.leaves, std::back_inserter(leaves), leafEditToJson);
    QJsonArray releases;
    for (const AntRelease& release : edits.antReleases)
        releases.append(QJsonObject{{"x", release.spot.x}, {"y", release.spot.y}, {"step", release.step}});
    QJsonArray veins;
    std::ranges::transform(edits.veins, std::back_inserter(veins), veinEditToJson);
    QJsonArray regions;
    for (const Polygon& corners : edits.regions)
        regions.append(pointsToJson(corners));
    QJsonArray notes;
    std::ranges::transform(edits.notes, std::back_inserter(notes), noteToJson);
    QJsonObject object{
        {"leaves", leaves}, {"ant_releases", releases}, {"veins", veins}, {"regions", regions}, {"leaf_notes", notes}};
    if (edits.finishedAt)
        object["finished_at"] = static_cast<qint64>(*edits.finishedAt);
    return object;
}

ImageEdits editsFromJson(const QJsonObject& object, const std::string& name)
{
    ImageEdits edits;
    for (const QJsonValue edit : object["leaves"].toArray())
        edits.leaves.push_back(leafEditFromJson(edit, name));
    for (const QJsonValue release : object["ant_releases"].toArray()) {
        edits.antReleases.push_back({placeFromJson(release["x"], release["y"], name), release["step"].toInt(-1)});
        if (edits.antReleases.back().step < 0)
            refuseField(name, "ant_releases");
    }
    for (const QJsonValue edit : object["veins"].toArray())
        edits.veins.push_back(veinEditFromJson(edit, name));
    for (const QJsonValue corners : object["regions"].toArray())
        if (edits.regions.emplace_back(pointsFromJson(corners, name)).empty())
            refuseField(name, "regions");
    for (const QJsonValue note : object["leaf_notes"].toArray())
        edits.notes.push_back(noteFromJson(note, name));
    if (object.contains("finished_at"))
        edits.finishedAt = object["finished_at"].toInt();
    // Versions that had no notes numbered the leaves afresh after each correction, and users may have cited those
    // numbers.
    if (!object.contains("leaf_notes") &&
        std::ranges::any_of(edits.leaves, [](const LeafEdit& edit) { return edit.kind <= LeafEditKind::Outline; }))
        edits.leaves.push_back({LeafEditKind::Renumber});
    return edits;
}

QJsonArray specimenToJson(const Specimen& specimen)
{
    QJsonArray array;
    for (const auto& [column, value] : specimen)
        array.append(QJsonArray{QString::fromStdString(column), QString::fromStdString(value)});
    return array;
}

Specimen specimenFromJson(const QJsonValue& array, const std::string& name)
{
    Specimen specimen;
    for (const QJsonValue entry : array.toArray()) {
        if (!entry[0].isString() || !entry[1].isString())
            refuseField(name, "specimen");
        specimen.emplace_back(entry[0].toString().toStdString(), entry[1].toString().toStdString());
    }
    return specimen;
}

} // namespace nervure
