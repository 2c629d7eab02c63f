// The fast solver that Domineering, Toads and Frogs and Clobber share.
#pragma once

#include <mutex>

#include <gainsay/core/rules/classics/search.hpp>
#include <gainsay/core/ruleset.hpp>

namespace gainsay::classics {

/// Declines a position that does not fit in G's words, even piece by piece.
template <class Rules, BoardGame G>
class BoardSolver : public Specialist {
 protected:
  using Board = typename G::Board;

 public:
  explicit BoardSolver(Solver& solver) : solver_(solver), part_values_(solver) {}

  std::optional<Game> value(const Position& position) override {
    const auto board = G::read(position);
    if (!board) return {};
    return solver_.values().game(value_of(*board));
  }

  std::optional<bool> wins(std::span<const Position> positions, Value rest, Player first) override {
    std::vector<Board> boards;
    for (const Position& position : positions) {
      if (!append_boards(position, boards, rest)) return {};
    }
    return search(boards, rest, first);
  }

 protected:
  virtual Value value_of(const Board& board) {
    return part_values_.of_board(board, solver_.parallel() ? 3 : 0);
  }

  /// For a part that is too large for the search, where its value is the better hope.
  virtual std::optional<Value> value_of_oversize(const Position& /*part*/) { return {}; }

  virtual bool search(std::span<const Board> boards, Value rest, Player first) {
    return lease()->wins(boards, rest, first);
  }

  Solver& solver_;
  PartValues<G> part_values_;

 private:
  bool append_boards(const Position& position, std::vector<Board>& boards, Value& rest) {
    if (const auto board = G::read(position)) {
      boards.push_back(*board);
      return true;
    }
    std::vector<Position> parts;
    Rules::split(position, parts);
    if (parts.empty()) {
      const std::optional<Value> value = value_of_oversize(position);
      if (value) rest = part_values_.plus(rest, *value);
      return value.has_value();
    }
    return std::all_of(parts.begin(), parts.end(),
                       [&](const Position& part) { return append_boards(part, boards, rest); });
  }

  /// Gives a search back, with what it has learnt, for the next thread that asks.
  struct GiveBack {
    BoardSolver* owner;
    void operator()(Search<G>* search) const {
      const std::lock_guard lock(owner->mutex_);
      owner->idle_.push_back(search);
    }
  };
  using Lease = std::unique_ptr<Search<G>, GiveBack>;

  Lease lease() {
    const std::lock_guard lock(mutex_);
    if (idle_.empty()) {
      idle_.reserve(searches_.size() + 1);
      searches_.push_back(std::make_unique<Search<G>>(solver_, part_values_, bytes_in_use_));
      idle_.push_back(searches_.back().get());
    }
    Search<G>* search = idle_.back();
    idle_.pop_back();
    return {search, {this}};
  }

  std::atomic<std::size_t> bytes_in_use_{0};
  std::mutex mutex_;
  std::vector<std::unique_ptr<Search<G>>> searches_;
  std::vector<Search<G>*> idle_;
};

}  // namespace gainsay::classics
