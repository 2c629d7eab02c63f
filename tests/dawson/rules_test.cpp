// The rules, the notation, the builtins and the domain of starting boards.
#include <gtest/gtest.h>

#include <algorithm>

#include "dawson/boards.hpp"

namespace gainsay::dawson {
namespace {

std::set<std::string> moves_from(const std::string& ranks, Player player) {
  std::set<std::string> texts;
  for (const Board& option : options_of(read_board(ranks), player)) {
    const std::vector<std::string> lines = ranks_of(option);
    texts.insert(lines[0] + '/' + lines[1] + '/' + lines[2]);
  }
  return texts;
}

template <class Work>
void expect_error(Work work, const std::string& cause) {
  try {
    work();
    ADD_FAILURE() << "no error about " << cause;
  } catch (const Error& error) {
    EXPECT_NE(std::string(error.what()).find(cause), std::string::npos) << error.what();
  }
}

using Texts = std::set<std::string>;

TEST(DawsonRules, PawnsStepForwardToEmptySquares) {
  EXPECT_EQ(moves_from("BB/../WW", Player::left), (Texts{"BB/W./.W", "BB/.W/W."}));
  EXPECT_EQ(moves_from("BB/../WW", Player::right), (Texts{".B/B./WW", "B./.B/WW"}));
  EXPECT_EQ(moves_from("./W/W", Player::left), Texts{"W/./W"});
  EXPECT_EQ(moves_from("B/W/.", Player::left), Texts{});
}

TEST(DawsonRules, ACaptureAnywhereIsCompulsory) {
  EXPECT_EQ(moves_from("BB.B/W.../.W.W", Player::left), Texts{"BW.B/..../.W.W"});
  EXPECT_EQ(moves_from("BB.B/W.../.W.W", Player::right), Texts{"B..B/B.../.W.W"});
}

TEST(DawsonRules, APawnOnItsFarRankStaysAndBlocks) {
  EXPECT_EQ(moves_from("W./W./.B", Player::left), Texts{});
  EXPECT_EQ(moves_from("W./W./.B", Player::right), Texts{});
}

TEST(DawsonRules, ReachesThePinnedNumbersOfPositions) {
  EXPECT_EQ(reachable_from(starting_board({2, 1})).size(), 123U);
  const std::vector<std::array<Size, 3>> rows = {{2, 41, 16}, {3, 426, 122}};
  for (const auto& [length, states, pending] : rows) {
    const std::vector<Board> found = reachable_from(starting_board({length}));
    EXPECT_EQ(std::ssize(found), states);
    EXPECT_EQ(std::count_if(found.begin(), found.end(), Dawson::pending), pending);
  }
}

TEST(DawsonRules, TheHalfTurnExchangesThePlayers) {
  EXPECT_EQ(Dawson::negative(read_board("BBB/W../.WW")), read_board("BB./..B/WWW"));
  Random random(1);
  for (int i = 0; i < 500; ++i) {
    const Board board = random_state(random, 5);
    std::vector<Board> turned = options_of(board, Player::left);
    for (Board& option : turned) option = Dawson::negative(option);
    const std::vector<Board> blacks = options_of(Dawson::negative(board), Player::right);
    EXPECT_TRUE(std::is_permutation(turned.begin(), turned.end(), blacks.begin(), blacks.end()));
    EXPECT_EQ(Dawson::pending(board), Dawson::pending(Dawson::negative(board)));
  }
}

TEST(DawsonNotation, PrintsStartingBoardsByTheirRows) {
  EXPECT_EQ(Dawson::text(starting_board({4, 0, 3, 1})), "dawson(4, 3, 1)");
  EXPECT_EQ(Dawson::text(starting_board({})), "dawson()");
  EXPECT_EQ(Dawson::text(read_board("b.bb/..../w.ww")), "dawson(1, 2)");
  EXPECT_EQ(Dawson::text(read_board("B./../W.")), "dawson(\"B./../W.\")");
  EXPECT_EQ(Dawson::text(read_board("BBB/W../.WW")), "dawson(\"BBB/W../.WW\")");
  EXPECT_EQ(Dawson::size(starting_board({4, 3, 1})), 8);
  EXPECT_EQ(Dawson::drawing(starting_board({2, 1})).lines.size(), 3U);
  EXPECT_EQ(Dawson::text(starting_board({max_files})), "dawson(999)");
}

TEST(DawsonNotation, RefusesBadBoards) {
  expect_error([] { read_board("BB/WW"); }, "three ranks");
  expect_error([] { read_board("B/./W/"); }, "three ranks");
  expect_error([] { read_board("BB/./WW"); }, "equally long");
  expect_error([] { read_board("BB/../WWW"); }, "equally long");
  expect_error([] { read_board("BX/../WW"); }, "not 'X'");
  expect_error([] { read_board("B/♙/W"); }, "'W', 'B' or '.'");
  expect_error([] { read_board(std::string(1000, '.') + "//"); }, "at most 999");
  expect_error([] { starting_board({3, -1}); }, "-1 files");
  expect_error([] { starting_board({500, 499}); }, "at most 999");
  expect_error([] { starting_board({Size{1} << 60}); }, "at most 999");
}

class DawsonBuiltins : public testing::Test {
 protected:
  /// The first overload of this name.
  std::string call(const std::string& name, const std::vector<Board>& boards) {
    std::vector<Datum> arguments(boards.size());
    std::transform(boards.begin(), boards.end(), arguments.begin(), game_of);
    const std::vector<Function> all = Dawson::functions();
    const auto named =
        std::find_if(all.begin(), all.end(), [&](auto& f) { return f.name == name; });
    return solver.text(named->call(solver, arguments));
  }

