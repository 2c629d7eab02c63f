#include <gainsay/cli/console.hpp>

#include <unistd.h>

#include <array>
#include <cerrno>
#include <cstdio>
#include <cstdlib>
#include <system_error>

#include <gainsay/core/error.hpp>

namespace gainsay::cli {

void print(std::string_view text) {
  if (std::fwrite(text.data(), 1, text.size(), stdout) != text.size() || std::fflush(stdout) != 0) {
    throw Error("cannot write to standard output: " + std::generic_category().message(errno));
  }
}

void complain(std::string_view message) {
  std::string line = is_terminal(STDERR_FILENO) ? "\r\x1b[Kgainsay: " : "gainsay: ";
  // Users' text must not drive the terminal.
  for (const char c : message) {
    const bool control = static_cast<unsigned char>(c) < ' ' || c == '\x7f';
    line += control && c != '\n' && c != '\t' ? '?' : c;
  }
  if (!line.ends_with('\n')) line += '\n';
  std::fputs(line.c_str(), stderr);
}

std::string read_standard_input(std::size_t most_bytes) {
  std::string text;
  std::array<char, 1 << 16> buffer{};
  while (const std::size_t got = std::fread(buffer.data(), 1, buffer.size(), stdin)) {
    text.append(buffer.data(), got);
    if (text.size() > most_bytes) {
      throw Error("standard input is longer than the limit of " + std::to_string(most_bytes >> 20) +
                  " MiB");
    }
  }
  if (std::ferror(stdin) != 0)
    throw Error("cannot read standard input: " + std::generic_category().message(errno));
  return text;
}

bool is_terminal(int descriptor) {
  const char* term = std::getenv("TERM");
  return ::isatty(descriptor) != 0 && (term == nullptr || std::string_view(term) != "dumb");
}

bool wants_colour() {
  const char* refusal = std::getenv("NO_COLOR");
  return is_terminal(STDOUT_FILENO) && (refusal == nullptr || *refusal == '\0');
}

}  // namespace gainsay::cli
