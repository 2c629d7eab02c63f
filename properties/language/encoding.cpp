// From the bytes that editors save to UTF-8.
#include <gainsay/core/characters.hpp>
#include <gainsay/properties/language/language.hpp>
#include <gainsay/properties/language/source.hpp>

namespace gainsay {
namespace {

using language::bad_character;
using language::read_character;

void append(std::string& text, char32_t c) {
  const int more = c < 0x80 ? 0 : c < 0x800 ? 1 : c < 0x10000 ? 2 : 3;
  const unsigned lead = more == 0 ? 0 : 0xff80U >> more;
  text += static_cast<char>(lead | c >> (6 * more));
  for (int i = more - 1; i >= 0; --i) text += static_cast<char>(0x80 | (c >> (6 * i) & 0x3f));
}

bool is_surrogate(char32_t c) {
  return c >= 0xd800 && c < 0xe000;
}

std::string from_utf16(std::string_view bytes, bool big_endian, const std::string& name) {
  const auto damaged = [&] { return Error(name + ": the UTF-16 text is damaged or cut short"); };
  const auto unit = [&](std::size_t at) -> char32_t {
    if (at + 1 >= bytes.size()) throw damaged();
    const auto first = static_cast<unsigned char>(bytes[at]);
    const auto second = static_cast<unsigned char>(bytes[at + 1]);
    return big_endian ? first << 8 | second : second << 8 | first;
  };
  std::string text;
  for (std::size_t at = 0; at < bytes.size(); at += 2) {
    char32_t c = unit(at);
    if (is_surrogate(c)) {
      at += 2;
      const char32_t low = unit(at);
      if (c >= 0xdc00 || low < 0xdc00 || !is_surrogate(low)) throw damaged();
      c = 0x10000 + ((c - 0xd800) << 10) + (low - 0xdc00);
    }
    append(text, c);
  }
  return text;
}

/// A byte that is no part of UTF-8 is read as Windows-1252, which older editors save.
std::string from_bytes(std::string_view bytes) {
  constexpr std::u16string_view windows =
      u"€\ufffd‚ƒ„…†‡ˆ‰Š‹Œ\ufffdŽ\ufffd\ufffd‘’“”•–—˜™š›œ\ufffdžŸ";
  std::string text;
  for (std::size_t at = 0; at < bytes.size();) {
    const auto byte = static_cast<unsigned char>(bytes[at]);
    const char32_t c = read_character(bytes, at);
    append(text, c != bad_character ? c : byte < 0xa0 ? windows[byte - 0x80] : byte);
  }
  return text;
}

std::string to_utf8(std::string_view bytes, const std::string& name) {
  const bool pair = bytes.size() >= 2;
  if (bytes.starts_with("\xff\xfe") || (pair && bytes[0] != 0 && bytes[1] == 0)) {
    return from_utf16(bytes, false, name);
  }
  if (bytes.starts_with("\xfe\xff") || (pair && bytes[0] == 0 && bytes[1] != 0)) {
    return from_utf16(bytes, true, name);
  }
  return from_bytes(bytes);
}

}  // namespace

char32_t language::read_character(std::string_view text, std::size_t& at) {
  const auto lead = static_cast<unsigned char>(text[at++]);
  if (lead < 0x80) return lead;
  const std::size_t more = lead >= 0xf0 ? 3 : lead >= 0xe0 ? 2 : 1;
  if (lead < 0xc2 || lead > 0xf4 || at + more > text.size()) return bad_character;
  char32_t c = lead & (0x3f >> more);
  for (std::size_t i = 0; i < more; ++i) {
    if (!continues_character(text[at + i])) return bad_character;
    c = c << 6 | (text[at + i] & 0x3f);
  }
  const char32_t least = more == 1 ? 0x80 : more == 2 ? 0x800 : 0x10000;
  if (c < least || c >= bad_character || is_surrogate(c)) return bad_character;
  at += more;
  return c;
}

std::string decode_text(std::string_view bytes, const std::string& name) {
  const std::string utf8 = to_utf8(bytes, name);
  if (utf8.find('\0') != std::string::npos) {
    throw Error(name + ": this is not text in UTF-8 or UTF-16: it holds a zero byte");
  }
  std::string text;
  text.reserve(utf8.size());
  for (std::size_t at = utf8.starts_with("\ufeff") ? 3 : 0; at < utf8.size(); ++at) {
    if (utf8[at] != '\r') {
      text += utf8[at];
    } else if (utf8[at + 1] != '\n') {
      text += '\n';
    }
  }
  return text;
}

}  // namespace gainsay
