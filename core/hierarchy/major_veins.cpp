#include "core/hierarchy/major_veins.h"

#include <algorithm>

namespace nervure {
namespace {

/// Drops the nodes that no edge uses, and gives the rest the kinds that they now have.
void rebuildNodes(Network& network)
{
    const OutEdges outEdges(network);
    std::vector<Node> nodes;
    std::vector<int> places(network.nodes.size());
    for (int index = 0; Node node : network.nodes) {
        const size_t degree = outEdges.of(index).size();
        places[index++] = static_cast<int>(nodes.size());
        if (degree > 1 || node.kind != NodeKind::CutEnd)
            node.kind = kindOfDegree(degree);
        if (degree > 0)
            nodes.push_back(node);
    }
    network.nodes = std::move(nodes);
    for (Edge& edge : network.edges) {
        edge.from = places[edge.from];
        edge.to = places[edge.to];
    }
}

} // namespace

Venation majorVeinsOf(Venation whole, const std::vector<VeinEdit>& edits)
{
    whole.majorOnly = true;
    if (whole.veins.empty())
        return whole;
    for (const VeinEdit& edit : edits) {
        const int vein = edit.kind == VeinEditKind::Trace ? veinAlong(whole, edit.line) : -1;
        const auto setsItsOrder = [&](const VeinEdit& other) {
            return other.order > 0 && veinAlong(whole, other.line) == vein;
        };
        if (vein >= 0 && std::ranges::none_of(edits, setsItsOrder))
            whole.veins[vein].rank = std::min(whole.veins[vein].rank, highestMajorOrder);
    }
    const std::vector<Edge> edges = std::exchange(whole.network.edges, {});
    std::vector<int> places;
    places.reserve(whole.veins.size());
    for (int kept = 0; const WholeVein& vein : whole.veins)
        places.push_back(vein.rank <= highestMajorOrder ? kept++ : -1);
    std::erase_if(whole.veins, [](const WholeVein& vein) { return vein.rank > highestMajorOrder; });
    cv::Mat1b mask(whole.blade.box.size(), 0);
    for (WholeVein& vein : whole.veins) {
        vein.parent = vein.parent < 0 ? -1 : places[vein.parent];
        for (HalfEdge& halfEdge : vein.halfEdges) {
            const int own = std::exchange(halfEdge.edge, static_cast<int>(whole.network.edges.size()));
            whole.network.edges.emplace_back(edges[own]).gap = false;
        }
        drawCentreline(mask, whole.blade.box.tl(), vein.line, 255);
    }
    whole.midvein = whole.midvein < 0 ? -1 : places[whole.midvein];
    whole.mask = {whole.blade.box, mask & whole.blade.mask};
    whole.veinOfEdge = veinOfEachEdge(whole.network, whole.veins);
    if (whole.midvein >= 0)
        whole.network.nodes[whole.network.startOf(whole.veins[whole.midvein].halfEdges.front())].kind =
            NodeKind::CutEnd;
    rebuildNodes(whole.network);
    orderByDirection(whole.network);
    return whole;
}

} // namespace nervure
