// Arithmetic on the counts of domains, which stops at the first count that is too large to list.
#pragma once

#include <algorithm>
#include <cstdint>
#include <numeric>
#include <optional>
#include <vector>

namespace gainsay::counting {

constexpr std::uint64_t too_many = std::uint64_t{1} << 62;

constexpr std::uint64_t capped(__uint128_t count) {
  return static_cast<std::uint64_t>(std::min<__uint128_t>(count, too_many));
}

constexpr std::uint64_t plus(std::uint64_t a, std::uint64_t b) {
  return capped(__uint128_t{a} + b);
}

constexpr std::uint64_t times(std::uint64_t a, std::uint64_t b) {
  return capped(__uint128_t{a} * b);
}

constexpr std::optional<std::uint64_t> listable(std::uint64_t count) {
  return count < too_many ? std::optional(count) : std::nullopt;
}

/// The multisets of `size` things of so many kinds.
constexpr std::uint64_t multisets(std::uint64_t kinds, std::uint64_t size) {
  std::uint64_t count = 1;
  for (std::uint64_t i = 0; i < size && count < too_many; ++i) {
    count = capped(__uint128_t{count} * (kinds + i) / (i + 1));
  }
  return count;
}

/// Numbers below `n` to shrink it to, rising: the first few, then ever closer to `n`.
inline std::vector<std::uint64_t> approach(std::uint64_t n, std::uint64_t first_few) {
  std::vector<std::uint64_t> steps(std::min(n, first_few));
  std::iota(steps.begin(), steps.end(), std::uint64_t{0});
  for (std::uint64_t gap = n / 2; gap > 2; gap /= 2) {
    if (n - gap >= first_few) steps.push_back(n - gap);
  }
  // A step of two keeps the parity.
  for (const std::uint64_t gap : {2, 1}) {
    if (n >= first_few + gap) steps.push_back(n - gap);
  }
  return steps;
}

}  // namespace gainsay::counting
