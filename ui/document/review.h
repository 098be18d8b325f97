#pragma once

#include "core/results/flags.h"
#include "ui/document/document.h"
#include "ui/jobs/job_runner.h"

namespace nervure::ui {

/// A folder of results under review. Its tables follow the verdicts, and the corrections made to images opened from it.
class Review : public QObject {
    Q_OBJECT

public:
    struct Batch {
        Path folder;
        Recipe recipe;
        std::vector<ImageResult> results;
        std::vector<std::vector<Flag>> flags;
        bool staleTables = false;

        /// Throws unless the folder holds a finished run.
        static Batch read(const Path& folder, const JobContext& job);
    };

    Review(Document& document, JobBoard& board);
    ~Review() override;

    void open(Batch batch);
    const Batch& batch() const { return m_batch; }

    /// Accepting also marks the leaves as done in the project, if it has the image, and taking that back reopens them.
    void setVerdict(const std::vector<size_t>& images, Verdict verdict);
    /// From now on, edits to this image of the project are carried into the folder.
    void follow(size_t image, const ProjectImage& asItIs);

    bool busy() const { return m_runner.busy() || m_finisher.busy(); }
    /// Why the tables lag behind. Empty if they do not.
    const QString& problem() const { return m_problem; }
    void updateTables();

Q_SIGNALS:
    /// Another folder, or the same one afresh.
    void opened();
    void verdictsChanged();
    /// Some images have been done again. The list is the same.
    void resultsChanged();
    void stateChanged();
    void keptEditedFiles(const std::vector<Message>& notices);

private:
    void noticeEdits();
    void watch(size_t image, const ProjectImage& asItIs);
    ImageRef inProject(size_t image) const;
    void finishNextAccepted();
    void reopen(size_t image);
    std::vector<ImageResult> unsavedVerdicts() const;
    void saveVerdictsNow();
    /// For the work to call.
    void report(const std::vector<Message>& notices);

    Document& m_document;
    Batch m_batch;
    std::set<size_t> m_unsaved;
    /// As they were last seen, under the names that they have in the folder.
    std::map<size_t, ImageRef> m_followed;
    std::set<size_t> m_edited;
    std::set<size_t> m_toFinish;
    std::set<size_t> m_reopened; ///< Those that the project lacks.
    QString m_problem;
    JobRunner m_runner;
    JobRunner m_finisher;
};

} // namespace nervure::ui
