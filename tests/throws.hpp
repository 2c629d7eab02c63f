// What some work throws, for tests to compare.
#pragma once

#include <optional>
#include <string>

#include <gainsay/core/error.hpp>

namespace gainsay {

template <class Work>
std::string error_of(Work work) {
  try {
    work();
  } catch (const Error& error) {
    return error.what();
  }
  return "no error";
}

template <class Work>
std::optional<Limit> limit_of(Work work) {
  try {
    work();
  } catch (const LimitReached& reached) {
    return reached.limit();
  }
  return std::nullopt;
}

}  // namespace gainsay
