#include "core/graph/network_builder.h"

#include "core/base/statistics.h"
#include "core/graph/junctions.h"
#include "core/graph/skeleton.h"
#include "core/graph/skeleton_graph.h"
#include "core/image/canonical_pose.h"
#include "core/image/interpolation.h"
#include "core/image/resized.h"
#include "core/image/run_pieces.h"

#include <algorithm>

#include <opencv2/imgproc.hpp>

namespace nervure {
namespace {

/// When a hole in a vein is noise, and no areole.
struct PinholeLimits {
    double leastArea = 2;    ///< In pixels. A smaller hole is filled however thin the veins are.
    double areaShare = 0.25; ///< Of the square of the veins' mean width. A smaller hole is filled too.
};
constexpr PinholeLimits pinholes;

/// How a branch of the skeleton becomes an edge.
struct EdgeLimits {
    size_t pixelsPerPoint = 3; ///< Of the skeleton. Closer points add nothing to a smoothed line.
    float sigmaInRadii = 0.7F; ///< Of the smoothing, since a wider vein's skeleton wanders more.
    float leastSigma = 2;      ///< In pixels. It takes out the steps of the grid.
    float mostSigma = 12;      ///< In pixels. More would cut real bends.
    float junctionMargin = 1;  ///< Pixels beyond a junction's disc in which widths are still the junction's.
    float mostEndWidth = 1.2F; ///< Of the edge's width, since a vein flares where it joins another.
    float marginProbe = 2;     ///< Pixels beyond a width to each side at which the margin is looked for.
};
constexpr EdgeLimits limits;

/// Where a vein ends, and whether it is cut there.
struct EndLimits {
    int cutProbes = 16;           ///< Directions in which the edge of the area is looked for.
    float cutReachInRadii = 1.5F; ///< Thinning stops about a radius short of a cut.
    float cutReachPixels = 2;     ///< Added to that, for thin veins.
    float headingInWidths = 2;    ///< The last stretch, whose direction the end is extended in.
    float headingPixels = 3;      ///< Added to that, for thin veins.
    float extensionInWidths = 2;  ///< The most that thinning and pruning take off an end.
    float extensionPixels = 2;    ///< Added to that, for thin veins.
    float longestCut = 2;         ///< In widths. A vein that touches the edge for longer runs along it.
    float cornerInWidths = 0.7F;  ///< How near to a cut thinning turns aside. Its length stands for a stub's width.
    float step = 0.5F;            ///< In pixels, of the search for the tip.
};
constexpr EndLimits ends;

/// Twice the area over the outline, whose length is the count of crossings times pi over four.
double meanWidthOf(const cv::Mat1b& mask)
{
    int64_t crossings = 1;
    for (int y = 1; y < mask.rows; ++y) {
        const uchar* above = mask[y - 1];
        const uchar* row = mask[y];
        int inRow = 0;
        for (int x = 1, width = mask.cols; x < width; ++x)
            inRow += ((row[x] ^ row[x - 1]) & 1) + ((row[x] ^ above[x]) & 1);
        crossings += inRow;
    }
    return 8 / CV_PI * cv::countNonZero(mask) / static_cast<double>(crossings);
}

bool isInside(const cv::Mat1b& mask, cv::Point pixel)
{
    return cv::Rect({}, mask.size()).contains(pixel) && mask(pixel) != 0;
}

bool isAtEdge(const cv::Mat1b& area, const Node& end, float width)
{
    const float reach = std::max(end.radius, width / 2) * ends.cutReachInRadii + ends.cutReachPixels;
    for (int probe = 0; probe < ends.cutProbes; ++probe) {
        const auto angle = static_cast<float>(2 * CV_PI * probe / ends.cutProbes);
        for (const float distance : {reach / 2, reach})
            if (!isInside(area, end.at + distance * cv::Point2f(std::cos(angle), std::sin(angle))))
                return true;
    }
    return false;
}

class EdgeMaker {
public:
    EdgeMaker(const cv::Mat1b& veins, const cv::Mat1b& area, const DistanceTransform& inVeins)
        : m_veins(veins), m_area(area), m_inVeins(inVeins)
    {
    }

