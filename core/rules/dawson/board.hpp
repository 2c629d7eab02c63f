// A board of three ranks, one byte a file, and the ways to write one down.
#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include <gainsay/core/types.hpp>

namespace gainsay::dawson {

enum Pawn : int { nobody, white, black };

/// Ranks count from White's side.
enum Rank : int { white_home, middle, black_home };

/// Two bits a square.
using File = char;
using Board = Position;
/// The lengths of a board's rows, from the left.
using Rows = std::vector<Size>;

/// The widest board that users may write, empty files included.
constexpr Size max_files = 999;

constexpr Pawn pawn_at(File file, int rank) {
  return static_cast<Pawn>((file >> (2 * rank)) & 3);
}

constexpr File with(File file, int rank, Pawn pawn) {
  return static_cast<File>((file & ~(3 << (2 * rank))) | (pawn << (2 * rank)));
}

constexpr File empty_file = 0;
constexpr File starting_file = with(with(empty_file, white_home, white), black_home, black);

/// The file as the other player sees it: upside down, with the colours exchanged.
constexpr File turned(File file) {
  constexpr int low_bits = 0b010101;
  const int flipped = (file >> 4) | (file & 0b001100) | ((file & 3) << 4);
  return static_cast<File>(((flipped & low_bits) << 1) | ((flipped >> 1) & low_bits));
}

/// Rows with one empty file between them. A row of 0 is no row.
Board starting_board(const Rows& rows);
/// The lengths of the runs of files that hold a pawn.
Rows rows_of(const Board& board);
bool is_starting(const Board& board);
/// One board, with an empty file between each two of these.
Board beside(std::span<const Board> boards);

/// Reads `BBB/W../.WW`, in either letter case.
Board read_board(std::string_view text);
/// Black's rank first.
std::vector<std::string> ranks_of(const Board& board);

}  // namespace gainsay::dawson
