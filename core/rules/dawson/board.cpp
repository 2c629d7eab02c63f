#include <gainsay/core/rules/dawson/board.hpp>

#include <algorithm>

#include <gainsay/core/error.hpp>

namespace gainsay::dawson {
namespace {

void check_width(std::size_t files) {
  if (files > max_files) {
    throw Error("a Dawson board is at most " + std::to_string(max_files) +
                " files wide, empty files included");
  }
}

void append(Board& board, const Board& more) {
  if (more.empty()) return;
  if (!board.empty()) board += empty_file;
  board += more;
  check_width(board.size());
}

Pawn read_square(char letter) {
  switch (letter) {
    case '.': return nobody;
    case 'W':
    case 'w': return white;
    case 'B':
    case 'b': return black;
    default: break;
  }
  const bool printable = letter >= ' ' && letter <= '~';
  throw Error("a square of a Dawson board is 'W', 'B' or '.'" +
              (printable ? std::string(", not '") + letter + "'" : std::string()));
}

}  // namespace

Board starting_board(const Rows& rows) {
  Board board;
  for (const Size length : rows) {
    if (length < 0) throw Error("a row cannot have " + std::to_string(length) + " files");
    check_width(length);
    append(board, Board(length, starting_file));
  }
  return board;
}

Rows rows_of(const Board& board) {
  Rows rows;
  for (std::size_t file = 0; file < board.size(); ++file) {
    if (board[file] == empty_file) continue;
    if (file == 0 || board[file - 1] == empty_file) rows.push_back(0);
    ++rows.back();
  }
  return rows;
}

bool is_starting(const Board& board) {
  return board == starting_board(rows_of(board));
}

Board beside(std::span<const Board> boards) {
  Board whole;
  for (const Board& board : boards) append(whole, board);
  return whole;
}

Board read_board(std::string_view text) {
  if (std::count(text.begin(), text.end(), '/') != 2) {
    throw Error("a Dawson board has three ranks with '/' between them, as in \"BBB/W../.WW\"");
  }
  const std::size_t width = text.find('/');
  check_width(width);
  Board board(width, empty_file);
  for (const Rank rank : {black_home, middle, white_home}) {
    const std::string_view squares = text.substr(0, text.find('/'));
    for (const char letter : squares) read_square(letter);
    if (squares.size() != width) {
      throw Error("the ranks of a Dawson board must be equally long, but one has " +
                  std::to_string(width) + " squares and another " + std::to_string(squares.size()));
    }
    for (std::size_t file = 0; file < width; ++file) {
      board[file] = with(board[file], rank, read_square(squares[file]));
    }
    text.remove_prefix(std::min(width + 1, text.size()));
  }
  return board;
}

std::vector<std::string> ranks_of(const Board& board) {
  std::vector<std::string> ranks;
  for (const Rank rank : {black_home, middle, white_home}) {
    std::string& squares = ranks.emplace_back();
    for (const File file : board) squares += ".WB"[pawn_at(file, rank)];
  }
  return ranks;
}

}  // namespace gainsay::dawson
