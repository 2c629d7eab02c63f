#include <gainsay/core/rules.hpp>

// Essays' games

// Dawson's chess

// Classics

namespace gainsay {

std::span<const Ruleset* const> builtin_rulesets() {
  static const std::vector<const Ruleset*> all = {
      // Essays' games

      // Dawson's chess

      // Classics

  };
  return all;
}

}  // namespace gainsay
