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
  if (!left_first) return {};
  // With the same moves for the same points, either player gets the same lead by starting.
  auto right_first =
      ruleset->impartial() ? -*left_first : specialist->score({positions, count}, Player::right);
  if (!right_first) return {};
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
      states_(solver.tables<States>()),
      graph_(solver.tables<Graph>()),
      zero_(graph_.vertex({})),
      summands_(solver.budget()),
      small_parts_(solver.budget()),
      other_parts_(solver.budget()),
      bits_(solver.budget()),
      pairs_(solver.budget()),
      fates_(solver.budget()),
      leads_(solver.budget()),
      numbers_(solver.budget()) {}

/// A small part is replaced by its tree, which many positions share and which plays the same.
std::uint32_t Sums::find_summand(const Game& part) {
  const Vertex vertex = graph_.vertex(solver_.tables<Forms>().tree(part, cheap).value_or(part));
  return summands_.intern(vertex, vertex);
}

Sums::Summand& Sums::summand(const Game& part) {
  const auto look_up = [&](auto& memo, const auto& key) -> Summand& {
    const auto known = memo.find(key);
    return summands_[known ? *known : memo.insert(key, find_summand(part))];
  };
  const auto key = small_key(part);
  return key ? look_up(small_parts_, *key) : look_up(other_parts_, states_.of(part));
}

/// 0 if it has none.
std::uint64_t Sums::bit_of(Vertex option) {
  const std::uint32_t place =
      out_of_bits_ ? bits_.find(option, option).value_or(64) : bits_.intern(option, option);
  if (place < 64) return std::uint64_t{1} << place;
  if (!out_of_bits_) out_of_bits_ = true;
  return 0;
}

bool Sums::wins_misere(const Turn& turn) {
  MisereSearch search{{*this}};
  return walk(search, turn, solver_.budget()) == Fate::wins;
}

bool Sums::wins_misere(Vertex g, Vertex h, Player first) {
  const std::uint64_t key =  // a vertex has 31 bits
      (std::uint64_t{h} << 32) | (g << 1) | static_cast<int>(first);
  if (const auto known = pairs_.find(key)) return *known;
  std::vector<Vertex> parts{g, h};
  std::erase(parts, zero_);
  return pairs_.insert(key, wins_misere(turn_of(first, parts)));
}

/// Plays the options out, and notes what it learns in the bits.
bool Sums::try_moves_in(Summand& g, Summand& other, Player first) {
  const Player second = opponent(first);
  const auto options = graph_.options(g.vertex, first);
  std::uint64_t all = 0;
  for (const Vertex option : options) {
    const std::uint64_t bit = bit_of(option);
    all = bit == 0 ? 0 : all | bit;
    if (bit == 0) break;
  }
  if (all != 0) g.options[static_cast<int>(first)] = all;
  return std::ranges::any_of(options, [&](Vertex option) {
    const bool reply_wins = wins_misere(option, other.vertex, second);
    auto& beside = reply_wins ? other.wins_beside : other.loses_beside;
    if (all != 0) beside[static_cast<int>(second)] |= bit_of(option);
    return !reply_wins;
  });
}

inline bool Sums::wins_by_moving_in(Summand& g, Summand& other, Player first) {
  const auto second = static_cast<int>(opponent(first));
  const std::uint64_t options = g.options[static_cast<int>(first)];
  if ((options & other.loses_beside[second]) != 0) return true;
  if (options != 0 && (options & ~other.wins_beside[second]) == 0) return false;
  return try_moves_in(g, other, first);
}

Outcome Sums::misere(const Game& game) {
  solver_.budget().spend();
  const auto parts = game.parts();
  if (parts.size() <= 2) {
    // A sweep asks about each pair once, so only the pairs one move on are remembered.
    Summand& g = summand(parts[0]);
    Summand& h = summand(parts.size() == 2 ? parts[1] : Game());
    const auto wins = [&](Player first) {
      return wins_by_moving_in(h, g, first) || wins_by_moving_in(g, h, first) ||
             (graph_.options(g.vertex, first).empty() && graph_.options(h.vertex, first).empty());
    };
    const bool left_wins = wins(Player::left);
    return outcome_from(left_wins, wins(Player::right));
  }
  std::vector<Vertex> vertices;
  for (const Game& part : parts) vertices.push_back(summand(part).vertex);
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
