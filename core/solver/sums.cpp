#include <gainsay/core/solver/sums.hpp>

#include <algorithm>

#include <gainsay/core/solver/forms.hpp>
#include <gainsay/core/solver/valuer.hpp>

namespace gainsay {
namespace {

/// A tree that takes no more than this is worth building.
constexpr Effort cheap = 20'000;

std::string_view key_of(const std::u32string& turn) {
  return {reinterpret_cast<const char*>(turn.data()), turn.size() * sizeof(char32_t)};
}

std::u32string turn_of(Player mover, std::span<const Vertex> parts) {
  std::u32string turn(1, static_cast<char32_t>(mover));
  turn.append(parts.begin(), parts.end());
  std::sort(turn.begin() + 1, turn.end());
  return turn;
}

/// One word for a value, a form or a small integer.
std::optional<std::uint64_t> small_key(const Game& game) {
  const Cell& cell = game.cell();
  const auto word = static_cast<std::int32_t>(cell.word());
  const auto tag = static_cast<std::int32_t>(cell.tag());
  if (cell.boxed() || word != cell.word() || tag != cell.tag()) return {};
  return (std::uint64_t{static_cast<std::uint32_t>(tag)} << 32) | static_cast<std::uint32_t>(word);
}

/// The specialist's scores, where all the parts are positions of its ruleset.
std::optional<std::array<Number, 2>> specialist_scores(Valuer& valuer,
                                                       std::span<const Game> parts) {
  std::array<const Position*, 8> few{};
  std::vector<const Position*> many(parts.size() > few.size() ? parts.size() : 0);
  const Position** positions = many.empty() ? few.data() : many.data();
  std::size_t count = 0;
  const Ruleset* ruleset = nullptr;
  for (const Game& part : parts) {
    if (is_zero(part)) continue;
    const PositionBox& box = part.position();
    if (box.swapped || (count > 0 && box.ruleset != ruleset)) return {};
    ruleset = box.ruleset;
    positions[count++] = &box.position;
  }
  Specialist* specialist = count == 0 ? nullptr : valuer.specialist(*ruleset);
  if (specialist == nullptr) return {};
  auto left_first = specialist->score({positions, count}, Player::left);
  auto right_first = specialist->score({positions, count}, Player::right);
  if (!left_first || !right_first) return {};
  return std::array{std::move(*left_first), std::move(*right_first)};
}

}  // namespace

struct Sums::Search {
  using Node = Turn;

  /// Lists the replies, and tells `note` the part and the index of the option behind each.
  template <class Note>
  void moves(const Turn& turn, std::vector<Turn>& replies, Note note) const {
    const auto mover = static_cast<Player>(turn[0]);
    for (std::size_t i = 1; i < turn.size(); ++i) {
      if (i > 1 && turn[i] == turn[i - 1]) continue;
      const auto options = sums.graph_.options(turn[i], mover);
      for (std::size_t j = 0; j < options.size(); ++j) {
        sums.solver_.budget().spend(0);
        Turn& reply = replies.emplace_back(turn);
        reply[0] = static_cast<char32_t>(opponent(mover));
        reply.erase(i, 1);
        if (options[j] != sums.zero_) {
          reply.insert(std::lower_bound(reply.begin() + 1, reply.end(), options[j]), options[j]);
        }
        note(turn[i], j);
      }
    }
  }

  std::string text(const Turn& turn) const {
    std::vector<Game> parts;
    for (const Vertex part : turn.substr(1)) parts.push_back(sums.graph_.game(part));
    return sums.solver_.text(Game::sum(parts));
  }

  Sums& sums;
};

struct Sums::MisereSearch : Search {
  using Result = Fate;

  std::optional<Fate> known(const Turn& turn) const { return sums.fates_.find(key_of(turn)); }

  bool expand(const Turn& turn, std::vector<Turn>& replies) const {
    moves(turn, replies, [](Vertex, std::size_t) {});
    return replies.empty();
  }

  static bool decides(Fate reply) { return reply == Fate::loses; }

  Fate conclude(const Turn& turn, bool stuck, std::span<const Turn> /*replies*/,
                std::span<const Fate> fates) const {
    const bool wins = stuck || decides(fates.back());
    return sums.fates_.insert(key_of(turn), wins ? Fate::wins : Fate::loses);
  }
};

/// The mover's best lead from here on.
struct Sums::ScoreSearch : Search {
  using Result = Number;

