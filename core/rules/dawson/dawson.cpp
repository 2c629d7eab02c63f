#include <gainsay/core/rules/dawson/dawson.hpp>

#include <algorithm>

#include <gainsay/core/sketch.hpp>

namespace gainsay {

using namespace dawson;

namespace {

/// Offers each move of a pawn one rank forward and `sideways` files across, onto a `target`.
/// A pawn on its far rank has none.
template <class Offer>
void advances(const Board& board, Pawn mover, int sideways, Pawn target, Offer offer) {
  const int width = static_cast<int>(board.size());
  const int forward = mover == white ? 1 : -1;
  for (int from = std::max(0, -sideways); from < width - std::max(0, sideways); ++from) {
    for (const int rank : {middle - forward, int{middle}}) {
      const int to = from + sideways;
      if (pawn_at(board[from], rank) == mover && pawn_at(board[to], rank + forward) == target) {
        offer(from, rank, to, rank + forward);
      }
    }
  }
}

template <class Offer>
void captures(const Board& board, Pawn mover, Offer offer) {
  for (const int sideways : {-1, 1}) {
    advances(board, mover, sideways, mover == white ? black : white, offer);
  }
}

}  // namespace

void Dawson::moves(const Board& board, Player player, std::vector<Board>& options) {
  const Pawn mover = player == Player::left ? white : black;
  const auto play = [&](int from, int from_rank, int to, int to_rank) {
    Board& option = options.emplace_back(board);
    option[from] = with(option[from], from_rank, nobody);
    option[to] = with(option[to], to_rank, mover);
  };
  const std::size_t before = options.size();
  captures(board, mover, play);
  if (options.size() == before) advances(board, mover, 0, nobody, play);
}

bool Dawson::pending(const Board& board) {
  bool open = false;
  captures(board, white, [&](int, int, int, int) { open = true; });
  return open;
}

Board Dawson::negative(const Board& board) {
  Board half_turn(board.rbegin(), board.rend());
  for (File& file : half_turn) file = turned(file);
  return half_turn;
}

Size Dawson::size(const Board& board) {
  return std::ssize(board) - std::count(board.begin(), board.end(), empty_file);
}

std::string Dawson::text(const Board& board) {
  if (!is_starting(board)) {
    const std::vector<std::string> ranks = ranks_of(board);
    return "dawson(\"" + ranks[0] + '/' + ranks[1] + '/' + ranks[2] + "\")";
  }
  std::string lengths;
  for (const Size length : rows_of(board)) {
    lengths += (lengths.empty() ? "" : ", ") + std::to_string(length);
  }
  return "dawson(" + lengths + ')';
}

Drawing Dawson::drawing(const Board& board) {
  return sketch_board(ranks_of(board), 'W', 'B');
}

}  // namespace gainsay
