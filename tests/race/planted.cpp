// A data race, on purpose: ci/race-test trusts ThreadSanitizer only after it has caught this one.
#include <array>
#include <cstdio>
#include <numeric>
#include <thread>

int main() {
  // The sanitizer remembers few accesses to a word and can miss a lone race, so there are many.
  static std::array<long, 1000> unguarded;
  const auto count = [] {
    for (long& counter : unguarded) ++counter;
  };
  std::thread first(count);
  std::thread second(count);
  first.join();
  second.join();
  std::printf("%ld\n", std::accumulate(unguarded.begin(), unguarded.end(), 0L));
}
