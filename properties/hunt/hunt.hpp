// Lifts a property's bounds and goes on, size by size, until a counterexample or a limit.
#pragma once

#include <filesystem>
#include <functional>

#include <gainsay/properties/hunt/ledger.hpp>

namespace gainsay {

struct HuntSettings {
  std::filesystem::path state;  ///< empty to keep none
  Shard shard;
  /// The command's settings, which `merge` reports.
  Run run;
  /// For news that is no part of the result.
  std::function<void(const std::string&)> tell = [](const std::string&) {};
};

Result hunt(const Job& job, const HuntSettings& settings);

}  // namespace gainsay