  std::optional<Number> known(const Turn& turn) const {
    const auto id = sums.leads_.find(key_of(turn));
    if (!id) return {};
    return sums.numbers_[*id];
  }

  std::vector<const Number*> expand(const Turn& turn, std::vector<Turn>& replies) const {
    std::vector<const Number*> points;
    moves(turn, replies, [&](Vertex part, std::size_t option) {
      points.push_back(&sums.graph_.points(part, static_cast<Player>(turn[0]), option));
    });
    return points;
  }

  Number conclude(const Turn& turn, const std::vector<const Number*>& points,
                  std::span<const Turn> /*replies*/, std::span<const Number> leads) const {
    Number best = points.empty() ? Number(0) : *points[0] - leads[0];
    for (std::size_t i = 1; i < points.size(); ++i) best = std::max(best, *points[i] - leads[i]);
    sums.leads_.insert(key_of(turn), sums.numbers_.intern(best, best.hash()));
    return best;
  }
};

Sums::Sums(Solver& solver)
    : solver_(solver),
      graph_(solver.tables<Graph>()),
      zero_(graph_.vertex({})),
      small_parts_(solver.budget()),
      trees_(solver.budget()),
      pairs_(solver.budget()),
      fates_(solver.budget()),
      leads_(solver.budget()),
      numbers_(solver.budget()) {}

/// A small part is replaced by its tree, which many positions share and which plays the same.
Vertex Sums::misere_part(const Game& part) {
  const auto key = small_key(part);
  if (const auto known = key ? small_parts_.find(*key) : std::nullopt) return *known;
  const Vertex itself = graph_.vertex(part);
  std::optional<Vertex> result = trees_.find(itself);
  if (!result) {
    const std::optional<Game> tree = solver_.tables<Forms>().tree(part, cheap);
    result = trees_.insert(itself, tree ? graph_.vertex(*tree) : itself);
  }
  return key ? small_parts_.insert(*key, *result) : *result;
}

bool Sums::wins_misere(const Turn& turn) {
  MisereSearch search{{*this}};
  return walk(search, turn, solver_.budget()) == Fate::wins;
}

/// A sweep asks about each pair once, but about the pairs one move on again and again. So only
/// those are remembered, in a table that stays small enough for the cache.
bool Sums::wins_misere(Vertex g, Vertex h, Player first) {
  const Player second = opponent(first);
  const auto second_wins = [&](Vertex moved, Vertex other) {
    const std::uint64_t key =  // a vertex has 31 bits
        (std::uint64_t{other} << 32) | (moved << 1) | static_cast<int>(second);
    if (const auto known = pairs_.find(key)) return *known;
    std::vector<Vertex> parts{moved, other};
    std::erase(parts, zero_);
    return pairs_.insert(key, wins_misere(turn_of(second, parts)));
  };
  const auto in_g = graph_.options(g, first);
  const auto in_h = graph_.options(h, first);
  for (const Vertex option : in_h) {
    if (!second_wins(option, g)) return true;
  }
  for (const Vertex option : in_g) {
    if (!second_wins(option, h)) return true;
  }
  return in_g.empty() && in_h.empty();
}

Outcome Sums::misere(const Game& game) {
  solver_.budget().spend();
  const auto parts = game.parts();
  if (parts.size() <= 2) {
    const Vertex g = misere_part(parts[0]);
    const Vertex h = parts.size() == 2 ? misere_part(parts[1]) : zero_;
    const bool left_wins = wins_misere(g, h, Player::left);
    return outcome_from(left_wins, wins_misere(g, h, Player::right));
  }
  std::vector<Vertex> vertices;
  for (const Game& part : parts) vertices.push_back(misere_part(part));
  std::erase(vertices, zero_);
  const bool left_wins = wins_misere(turn_of(Player::left, vertices));
  return outcome_from(left_wins, wins_misere(turn_of(Player::right, vertices)));
}

std::array<Number, 2> Sums::scores(const Game& game) {
  if (auto given = specialist_scores(solver_.tables<Valuer>(), game.parts())) {
    return std::move(*given);
  }
  std::vector<Vertex> vertices;
  for (const Game& part : game.parts()) vertices.push_back(graph_.vertex(part));
  ScoreSearch search{{*this}};
  return {*walk(search, turn_of(Player::left, vertices), solver_.budget()),
          -*walk(search, turn_of(Player::right, vertices), solver_.budget())};
}

}  // namespace gainsay
