#pragma once

#include "core/graph/network.h"

namespace nervure {

/// The faces that a network's edges part the plane into. Gaps part nothing.
///
/// A boundary is a closed walk with its face on the left, as the image is seen. It goes out and back along a veinlet,
/// so an edge that lies on no loop has one face on both sides. A vein that is cut closes nothing either: the areoles
/// that the frame or the margin cuts are all in the outer face. A face around a tear has no whole areole.
///
/// The walks follow `Edge::clockwise`. Where two edges cross with no node, as the filled gaps of major veins can, the
/// faces around the crossing come out as one.
class Faces {
public:
    using Boundary = std::span<const HalfEdge>;

    static constexpr int outer = 0;
    static constexpr int none = -1;

    Faces() : Faces(Network()) {}
    explicit Faces(const Network& network);

    /// With the outer face. The others are numbered by the area within their outer boundaries, smallest first.
    int count() const { return static_cast<int>(m_outerWalks.size()); }
    /// The face on its right is that of its twin. A gap has none.
    int leftOf(HalfEdge halfEdge) const { return m_faceOfHalfEdge[halfEdge.index()]; }
    /// Anticlockwise around the face. The outer face's is empty.
    Boundary outerBoundaryOf(int face) const { return boundaryOf(m_outerWalks[face]); }
    /// Clockwise around each connected part of the network that lies loose in the face.
    std::vector<Boundary> innerBoundariesOf(int face) const;

    /// The face that each place is in. `network` is the one that the faces are of.
    std::vector<int> locate(const Network& network, const std::vector<cv::Point2f>& places) const;

private:
    /// A stretch of `m_halfEdges`.
    struct Walk {
        int first = 0;
        int size = 0;
        int face = outer;
    };

    Boundary boundaryOf(const Walk& walk) const { return Boundary(m_halfEdges).subspan(walk.first, walk.size); }
    std::vector<Walk> traceWalks(const Network& network);

    std::vector<HalfEdge> m_halfEdges;
    std::vector<int> m_faceOfHalfEdge;
    std::vector<Walk> m_outerWalks; ///< One for each face.
    std::vector<Walk> m_innerWalks; ///< In the order of their faces.
};

} // namespace nervure
