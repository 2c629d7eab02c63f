#include "nibble.hpp"

#include <gainsay/properties/testing/gtest.hpp>

using gainsay::Claim;
using gainsay::Trial;

namespace {

Claim left_wins_from(gainsay::Size least) {
  return Claim("left_wins", "Left wins every large heap, whoever starts")
      .for_all("h", gainsay::positions(gainsay::ruleset<Nibble>()), 30)
      .assume("the heap is large",
              [least](const Trial& trial) {
                return gainsay::unpack<Nibble::Position>(
                           trial["h"].position(gainsay::ruleset<Nibble>())) >= least;
              })
      .check([](const Trial& trial) {
        return trial.solver().outcome(trial["h"].game()) == gainsay::Outcome::L;
      });
}

TEST(Nibble, LeftWinsFromFourCounters) {
  EXPECT_TRUE(gainsay::as_expected(left_wins_from(4).run()));
}

TEST(Nibble, ButNotFromTwo) {
  const gainsay::Result result = left_wins_from(2).run();
  ASSERT_TRUE(result.counterexample);
  EXPECT_EQ(result.counterexample->variables, (gainsay::Case{{"h", "nibble(3)"}}));
}

}  // namespace

int main(int argc, char** argv) {
  testing::InitGoogleTest(&argc, argv);
  // Each claim in the file becomes a test too.
  gainsay::register_claims("nibble.claim", {&gainsay::ruleset<Nibble>()});
  return RUN_ALL_TESTS();
}
