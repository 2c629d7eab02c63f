// The atomic weight calculus for all-small games (Winning Ways, chapter 7).
#include <algorithm>

#include <gainsay/core/values/store.hpp>

namespace gainsay {
namespace {

/// A nimber larger than any that play in `g` can reach.
Value remote_star(Store& store, Value g) {
  return store.remembered(Store::Question::remote_star, g, Values::zero, [&] {
    std::uint32_t star = 0;
    if (store[g].named) {
      star = (store[g].parts.star | 1) + 1;
      if (star == 0) throw LimitReached(Limit::reach, "a nimber is too large for an atomic weight");
    } else {
      for (const Player player : both_players) {
        for (const Value option : store.options(g, player)) {
          star = std::max(star, store[remote_star(store, option)].parts.star);
        }
      }
    }
    return store.named({0, 0, star});
  });
}

/// The player's best integer that is less than, or confused with, each of the opponent's options.
Value best_integer_within(Store& store, Options bounds, Player player) {
  const int sign = sign_of(player);
  const Section& bound = store.best_section(bounds, opponent(player));
  const Number limit = bound.stop() * sign;
  const bool limit_is_out = limit.is_integer() && bound.above() != (player == Player::left);
  return store.number((limit.floor() - int{limit_is_out}) * sign);
}

}  // namespace

Value Values::atomic_weight(Value g) {
  Store& store = *tables_;
  if (const NumberUpStar* parts = as_number_up_star(g)) {
    if (parts->number == 0) return number(parts->ups);
    throw Error("an atomic weight needs an all-small value, but play in this one can stop at " +
                parts->number.text());
  }
  return store.remembered(Store::Question::atomic_weight, g, zero, [&] {
    Sides<std::vector<Value>> weights;
    for (const Player player : both_players) {
      for (const Value option : options(g, player)) {
        weights[player].push_back(sum(atomic_weight(option), number(-2 * sign_of(player))));
      }
    }
    const Value weight = make(weights.left, weights.right);
    if (const auto x = as_number(weight); !x || !x->is_integer()) return weight;
    // The eccentric case: the player who beats a remote star takes the best integer that fits.
    for (const Player player : both_players) {
      if (store.no_better(remote_star(store, g), g, player)) {
        return best_integer_within(store, weights[opponent(player)], player);
      }
    }
    return zero;
  });
}

}  // namespace gainsay
