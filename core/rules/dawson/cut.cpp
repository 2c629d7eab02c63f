#include <gainsay/core/rules/dawson/cut.hpp>

#include <array>
#include <bit>
#include <bitset>
#include <cstdint>
#include <cstring>

namespace gainsay::dawson {
namespace {

constexpr std::size_t word = 64;

/// The files with this pawn on this rank, of at most 64.
std::uint64_t files_with(std::string_view files, Rank rank, Pawn pawn) {
  const int bit = 2 * rank + pawn - white;
  std::uint64_t found = 0;
  std::size_t file = 0;
  if constexpr (std::endian::native == std::endian::little) {
    for (; file + 8 <= files.size(); file += 8) {
      std::uint64_t eight = 0;
      std::memcpy(&eight, &files[file], 8);
      // The product gathers the low bit of each byte into the top byte.
      found |= (((eight >> bit) & 0x0101010101010101) * 0x0102040810204080) >> 56 << file;
    }
  }
  for (; file < files.size(); ++file) found |= std::uint64_t((files[file] >> bit) & 1) << file;
  return found;
}

/// One player's pawns, as sets of files.
template <class Files>
struct Side {
  Side(std::string_view board, Pawn pawn, Rank home_rank, Rank far_rank) {
    for (std::size_t at = 0; at < board.size(); at += word) {
      const std::string_view files = board.substr(at, word);
      home |= Files(files_with(files, home_rank, pawn)) << at;
      advanced |= Files(files_with(files, middle, pawn)) << at;
      arrived |= Files(files_with(files, far_rank, pawn)) << at;
    }
    reach = advanced;
  }

  Files home, advanced, arrived;
  /// Includes every file whose middle square one of these pawns will ever stand on.
  Files reach;
};

template <class Files>
Files neighbours(const Files& files) {
  return (files << 1) | (files >> 1);
}

/// Adds what one more move could bring about. A pawn comes to the middle by a step to an `open`
/// square or by a capture, and leaves it by a capture or by a step to a square that is free, or
/// whose pawn can capture its way out. No pawn ever comes to its home rank.
template <class Files>
void widen(Side<Files>& us, const Side<Files>& them, Files& open) {
  us.reach |= (us.home & open) | (them.reach & neighbours(us.home));
  const Files way_clear = ~us.arrived & (~them.home | neighbours(us.reach));
  open |= us.reach & (neighbours(them.home) | way_clear);
}

/// Bit i is set where a pawn of `attackers` and one of `victims` are on files i and i + 1.
template <class Files>
Files touching(const Files& attackers, const Files& victims) {
  return (attackers & (victims >> 1)) | (victims & (attackers >> 1));
}

template <class Files, class Offer>
void cut_as(Board& board, const Offer& offer) {
  Side<Files> whites(board, white, white_home, black_home);
  Side<Files> blacks(board, black, black_home, white_home);
  Files open = ~(whites.advanced | blacks.advanced);
  for (bool growing = true; growing;) {
    const std::array before = {whites.reach, blacks.reach, open};
    widen(whites, blacks, open);
    widen(blacks, whites, open);
    growing = before != std::array{whites.reach, blacks.reach, open};
  }

  // A pawn on its far rank only blocks pawns of its own colour that come to the middle.
  const Files idle_whites = whites.arrived & ~whites.reach;
  const Files idle_blacks = blacks.arrived & ~blacks.reach;
  for (std::size_t file = 0; (idle_whites | idle_blacks).any() && file < board.size(); ++file) {
    if (idle_whites[file]) board[file] = with(board[file], black_home, nobody);
    if (idle_blacks[file]) board[file] = with(board[file], white_home, nobody);
  }

  const Files joined = touching(whites.home, blacks.reach) | touching(blacks.home, whites.reach);
  const Files captures =
      touching(whites.home, blacks.advanced) | touching(blacks.home, whites.advanced);
  for (std::size_t first = 0, last = 0; first < board.size(); first = ++last) {
    bool pending = false;
    for (; joined[last]; ++last) pending |= captures[last];
    offer(std::string_view(board).substr(first, last - first + 1), pending);
  }
}

}  // namespace

void cut(Board& board, const std::function<void(std::string_view, bool)>& offer) {
  if (board.size() <= word) {
    cut_as<std::bitset<word>>(board, offer);
  } else if (board.size() <= 4 * word) {
    cut_as<std::bitset<4 * word>>(board, offer);
  } else {
    cut_as<std::bitset<max_files>>(board, offer);
  }
}

}  // namespace gainsay::dawson
