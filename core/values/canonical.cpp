// The canonical form of {left | right}, where the options are canonical already.
#include <unordered_map>

#include <boost/container/small_vector.hpp>

#include <gainsay/core/values/simplify.hpp>

namespace gainsay {
namespace {

using List = boost::container::small_vector<Value, 24>;

Sides<Options> view(const Sides<List>& lists) {
  return {{lists.left.data(), lists.left.size()}, {lists.right.data(), lists.right.size()}};
}

bool simpler_number(const Number& a, const Number& b) {
  return a.denominator() != b.denominator() ? a.denominator() < b.denominator() : a.abs() < b.abs();
}

/// The simplicity theorem: a game is the simplest number above `low` and below `high`.
Number simplest_within(const Section* low, const Section* high) {
  if (low != nullptr && high != nullptr && low->stop() == high->stop()) return low->stop();
  const auto bound = [](const Section* section) {
    return section != nullptr ? std::optional(section->stop()) : std::nullopt;
  };
  Number best = simplest_between(bound(low), bound(high));
  if (low != nullptr && !low->above() && simpler_number(low->stop(), best)) best = low->stop();
  if (high != nullptr && high->above() && simpler_number(high->stop(), best)) best = high->stop();
  return best;
}

/// The least m for which x + *m is missing, if every option has that shape.
std::optional<std::uint32_t> mex_over(const Store& store, Options options, const Number& x) {
  const auto fits = [&](Value option) {
    const Node& node = store[option];
    return node.named && node.parts.ups == 0 && node.parts.number == x;
  };
  if (!std::all_of(options.begin(), options.end(), fits)) return std::nullopt;
  boost::container::small_vector<bool, 128> present(options.size() + 1, false);
  for (const Value option : options) {
    if (store[option].parts.star < options.size()) present[store[option].parts.star] = true;
  }
  return std::find(present.begin(), present.end(), false) - present.begin();
}

/// The mex rule: where both sides lack *m first, every larger nimber reverses through it.
std::optional<Value> as_number_star(Store& store, const Sides<Options>& options) {
  const Number& x = store[options.left.front()].parts.number;
  const auto star = mex_over(store, options.left, x);
  if (!star || star != mex_over(store, options.right, x)) return std::nullopt;
  return store.named({x, 0, *star});
}

/// Over a number: {0, * | 0} = ↑*, and {0 | n·↑ + *m} = (n+1)·↑ + *m + * for any other n >= 0.
std::optional<Value> as_number_ups(Store& store, const Sides<Options>& options, Player gainer) {
  const Options own = options[gainer];
  const Options other = options[opponent(gainer)];
  if (own.size() > 2 || other.size() != 1 || !store[own[0]].is_number()) return std::nullopt;
  const Number& x = store[own[0]].parts.number;
  const Node& reply = store[other[0]];
  const int sign = sign_of(gainer);
  if (!reply.named || reply.parts.number != x || reply.parts.ups * sign < 0) return std::nullopt;
  const bool fits = reply.is_number() ? own.size() == 2 && store[own[1]] == NumberUpStar{x, 0, 1}
                                      : own.size() == 1;
  if (!fits) return std::nullopt;
  return store.named({x, reply.parts.ups + sign, reply.parts.star ^ 1});
}

/// Sorts the options, and gives the value if they are plainly those of a canonical form.
std::optional<Value> recognise(Store& store, Sides<List>& lists) {
  for (const Player player : both_players) {
    store.sort_by_simplicity({lists[player].data(), lists[player].size()});
  }
  const Sides<Options> options = view(lists);
  if (const auto known = store.find_tree(options)) return known;
  if (const auto star = as_number_star(store, options)) return star;
  if (const auto ups = as_number_ups(store, options, Player::left)) return ups;
  return as_number_ups(store, options, Player::right);
}

/// A game that is no number and has no handle yet, to compare values with.
class Draft {
 public:
  Draft(Store& store, const Sides<Options>& options, const Sides<Section>& sections)
      : store_(store), options_(options), sections_(sections) {}

  /// Whether `h` is at most as good for the player as this game.
  bool at_least(Value h, Player player) {
    const Sides<Section>& other = store_[h].sections;
    const auto answer = player == Player::left ? order_by_sections(other, sections_)
                                               : order_by_sections(sections_, other);
    if (answer) return *answer;
    // Most drafts need a few steps; only the long searches repay a table.
    if (++steps_ < 64) return search(h, player);
    if (const auto known = seen_[player].find(h); known != seen_[player].end())
      return known->second;
    const bool found = search(h, player);
    seen_[player].emplace(h, found);
    return found;
  }

 private:
  bool search(Value h, Player player) {
    return store_.descend([&] {
      for (const Value reply : options_[opponent(player)]) {
        if (store_.no_better(reply, h, player)) return false;
      }
      for (const Value option : store_.options(h, player)) {
        if (at_least(option, opponent(player))) return false;
      }
      return true;
    });
  }

  Store& store_;
  Sides<Options> options_;
  Sides<Section> sections_;
  std::int64_t steps_ = 0;
  Sides<std::unordered_map<Value, bool>> seen_;
};

auto order_for(Store& store, Player player) {
  return [&store, player](Value g, Value h) { return store.no_better(g, h, player); };
}

/// The options with the best stops go first, so that the poor ones never meet each other.
List undominated_among(Store& store, Options options, Player player) {
  boost::container::small_vector<std::pair<std::int64_t, Value>, 48> ranked;
  for (const Value option : options) {
    const Sides<Section>& sections = store[option].sections;
    ranked.emplace_back(-sign_of(player) * (sections.left.rank() + sections.right.rank()), option);
  }
  std::sort(ranked.begin(), ranked.end());
  ranked.erase(std::unique(ranked.begin(), ranked.end()), ranked.end());
  List kept;
  for (const auto& entry : ranked) {
    store.budget().spend(static_cast<std::int64_t>(kept.size()) / 8);
    add_undominated(kept, entry.second, order_for(store, player));
  }
  return kept;
}

Value simplify(Store& store, const Sides<Options>& options, const Sides<Section>& sections) {
  Sides<List> undominated{undominated_among(store, options.left, Player::left),
                          undominated_among(store, options.right, Player::right)};
  if (const auto known = recognise(store, undominated)) return *known;

  Draft draft(store, view(undominated), sections);
  Sides<List> canonical;
  for (const Player player : both_players) {
    canonical[player] =
        without_reversible(store, undominated[player], player, order_for(store, player),
                           [&](Value reply) { return draft.at_least(reply, player); });
  }
  if (const auto known = recognise(store, canonical)) return *known;
  return store.tree(view(canonical));
}

}  // namespace

Value Store::make(const Sides<Options>& options) {
  budget_.spend(1 + static_cast<std::int64_t>(options.left.size() + options.right.size()) / 8);
  const Section* low = options.left.empty() ? nullptr : &best_section(options.left, Player::left);
  const Section* high =
      options.right.empty() ? nullptr : &best_section(options.right, Player::right);
  if (low == nullptr || high == nullptr || *low < *high) return number(simplest_within(low, high));
  if (const auto star = as_number_star(*this, options)) return *star;
  return simplify(*this, options, {*low, *high});
}

}  // namespace gainsay
