// Where results go, and in which formats.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include <gainsay/cli/arguments.hpp>
#include <gainsay/reports/report.hpp>

namespace gainsay::cli {

/// Refuses a path for `-o` that cannot be written, or that names a claim file.
void check_output(const std::string& path);

class Outputs {
 public:
  /// Checks every format and path, so that no run is wasted on a bad one.
  explicit Outputs(const Arguments& arguments);

  /// Tries every output, even after one fails.
  void write(const Run& run) const;

 private:
  struct Target {
    std::string path;              // `-` for standard output
    std::optional<Format> format;  // nothing for the index
  };

  std::vector<Target> targets_;
};

}  // namespace gainsay::cli
