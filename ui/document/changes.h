#pragma once

#include <QFlags>
#include <QObject>

namespace nervure::ui {

/// What an event says has changed, so that only those who show it are woken.
enum class Change : uint32_t {
    // Of the document. The four after the first two come with them.
    ImageList = 1 << 0, ///< Which images there are, or what they are called.
    CurrentImage = 1 << 1,
    Labels = 1 << 2,
    Scales = 1 << 3,
    Edits = 1 << 4, ///< Corrections, regions, released ants and what is said of single leaves.
    Specimens = 1 << 5,
    Settings = 1 << 6,
    Model = 1 << 7,
    File = 1 << 8, ///< Its name, or how saving is going.

    // Of what is worked out for the current image.
    Scan = 1 << 9,
    Leaves = 1 << 10,
    Veins = 1 << 11,
    Progress = 1 << 12, ///< Whether those are up to date, or why not.
    Traits = 1 << 13,
    Training = 1 << 14,

    // Of the view.
    Step = 1 << 15,
    Tool = 1 << 16,   ///< The brush's size included.
    Trial = 1 << 17,  ///< The settings that a held slider is trying.
    Display = 1 << 18 ///< Any other option.
};
Q_DECLARE_FLAGS(Changes, Change)

} // namespace nervure::ui

// Within the namespace, these would hide Qt's operators for keys.
Q_DECLARE_OPERATORS_FOR_FLAGS(nervure::ui::Changes)

namespace nervure::ui {

constexpr Changes anyImageContent = Change::Labels | Change::Scales | Change::Edits | Change::Specimens;
/// What a model is trained on, and so whether it is stale.
constexpr Changes trainingInputs = Change::Labels | Change::Scales | Change::Edits | Change::Settings | Change::Model;
/// The traits on show, their units, and whether they are up to date.
constexpr Changes traitsOnShow =
    Change::Traits | Change::Progress | Change::Scales | Change::Edits | Change::Settings | Change::Model;
constexpr Changes anySettings = Change::Settings | Change::Trial;
constexpr Changes everything = Changes::fromInt(~0U);

/// Calls `call` whenever `source` says that any of `wanted` has changed, for as long as `receiver` lives.
template <class Source, class Call>
void onChange(const Source& source, Changes wanted, QObject* receiver, const Call& call)
{
    QObject::connect(&source, &Source::changed, receiver, [wanted, call](Changes changes) {
        if (changes.testAnyFlags(wanted))
            call();
    });
}

} // namespace nervure::ui
