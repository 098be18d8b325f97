#include "core/base/error.h"

#include <opencv2/core.hpp>

#include <new>

namespace nervure {

Message describeFailure(const std::exception& failure)
{
    if (const auto* error = dynamic_cast<const Error*>(&failure))
        return error->message();
    const auto* fromOpenCv = dynamic_cast<const cv::Exception*>(&failure);
    if (dynamic_cast<const std::bad_alloc*>(&failure) || (fromOpenCv && fromOpenCv->code == cv::Error::StsNoMem))
        return {NERVURE_TR("There is not enough memory. Close other programs or use a smaller image.")};
    return {NERVURE_TR("Unexpected error: %1"), {failure.what()}};
}

} // namespace nervure
