#include "core/base/key.h"

namespace nervure {

Key Key::with(const std::vector<Param>& settings) const
{
    Key sum;
    for (const Param& param : settings)
        sum = sum + Key().with(param.info.key, param.value);
    return with("settings", sum);
}

void Key::add(std::string_view text)
{
    add(text.size());
    for (const char letter : text)
        add(static_cast<unsigned char>(letter));
}

} // namespace nervure
