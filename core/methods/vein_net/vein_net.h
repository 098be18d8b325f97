#pragma once

#include "core/methods/vein_net/vein_net_shape.h"
#include "core/neural/conv_net.h"

#include <string>

namespace nervure {

/// That of resources/models/vein-net-1.json, which was trained on generated leaves. Models read its layers by name,
/// so it never changes: a better one gets a new number.
const ConvNet& veinNet();

/// The text of such a file.
std::string textOfLayers(const std::vector<Layer>& layers);
/// Throws an Error unless they have the shape of the vein network.
std::vector<Layer> layersOfText(const std::string& text, const std::string& name);

} // namespace nervure