    /// The nodes at its ends are settled here too, if it is their only edge.
    Edge edgeOf(const SkeletonGraph::Branch& branch, Node& from, Node& to) const
    {
        const float radius = m_inVeins.at(branch.pixels[branch.pixels.size() / 2]);
        const std::vector<cv::Point2f> points =
            smoothed(branch.pixels, std::clamp(limits.sigmaInRadii * radius, limits.leastSigma, limits.mostSigma));
        Edge edge{branch.from, branch.to, {{from.at}}};
        edge.clockwise = branch.clockwise;
        std::vector<Weighted> widths;
        for (size_t i = 1 + (points.size() - 2) % limits.pixelsPerPoint / 2; i + 1 < points.size();
             i += limits.pixelsPerPoint) {
            // Within a junction the skeleton bends towards the branch, and has the junction's width.
            if (!isWithinJunction(points[i], from) && !isWithinJunction(points[i], to)) {
                edge.line.push_back({points[i], widthAt(points[i], points[i + 1] - points[i - 1])});
                widths.push_back({edge.line.back().width});
            }
        }
        edge.width = widths.empty() ? widthAt((from.at + to.at) / 2, to.at - from.at)
                                    : static_cast<float>(quantileOf(widths, 0.5));
        if (widths.empty())
            edge.line.push_back({points[points.size() / 2], edge.width});
        edge.line.front().width = std::min(edge.line[1].width, limits.mostEndWidth * edge.width);
        edge.line.push_back({to.at, std::min(edge.line.back().width, limits.mostEndWidth * edge.width)});
        for (Node* end : {&from, &to}) {
            std::ranges::reverse(edge.line);
            if (end->kind == NodeKind::FreeEnd)
                extendEnd(edge, *end, 2 * std::max(from.radius, to.radius));
        }
        edge.length = lengthOf(edge.line);
        const cv::Point2f middle = placeAlong(edge.line, edge.length / 2);
        const cv::Point2f along = directionAt(edge.line, edge.line.size() / 2) * (edge.width + limits.marginProbe);
        const cv::Point2f aside(along.y, -along.x);
        edge.marginal = isInside(m_area, middle + aside) != isInside(m_area, middle - aside);
        return edge;
    }

private:
    static bool isWithinJunction(cv::Point2f place, const Node& node)
    {
        return node.kind == NodeKind::Junction && lengthOf(place - node.at) < node.radius + limits.junctionMargin;
    }

    /// A cut across may run out along a branch, so the largest disc that fits sets a limit.
    float widthAt(cv::Point2f place, cv::Point2f along) const
    {
        const float most = 2 * m_inVeins.at(place) + 1;
        return std::clamp(widthAcross(m_veins, place, directionOf({along.y, -along.x}), most), 1.F, most);
    }

    /// A free end is the centre of its tip, and a cut one is on the cut. Thinning and pruning can stop short of both.
    void extendEnd(Edge& edge, Node& end, float widest) const
    {
        Centreline& line = edge.line;
        const bool isCut = isAtEdge(m_area, end, edge.width);
        // Thinning turns aside into a corner of a blunt end.
        while (isCut && line.size() > 3 && lengthOf(line.back().at - end.at) < ends.cornerInWidths * edge.width)
            line.pop_back();
        end.at = line.back().at;
        const cv::Point2f onward = directionOf(
            end.at - placeAlong(line, lengthOf(line) - ends.headingInWidths * edge.width - ends.headingPixels));
        float distance = 0;
        while (distance < ends.extensionInWidths * edge.width + ends.extensionPixels &&
               isInside(m_veins, end.at + (distance + ends.step / 2) * onward))
            distance += ends.step;
        if (isCut) {
            end.kind = NodeKind::CutEnd;
            end.at += distance * onward;
            centreOnCut(line, end, std::max(edge.width, widest));
        } else {
            end.at += std::max(0.F, distance - line.back().width / 2 - 0.5F) * onward;
        }
        line.back().at = end.at;
    }

    /// Moves an end to the middle of the vein's pixels along the area's edge there.
    void centreOnCut(Centreline& line, Node& end, float widest) const
    {
        const auto isOnCut = [&](cv::Point pixel) {
            return isInside(m_veins, pixel) &&
                   std::ranges::any_of(std::array<cv::Point, 4>{{{1, 0}, {-1, 0}, {0, 1}, {0, -1}}},
                                       [&](cv::Point step) { return !isInside(m_area, pixel + step); });
        };
        std::vector<cv::Point> cut;
        const auto addAround = [&](cv::Point pixel) {
            for (int index = 0; index < 9; ++index)
                if (const cv::Point next = pixel + cv::Point(index % 3 - 1, index / 3 - 1);
                    isOnCut(next) && std::ranges::find(cut, next) == cut.end())
                    cut.push_back(next);
        };
        addAround(end.at);
        cv::Point2f sum;
        for (size_t i = 0; i < cut.size(); ++i) {
            if (lengthOf(cv::Point2f(cut[i]) - end.at) > ends.longestCut * widest)
                return;
            sum += cv::Point2f(cut[i]);
            addAround(cut[i]);
        }
        if (cut.empty())
            return;
        const cv::Point2f middle = sum / static_cast<float>(cut.size());
        while (line.size() > 2 &&
               lengthOf(line.rbegin()[1].at - middle) < ends.cornerInWidths * static_cast<float>(cut.size()))
            line.pop_back();
        end.at = middle + directionOf(middle - line.rbegin()[1].at) / 2;
        line.back().width = line.rbegin()[1].width;
    }

