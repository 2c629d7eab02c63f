#include <gainsay/core/rules.hpp>

// Essays' games

// Dawson's chess
#include <gainsay/core/rules/dawson/dawson.hpp>

// Classics
#include <gainsay/core/rules/classics/classics.hpp>

namespace gainsay {

std::span<const Ruleset* const> builtin_rulesets() {
  static const std::vector<const Ruleset*> all = {
      // Essays' games

      // Dawson's chess
      &ruleset<Dawson>(),

      // Classics
      &ruleset<Nim>(),
      &ruleset<Octal>(),
      &ruleset<Domineering>(),
      &ruleset<Toads>(),
      &ruleset<Clobber>(),

  };
  return all;
}

}  // namespace gainsay
