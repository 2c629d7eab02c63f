// Any bytes as game notation. A value that is read must print as text that reads back.
#include <gainsay/core/values/values.hpp>

#include "harness.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* bytes, std::size_t size) {
  using namespace gainsay;
  return fuzz::attempt(bytes, size, [](Solver& solver, const std::string& input) {
    const auto read = [&](const std::string& text) { return solver.values().read(text); };
    const Value value = read(input);
    const std::string printed = solver.values().text(value);
    fuzz::require(fuzz::read_back(printed, read) == value,
                  printed + " reads back as another value");
  });
}
