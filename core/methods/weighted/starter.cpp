#include "core/methods/weighted/starter.h"

namespace nervure {
namespace {

struct StoredPass {
    float carry;
    float bias;
    std::initializer_list<WeightedRule> rules;
};

// make-starter writes this table.
const std::initializer_list<StoredPass> storedPasses{
#include "core/methods/weighted/starter.inc"
};

} // namespace

const WeightedRules& starterRules()
{
    static const WeightedRules starter = [] {
        WeightedRules rules{.inherited = storedPasses.size()};
        for (const StoredPass& pass : storedPasses)
            rules.passes.push_back({pass.carry, pass.bias, pass.rules});
        return rules;
    }();
    return starter;
}

} // namespace nervure
