#include <gainsay/core/solver/anatomy.hpp>

#include <algorithm>

#include <gainsay/core/ruleset.hpp>
#include <gainsay/core/solver/forms.hpp>
#include <gainsay/core/values/values.hpp>

namespace gainsay {
namespace {

using Ids = std::span<const std::uint32_t>;

Universes common(const Universes& a, const Universes& b) {
  return {a.impartial && b.impartial, a.dicot && b.dicot, a.dead_ending && b.dead_ending};
}

std::optional<std::uint32_t> nim_heap(Values& values, const Game& game) {
  if (is_zero(game)) return 0;
  return game.kind() == Game::Kind::value ? values.as_nimber(game.value()) : std::nullopt;
}

char32_t mex(std::u32string taken) {
  std::ranges::sort(taken);
  char32_t least = 0;
  for (const char32_t next : taken) least += next == least ? 1 : 0;
  return least;
}

/// Entry n of a genus, however far its alternation has to be continued.
char32_t entry(const std::u32string& genus, std::size_t n) {
  return n < genus.size() ? genus[n] : genus[genus.size() - 2 + (n - genus.size()) % 2];
}

/// Of a game with at least one option. From g + n·*2 the moves in a *2 lead to g + (n − 1)·*2 and
/// to the same with * added, which flips the last bit of a misère Grundy value.
std::u32string genus_from(const std::vector<const std::u32string*>& options) {
  std::size_t settled = 0;
  for (const auto* option : options) settled = std::max(settled, option->size());
  std::u32string genus;
  // Once the options all alternate, an entry depends only on its parity and the one before it.
  for (std::size_t n = 0; n <= settled || genus[n - 1] != genus[n - 3]; ++n) {
    std::u32string taken;
    for (const auto* option : options) taken += entry(*option, n);
    if (n > 1) taken += {genus.back(), static_cast<char32_t>(genus.back() ^ 1U)};
    genus += mex(taken);
  }
  while (genus.size() > 3 && genus.back() == genus[genus.size() - 3]) genus.pop_back();
  return genus;
}

std::u32string genus_of_heap(char32_t heap) {
  if (heap == 0) return {0, 1, 2, 0};
  if (heap == 1) return {1, 0, 3, 1};
  return {heap, heap, static_cast<char32_t>(heap ^ 2U)};
}

}  // namespace

Anatomy::Anatomy(Solver& solver)
    : solver_(solver),
      states_(solver.tables<States>()),
      heights_(solver.budget()),
      traits_(solver.budget()),
      genus_of_(solver.budget()),
      genera_(solver.budget()) {}

Number Anatomy::height(const Game& game) {
  Values& values = solver_.values();
  if (is_canonical(game)) return values.birthday(values.of(game));
  const auto leaf = [&](const Game& follower) -> std::optional<std::uint32_t> {
    if (!is_canonical(follower) && follower.kind() != Game::Kind::sum) return {};
    Number total = 0;
    for (const Game& part : follower.parts()) total = total + height(part);
    return states_.id(total);
  };
  const auto one_more = [&](Ids left, Ids right) {
    Number most = 0;
    for (const Ids side : {left, right}) {
      for (const auto option : side) most = std::max(most, states_.numbered(option).number() + 1);
    }
    return states_.id(most);
  };
  Fold<std::uint32_t> fold{states_, heights_, leaf, one_more};
  return states_.numbered(*walk(fold, states_.of(game), solver_.budget())).number();
}

Number Anatomy::size(const Game& game) {
  Number total = 0;
  for (const Game& part : game.parts()) {
    if (part.kind() == Game::Kind::position) {
      total = total + part.position().ruleset->size(part.position().position);
    } else {
      total = total + height(part);
    }
  }
  return total;
}

Anatomy::Traits Anatomy::traits(const Game& tree) {
  const auto leaf = [&](const Game& game) -> std::optional<Traits> {
    if (nim_heap(solver_.values(), game)) {
      return Traits{states_.id(game), {}, {is_zero(game), is_zero(game)}};
    }
    if (game.kind() != Game::Kind::number) return {};
    // The only ends below a number are integers, in which one player never moves.
    const Number x = game.number();
    return Traits{
        states_.id(game), {false, false, true}, {x.is_integer() && x < 0, x.is_integer() && x > 0}};
  };
  const auto combine = [&](std::span<const Traits> left, std::span<const Traits> right) {
    Traits result{0, {}, {left.empty(), right.empty()}};
    std::array<std::vector<Game>, 2> options;
    for (const int side : {0, 1}) {
      for (const Traits& option : side == 0 ? left : right) {
        result.universes = common(result.universes, option.universes);
        result.never_moves[1 - side] = result.never_moves[1 - side] && option.never_moves[1 - side];
        options[side].push_back(states_.numbered(option.tree));
      }
    }
    const Universes here{
        std::ranges::is_permutation(left, right, {}, &Traits::tree, &Traits::tree),
        left.empty() == right.empty(),
        left.empty() == result.never_moves[0] && right.empty() == result.never_moves[1]};
    result.universes = common(result.universes, here);
    result.tree = states_.id(solver_.make(options[0], options[1]));
    return result;
  };
  Fold<Traits> fold{states_, traits_, leaf, combine};
  return *walk(fold, states_.of(tree), solver_.budget());
}

/// A sum is in a universe exactly when its parts are, as all but one can be played to the end.
Universes Anatomy::universes(const Game& game) {
  Universes result;
  for (const Game& part : game.parts()) {
    if (part.kind() == Game::Kind::position && part.position().ruleset->impartial()) continue;
    result = common(result, traits(*solver_.tables<Forms>().tree(part)).universes);
  }
  return result;
}

std::uint32_t Anatomy::id(const Genus& genus) {
  return genera_.intern(genus, std::hash<Genus>{}(genus));
}

std::string Anatomy::genus(const Game& game) {
  const auto leaf = [&](const Game& follower) {
    const auto heap = nim_heap(solver_.values(), follower);
    return heap ? std::optional(id(genus_of_heap(*heap))) : std::nullopt;
  };
  const auto combine = [&](Ids options, Ids /*the same again*/) {
    std::vector<const Genus*> genera;
    for (const std::uint32_t option : options) genera.push_back(&genera_[option]);
    return id(genus_from(genera));
  };
  Fold<std::uint32_t> fold{states_, genus_of_, leaf, combine};
  const Game tree = *solver_.tables<Forms>().tree(game);
  const Genus& found = genera_[*walk(fold, states_.of(tree), solver_.budget())];
  std::string text = std::to_string(std::uint32_t{found[0]}) + "^";
  for (const std::uint32_t value : found.substr(1)) {
    text += value < 10 ? std::to_string(value) : "(" + std::to_string(value) + ")";
  }
  return text;
}

}  // namespace gainsay