  Limits limits;
  Solver solver{limits};
};

TEST_F(DawsonBuiltins, KernelDropsZerosAndPairs) {
  EXPECT_EQ(call("kernel", {starting_board({8, 4, 3, 2, 3, 3, 1, 1})}), "dawson(3, 2)");
  EXPECT_EQ(call("kernel", {starting_board({4, 2, 2})}), "dawson()");
  expect_error([&] { call("kernel", {read_board("B/W/.")}); }, "starting board");
}

TEST_F(DawsonBuiltins, JoinAndPartBoards) {
  const Board start = starting_board({3, 1});
  const Board later = read_board("B.B.B/....W/W.W..");
  EXPECT_EQ(call("beside", {start, {}, starting_board({2})}), "dawson(3, 1, 2)");
  EXPECT_EQ(call("rows", {later}), "[1, 1, 1]");
  EXPECT_EQ(call("row_states", {later, start}), "[dawson(1, 1), dawson(\"B/W/.\")]");
  expect_error([&] { call("row_states", {later, starting_board({3})}); }, "as wide as");
  expect_error([&] { call("row_states", {starting_board({5}), start}); }, "no pawn between");
  expect_error([&] { call("beside", {starting_board({max_files}), start}); }, "at most 999");
}

TEST_F(DawsonBuiltins, FeaturesDescribeTheRows) {
  const auto features_of = [&](const Rows& rows) {
    Texts phrases;
    for (const Feature& feature : Dawson::features()) {
      if (feature.test(solver, game_of(starting_board(rows)))) phrases.insert(feature.phrase);
    }
    return phrases;
  };
  EXPECT_EQ(features_of({4, 4}),
            (Texts{"has only rows of even length", "has two rows of one length"}));
  EXPECT_EQ(features_of({5}),
            (Texts{"has one row", "has an odd number of rows", "has only rows of odd length",
                   "has a row of 5", "has a row of 3, 5 or 7"}));
}

TEST(DawsonBoards, AreThePartitionsInOrder) {
  const auto boards = Dawson::enumeration();
  EXPECT_EQ(boards_up_to(12).size(), 271U);
  EXPECT_EQ(boards_up_to(20).size(), 2713U);
  EXPECT_EQ(boards->count(200), 3'972'999'029'388U);
  EXPECT_EQ(boards->count(201), std::nullopt);
  for (Size size = 1; size <= 14; ++size) {
    Rows previous = {size + 1};
    for (std::uint64_t index = 0; index < *boards->count(size); ++index) {
      Board board;
      boards->at(size, index, board);
      const Rows rows = rows_of(board);
      ASSERT_EQ(Dawson::size(board), size);
      ASSERT_TRUE(std::is_sorted(rows.rbegin(), rows.rend()));
      ASSERT_LT(rows, previous);
      ASSERT_EQ(boards->index(board), index);
      previous = rows;
    }
  }
}

TEST(DawsonBoards, ShrinkToEarlierBoards) {
  const std::vector<Board> all = boards_up_to(11);
  const auto boards = Dawson::enumeration();
  for (auto board = all.begin() + 1; board != all.end(); ++board) {
    const std::vector<Board> shrinks = boards->shrinks(*board);
    EXPECT_FALSE(shrinks.empty());
    for (const Board& simpler : shrinks) EXPECT_NE(std::find(all.begin(), board, simpler), board);
  }
}

TEST(DawsonBoards, ShrinkGreedilyToTheSmallestCounterexamples) {
  Limits limits;
  Solver solver(limits);
  Values& values = solver.values();
  const auto odd_and_does_not_add = [&](const Board& board) {
    Value total = solver.value(game_of(board));
    for (const Size row : rows_of(board)) {
      total = values.sum(total, solver.value(game_of(starting_board({row}))));
    }
    return rows_of(board).size() % 2 == 1 && total != Values::zero;
  };
  const auto boards = Dawson::enumeration();
  for (const Board& start : boards_up_to(16)) {
    if (!odd_and_does_not_add(start)) continue;
    Board least = start;
    for (bool shrunk = true; shrunk;) {
      const std::vector<Board> shrinks = boards->shrinks(least);
      const auto failing = std::find_if(shrinks.begin(), shrinks.end(), odd_and_does_not_add);
      shrunk = failing != shrinks.end();
      if (shrunk) least = *failing;
    }
    EXPECT_EQ(Dawson::text(least), "dawson(4, 3, 1)") << Dawson::text(start);
  }
}

TEST(DawsonBoards, DrawsAndNudgesStayInTheDomain) {
  const auto boards = Dawson::enumeration();
  const auto is_member = [](const Board& board) {
    const Rows rows = rows_of(board);
    return !rows.empty() && is_starting(board) && std::is_sorted(rows.rbegin(), rows.rend());
  };
  Random random(1);
  std::set<Size> changes;
  for (Size size = 1; size < 300; ++size) {
    const std::optional<Board> drawn = boards->draw(size, random);
    EXPECT_TRUE(drawn || boards->count(size));
    if (!drawn) continue;
    EXPECT_TRUE(is_member(*drawn));
    EXPECT_EQ(Dawson::size(*drawn), size);
    if (const std::optional<Board> nudged = boards->nudge(*drawn, random)) {
      EXPECT_TRUE(is_member(*nudged) && nudged != drawn);
      changes.insert(Dawson::size(*nudged) - size);
    }
  }
  EXPECT_EQ(changes, (std::set<Size>{-1, 0, 1}));
}

}  // namespace
}  // namespace gainsay::dawson
