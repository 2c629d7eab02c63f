#include <map>
#include <thread>

#include "values/support.hpp"

namespace gainsay {
namespace {

/// Game trees by the definitions alone, with no shortcut.
class Trees {
 public:
  using Side = std::set<int>;

  int make(const Side& left, const Side& right) {
    const auto known = ids_.emplace(std::array{left, right}, trees_.size());
    if (known.second) trees_.push_back(&known.first->first);
    return known.first->second;
  }

  bool at_most(int g, int h) {
    if (const auto known = order_.find({g, h}); known != order_.end()) return known->second;
    bool answer = true;
    for (const int left : side(g, 0)) answer = answer && !at_most(h, left);
    for (const int right : side(h, 1)) answer = answer && !at_most(right, g);
    return order_[{g, h}] = answer;
  }

  bool equal(int g, int h) { return at_most(g, h) && at_most(h, g); }

  int sum(int g, int h) {
    if (const auto known = sums_.find({g, h}); known != sums_.end()) return known->second;
    std::array<Side, 2> moves;
    for (const int player : {0, 1}) {
      for (const int option : side(g, player)) moves.at(player).insert(sum(option, h));
      for (const int option : side(h, player)) moves.at(player).insert(sum(g, option));
    }
    return sums_[{g, h}] = make(moves[0], moves[1]);
  }

  /// No option is dominated or reversible.
  bool is_simplified(int g) {
    for (const int player : {0, 1}) {
      const auto no_better = [&](int a, int b) {
        return player == 0 ? at_most(a, b) : at_most(b, a);
      };
      for (const int option : side(g, player)) {
        for (const int other : side(g, player)) {
          if (other != option && no_better(option, other)) return false;
        }
        for (const int reply : side(option, 1 - player)) {
          if (no_better(reply, g)) return false;
        }
      }
    }
    return true;
  }

  int height(int g) {
    int most = 0;
    for (const int player : {0, 1}) {
      for (const int option : side(g, player)) most = std::max(most, height(option) + 1);
    }
    return most;
  }

 private:
  const Side& side(int g, int player) const { return trees_[g]->at(player); }

  std::map<std::array<Side, 2>, int> ids_;
  std::vector<const std::array<Side, 2>*> trees_;
  std::map<std::pair<int, int>, bool> order_;
  std::map<std::pair<int, int>, int> sums_;
};

class Canonical : public WithValues {
 protected:
  Trees::Side trees_of(std::span<const Value> options) {
    Trees::Side side;
    for (const Value option : options) side.insert(tree(option));
    return side;
  }

  int tree(Value g) {
    if (const auto known = unfolded.find(g); known != unfolded.end()) return known->second;
    return unfolded[g] = trees.make(trees_of(values.options(g, Player::left)),
                                    trees_of(values.options(g, Player::right)));
  }

  Value remade(Value g) {
    return values.make(values.options(g, Player::left), values.options(g, Player::right));
  }

