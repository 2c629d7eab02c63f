// Interning, and the canonical forms of number-up-star values (Siegel, Combinatorial Game
// Theory, chapter II).
#include <gainsay/core/values/store.hpp>

#include <algorithm>
#include <bit>
#include <cstdlib>

namespace gainsay {
namespace {

constexpr std::uint32_t max_listed_options = 1 << 20;
// The sum or difference of two counts then fits in a word.
constexpr std::int64_t max_ups = std::int64_t{1} << 61;

std::int64_t halvings(Number power_of_two) {
  constexpr int step = 62;
  std::int64_t count = 0;
  for (; !power_of_two.to_int64(); count += step) {
    power_of_two = power_of_two / (std::int64_t{1} << step);
  }
  return count + std::countr_zero(static_cast<std::uint64_t>(*power_of_two.to_int64()));
}

Number birthday_of_number(const Number& x) {
  return x.is_integer() ? x.abs() : x.abs().floor() + 1 + halvings(x.denominator());
}

// n·↑ + *m loses an up and gains a star each move, until one up is left.
std::int64_t birthday_of_infinitesimal(std::int64_t ups, std::int64_t star) {
  if (ups == 0) return star;
  const std::int64_t steps = std::abs(ups) - 1;
  const std::int64_t last_star = star ^ (steps & 1);
  return steps + (last_star == 1 ? 2 : (last_star ^ 1) + 1);
}

std::uint32_t count_options(const NumberUpStar& parts, Player player) {
  const int sign = sign_of(player);
  if (parts.ups != 0) return parts.ups == sign && parts.star == 1 ? 2 : 1;
  if (parts.star != 0) return parts.star;
  return !parts.number.is_integer() || parts.number.sign() == sign ? 1 : 0;
}

std::uint64_t hash_of(const Sides<Options>& options) {
  std::uint64_t code = options.left.size();
  for (const Player player : both_players) {
    for (const Value option : options[player]) {
      code = (std::rotl(code, 23) ^ static_cast<std::uint64_t>(option)) * 0x9e3779b97f4a7c15;
    }
  }
  return code;
}

}  // namespace

Node::Node(const NumberUpStar& name)
    : parts(name),
      birthday(birthday_of_number(name.number) + birthday_of_infinitesimal(name.ups, name.star)),
      sections{{parts.number, !at_least_zero(-name.ups, name.star)},
               {parts.number, at_least_zero(name.ups, name.star)}},
      option_count{count_options(name, Player::left), count_options(name, Player::right)},
      named(true) {}

Node::Node(const Tree& tree)
    : birthday(tree.birthday),
      sections(tree.sections),
      first_option{tree.options.left.data(), tree.options.right.data()},
      option_count{static_cast<std::uint32_t>(tree.options.left.size()),
                   static_cast<std::uint32_t>(tree.options.right.size())} {}

bool Node::operator==(const Sides<Options>& options) const {
  const auto same_side = [&](Player player) {
    return option_count[player] == options[player].size() &&
           std::equal(options[player].begin(), options[player].end(),
                      first_option[player].load(std::memory_order_relaxed));
  };
  return !named && same_side(Player::left) && same_side(Player::right);
}

Store::Store(Budget& budget)
    : budget_(budget),
      lists_(budget),
      nodes_(budget),
      thermographs_(budget),
      long_comparisons_(budget),
      sums_(budget),
      ladders_(budget),
      answers_(budget) {
  number(0);  // takes the handle Values::zero
}

Value Store::named(const NumberUpStar& parts) {
  const std::uint64_t code =
      parts.number.hash() + (static_cast<std::uint64_t>(parts.ups) << 32) + parts.star;
  if (const auto id = nodes_.find(parts, code)) return Value{*id};
  if (!parts.number.is_dyadic()) {
    throw Error(parts.number.text() + " is not a game: its denominator is not a power of two");
  }
  if (parts.ups > max_ups || parts.ups < -max_ups) {
    throw LimitReached(Limit::reach, "a value has more than 2^61 ups or downs");
  }
  return Value{nodes_.intern(parts, code)};
}

std::optional<Value> Store::find_tree(const Sides<Options>& options) const {
  const auto id = nodes_.find(options, hash_of(options));
  return id ? std::optional(Value{*id}) : std::nullopt;
}

Value Store::tree(const Sides<Options>& options) {
  if (const auto known = find_tree(options)) return *known;
  // The order of simplicity puts the latest birthday last.
  const Node::Tree made{
      {{keep(options.left), options.left.size()}, {keep(options.right), options.right.size()}},
      {best_section(options.left, Player::left), best_section(options.right, Player::right)},
      std::max((*this)[options.left.back()].birthday, (*this)[options.right.back()].birthday) + 1};
  return Value{nodes_.intern(made, hash_of(options))};
}

const Section& Store::best_section(Options options, Player player) const {
  const Section* best = &(*this)[options.front()].sections[opponent(player)];
  for (const Value option : options.subspan(1)) {
    const Section& section = (*this)[option].sections[opponent(player)];
    if (player == Player::left ? *best < section : section < *best) best = &section;
  }
  return *best;
}

Options Store::list_options(const Node& node, Player player) {
  if (node.option_count[player] == 0) return {};
  const Value* first = options_of(node.parts, player);
  node.first_option[player].store(first, std::memory_order_release);
  return {first, node.option_count[player]};
}

// Over a number: *m = {0, ..., *(m-1) | the same}, ↑* = {0, * | 0}, and otherwise
// n·↑ + *m = {0 | (n-1)·↑ + *m + *} for n >= 1.
const Value* Store::options_of(const NumberUpStar& parts, Player player) {
  const int sign = sign_of(player);
  if (parts.ups == 0 && parts.star == 0) {
    return keep(std::array{number(parts.number - Number(sign) / parts.number.denominator())});
  }
  if (parts.ups * sign >= 0) return star_ladder(parts.number, count_options(parts, player));
  return keep(std::array{named({parts.number, parts.ups + sign, parts.star ^ 1})});
}

// x, x*, x*2, ... Nimbers share ladders whose lengths are powers of two, so that the options of
// all the nimbers to n take linear space.
const Value* Store::star_ladder(const Number& number, std::uint32_t length) {
  if (length > max_listed_options) {
    throw LimitReached(Limit::reach,
                       "*" + std::to_string(length) + " has too many options to list");
  }
  length = std::bit_ceil(length);
  const Pair ends{named({number}), named({number, 0, length - 1})};
  if (const auto known = ladders_.find(ends)) return *known;
  budget_.reserve(length * sizeof(Node));
  std::vector<Value> ladder;
  for (std::uint32_t star = 0; star < length; ++star) {
    budget_.spend();
    ladder.push_back(named({number, 0, star}));
  }
  return ladders_.insert(ends, keep(ladder));
}

}  // namespace gainsay
