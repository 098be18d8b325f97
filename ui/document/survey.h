#pragma once

#include "core/results/flags.h"
#include "ui/document/current_traits.h"

namespace nervure::ui {

/// The leaves' traits of all the project's images, for comparing them. Images are measured when asked, or as they are
/// viewed.
class Survey : public QObject {
    Q_OBJECT

public:
    Survey(const Document& document, const CurrentTraits& current, JobBoard& board);

    /// For each of the project's images: null if it has not been measured as it now is, and empty if it could not be.
    /// They have no rows of veins, areoles or regions.
    std::vector<const LeafTable*> tables() const;
    /// For each of them too, and empty if it has not been measured. They say nothing of scale or resolution, which no
    /// correction helps.
    std::vector<std::vector<Flag>> flags() const;
    void measureTheRest();
    bool busy() const { return m_runner.busy(); }

Q_SIGNALS:
    void changed();
    /// At the end of `measureTheRest`, with the reason for each image that could not be measured.
    void failed(const std::vector<Message>& problems);

private:
    struct Entry {
        Key key;
        ImageSource source; ///< An image that could not be read may be found again.
        LeafTable leaves;
        ImageResult result;

        void describe(const Analysis& analysis, const std::vector<MeasuredLeaf>& measurement,
                      const ProjectImage& image);
    };

    /// Null for an image that has not been measured as it now is.
    std::vector<const Entry*> entries() const;

    void add(int64_t image, Entry entry);

    const Document& m_document;
    std::map<int64_t, Entry> m_entries;
    JobRunner m_runner;
};

} // namespace nervure::ui
