#include <gainsay/core/rules.hpp>

// Essays' games

// Dawson's chess
#include <gainsay/core/rules/dawson/dawson.hpp>

// Classics

namespace gainsay {

std::span<const Ruleset* const> builtin_rulesets() {
  static const std::vector<const Ruleset*> all = {
      // Essays' games

      // Dawson's chess
      &ruleset<Dawson>(),

      // Classics

  };
  return all;
}

}  // namespace gainsay
