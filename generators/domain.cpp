#include <gainsay/generators/domain.hpp>

#include <algorithm>
#include <string>

#include <gainsay/core/error.hpp>
#include <gainsay/core/solver/solver.hpp>
#include <gainsay/generators/counting.hpp>

namespace gainsay {

std::optional<std::uint64_t> Domain::index(Solver& solver, const Datum& member) const {
  constexpr std::uint64_t longest_search = std::uint64_t{1} << 20;
  const Size its_size = size(solver, member);
  const std::uint64_t end = std::min(count(its_size).value_or(0), longest_search);
  Datum candidate;
  for (std::uint64_t i = 0; i < end; ++i) {
    if (i % 4 == 0) solver.budget().spend();
    at(solver, its_size, i, candidate);
    if (same(candidate, member)) return i;
  }
  return {};
}

std::optional<bool> Domain::contains(Solver& solver, const Datum& datum) const {
  if (index(solver, datum)) return true;
  return count(size(solver, datum)) ? std::optional(false) : std::nullopt;
}

std::optional<Datum> Domain::draw(Solver& solver, Size size, Random& random) const {
  const std::uint64_t choices = count(size).value_or(0);
  if (choices == 0) return {};
  Datum member;
  at(solver, size, random.below(choices), member);
  return member;
}

std::optional<Datum> Domain::nudge(Solver& solver, const Datum& member, Random& random) const {
  const Size near = size(solver, member) + static_cast<Size>(random.below(3)) - 1;
  return draw(solver, std::max(near, least_size()), random);
}

std::vector<Feature> Domain::features(const Datum& sample) const {
  return features_like(sample);
}

std::vector<Datum> members(Solver& solver, const Domain& domain, Size bound) {
  constexpr std::uint64_t longest_list = std::uint64_t{1} << 28;
  constexpr Size largest_size = 10'000'000;
  std::uint64_t total = 0;
  for (Size size = domain.least_size(); size <= bound; ++size) {
    solver.budget().spend();
    total = counting::plus(total, domain.count(size).value_or(counting::too_many));
    if (total > longest_list || size > largest_size) {
      throw Error("this domain is too large to make a list of, from size " + std::to_string(size));
    }
  }
  solver.budget().reserve(total * sizeof(Datum));
  std::vector<Datum> all;
  all.reserve(total);
  for (Size size = domain.least_size(); size <= bound; ++size) {
    for (std::uint64_t i = 0, end = *domain.count(size); i < end; ++i) {
      solver.budget().spend();
      domain.at(solver, size, i, all.emplace_back());
    }
  }
  return all;
}

}  // namespace gainsay
