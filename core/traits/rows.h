#pragma once

#include "core/traits/value.h"

// A row of each table. columns.cpp says what each field means.
namespace nervure {

/// What can be measured in any part of a blade.
struct MeshTraits {
    Value area;
    Value veinLength;
    Value vla;
    Value lengthOrder1;
    Value lengthOrder2;
    Value lengthOrder3;
    Value lengthHigher;
    Value lengthWide;
    Value lengthMedium;
    Value lengthFine;
    Value vlaOrder1;
    Value vlaOrder2;
    Value vlaOrder3;
    Value vlaHigher;
    Value vlaWide;
    Value vlaMedium;
    Value vlaFine;
    Value veinAreaFraction;
    Value meanWidth;
    Value medianWidth;
    Value tortuosity;
    Value junctions;
    Value junctionDensity;
    Value leastJunctionAngle;
    Value greatestJunctionAngle;
    Value areoles;
    Value cutAreoles;
    Value areoleDensity;
    Value areoleArea;
    Value areoleElongation;
    Value areoleCircularity;
    Value veinDistance;
    Value freeEndings;
    Value freeEndingDensity;
    Value cutEndings;
    Value loops;
    Value loopDensity;
    Value spanningTreeRatio;
};

struct LeafTraits : MeshTraits {
    Value leaf;
    Value centreX;
    Value centreY;
    Value laminaArea;
    Value veinArea;
    Value venation;
    Value baseX;
    Value baseY;
    Value petioleLength;
    Value bladeArea;
    Value bladePerimeter;
    Value bladeLength;
    Value bladeWidth;
    Value primaries;
    Value midveinLength;
    Value midveinWidth;
    Value midveinTaper;
    Value secondaries;
    Value secondarySpacing;
    Value secondaryAngle;
    Value intersecondaries;
    Value spacingChange;
    Value angleChange;
    Value secondaryCourse;
    Value lobes;
    Value apexAngle;
    Value baseAngle;
    Value orderConfidence;
    Value longVeinDensity;
    Value interveinalDistance;
    Value largeVeins;
    Value smallVeins;
    Value largeVeinWidth;
    Value smallVeinWidth;
    Value smallPerLarge;
    Value crossVeins;
    Value crossVeinSpacing;
    Value corrections;
    std::vector<const char*> warnings;
};

struct RegionTraits : MeshTraits {
    Value leaf;
    Value region;
};

struct VeinTraits {
    Value leaf;
    Value vein;
    Value order;
    Value widthClass;
    Value parent;
    Value startX;
    Value startY;
    Value endX;
    Value endY;
    Value length;
    Value gapLength;
    Value width;
    Value taper;
    Value tortuosity;
    Value angle;
    Value side;
    Value position;
    Value kind;
};

struct AreoleTraits {
    Value leaf;
    Value areole;
    Value centreX;
    Value centreY;
    Value area;
    Value perimeter;
    Value elongation;
    Value circularity;
    Value weight;
};

} // namespace nervure
