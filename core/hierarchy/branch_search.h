#pragma once

#include "core/hierarchy/vein_evidence.h"
#include "core/hierarchy/vein_role.h"

namespace nervure {

/// A main vein as a smooth line, before it is laid on the network.
struct Course : VeinRole {
    Centreline line;
    float score = 0; ///< The sum of its gains, less what its turns cost.
    int parent = -1;
    float position = 0; ///< How far along its parent it starts.
    bool onRight = false;
    bool isTraced = false; ///< By the user, so it has the first claim on the network.
};

/// Smoothed, and with the widths that the evidence gives.
Centreline courseLineOf(const Centreline& path, const VeinEvidence& evidence);

/// Whether most of a line is as near to a course as the grid can tell.
bool liesAlong(const Centreline& line, const Centreline& course, float cellPx = 1);

/// In degrees, between a branch's first stretch and its parent.
float outsetAngleOf(const Course& branch, const std::vector<Course>& courses);

/// Adds the branches that best explain the evidence that the courses so far leave, for those at the given indices.
/// Branches lean towards their parent's tip, turn gently and do not cross. One that a stronger neighbour hides is found
/// in a later round.
void addBranches(std::vector<Course>& courses, const std::vector<int>& parents, const VeinEvidence& evidence,
                 int rounds);

} // namespace nervure
