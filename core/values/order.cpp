// The partial order of games, and the total order of simplicity.
#include <algorithm>
#include <cstdlib>
#include <tuple>

#include <gainsay/core/values/store.hpp>

namespace gainsay {
namespace {

/// Nearer to a plain number first, then nearer to zero, then the positive one.
bool simpler_name(const NumberUpStar& a, const NumberUpStar& b) {
  const auto key = [](const NumberUpStar& x) {
    return std::tuple(std::abs(x.ups), x.star, x.number.abs(), -x.number.sign(), -x.ups);
  };
  return key(a) < key(b);
}

}  // namespace

// g <= h unless some g^L >= h or some h^R <= g.
bool Store::compare_options(Value g, Value h) {
  if (const auto known = comparisons_.find({g, h})) return *known;
  const bool answer = descend([&] {
    const Options lefts = options(g, Player::left);
    const Options rights = options(h, Player::right);
    const auto refuted = [&](auto at_most) {
      return std::any_of(lefts.begin(), lefts.end(), [&](Value gl) { return at_most(h, gl); }) ||
             std::any_of(rights.begin(), rights.end(), [&](Value hr) { return at_most(hr, g); });
    };
    budget_.spend(static_cast<std::int64_t>(lefts.size() + rights.size()) / 8);
    return !refuted([&](Value a, Value b) { return glance(a, b).value_or(false); }) &&
           !refuted([&](Value a, Value b) { return less_or_equal(a, b); });
  });
  return comparisons_.insert({g, h}, answer);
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
