// GitHub's Markdown: a summary for a pull request or a job, and the catalogue's index.
#include <algorithm>
#include <cctype>

#include <fmt/core.h>

#include <gainsay/reports/formats.hpp>
#include <gainsay/reports/report.hpp>
#include <gainsay/reports/tables.hpp>
#include <gainsay/reports/wording.hpp>

namespace gainsay::reports {
namespace {

constexpr std::size_t max_rows = 40;
constexpr std::size_t max_lines = 60;

std::string escaped(std::string_view raw) {
  constexpr std::string_view special = "\\`*_[]<>|&#~$@";
  std::string out;
  const std::string text = printable(raw);
  for (std::size_t i = 0; i < text.size(); ++i) {
    const std::string_view rest = std::string_view(text).substr(i);
    const bool links = rest.starts_with("://") || (rest[0] == '.' && out.ends_with("www"));
    if (links || special.find(rest[0]) != std::string_view::npos) out += '\\';
    out += rest[0];
  }
  return out;
}

/// Backquotes that the text cannot close.
std::string fence_for(const std::string& text, std::size_t least) {
  std::string fence(least, '`');
  while (text.find(fence) != std::string::npos) fence += '`';
  return fence;
}

std::string code(std::string_view raw) {
  const std::string text = abridged(raw, longest_text);
  if (text.empty()) return "";
  const std::string fence = fence_for(text, 1);
  return fmt::format("{0}{1}{2}{1}{0}", fence, fence.size() > 1 ? " " : "", text);
}

/// In a table even code needs its bars escaped, and then its own backslashes would be ambiguous.
std::string cell_code(std::string_view text) {
  if (text.find('|') == std::string_view::npos) return code(text);
  if (printable(text).find('\\') != std::string::npos) return escaped(text);
  std::string out;
  for (const char c : code(text)) (out += c == '|' ? "\\" : "") += c;
  return out;
}

/// A paragraph in which only `code` has a meaning.
std::string prose(std::string_view text) {
  const Strings spans = code_spans(abridged(text, longest_text));
  std::string out;
  for (std::size_t i = 0; i < spans.size(); ++i) out += i % 2 ? code(spans[i]) : escaped(spans[i]);
  out.erase(0, out.find_first_not_of(' '));
  // It must not start a list or a rule.
  const std::size_t marker = out.find_first_not_of("0123456789");
  if (marker != std::string::npos && out.find_first_of(marker == 0 ? "-+=" : ".)") == marker) {
    out.insert(marker, "\\");
  }
  return out;
}

std::string block(Strings lines) {
  const std::string note = left_out(max_lines, lines.size(), "lines");
  lines.resize(std::min(lines.size(), max_lines));
  for (std::string& line : lines) line = abridged(line, longest_text);
  const std::string text = joined(lines, "\n");
  return fmt::format("{0}\n{1}\n{0}\n\n{2}", fence_for(text, 3), text,
                     note.empty() ? "" : note + "\n\n");
}

std::string row(const Strings& cells) {
  return "| " + joined(cells, " | ") + " |\n";
}

std::string table(const Table& table) {
  const auto cells = [&](Strings texts, bool in_body) {
    for (std::size_t i = 0; i < texts.size(); ++i) {
      const bool is_code = in_body && table.columns[i] == Table::Column::expression;
      texts[i] = is_code ? cell_code(texts[i]) : escaped(texts[i]);
    }
    return row(texts);
  };
  Strings rule;
  for (const Table::Column column : table.columns) {
    rule.emplace_back(column == Table::Column::number ? "--:" : "---");
  }
  std::string out = table.caption.empty() ? "" : prose(table.caption) + ":\n\n";
  out += cells(table.header, false) + row(rule);
  for (const Strings& each : table.rows) out += cells(each, true);
  if (!table.total.empty()) out += cells(table.total, false);
  return out + "\n" + (table.note.empty() ? "" : table.note + "\n\n");
}

std::string range(const Result& result, std::size_t limit, auto as_code) {
  Strings each = ranges(result, limit);
  for (std::string& text : each) text = as_code(text);
  Strings parts = {joined(each, ", "), reach(result)};
  std::erase(parts, "");
  return joined(parts, "; ");
}

std::string overview_row(const Result& result) {
  const std::string verdict = fmt::format("{} {}", mark(result), verdict_phrase(result));
  std::string found = is_census(result) ? escaped(totals(result)) : "";
  if (result.counterexample) {
    found = cell_code(abridged(case_text(result.counterexample->variables), 200));
  }
  return row({cell_code(result.name),
              standing(result) == Standing::expected ? verdict : "**" + verdict + "**",
              figure(result.cases), range(result, 60, cell_code), found});
}

std::string overview(std::span<const Result> results) {
  std::string out =
      "| Claim | Verdict | Cases | Range | Found |\n| --- | --- | --: | --- | --- |\n";
  for (const Result& result : results) out += overview_row(result);
  return out + "\n";
}

std::string explanation(const Result& result) {
  const Counterexample& found = *result.counterexample;
  Strings lines;
  for (const std::vector<Part>* parts : {&found.positions, &found.parts}) {
    for (const Part& part : *parts) {
      lines.push_back(part.expression + " = " + part.value);
      for (const Drawing& drawing : part.drawings) {
        for (const std::string& line : drawing.lines) lines.push_back("    " + line);
      }
    }
  }
  return "Counterexample: " + code(case_text(found.variables)) + ". " +
         joined(assurance(result), " ") + "\n\n" + (lines.empty() ? "" : block(lines));
}

std::string details(const Result& result) {
  std::string out =
      fmt::format("### {} {}: {}\n\n", mark(result), code(result.name), verdict_phrase(result));
  if (!result.title.empty()) out += prose(result.title) + "\n\n";
  if (!result.source.empty()) out += block(lines_of(result.source));
  for (const std::string& reason : reasons(result)) out += prose(reason) + "\n\n";
  if (result.counterexample) out += explanation(result);
  if (is_census(result)) {
    for (const Table& each : census_tables(result, max_rows)) out += table(each);
  }
  if (!result.witnesses.empty()) out += table(witness_table(result, max_rows));
  if (!result.counterexamples.empty()) out += table(counterexample_table(result, max_rows));
  out += prose(joined(evidence(result), " ")) + "\n\n";
  if (result.suggestion) out += prose(suggestion_text(*result.suggestion)) + "\n\n";
  for (const Warning& warning : result.warnings) {
    out += fmt::format("> **{}:** {} {}\n\n", escaped(warning_label(warning)), prose(warning.text),
                       prose(warning.next));
  }
  if (!replay_command(result).empty()) out += "Replay: " + code(replay_command(result)) + "\n\n";
  return out;
}

std::string index_entry(const Result& result) {
  std::string out = "### " + (result.title.empty() ? code(result.name) : prose(result.title));
  const bool counted_only = is_census(result) && result.verdict == Verdict::holds;
  out += fmt::format("\n\n{} · **{}** · {} · {}\n\n", code(result.name),
                     counted_only ? "census" : name(result.verdict), counted(result.cases, "case"),
                     range(result, 160, code));
  for (const std::string& paragraph : paragraphs_of(result.comment)) {
    out += prose(paragraph) + "\n\n";
  }
  if (result.counterexample) {
    out += fmt::format("Counterexample ({}): {}\n\n", credentials(result),
                       code(case_text(result.counterexample->variables)));
  }
  if (is_census(result)) out += "Totals: " + escaped(totals(result)) + ".\n\n";
  return out;
}

/// The length of the folder that all the files share.
std::size_t shared_folder(const Run& run) {
  std::string_view folder = run.results.empty() ? std::string_view() : run.results[0].file;
  folder = folder.substr(0, folder.rfind('/') + 1);
  for (const Result& result : run.results) {
    while (!result.file.starts_with(folder)) {
      folder.remove_suffix(1);
      folder = folder.substr(0, folder.rfind('/') + 1);
    }
  }
  return folder.size();
}

std::string link_to(const std::string& file) {
  std::string url;
  for (const unsigned char c : file) {
    const bool plain = std::isalnum(c) || c == '/' || c == '.' || c == '_' || c == '-';
    url += plain ? std::string(1, static_cast<char>(c)) : fmt::format("%{:02X}", c);
  }
  return fmt::format("[{}]({})", escaped(file), url);
}

}  // namespace

std::string markdown(const Run& run) {
  std::string out = fmt::format("## Gainsay: {}\n\n{}\n\n", headline(run), tally(run));
  for (const Result& result : run.results) {
    if (standing(result) != Standing::expected) out += details(result);
  }
  for (const std::span<const Result> file : by_file(run)) {
    if (!file.front().file.empty()) out += "### " + code(file.front().file) + "\n\n";
    out += overview(file);
  }
  std::string rest;
  for (const Result& result : run.results) {
    const bool has_more = is_census(result) || result.counterexample || !result.warnings.empty() ||
                          !result.witnesses.empty();
    if (standing(result) == Standing::expected && has_more) rest += details(result);
  }
  if (run.results.size() > few_results && !rest.empty()) {
    rest = "<details>\n<summary>Censuses, known counterexamples and warnings</summary>\n\n" + rest +
           "</details>\n\n";
  }
  return out + rest + escaped(settings(run)) + " (" + duration(seconds(run)) + ")\n";
}

}  // namespace gainsay::reports

namespace gainsay {

std::string render_index(const Run& run) {
  using namespace reports;
  const std::size_t folder = shared_folder(run);
  std::string out = "# The catalogue\n\n" + tally(run) +
                    " A claim that *holds* is true on every case in its range, which is evidence "
                    "and not a proof. Gainsay writes this page from the claim files.\n\n";
  std::vector<Result> headlines;
  for (const Result& result : run.results) {
    if (is_headline(result)) headlines.push_back(result);
  }
  if (!headlines.empty()) out += "## The headline claims\n\n" + overview(headlines);
  for (const std::span<const Result> file : by_file(run)) {
    out += "## " + link_to(file.front().file.substr(folder)) + "\n\n";
    for (const Result& result : file) out += index_entry(result);
  }
  out.pop_back();  // the last entry's blank line
  return out;
}

}  // namespace gainsay
