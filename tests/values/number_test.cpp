#include "values/support.hpp"

namespace gainsay {
namespace {

Number two_to(std::int64_t power) {
  return Number(2).pow(power);
}

/// Small, or close to one of the edges of a machine word or of two.
Number random_integer(Random& random) {
  static constexpr std::array edges{0, 0, 31, 32, 62, 63, 63, 64, 126, 127, 128};
  const Number n = two_to(edges.at(random.below(edges.size()))) + between(random, -3, 3);
  return random.one_in(2) ? n : -n;
}

Number random_number(Random& random) {
  Number top = random_integer(random);
  if (random.one_in(3)) return top;
  const Number bottom = random.one_in(2) ? two_to(between(random, 0, 66)) : random_integer(random);
  return bottom == 0 ? top : top / bottom;
}

TEST(Numbers, FormAnOrderedField) {
  for_all([](Random& random) {
    const Number a = random_number(random);
    const Number b = random_number(random);
    const Number c = random_number(random);
    RC_ASSERT((a + b) + c == a + (b + c));
    RC_ASSERT(a * (b + c) == b * a + c * a);
    RC_ASSERT(a - b + b == a);
    RC_ASSERT((a - b + b).hash() == a.hash());
    if (b != 0) RC_ASSERT(a / b * b == a);
    RC_ASSERT((a < b) == ((b - a).sign() > 0));
    RC_ASSERT(a.numerator() / a.denominator() == a);
    RC_ASSERT(Number::parse(a.text()) == a);
  });
}

TEST(Numbers, AgreeWithWideIntegersAcrossTheEdgeOfAWord) {
  for_all([](Random& random) {
    const auto a = static_cast<std::int64_t>(random.next()) >> random.below(3);
    const auto b = random.one_in(4) ? INT64_MIN : static_cast<std::int64_t>(random.next());
    RC_ASSERT(Number(a) + b == Number::dyadic(__int128_t{a} + b, 0));
    RC_ASSERT(Number(a) - b == Number::dyadic(__int128_t{a} - b, 0));
    RC_ASSERT(Number(a) * b == Number::dyadic(__int128_t{a} * b, 0));
    const int exponent = static_cast<int>(between(random, -130, 130));
    RC_ASSERT(Number::dyadic(a, exponent) * two_to(exponent) == a);
  });
}

TEST(Numbers, FloorsRemaindersAndRootsMeetTheirDefinitions) {
  for_all([](Random& random) {
    const Number a = random_number(random);
    const Number b = random_number(random);
    RC_ASSERT(a.floor().is_integer() && a.floor() <= a && a < a.floor() + 1);
    if (b != 0) RC_ASSERT(a % b == a - b * (a / b).floor());
    const Number root = a.abs().isqrt();
    RC_ASSERT(root * root <= a.abs() && a.abs() < (root + 1) * (root + 1));
    RC_ASSERT(a.pow(3) == a * a * a);
    RC_ASSERT(a.pow(1) == a);
    const Number m = a.abs().floor();
    RC_ASSERT(m.nim_sum(root).nim_sum(root) == m);
  });
}

TEST(Numbers, TheSimplestBetweenIsFoundByBisection) {
  for_all([](Random& random) {
    const Number low = random_number(random);
    const Number high = low + (random.one_in(2) ? two_to(between(random, -64, 2)) : Number(1) / 3);
    Number x = low < 0 && high > 0 ? 0 : low >= 0 ? low.floor() + 1 : -((-high).floor() + 1);
    for (Number step = 1; x <= low || x >= high;) {
      step = step / 2;
      x = x <= low ? x + step : x - step;
    }
    RC_ASSERT(simplest_between(low, high) == x);
  });
  EXPECT_EQ(simplest_between({}, {}), 0);
  EXPECT_EQ(simplest_between(Number(INT64_MAX), {}), two_to(63));
  EXPECT_EQ(simplest_between({}, Number(-2)), -3);
  EXPECT_THROW(simplest_between(Number(1), Number(1)), Error);
}

TEST(Numbers, KnownEdges) {
  EXPECT_EQ((-Number(INT64_MIN)).text(), "9223372036854775808");
  EXPECT_EQ(Number(INT64_MIN) / -1, two_to(63));
  EXPECT_EQ(Number(INT64_MIN) % -1, 0);
  EXPECT_EQ((-two_to(63)).to_int64(), INT64_MIN);
  EXPECT_EQ((1 / Number(INT64_MIN)).text(), "-1/9223372036854775808");
  EXPECT_EQ(Number::parse("-010/4").text(), "-5/2");
  EXPECT_EQ(Number(-1).pow(two_to(100) + 1), -1);
  EXPECT_EQ(Number(0).pow(two_to(100)), 0);
  EXPECT_EQ(Number(5).nim_sum(3), 6);
  EXPECT_DOUBLE_EQ(((two_to(5000) * -3 + 1) / two_to(5001)).approximate(), -1.5);
  EXPECT_TRUE(two_to(-65535).is_dyadic());
}

TEST(Numbers, RefuseClearly) {
  const std::string too_long = "a number would be longer than 65536 bits";
  EXPECT_EQ(error_of([] { two_to(65536); }), too_long);
  EXPECT_EQ(error_of([] { two_to(INT64_MIN); }), too_long);
  EXPECT_EQ(error_of([] { Number(3).pow(two_to(100)); }), too_long);
  EXPECT_EQ(error_of([] { Number::dyadic(1, INT32_MIN); }), too_long);
  EXPECT_EQ(error_of([] { Number::parse(std::string(1'000'000, '7')); }), too_long);
  EXPECT_EQ(error_of([] { return Number(1) % 0; }), "division by zero");
  EXPECT_EQ(error_of([] { Number(0).pow(-1); }), "division by zero");
  EXPECT_EQ(error_of([] { Number::parse("1/0"); }), "division by zero");
  for (const char* text : {"", "-", "1/", "1/-2", "0x10", "1.5"}) {
    EXPECT_THROW(Number::parse(text), Error) << text;
  }
  EXPECT_THROW(Number(4).pow(Number(1) / 2), Error);
  EXPECT_THROW(Number(-1).isqrt(), Error);
  EXPECT_THROW(Number(-1).nim_sum(1), Error);
}

}  // namespace
}  // namespace gainsay
