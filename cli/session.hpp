// The limits and the engine of a command that solves, with Ctrl-C and SIGTERM tied to them.
#pragma once

#include <memory>

#include <gainsay/cli/arguments.hpp>

namespace gainsay::cli {

class Session {
 public:
  explicit Session(const Arguments& arguments);
  Session(const Session&) = delete;
  Session& operator=(const Session&) = delete;
  ~Session();

  /// The command's one session. It lasts until the process ends, so its tables are never freed.
  static Session& for_process(const Arguments& arguments);

  Limits limits;
  Engine engine;
  Progress progress;
};

}  // namespace gainsay::cli