  Trees trees;
  std::map<Value, int> unfolded;
};

TEST_F(Canonical, FormsEqualTheirGamesAndCannotBeSimplified) {
  for_all([&](Random& random) {
    const bool all_small = random.one_in(3);
    std::array<std::vector<Value>, 2> sides;
    for (auto& side : sides) {
      side.resize(random.below(5));
      for (Value& option : side) option = random_value(random, random.below(3), all_small);
    }
    const Value g = values.make(sides[0], sides[1]);
    RC_ASSERT(trees.equal(tree(g), trees.make(trees_of(sides[0]), trees_of(sides[1]))));
    RC_ASSERT(trees.is_simplified(tree(g)));
    RC_ASSERT(values.birthday(g) == trees.height(tree(g)));
  });
}

TEST_F(Canonical, OrderAndSumsFollowTheDefinitions) {
  for_all([&](Random& random) {
    const bool all_small = random.one_in(2);
    const Value g = random_value(random, 2, all_small);
    const Value h = random_value(random, 1, all_small);
    RC_ASSERT(values.less_or_equal(g, h) == trees.at_most(tree(g), tree(h)));
    RC_ASSERT((g == h) == trees.equal(tree(g), tree(h)));
    RC_ASSERT(trees.equal(tree(values.sum(g, h)), trees.sum(tree(g), tree(h))));
    RC_ASSERT(trees.is_simplified(tree(values.sum(g, h))));
  });
}

TEST_F(Canonical, ValuesFormAnOrderedGroup) {
  for_all([&](Random& random) {
    const Value g = random_value(random, 3);
    const Value h = random_value(random, 2);
    const Value k = random_value(random, 1);
    RC_ASSERT(values.sum(values.sum(g, h), k) == values.sum(g, values.sum(k, h)));
    RC_ASSERT(minus(g, g) == Values::zero);
    RC_ASSERT(values.negative(minus(g, h)) == minus(h, g));
    RC_ASSERT(values.less_or_equal(g, h) == values.less_or_equal(minus(k, h), minus(k, g)));
    RC_ASSERT(values.compare_simplicity(g, h) == -values.compare_simplicity(h, g));
    RC_ASSERT((values.compare_simplicity(g, h) == 0) == (g == h));
  });
}

// Only long searches are remembered, so these two tests need deep games and wide ones.
TEST_F(Canonical, ALongComparisonSaysNothingOfItsConverse) {
  Value less = read("^<2>");
  Value more = read("^[2]");
  for (int depth = 0; depth < 200; ++depth) {
    less = values.make(std::array{Values::zero}, std::array{less});
    more = values.make(std::array{Values::zero}, std::array{more});
  }
  EXPECT_FALSE(values.less_or_equal(more, less));
  EXPECT_TRUE(values.less_or_equal(less, more));
}

TEST_F(Canonical, OptionsReverseThroughWideGames) {
  Random random(1);
  for (int round = 0; round < 100; ++round) {
    std::array<std::vector<Value>, 2> sides;
    for (auto& side : sides) {
      side.resize(between(random, 1, 3));
      for (Value& option : side) {
        const Value star = values.nimber(static_cast<std::uint32_t>(random.below(12)));
        option = values.sum(random_value(random, 1, true), star);
      }
    }
    const int g = tree(values.make(sides[0], sides[1]));
    ASSERT_TRUE(trees.equal(g, trees.make(trees_of(sides[0]), trees_of(sides[1])))) << round;
    ASSERT_TRUE(trees.is_simplified(g)) << round;
  }
}

TEST_F(Canonical, TheFirstDaysHaveTheirKnownCounts) {
  EXPECT_EQ(born_by(1).size(), 4);
  EXPECT_EQ(born_by(2).size(), 22);
  const std::vector<Value> day_three = born_by(3);
  EXPECT_EQ(day_three.size(), 1474);
  for (const Value g : day_three) EXPECT_TRUE(trees.is_simplified(tree(g))) << values.text(g);
}

TEST_F(Canonical, NumberUpStarShortcutsAgreeWithTrees) {
  std::vector<Value> named;
  for (const Number& x : {Number(0), Number(-1), Number::dyadic(3, 2)}) {
    for (std::int64_t ups = -3; ups <= 3; ++ups) {
      for (std::uint32_t star = 0; star < 4; ++star) {
        named.push_back(values.number_up_star({x, ups, star}));
      }
    }
  }
  for (const Value g : named) {
    SCOPED_TRACE(values.text(g));
    EXPECT_TRUE(trees.is_simplified(tree(g)));
    EXPECT_EQ(remade(g), g);
    EXPECT_EQ(values.birthday(g), trees.height(tree(g)));
    EXPECT_TRUE(trees.equal(trees.sum(tree(g), tree(values.negative(g))), tree(Values::zero)));
    for (const Value h : named) {
      EXPECT_EQ(values.less_or_equal(g, h), trees.at_most(tree(g), tree(h))) << values.text(h);
    }
    for (const Value h : {read("^"), read("*"), read("*2"), read("-1/2")}) {
      EXPECT_TRUE(trees.equal(tree(values.sum(g, h)), trees.sum(tree(g), tree(h))));
    }
  }
}

TEST_F(Canonical, LargerNimbersCompareWithHotGamesAsTheirTreesDo) {
  for_all([&](Random& random) {
    const Value g = random_value(random, 2);
    const Player first = random.one_in(2) ? Player::left : Player::right;
    const auto star = static_cast<std::uint32_t>(between(random, 3, 6));
    const Value h = values.number_up_star({values.stop(g, first), 0, star});
    RC_ASSERT(values.less_or_equal(g, h) == trees.at_most(tree(g), tree(h)));
    RC_ASSERT(values.less_or_equal(h, g) == trees.at_most(tree(h), tree(g)));
  });
  EXPECT_EQ(read("*300 + {1|0}"), read("{1*300|*300}"));
}

// Stops are compared by a word-sized key where that decides, so move them to where it does not.
TEST_F(Canonical, VeryLargeAndVeryFineNumbersTranslateExactly) {
  for_all([&](Random& random) {
    const Number far = Number(2).pow(between(random, -80, 80)) * between(random, -3, 3);
    const auto moved = [&](Value g) { return values.sum(g, values.number(far)); };
    const Value g = random_value(random, 2);
    const Value h = random_value(random, 2);
    RC_ASSERT(values.less_or_equal(moved(g), moved(h)) == values.less_or_equal(g, h));
    RC_ASSERT(values.less_or_equal(g, moved(g)) == (far >= 0));
    RC_ASSERT(remade(moved(g)) == moved(g));
  });
}

TEST_F(Canonical, HugeNamesNeedNoOptionLists) {
  budget.allow(1000);
  EXPECT_EQ(read("{1000000000000000000000*|}"), read("1000000000000000000000"));
  EXPECT_EQ(read("{0|*4000000000}"), read("^*4000000001"));
  EXPECT_EQ(read("*4000000000 + ^1000000000000 - *1"), read("^1000000000000*4000000001"));
  EXPECT_EQ(read("{0,*,*9000000|*,0,*8000000}"), read("*2"));
  EXPECT_EQ(values.birthday(read("-1/1267650600228229401496703205376")), 101);
  EXPECT_EQ(limit_of([&] { values.options(read("*4000000000"), Player::left); }), Limit::reach);
  EXPECT_EQ(limit_of([&] { read("^2000000000000000000 + ^2000000000000000000"); }), Limit::reach);
  EXPECT_THROW(values.number(Number(1) / 3), Error);
}

TEST_F(Canonical, DeepValuesDoNotOverflowTheStack) {
  const Value deep = read("+-1 + ^50000");
  EXPECT_EQ(values.outcome(deep), Outcome::N);
  EXPECT_EQ(values.sum(values.negative(deep), read("^50000")), read("+-1"));
  Value chain = read("+-1");
  for (int i = 0; i < 50'000; ++i) chain = values.make(std::array{read("2")}, std::array{chain});
  EXPECT_EQ(values.negative(values.negative(chain)), chain);
  EXPECT_EQ(values.birthday(values.negative(chain)), values.birthday(chain));
  EXPECT_GE(values.temperature(chain), 0);
}

TEST_F(Canonical, TablesStayValidAfterALimit) {
  const Value g = read("{3||2|1} + {1,{2|0}|*} + ^[3]");
  const Value opposite = values.negative(g);
  int stops = 0;
  for (budget.allow(50); limit_of([&] { values.sum(g, opposite); }); budget.allow(50 + stops)) {
    ++stops;
  }
  EXPECT_GT(stops, 0);
  EXPECT_EQ(values.sum(g, opposite), Values::zero);
}

using ThreadsShareValues = WithValues;

TEST_F(ThreadsShareValues, AndAgreeOnEveryAnswer) {
  const auto work = [&](std::vector<Value>& answers) {
    Random random(7);
    for (std::uint32_t i = 0; i < 200; ++i) {
      const Value g = random_value(random, 2);
      const Value difference = minus(g, random_value(random, 2));
      answers.insert(answers.end(), {difference, values.reduced(difference), values.cool(g, 1),
                                     values.options(values.nimber(i + 1), Player::left).back()});
    }
  };
  std::array<std::vector<Value>, 4> answers;
  std::vector<std::thread> threads;
  threads.reserve(answers.size());
  for (auto& own : answers) threads.emplace_back(work, std::ref(own));
  for (std::thread& thread : threads) thread.join();
  std::vector<Value> alone;
  work(alone);
  for (const auto& own : answers) EXPECT_EQ(own, alone);
}

}  // namespace
}  // namespace gainsay
