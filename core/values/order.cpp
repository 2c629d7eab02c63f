// The partial order of games, and the total order of simplicity.
#include <algorithm>
#include <cstdlib>
#include <tuple>

#include <gainsay/core/values/store.hpp>

namespace gainsay {
namespace {

constexpr std::int64_t long_comparison = 64;  // steps

/// Nearer to a plain number first, then nearer to zero, then the positive one.
bool simpler_name(const NumberUpStar& a, const NumberUpStar& b) {
  const auto key = [](const NumberUpStar& x) {
    return std::tuple(std::abs(x.ups), x.star, x.number.abs(), -x.number.sign(), -x.ups);
  };
  return key(a) < key(b);
}

}  // namespace

// The options of `g` that may be as good for the player as `other`. All those of x + *n stop at x,
// so a better stop for `other` rules them out together.
Options Store::threats(Value g, Player player, Value other) {
  const Node& node = (*this)[g];
  if (node.named && node.option_count[player] > 2) {
    const Number& stop = (*this)[other].sections[player].stop();
    if (player == Player::left ? stop > node.parts.number : stop < node.parts.number) return {};
  }
  return options(g, player);
}

// g <= h unless some g^L >= h or some h^R <= g. Most comparisons take a few steps, and are
// quicker to repeat than to fetch from a large table, so only the long ones are kept for good.
bool Store::compare_options(Value g, Value h, std::int64_t& steps) {
  if (const auto known = recent_comparisons_.find(g, h)) return *known;
  std::optional<bool> answer = long_comparisons_.find({g, h});
  if (!answer) {
    const std::int64_t before = steps;
    answer = descend([&] {
      const auto at_most = [&](Value a, Value b) {
        ++steps;
        const auto seen = glance(a, b);
        return seen ? *seen : compare_options(a, b, steps);
      };
      for (const Value option : threats(g, Player::left, h)) {
        if (at_most(h, option)) return false;
      }
      for (const Value option : threats(h, Player::right, g)) {
        if (at_most(option, g)) return false;
      }
      return true;
    });
    if (steps - before >= long_comparison) {
      long_comparisons_.insert({g, h}, *answer);
      budget_.spend((std::exchange(steps, before + 1) - before) / 16);
    }
  }
  recent_comparisons_.note(g, h, *answer);
  return *answer;
}

// By birthday; then names before trees; then trees by their first options that differ.
int Store::compare_simplicity(Value g, Value h) const {
  while (g != h) {
    const Node& a = (*this)[g];
    const Node& b = (*this)[h];
    if (a.birthday != b.birthday) return a.birthday < b.birthday ? -1 : 1;
    if (a.named != b.named) return a.named ? -1 : 1;
    if (a.named) return simpler_name(a.parts, b.parts) ? -1 : 1;
    const auto counts = [](const Node& node) {
      return std::pair(node.option_count.left + node.option_count.right, node.option_count.left);
    };
    if (counts(a) != counts(b)) return counts(a) < counts(b) ? -1 : 1;
    for (const Player player : both_players) {
      const Value* first = a.first_option[player];
      const Value* last = first + a.option_count[player];
      const auto differing = std::mismatch(first, last, b.first_option[player].load());
      if (differing.first == last) continue;
      g = *differing.first;
      h = *differing.second;
      break;
    }
  }
  return 0;
}

void Store::sort_by_simplicity(std::span<Value> options) const {
  if (options.size() < 2) return;
  std::sort(options.begin(), options.end(),
            [&](Value g, Value h) { return compare_simplicity(g, h) < 0; });
}

}  // namespace gainsay
