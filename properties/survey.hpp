// A sweep of every case in range, size by size.
#pragma once

#include <gainsay/properties/sweep.hpp>

namespace gainsay {

struct Survey {
  Halt halt;
  /// The size at which it ended because there were too many cases to list.
  std::optional<Size> unlisted;
  Case first_unwitnessed;
  Samples samples;
};

/// Writes the counts into `result`, in place of any that were there. It does not start on a stage
/// that would take it past `most_slots`.
Survey survey(const Job& job, const Plan& plan, const WalkRules& rules, Result& result,
              std::uint64_t most_slots = ~std::uint64_t{0});

}  // namespace gainsay
