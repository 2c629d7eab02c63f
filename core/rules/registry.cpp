#include <gainsay/core/rules.hpp>

// Essays' games
#include <gainsay/core/rules/coins.hpp>
#include <gainsay/core/rules/push.hpp>
#include <gainsay/core/rules/shove.hpp>

// Dawson's chess
#include <gainsay/core/rules/dawson/dawson.hpp>

// Classics
#include <gainsay/core/rules/classics/classics.hpp>

namespace gainsay {

std::span<const Ruleset* const> builtin_rulesets() {
  static const std::vector<const Ruleset*> all = {
      // Essays' games
      &ruleset<Push>(),
      &ruleset<Shove>(),
      &ruleset<Coins>(),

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
