// Runs a property within its own range: the sweep, random cases past it, and then either the
// audit or the smallest counterexample.
#pragma once

#include <gainsay/properties/job.hpp>

namespace gainsay {

/// Throws Error for a fault in the property.
Result check(const Job& job);

}  // namespace gainsay
