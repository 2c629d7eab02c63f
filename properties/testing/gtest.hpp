// Claims as GoogleTest tests. Link gainsay::testing and GoogleTest.
#pragma once

#include <gtest/gtest.h>

#include <algorithm>

#include <gainsay/properties/testing/claim.hpp>

namespace gainsay {

/// `EXPECT_TRUE(as_expected(claim.run()))`: a failure shows the counterexample in full.
inline ::testing::AssertionResult as_expected(const Result& result) {
  if (result.as_expected) return ::testing::AssertionSuccess();
  return ::testing::AssertionFailure() << "\n" << describe(result);
}

/// Makes each claim and census of the file a test, named FILE.CLAIM; or slow_FILE.CLAIM, if it is
/// tagged `slow`. Call it before RUN_ALL_TESTS.
inline void register_claims(const std::filesystem::path& file,
                            const std::vector<const Ruleset*>& rulesets = {}) {
  class ClaimTest : public ::testing::Test {
   public:
    explicit ClaimTest(std::function<Result()> run) : run_(std::move(run)) {}
    void TestBody() override { EXPECT_TRUE(as_expected(run_())); }

   private:
    std::function<Result()> run_;
  };
  for (const FileClaim& claim : claims_in(file, rulesets)) {
    const bool slow = std::ranges::count(claim.tags, "slow") > 0;
    const std::string suite = (slow ? "slow_" : "") + file.stem().string();
    ::testing::RegisterTest(suite.c_str(), claim.name.c_str(), nullptr, nullptr, file.c_str(),
                            claim.line,
                            [run = claim.run]() -> ::testing::Test* { return new ClaimTest(run); });
  }
}

}  // namespace gainsay
