#pragma once

#include "ui/document/current_traits.h"

namespace nervure::ui {

/// The leaves' traits of all the project's images, for comparing them. Images are measured when asked, or as they are
/// viewed.
class Survey : public QObject {
    Q_OBJECT

public:
    Survey(const Document& document, const CurrentTraits& current, JobBoard& board);

    /// Null if the image has not been measured as it now is. Empty if it could not be.
    const std::vector<LeafTraits>* leavesOf(const ProjectImage& image) const;
    void measureTheRest();
    bool busy() const { return m_runner.busy(); }

Q_SIGNALS:
    void changed();
    /// At the end of `measureTheRest`, with the reason for each image that could not be measured.
    void failed(const std::vector<Message>& problems);

private:
    struct Entry {
        ImageRef image;
        Recipe recipe;
        std::vector<LeafTraits> leaves;
    };

    static Entry entryOf(const ImageRef& image, const Recipe& recipe, const Measurement& measurement);
    void add(const Entry& entry);

    const Document& m_document;
    std::map<int64_t, Entry> m_entries;
    JobRunner m_runner;
};

} // namespace nervure::ui
