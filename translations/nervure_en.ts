<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en" sourcelanguage="en">
<context>
    <name>ChecksView</name>
    <message numerus="yes">
        <source>The model has learnt from %n of the checks, which are left out until it is trained again.</source>
        <translation>
            <numerusform>The model has learnt from %n of the checks, which is left out until it is trained again.</numerusform>
            <numerusform>The model has learnt from %n of the checks, which are left out until it is trained again.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ExportPanel</name>
    <message numerus="yes">
        <source>%n image(s) with no scale will be measured in pixels.</source>
        <translation>
            <numerusform>%n image with no scale will be measured in pixels.</numerusform>
            <numerusform>%n images with no scale will be measured in pixels.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Guidance</name>
    <message numerus="yes">
        <source>This image has its scale. %n other(s) still need one.</source>
        <translation>
            <numerusform>This image has its scale. %n other still needs one.</numerusform>
            <numerusform>This image has its scale. %n others still need one.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>LeavesPanel</name>
    <message numerus="yes">
        <source>%n leaf(s) found. If an outline is wrong, correct it:</source>
        <translation>
            <numerusform>%n leaf found. If an outline is wrong, correct it:</numerusform>
            <numerusform>%n leaves found. If an outline is wrong, correct it:</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>TrainPanel</name>
    <message numerus="yes">
        <source>Paused, with %n rule(s) so far.</source>
        <translation>
            <numerusform>Paused, with %n rule so far.</numerusform>
            <numerusform>Paused, with %n rules so far.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Evolving, with %n rule(s) so far…</source>
        <translation>
            <numerusform>Evolving, with %n rule so far…</numerusform>
            <numerusform>Evolving, with %n rules so far…</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The model has %n rule(s).</source>
        <translation>
            <numerusform>The model has %n rule.</numerusform>
            <numerusform>The model has %n rules.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The model came from a file, and has %n rule(s).</source>
        <translation>
            <numerusform>The model came from a file, and has %n rule.</numerusform>
            <numerusform>The model came from a file, and has %n rules.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>TraitSummary</name>
    <message numerus="yes">
        <source>%n leaf(s) measured. Click one, or press D to go through them.</source>
        <translation>
            <numerusform>%n leaf measured. Click it, or press D.</numerusform>
            <numerusform>%n leaves measured. Click one, or press D to go through them.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>nervure::ui::ExportCommands</name>
    <message numerus="yes">
        <source>Exported %n image(s) to %1.</source>
        <translation>
            <numerusform>Exported %n image to %1.</numerusform>
            <numerusform>Exported %n images to %1.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>nervure::ui::ImageCommands</name>
    <message numerus="yes">
        <source>Added %n image(s).</source>
        <translation>
            <numerusform>Added %n image.</numerusform>
            <numerusform>Added %n images.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n image(s) could not be added.</source>
        <translation>
            <numerusform>%n image could not be added.</numerusform>
            <numerusform>%n images could not be added.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Found %n image(s).</source>
        <translation>
            <numerusform>Found %n image.</numerusform>
            <numerusform>Found %n images.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>No ruler with a clear unit was found in %n image(s).</source>
        <translation>
            <numerusform>No ruler with a clear unit was found in %n image.</numerusform>
            <numerusform>No ruler with a clear unit was found in %n images.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>nervure::ui::LabelCommands</name>
    <message numerus="yes">
        <source>%n file(s) not named after an image of this project will be left out.</source>
        <translation>
            <numerusform>%n file not named after an image of this project will be left out.</numerusform>
            <numerusform>%n files not named after an image of this project will be left out.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Imported labels for %n image(s). Pixels that already had a label kept it.</source>
        <translation>
            <numerusform>Imported labels for %n image. Pixels that already had a label kept it.</numerusform>
            <numerusform>Imported labels for %n images. Pixels that already had a label kept it.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Replace %n file(s) in %1?</source>
        <translation>
            <numerusform>Replace %n file in %1?</numerusform>
            <numerusform>Replace %n files in %1?</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Exported the labels of %n image(s). They look black, since they hold only 0, 1 and 2.</source>
        <translation>
            <numerusform>Exported the labels of %n image. They look black, since they hold only 0, 1 and 2.</numerusform>
            <numerusform>Exported the labels of %n images. They look black, since they hold only 0, 1 and 2.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>nervure::ui::ProjectCommands</name>
    <message numerus="yes">
        <source>It has %n image(s), starting with %1, with their scales and corrections and %2 labelled pixels.</source>
        <translation>
            <numerusform>It has %n image, %1, with their scales and corrections and %2 labelled pixels.</numerusform>
            <numerusform>It has %n images, starting with %1, with their scales and corrections and %2 labelled pixels.</numerusform>
        </translation>
    </message>
</context>
</TS>
