// What the fuzz targets share. Refusing an input is fine; any other exception is a finding.
#pragma once

#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <string>

#include <gainsay/core/error.hpp>
#include <gainsay/core/solver/solver.hpp>

namespace gainsay::fuzz {

inline void require(bool sound, const std::string& fault) {
  if (sound) return;
  std::fprintf(stderr, "%s\n", fault.c_str());
  std::abort();
}

/// Calls `work(solver, input)` with a new solver that soon runs out of work.
template <class Work>
int attempt(const std::uint8_t* bytes, std::size_t size, Work work) {
  static Limits limits({}, std::size_t{1500} << 20);
  try {
    Solver solver(limits);
    solver.budget().allow(20'000);
    work(solver, std::string(bytes, bytes + size));
  } catch (const Error& error) {
    require(*error.what() != '\0', "an error has no message");
  } catch (const LimitReached& limit) {
    if (limit.limit() == Limit::memory) limits.relieve();
  }
  return 0;
}

/// What `read` makes of text that Gainsay itself printed, which it must not refuse.
template <class Read>
auto read_back(const std::string& printed, Read read) {
  try {
    return read(printed);
  } catch (const Error& error) {
    std::fprintf(stderr, "%s does not read back: %s\n", printed.c_str(), error.what());
    std::abort();
  }
}

}  // namespace gainsay::fuzz
