#include <gainsay/core/rules/strip_solver.hpp>

#include <algorithm>
#include <array>
#include <numeric>
#include <unordered_map>

#include <oneapi/tbb/enumerable_thread_specific.h>

#include <gainsay/core/rules/strip.hpp>
#include <gainsay/core/rules/word_table.hpp>
#include <gainsay/core/solver/solver.hpp>

namespace gainsay {
namespace {

/// A strip as its coins. The rules treat the colours alike, so swapping them negates the value,
/// and only words that end in L need tables.
struct Lineup {
  explicit Lineup(const Position& strip) {
    std::size_t found = 0;
    Colours rights = 0;
    Square square = 0;
    for (const char content : strip) {
      squares[found] = ++square;
      rights |= Colours{content == 'R'} << found;
      found += content != Strip::gap ? 1 : 0;
      if (found > WordTable::most_coins) break;
    }
    coins = found;
    negated = strip.back() == 'R';
    colours = negated ? ~rights & ~Colours{0} >> (64 - coins) : rights;
  }

  /// The colours, with a bit that marks their end.
  std::uint64_t word() const { return colours | Colours{1} << coins; }

  std::array<Square, WordTable::most_coins + 1> squares;
  std::size_t coins;
  Colours colours;
  bool negated;
};

/// One thread's tables. A sweep gives each thread its own words, so sharing would gain nothing.
class Shelf {
 public:
  Shelf(StripGame game, Budget& budget) : game_(game), budget_(budget) {}

  std::optional<Number> value(const Lineup& strip) {
    std::uint32_t slot = strip.word() == word_ ? table_->graph()->slot(strip.squares.data()) : 0;
    if (slot == 0) {
      word_ = 0;
      table_ = &table_for(strip);
      if (!table_->solved()) return {};
      word_ = strip.word();
      slot = table_->graph()->slot(strip.squares.data());
    }
    return table_->value(slot, strip.negated);
  }

 private:
  struct Entry {
    std::shared_ptr<const WordTable> table;
    std::uint64_t slots_filled = 0;  ///< in all the tables that this word has had
  };
  using Generation = std::unordered_map<std::uint64_t, Entry>;

  const WordTable& table_for(const Lineup& strip) {
    // Words that go unused for a whole generation are dropped.
    if (recent_slots_ > generation_slots && recent_.size() >= generation_words) {
      older_.clear();
      older_.swap(recent_);
      recent_slots_ = 0;
    }
    if (auto kept = older_.extract(strip.word())) {
      recent_slots_ += overhead + (kept.mapped().table ? kept.mapped().table->graph()->count() : 0);
      recent_.insert(std::move(kept));
    }
    Entry& entry = recent_[strip.word()];
    if (entry.table && entry.table->graph()->slot(strip.squares.data()) != 0) return *entry.table;

    const auto model = latest_[strip.coins].lock();
    entry.table = std::make_shared<const WordTable>(graph_for(strip, entry, model.get()),
                                                    strip.colours, model.get(), budget_);
    entry.slots_filled += entry.table->graph()->count();
    recent_slots_ += overhead + entry.table->graph()->count();
    latest_[strip.coins] = entry.table;
    return *entry.table;
  }

  /// A sweep wants every placement on its squares, and a lone strip only those to its left. A word
  /// gets the former once the latter have cost a fair part of it, and so do the words after it.
  std::shared_ptr<const MoveGraph> graph_for(const Lineup& strip, const Entry& entry,
                                             const WordTable* model) {
    const Square length = strip.squares[strip.coins - 1];
    if (model != nullptr) {
      const std::vector<Square>& bounds = model->graph()->bounds();
      if (bounds.back() == length && bounds.front() + strip.coins - 1 == length) {
        return model->graph();
      }
    }
    std::vector<Square> bounds(strip.coins);
    std::iota(bounds.begin(), bounds.end(), static_cast<Square>(length - strip.coins + 1));
    Placements all(game_, bounds);
    if (all.count() <= std::clamp<std::uint64_t>(4 * entry.slots_filled, 256, most_in_a_sweep)) {
      return std::make_shared<const MoveGraph>(std::move(all), budget_);
    }
    std::copy_n(strip.squares.begin(), strip.coins, bounds.begin());
    return std::make_shared<const MoveGraph>(Placements(game_, std::move(bounds)), budget_);
  }

  static constexpr std::uint64_t most_in_a_sweep = 1 << 24;
  static constexpr std::uint64_t generation_slots = 1 << 16;
  static constexpr std::size_t generation_words = 4;
  /// What a table's bookkeeping weighs, in slots.
  static constexpr std::uint64_t overhead = 32;

  StripGame game_;
  Budget& budget_;
  std::uint64_t word_ = 0;
  const WordTable* table_ = nullptr;
  Generation recent_;
  Generation older_;
  std::uint64_t recent_slots_ = 0;
  /// The newest table for each number of coins.
  std::array<std::weak_ptr<const WordTable>, WordTable::most_coins + 1> latest_;
};

class StripSolver final : public Specialist {
 public:
  StripSolver(Solver& solver, StripGame game)
      : shelves_([game, &budget = solver.budget()] { return Shelf(game, budget); }) {}

  std::optional<Game> value(const Position& position) override {
    if (position.empty()) return Game();
    const Lineup strip(position);
    if (strip.coins > WordTable::most_coins) return {};
    std::optional<Number> number = shelves_.local().value(strip);
    if (!number) return {};
    return Game(std::move(*number).cell());
  }

 private:
  tbb::enumerable_thread_specific<Shelf> shelves_;
};

}  // namespace

std::unique_ptr<Specialist> strip_solver(Solver& solver, StripGame game) {
  return std::make_unique<StripSolver>(solver, game);
}

}  // namespace gainsay