    const cv::Mat1b& m_veins;
    const cv::Mat1b& m_area;
    const DistanceTransform& m_inVeins;
};

cv::Mat1b resizedMask(const cv::Mat1b& mask, cv::Size size)
{
    cv::Mat1b result = resized(mask, size);
    cv::threshold(result, result, 127, 255, cv::THRESH_BINARY);
    return result;
}

/// From a posed picture of one size to the box that it was made from.
void moveBack(Network& network, const CanonicalPose& pose, cv::Size from, cv::Rect to)
{
    const cv::Size posed = pose.posed(to.size());
    const cv::Point2f scale(cv::Point2d(1.0 * posed.width / from.width, 1.0 * posed.height / from.height));
    const float meanScale = (scale.x + scale.y) / 2;
    const auto move = [&](cv::Point2f& place, float& size) {
        place = cv::Point2f(to.tl()) +
                pose.original({(place.x + 0.5F) * scale.x - 0.5F, (place.y + 0.5F) * scale.y - 0.5F});
        size *= meanScale;
    };
    for (Node& node : network.nodes)
        move(node.at, node.radius);
    for (Edge& edge : network.edges) {
        for (VeinPoint& point : edge.line)
            move(point.at, point.width);
        if (pose.mirrors())
            edge.clockwise = {-edge.clockwise[0], -edge.clockwise[1]};
        edge.width *= meanScale;
        edge.length = lengthOf(edge.line);
    }
}

} // namespace

float widthAcross(const cv::Mat1b& mask, cv::Point2f at, cv::Point2f across, float most)
{
    constexpr float half = 127.5F;
    const float centre = interpolated(mask, at);
    float width = 0;
    for (const cv::Point2f step : {across, -across}) {
        float distance = 0;
        float last = centre;
        float next = interpolated(mask, at + step);
        while (next > half && distance < most) {
            distance += 1;
            last = std::exchange(next, interpolated(mask, at + (distance + 1) * step));
        }
        width += distance + (last > half && next <= half ? (last - half) / (last - next) : 0);
    }
    return width;
}

Region veinsWithin(const cv::Mat1b& veins, const Region& area)
{
    cv::Mat1b own = veins(area.box) & area.mask;
    const double width = meanWidthOf(own);
    const RunPieces holes = RunPieces::between(own);
    for (const RunPieces::Piece& hole : holes.list())
        if (hole.area < std::max(pinholes.leastArea, width * width * pinholes.areaShare) &&
            hole.box.width < width + 1 && hole.box.height < width + 1)
            hole.fill(own, 255);
    own &= area.mask;
    return {area.box, own};
}

Network networkOf(const Region& veins, const Region& area, const JobContext& job, float leastVeinlet)
{
    // The middle of an area that is all vein is no centreline.
    constexpr double mostVeinShare = 0.95;
    if (veins.area() >= mostVeinShare * area.area())
        return {};
    std::vector<Chain> chains = chainsOf(skeletonOf(veins.mask, job.part(0, 0.5)), job);
    const DistanceTransform inVeins(veins.mask, DistanceTransform::Beyond::Unset);
    SkeletonGraph graph = skeletonGraphOf(
        std::move(chains), inVeins, [&](const Node& end) { return isAtEdge(area.mask, end, 0); }, leastVeinlet, job);
    const std::vector<int> degrees = graph.degrees();
    Network network;
    std::vector<int> places(degrees.size());
    for (size_t index = 0; index < degrees.size(); ++index) {
        places[index] = static_cast<int>(network.nodes.size());
        graph.nodes[index].kind = kindOfDegree(degrees[index]);
        if (degrees[index] > 0)
            network.nodes.push_back(graph.nodes[index]);
    }
    network.edges.resize(graph.branches.size());
    const EdgeMaker maker(veins.mask, area.mask, inVeins);
    const cv::Point2f origin = veins.box.tl();
    parallelForBatches(graph.branches.size(), 256, job.part(0.6, 1), [&](size_t index) {
        SkeletonGraph::Branch& branch = graph.branches[index];
        branch.from = places[branch.from];
        branch.to = places[branch.to];
        network.edges[index] = maker.edgeOf(branch, network.nodes[branch.from], network.nodes[branch.to]);
        for (VeinPoint& point : network.edges[index].line)
            point.at += origin;
    });
    for (Node& node : network.nodes)
        node.at += origin;
    straightenJunctions(network, veins, job.silent());
    return network;
}

Network networkAtZoom(const Region& veins, const Region& area, double zoom, const JobContext& job, float leastVeinlet)
{
    const cv::Size size(std::max(1, cvRound(zoom * area.box.width)), std::max(1, cvRound(zoom * area.box.height)));
    // A whole frame has no pose to go by, and may be too large to copy.
    if (size == area.box.size() && area.area() == area.box.area())
        return networkOf(veins, area, job, leastVeinlet);
    // Posed first, since resizing rounds towards one side too.
    const CanonicalPose pose(area.mask);
    const auto working = [&](const cv::Mat1b& mask) { return resizedMask(pose.posed(mask), pose.posed(size)); };
    const Region workingArea{{{}, pose.posed(size)}, working(area.mask)};
    Network network = networkOf(veinsWithin(working(veins.mask), workingArea), workingArea, job,
                                static_cast<float>(zoom * leastVeinlet));
    moveBack(network, pose, workingArea.box.size(), area.box);
    return network;
}

} // namespace nervure
