// The pieces of GitHub's Markdown that the summary and the index share. Text stays text in each.
#pragma once

#include <span>
#include <string>
#include <string_view>

#include <gainsay/reports/tables.hpp>
#include <gainsay/reports/wording.hpp>

namespace gainsay::reports::gfm {

std::string escaped(std::string_view raw);
std::string code(std::string_view raw);
/// A paragraph in which only `code` has a meaning.
std::string prose(std::string_view text);
std::string block(Strings lines);
std::string table(const Table& table);

/// A table of verdicts.
std::string overview(std::span<const Result> results);

}  // namespace gainsay::reports::gfm
