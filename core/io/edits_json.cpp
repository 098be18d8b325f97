#include "core/io/edits_json.h"

#include "core/io/json_file.h"

#include <QStringList>

namespace nervure {
namespace {

const QStringList& editKinds()
{
    static const QStringList kinds{"drop", "add", "split", "join", "outline", "exclude"};
    return kinds;
}

} // namespace

QJsonObject editsToJson(const ImageEdits& edits)
{
    QJsonArray leaves;
    for (const LeafEdit& edit : edits.leaves) {
        QJsonArray points;
        for (const cv::Point point : edit.points)
            points.append(QJsonArray{point.x, point.y});
        leaves.append(QJsonObject{{"kind", editKinds()[static_cast<int>(edit.kind)]}, {"points", points}});
    }
    QJsonArray releases;
    for (const AntRelease& release : edits.antReleases)
        releases.append(QJsonObject{{"x", release.spot.x}, {"y", release.spot.y}, {"step", release.step}});
    return {{"leaves", leaves}, {"ant_releases", releases}};
}

ImageEdits editsFromJson(const QJsonObject& object, const std::string& name)
{
    ImageEdits edits;
    for (const QJsonValue edit : object["leaves"].toArray()) {
        const qsizetype kind = editKinds().indexOf(edit["kind"].toString());
        std::vector<cv::Point> points;
        for (const QJsonValue point : edit["points"].toArray())
            points.emplace_back(point[0].toInt(), point[1].toInt());
        if (kind < 0 || points.empty())
            refuseField(name, "leaves");
        edits.leaves.push_back({static_cast<LeafEditKind>(kind), points});
    }
    for (const QJsonValue release : object["ant_releases"].toArray()) {
        edits.antReleases.push_back({{release["x"].toInt(), release["y"].toInt()}, release["step"].toInt(-1)});
        if (edits.antReleases.back().step < 0)
            refuseField(name, "ant_releases");
    }
    return edits;
}

} // namespace nervure
