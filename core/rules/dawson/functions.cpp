// What a claim can ask about a Dawson board.
#include <algorithm>
#include <set>

#include <gainsay/core/rules.hpp>
#include <gainsay/core/rules/dawson/dawson.hpp>
#include <gainsay/core/solver/solver.hpp>

namespace gainsay {

using namespace dawson;

namespace {

using Arguments = std::span<const Datum>;

Game game_of(Board board) {
  return {ruleset<Dawson>(), std::move(board)};
}

const Board& board_of(const Datum& datum) {
  return datum.position(ruleset<Dawson>());
}

Datum board_with_rows(Arguments lengths) {
  Rows rows;
  for (const Datum& length : lengths) rows.push_back(length.integer());
  return game_of(starting_board(rows));
}

Datum side_by_side(Arguments parts) {
  std::vector<Board> boards;
  for (const Datum& part : parts) boards.push_back(board_of(part));
  return game_of(beside(boards));
}

Datum row_lengths(const Board& board) {
  std::vector<Datum> lengths;
  for (const Size length : rows_of(board)) lengths.emplace_back(Number(length));
  return lengths;
}

Rows starting_rows(const Board& board, const std::string& function) {
  if (!is_starting(board)) {
    throw Error(function + " needs a starting board, such as dawson(4, 3, 1), not " +
                Dawson::text(board));
  }
  return rows_of(board);
}

Datum row_states(const Board& position, const Board& start) {
  if (position.size() != start.size()) {
    throw Error("row_states needs a position as wide as its starting board");
  }
  std::vector<Datum> states;
  std::size_t file = 0;
  for (const Size length : starting_rows(start, "row_states")) {
    if (file > 0 && position[file - 1] != empty_file) {
      throw Error("row_states needs a position with no pawn between its starting board's rows");
    }
    states.emplace_back(game_of(position.substr(file, length)));
    file += length + 1;
  }
  return states;
}

Datum kernel(Solver& solver, const Board& board) {
  const Rows rows = starting_rows(board, "kernel");
  Rows kept;
  for (const Size length : rows) {
    const bool unpaired = std::count(rows.begin(), rows.end(), length) % 2 == 1;
    if (unpaired && std::find(kept.begin(), kept.end(), length) == kept.end() &&
        solver.outcome(game_of(starting_board({length}))) != Outcome::P) {
      kept.push_back(length);
    }
  }
  return game_of(starting_board(kept));
}

template <class Test>
Feature of_rows(std::string phrase, std::string expression, Test test) {
  return {std::move(phrase), std::move(expression),
          [test](Solver&, const Datum& datum) { return test(rows_of(board_of(datum))); }};
}

template <class Test>
Feature some_row(std::string phrase, std::string expression, Test test) {
  return of_rows(std::move(phrase), std::move(expression),
                 [test](const Rows& rows) { return std::any_of(rows.begin(), rows.end(), test); });
}

Feature rows_of_parity(const std::string& parity, Size remainder) {
  return of_rows("has only rows of " + parity + " length",
                 "all(n % 2 == " + std::to_string(remainder) + " for n in rows($))",
                 [remainder](const Rows& rows) {
                   return std::all_of(rows.begin(), rows.end(),
                                      [&](Size length) { return length % 2 == remainder; });
                 });
}

}  // namespace

std::vector<Function> Dawson::functions() {
  return {
      {"dawson", "(rows: number...) -> dawson",
       "A starting board of Dawson's chess: rows of pawns with one empty file between them.",
       "value(dawson(4, 3, 1)) == *", [](Solver&, Arguments a) { return board_with_rows(a); }},
      {"dawson", "(rows: [number]) -> dawson", "The starting board with this list of rows.",
       "identical(dawson([2, 1]), dawson(2, 1))",
       [](Solver&, Arguments a) { return board_with_rows(a[0].items()); }},
      {"dawson", "(ranks: string) -> dawson",
       "Any state of a Dawson board: three ranks of W, B and '.', Black's first.",
       "identical(dawson(\"BB/../WW\"), dawson(2))",
       [](Solver&, Arguments a) -> Datum { return game_of(read_board(a[0].text())); }},
      {"rows", "(d: dawson) -> [number]",
       "The lengths of a board's rows: its runs of files that hold a pawn.",
       "rows(dawson(4, 3, 1)) == [4, 3, 1]",
       [](Solver&, Arguments a) { return row_lengths(board_of(a[0])); }},
      {"beside", "(boards: dawson...) -> dawson",
       "One board, under one capture rule, with an empty file between each two of these.",
       "identical(beside(dawson(4), dawson(3, 1)), dawson(4, 3, 1))",
       [](Solver&, Arguments a) { return side_by_side(a); }},
      {"beside", "(boards: [dawson]) -> dawson", "One board from a list of boards.",
       "identical(beside([dawson(2), dawson(1)]), dawson(2, 1))",
       [](Solver&, Arguments a) { return side_by_side(a[0].items()); }},
      {"pending", "(d: dawson) -> bool",
       "Whether a capture is open; if it is open to one player, it is open to both.",
       "pending(dawson(\"BB/W./.W\"))",
       [](Solver&, Arguments a) -> Datum { return pending(board_of(a[0])); }},
      {"kernel", "(d: dawson) -> dawson",
       "A starting board without its rows worth 0 alone, and without equal rows two at a time.",
       "identical(kernel(dawson(4, 3, 2, 2, 1)), dawson(3, 1))",
       [](Solver& solver, Arguments a) { return kernel(solver, board_of(a[0])); }},
      {"row_states", "(position: dawson, start: dawson) -> [dawson]",
       "What each row of a starting board has become in a later position, as a board of its own.",
       "identical(row_states(dawson(\"BB.B/...W/WW..\"), dawson(2, 1))[1], dawson(\"B/W/.\"))",
       [](Solver&, Arguments a) { return row_states(board_of(a[0]), board_of(a[1])); }},
  };
}

std::vector<Feature> Dawson::features() {
  std::vector<Feature> features = {
      of_rows("has one row", "len(rows($)) == 1",
              [](const Rows& rows) { return rows.size() == 1; }),
      of_rows("has an odd number of rows", "len(rows($)) % 2 == 1",
              [](const Rows& rows) { return rows.size() % 2 == 1; }),
      rows_of_parity("even", 0),
      rows_of_parity("odd", 1),
      of_rows(
          "has two rows of one length", "len(distinct(rows($))) < len(rows($))",
          [](const Rows& rows) { return std::set(rows.begin(), rows.end()).size() < rows.size(); }),
  };
  for (const Size wanted : {1, 2, 3, 5, 7}) {
    const std::string number = std::to_string(wanted);
    features.push_back(some_row("has a row of " + number, number + " in rows($)",
                                [wanted](Size length) { return length == wanted; }));
  }
  features.push_back(
      some_row("has a row of 3, 5 or 7", "any(n in [3, 5, 7] for n in rows($))",
               [](Size length) { return length == 3 || length == 5 || length == 7; }));
  return features;
}

}  // namespace gainsay
