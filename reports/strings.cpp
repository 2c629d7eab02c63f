#include <gainsay/reports/strings.hpp>

#include <algorithm>

#include <fmt/core.h>

namespace gainsay::reports {
namespace {

constexpr char32_t replacement = 0xfffd;

struct Character {
  char32_t code;
  std::string_view bytes;
};

/// Takes one character off the front. A byte that starts none is the replacement character.
Character take(std::string_view& text) {
  const auto lead = static_cast<unsigned char>(text[0]);
  const std::size_t length = lead < 0x80 ? 1 : lead < 0xe0 ? 2 : lead < 0xf0 ? 3 : 4;
  char32_t code = length == 1 ? lead : lead & (0x7fU >> length);
  bool valid = length <= text.size() && (lead < 0x80 || (lead >= 0xc2 && lead <= 0xf4));
  for (std::size_t i = 1; valid && i < length; ++i) {
    const auto next = static_cast<unsigned char>(text[i]);
    valid = (next & 0xc0) == 0x80;
    code = code << 6 | (next & 0x3f);
  }
  constexpr char32_t least[] = {0, 0, 0x80, 0x800, 0x10000};
  valid = valid && code >= least[length] && code <= 0x10ffff && (code < 0xd800 || code > 0xdfff);
  const Character taken =
      valid ? Character{code, text.substr(0, length)} : Character{replacement, "\ufffd"};
  text.remove_prefix(valid ? length : 1);
  return taken;
}

bool within(char32_t code, char32_t first, char32_t last) {
  return code >= first && code <= last;
}

std::size_t columns(char32_t code) {
  if (within(code, 0x300, 0x36f) || within(code, 0x200b, 0x200f)) return 0;
  const bool wide = within(code, 0x1100, 0x115f) || within(code, 0x2e80, 0xa4cf) ||
                    within(code, 0xac00, 0xd7a3) || within(code, 0xff00, 0xff60) ||
                    within(code, 0x1f300, 0x1faff) || within(code, 0x20000, 0x3fffd);
  return wide ? 2 : 1;
}

Strings split(std::string_view text, char separator) {
  Strings pieces(1);
  for (const char c : text) {
    if (c == separator) {
      pieces.emplace_back();
    } else {
      pieces.back() += c;
    }
  }
  return pieces;
}

}  // namespace

std::string printable(std::string_view text) {
  std::string out;
  while (!text.empty()) {
    const auto [code, bytes] = take(text);
    if (code == '\n' || code == '\t') {
      out += ' ';
    } else if (code < ' ' || within(code, 0x7f, 0x9f)) {
      out += fmt::format("\\x{:02x}", static_cast<unsigned>(code));
    } else if (within(code, 0x2028, 0x202e) || within(code, 0x2066, 0x2069) ||
               within(code, 0xfffe, 0xffff)) {
      out += fmt::format("\\u{:04x}", static_cast<unsigned>(code));
    } else {
      out += bytes;
    }
  }
  return out;
}

Strings lines_of(std::string_view text) {
  Strings lines = split(text, '\n');
  if (lines.back().empty()) lines.pop_back();
  for (std::string& line : lines) line = printable(line);
  return lines;
}

Strings paragraphs_of(std::string_view text) {
  Strings paragraphs;
  bool open = false;
  for (const std::string& line : lines_of(text)) {
    const std::size_t first = line.find_first_not_of(' ');
    if (first != std::string::npos) {
      std::string& paragraph = open ? paragraphs.back() += ' ' : paragraphs.emplace_back();
      paragraph.append(line, first, line.find_last_not_of(' ') + 1 - first);
    }
    open = first != std::string::npos;
  }
  return paragraphs;
}

Strings code_spans(const std::string& text) {
  const Strings pieces = split(text, '`');
  const bool paired = pieces.size() % 2 == 1 && text.find("``") == std::string::npos;
  return paired ? pieces : Strings{text};
}

std::string xml(std::string_view text) {
  std::string out;
  for (const char c : printable(text)) {
    switch (c) {
      case '&': out += "&amp;"; break;
      case '<': out += "&lt;"; break;
      case '>': out += "&gt;"; break;
      case '"': out += "&quot;"; break;
      default: out += c;
    }
  }
  return out;
}

std::string xml_block(std::string_view text) {
  Strings lines = lines_of(text);
  for (std::string& line : lines) line = xml(line);
  return joined(lines, "\n");
}

std::size_t width(std::string_view text) {
  std::size_t total = 0;
  while (!text.empty()) total += columns(take(text).code);
  return total;
}

std::string clipped(std::string_view text, std::size_t limit) {
  std::string whole = printable(text);
  std::string_view rest = whole;
  for (std::size_t kept = 0; kept < limit && !rest.empty(); ++kept) take(rest);
  if (!rest.empty()) whole.replace(whole.size() - rest.size(), rest.size(), "…");
  return whole;
}

std::string abridged(std::string_view text, std::size_t limit) {
  constexpr std::size_t slack = 30;  // no cut that saves less than its own notice takes
  std::string whole = printable(text);
  if (whole.size() <= limit + slack || width(whole) <= limit + slack) return whole;
  const std::string head = clipped(whole, limit);
  return head + " (" + counted(width(whole) + 1 - width(head), "more character") + ")";
}

Strings wrapped(const std::string& paragraph, std::size_t limit) {
  Strings lines;
  for (const std::string& word : split(paragraph, ' ')) {
    if (lines.empty() || width(lines.back()) + 1 + width(word) > limit) {
      lines.push_back(word);
    } else {
      lines.back() += ' ' + word;
    }
  }
  return lines;
}

std::string joined(const Strings& items, std::string_view separator) {
  std::string out;
  for (const std::string& item : items) {
    if (&item != items.data()) out += separator;
    out += item;
  }
  return out;
}

std::string figure(std::uint64_t number) {
  std::string digits = std::to_string(number);
  for (std::size_t end = digits.size(); end > 3; end -= 3) digits.insert(end - 3, ",");
  return digits;
}

std::string counted(std::uint64_t number, std::string_view one, std::string_view many) {
  if (number == 1) return fmt::format("1 {}", one);
  return many.empty() ? fmt::format("{} {}s", figure(number), one)
                      : fmt::format("{} {}", figure(number), many);
}

bool is_fraction(std::string_view text) {
  if (text.starts_with('-')) text.remove_prefix(1);
  const Strings terms = split(text, '/');
  return terms.size() <= 2 && std::all_of(terms.begin(), terms.end(), [](const std::string& term) {
           return !term.empty() && term.find_first_not_of("0123456789") == std::string::npos;
         });
}

}  // namespace gainsay::reports
