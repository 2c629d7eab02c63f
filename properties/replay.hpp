// Cases as text: the commands that replay them, and judging one that comes back.
#pragma once

#include <string>

#include <gainsay/properties/search.hpp>

namespace gainsay {

/// `s = push("L"), n = 3`.
std::string spell(const Case& text);

std::string_view trim(std::string_view text);

/// Splits `s = push("L")`; an Error for anything else.
Case::value_type parse_binding(std::string_view text);

/// One word for a POSIX shell.
std::string shell_word(const std::string& text);

/// `gainsay VERB FILE:NAME`, with the settings that bear on the result.
std::string rerun_command(const Job& job, const std::string& verb);
std::string replay_command(const Job& job, const Case& text);

struct Replay {
  Ruling ruling = Ruling::rejected;
  std::optional<Find> find;
};

/// An Error if the text does not give each `for` variable once, or does not read.
Replay replay(const Job& job, const Case& text);

}  // namespace gainsay
