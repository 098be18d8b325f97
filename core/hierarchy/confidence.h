#pragma once

#include <cstdint>
#include <vector>

namespace nervure {

struct Axis;
struct Course;
struct VeinEvidence;

enum class Doubt : uint8_t { Base, Tip, FaintMidvein, FaintSecondaries, OneSided, Lobes };

/// How far a leaf's base, primaries and secondaries can be trusted.
struct Confidence {
    static constexpr float least = 0.5F; ///< Below this, a leaf is flagged.

    float value = 1; ///< From 0 to 1.
    Doubt chiefDoubt = Doubt::Base;

    /// The midvein is the first course. `misjudgedLobes` is the number to expect.
    static Confidence of(const Axis& axis, const std::vector<Course>& courses, float misjudgedLobes,
                         const VeinEvidence& evidence);
};

} // namespace nervure
