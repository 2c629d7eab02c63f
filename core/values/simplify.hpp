// Dropping dominated options and bypassing reversible ones, under any order on values: the true
// one gives canonical forms, and the order up to infinitesimals gives reduced forms.
#pragma once

#include <algorithm>

#include <gainsay/core/values/store.hpp>

namespace gainsay {

/// Adds an option to a list in which none dominates another, and keeps the list so.
template <class List, class NoBetter>
void add_undominated(List& kept, Value option, NoBetter no_better) {
  if (std::find(kept.begin(), kept.end(), option) != kept.end()) return;
  for (const Value other : kept) {
    if (no_better(option, other)) return;
  }
  const auto dominated = [&](Value other) { return no_better(other, option); };
  kept.erase(std::remove_if(kept.begin(), kept.end(), dominated), kept.end());
  kept.push_back(option);
}

/// One player's options of a game that is no number, with none dominated or reversible.
/// `reverses(reply)` says that the opponent's reply is no better for the player than the game.
template <class List, class NoBetter, class Reverses>
List without_reversible(Store& store, List pending, Player player, NoBetter no_better,
                        Reverses reverses) {
  List kept;
  List bypassed;
  while (!pending.empty()) {
    store.budget().spend();
    const Value option = pending.back();
    pending.pop_back();
    if (std::find(bypassed.begin(), bypassed.end(), option) != bypassed.end()) continue;
    // A number that nothing dominates is the player's stop, and any reply to it is better still.
    const Options replies =
        store[option].is_number() ? Options() : store.options(option, opponent(player));
    const auto reply = std::find_if(replies.begin(), replies.end(), reverses);
    if (reply == replies.end()) {
      add_undominated(kept, option, no_better);
      continue;
    }
    bypassed.push_back(option);
    for (const Value next : store.options(*reply, player)) pending.push_back(next);
  }
  return kept;
}

}  // namespace gainsay
