#pragma once

#include "core/image/label_map.h"
#include "core/image/scan.h"
#include "core/leaves/leaf_map.h"
#include "core/run/label_files.h"

namespace nervure {

/// Why a file may not mean what it has been read as.
enum class LabelDoubt { None, Swapped, UnknownOrder, IsTracing, IsLabels, UnknownFrame };

struct LabelReading {
    LabelMap labels;
    LabelDoubt doubt = LabelDoubt::None;
    bool turned = false; ///< It was drawn on the image as that is stored, and has been given the image's orientation.
};

/// Reads the files by the usual conventions, and checks that against the picture. Throws if they cannot be read as
/// their kind at all.
LabelReading readLabelFiles(const LabelFiles& files, const Scan& scan, const LeafMap& leaves,
                            const JobContext& job = {});

/// The other files from the same source are in doubt too, whether or not it shows in them.
class DoubtfulLabels : public Error {
public:
    using Error::Error;
};

/// The same for the command line, where nobody sees them. A doubt is thrown, with the option that settles it.
LabelMap readCertainLabels(const LabelFiles& files, const Scan& scan, const LeafMap& leaves,
                           const JobContext& job = {});

/// A PNG of 0, 1 and 2, marked so that it is read back without a doubt.
QByteArray labelFileBytes(const LabelMap& labels);

} // namespace nervure
