// Two ways to forget infinitesimals.
#include <gainsay/core/values/simplify.hpp>

namespace gainsay {
namespace {

std::optional<Value> shared_stop(Store& store, Value g) {
  const Sides<Section>& sections = store[g].sections;
  if (sections.left.stop() != sections.right.stop()) return std::nullopt;
  return store.number(sections.left.stop());
}

/// Whether g <= h + x for every positive number x, that is, Left's stop of g - h is at most 0.
bool at_most_nearly(Store& store, Value g, Value h) {
  const Sides<Section>& a = store[g].sections;
  const Sides<Section>& b = store[h].sections;
  if (a.left.stop() > b.left.stop() || a.right.stop() > b.right.stop()) return false;
  if (a.left.stop() <= b.right.stop() || store.less_or_equal(g, h)) return true;
  return store[store.sum(g, store.negative(h))].sections.left.stop() <= 0;
}

}  // namespace

// Grossman and Siegel, Reductions of partizan games: in a hot game, reduce the options, then
// drop and bypass those that are dominated or reversible up to an infinitesimal.
Value Values::reduced(Value g) {
  Store& store = *tables_;
  return store.remembered(Store::Question::reduced, g, zero, [&] {
    if (const auto stop = shared_stop(store, g)) return *stop;
    Sides<std::vector<Value>> kept;
    for (const Player player : both_players) {
      const auto no_better = [&](Value a, Value b) {
        return player == Player::left ? at_most_nearly(store, a, b) : at_most_nearly(store, b, a);
      };
      std::vector<Value> undominated;
      for (const Value option : options(g, player)) {
        add_undominated(undominated, reduced(option), no_better);
      }
      kept[player] = without_reversible(store, undominated, player, no_better,
                                        [&](Value reply) { return no_better(reply, g); });
    }
    return make(kept.left, kept.right);
  });
}

Value Values::stop_reduced(Value g) {
  Store& store = *tables_;
  return store.remembered(Store::Question::stop_reduced, g, zero, [&] {
    if (const auto stop = shared_stop(store, g)) return *stop;
    return store.with_options(g, [&](Value option, Player) { return stop_reduced(option); });
  });
}

}  // namespace gainsay
