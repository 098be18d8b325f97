#include "ui/panels/guidance.h"

#include "ui/common/text.h"
#include "ui/document/shown_traits.h"

#include <QCoreApplication>

namespace nervure::ui {
namespace {

struct Guidance {
    Q_DECLARE_TR_FUNCTIONS(Guidance)
};

QString forLeaves(const Project& project, const ProjectImage& image)
{
    if (!hasSettledScale(image))
        return Guidance::tr("Check the outlines. Then measure a ruler or a scale bar, or type the scale.");
    const auto others =
        std::ranges::count_if(project.images, [](const ImageRef& each) { return !hasSettledScale(*each); });
    return others > 0 ? Guidance::tr("This image has its scale. %n other(s) still need one.", nullptr,
                                     static_cast<int>(others))
                      : Guidance::tr("The scale is set. If the outlines are right, go on.");
}

QString forLabels(const Project& project)
{
    return project.labelCounts().total() == 0
               ? Guidance::tr("If the blue veins are right, go on. If not, zoom in. Paint short strokes inside the "
                              "veins that are missed, and non-vein over false ones.")
               : Guidance::tr("Each stroke changes the veins on all your images, so look at the others too. Paint "
                              "where they are wrong, and then go on.");
}

QString forTraining(const Project& project)
{
    const MethodInfo& method = infoOf(project.settings.method);
    return method.learnsFromLabels && project.settings.rules.mode == RuleMode::Published
               ? Guidance::tr("Press Train. Raise k if there are false veins, and lower it if some are missed.")
               : translated(method.advice);
}

QString forMeasuring(const Workspace& workspace)
{
    const auto traits = workspace.traits.shown();
    const bool noMidvein = traits && std::ranges::none_of(traits->measurement, [](const MeasuredLeaf& leaf) {
                               return leaf.venation->midvein >= 0;
                           });
    return noMidvein ? Guidance::tr("Correct any veins that are wrong, and press D when the leaf is done. Mask out "
                                    "keeps damage out of every trait.")
                     : Guidance::tr("Check that the midvein is red, the secondaries yellow and the ring at the base. "
                                    "Correct what is not, and press D.");
}

} // namespace

QString guidanceFor(const Workspace& workspace)
{
    const Project& project = workspace.document.project();
    const ImageRef image = workspace.document.currentImage();
    if (!image)
        return {};
    switch (workspace.view->step) {
    case Step::Leaves:
        return forLeaves(project, *image);
    case Step::Label:
        return forLabels(project);
    case Step::Train:
        return forTraining(project);
    case Step::Measure:
        return forMeasuring(workspace);
    case Step::Export:
        break;
    }
    return Guidance::tr("Export all images to a folder. You get masks, overlays, a report, and tables by leaf, vein "
                        "and areole that a spreadsheet opens.");
}

} // namespace nervure::ui
