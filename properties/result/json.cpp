// Writes and reads the keys that format.hpp lists.
#include <algorithm>
#include <stdexcept>
#include <utility>

#include <nlohmann/json.hpp>

#include <gainsay/properties/result/format.hpp>

namespace gainsay {
namespace {

using Json = nlohmann::ordered_json;
using Key = const std::string&;

class Writer {
 public:
  template <class Fill>
  static Json object_of(Fill fill) {
    Writer writer;
    fill(writer);
    return std::move(writer.json_);
  }

  void operator()(Key key, const auto& field) { put(key, encode(field)); }
  void required(Key key, const auto& field) { put(key, encode(field)); }
  void object(Key key, auto fill) { put(key, object_of(fill)); }
  void objects(Key key, const auto& items, auto fill) {
    put(key, list_of(items, [&](const auto& item) {
          return object_of([&](Writer& inner) { fill(inner, item); });
        }));
  }
  void column(Key key, const auto& items, auto member) {
    put(key, list_of(items, [&](const auto& item) { return encode(item.*member); }));
  }
  static bool present(Key /*key*/, const auto& field) { return field.has_value(); }
  static void resize(const auto& /*items*/, std::size_t /*size*/) {}
  static void insist(bool /*sound*/, const char* /*fault*/) {}

 private:
  void put(Key key, Json value) { json_[key] = std::move(value); }

  static Json list_of(const auto& items, auto each) {
    Json list = Json::array();
    for (const auto& item : items) list.push_back(each(item));
    return list;
  }

  template <class T>
  static Json encode(const T& field) {
    if constexpr (std::is_enum_v<T>) {
      const char* spelling = saved::spellings(field).at(static_cast<std::size_t>(field));
      return spelling ? Json(spelling) : Json();
    } else if constexpr (std::is_arithmetic_v<T> || std::same_as<T, std::string>) {
      return field;
    } else if constexpr (std::same_as<T, Case>) {
      return object_of([&](Writer& inner) {
        for (const auto& [variable, expression] : field) inner(variable, expression);
      });
    } else if constexpr (requires { field.has_value(); }) {
      return field ? encode(*field) : Json();
    } else if constexpr (requires { field.begin(); }) {
      return list_of(field, [](const auto& item) { return encode(item); });
    } else {
      return object_of([&](Writer& inner) { saved::fields(inner, field); });
    }
  }

  Json json_ = Json::object();
};

/// Says what is wrong, but not yet with which file.
class Damage : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

/// Reads one JSON value, and knows the path to it.
class Reader {
 public:
  Reader(const Json& json, std::string path) : json_(json), path_(std::move(path)) {}

  void operator()(Key key, auto& field) const {
    if (has(key)) at(key).decode(field);
  }
  void required(Key key, auto& field) const { at(key).decode(field); }
  void object(Key key, auto fill) const {
    const Reader inner = at(key);
    fill(inner);
  }
  void objects(Key key, auto& items, auto fill) const { at(key).each(items, fill); }
  void column(Key key, auto& items, auto member) const {
    at(key).each(items, [&](const Reader& inner, auto& item) { inner.decode(item.*member); });
  }
  bool present(Key key, auto& field) const {
    if (has(key)) field.emplace();
    return field.has_value();
  }
  static void resize(auto& items, std::size_t size) { items.resize(size); }
  void insist(bool sound, const char* fault) const {
    if (!sound) throw Damage((path_.empty() ? "it" : path_) + " " + fault);
  }

 private:
  bool has(Key key) const {
    insist(json_.is_object(), "should be an object");
    return json_.contains(key);
  }
  Reader at(Key key) const {
    // A name from the file goes into the message as JSON, which has no raw control characters.
    if (!has(key)) insist(false, ("has no " + Json(key).dump(-1, ' ', true)).c_str());
    const bool plain =
        std::all_of(key.begin(), key.end(), [](char c) { return c > ' ' && c < 127; });
    return {json_[key], path_ + "." + (plain ? key : Json(key).dump(-1, ' ', true))};
  }
  void each(auto& items, auto fill) const {
    insist(json_.is_array(), "should be a list");
    items.resize(json_.size());
    for (std::size_t i = 0; i < items.size(); ++i) {
      const Reader inner(json_[i], path_ + "[" + std::to_string(i) + "]");
      fill(inner, items[i]);
    }
  }

  std::size_t choice(const auto& spellings) const {
    const auto found = std::find_if(spellings.begin(), spellings.end(), [&](const char* spelling) {
      return spelling ? json_ == spelling : json_.is_null();
    });
    insist(found != spellings.end(), "is not a word that this version knows");
    return found - spellings.begin();
  }

  template <class T>
  void decode(T& field) const {
    if constexpr (std::is_enum_v<T>) {
      field = static_cast<T>(choice(saved::spellings(field)));
    } else if constexpr (std::same_as<T, bool>) {
      insist(json_.is_boolean(), "should be true or false");
      json_.get_to(field);
    } else if constexpr (std::integral<T>) {
      insist(json_.is_number_integer(), "should be a whole number");
      insist(json_.is_number_unsigned() ? std::in_range<T>(json_.get<std::uint64_t>())
                                        : std::in_range<T>(json_.get<std::int64_t>()),
             "is out of range");
      json_.get_to(field);
    } else if constexpr (std::floating_point<T>) {
      insist(json_.is_number(), "should be a number");
      json_.get_to(field);
    } else if constexpr (std::same_as<T, std::string>) {
      insist(json_.is_string(), "should be a string");
      json_.get_to(field);
    } else if constexpr (std::same_as<T, Case>) {
      insist(json_.is_object(), "should be an object");
      for (auto entry = json_.begin(); entry != json_.end(); ++entry) {
        required(entry.key(), field.emplace_back(entry.key(), "").second);
      }
    } else if constexpr (requires { field.has_value(); }) {
      if (!json_.is_null()) decode(field.emplace());
    } else if constexpr (requires { field.begin(); }) {
      each(field, [](const Reader& inner, auto& item) { inner.decode(item); });
    } else {
      saved::fields(*this, field);
    }
  }

  const Json& json_;
  std::string path_;
};

/// Indented, but with each innermost list or object on one line.
void print(const Json& json, const std::string& indent, std::string& out) {
  if (json.is_primitive()) {
    out += json.dump(-1, ' ', false, Json::error_handler_t::replace);
    return;
  }
  const bool flat =
      std::all_of(json.begin(), json.end(), [](const Json& item) { return item.is_primitive(); });
  const std::string deeper = indent + "  ";
  out += json.is_object() ? '{' : '[';
  for (auto item = json.begin(); item != json.end(); ++item) {
    if (item != json.begin()) out += flat ? ", " : ",";
    if (!flat) out += deeper;
    if (json.is_object()) {
      print(item.key(), deeper, out);
      out += ": ";
    }
    print(*item, deeper, out);
  }
  if (!flat) out += indent;
  out += json.is_object() ? '}' : ']';
}

/// Copying a JSON value recurses, and an ordered object finds its keys one by one, so both depth
/// and width are checked before parsing.
void check_shape(const std::string& text) {
  constexpr std::size_t max_depth = 32;
  constexpr int max_keys = 10'000;
  std::vector<int> keys;
  bool quoted = false;
  for (std::size_t i = 0; i < text.size(); ++i) {
    const char c = text[i];
    if (c == '"') {
      quoted = !quoted;
    } else if (quoted) {
      if (c == '\\') ++i;
    } else if (c == '[' || c == '{') {
      keys.push_back(0);
      if (keys.size() > max_depth) throw Damage("it is nested more than 32 deep");
    } else if ((c == ']' || c == '}') && !keys.empty()) {
      keys.pop_back();
    } else if (c == ':' && !keys.empty() && ++keys.back() > max_keys) {
      throw Damage("one of its objects has more than 10,000 keys");
    }
  }
}

Json parse(const std::string& text) {
  if (text.find_first_not_of(" \t\r\n") == std::string::npos) throw Damage("it is empty");
  check_shape(text);
  try {
    return Json::parse(text);
  } catch (const Json::parse_error& error) {
    if (error.byte > text.size()) throw Damage("its JSON ends too soon");
    const auto line = 1 + std::count(text.begin(), text.begin() + error.byte - 1, '\n');
    throw Damage("it is not valid JSON at line " + std::to_string(line));
  } catch (const Json::out_of_range&) {
    throw Damage("it has a number that is out of range");
  }
}

}  // namespace

std::string to_json(const Run& run) {
  const Json json = Writer::object_of([&](Writer& io) {
    io("format", saved::format);
    saved::fields(io, run);
  });
  std::string out;
  print(json, "\n", out);
  return out + '\n';
}

Run run_from_json(const std::string& text, const std::string& origin) {
  try {
    const Json json = parse(text);
    const Reader io(json, "");
    int format = 0;
    io.required("format", format);
    if (format > saved::format) {
      throw std::runtime_error(origin + " is in result format " + std::to_string(format) +
                               ", but this Gainsay reads only format " +
                               std::to_string(saved::format) + ": use a later release");
    }
    io.insist(format == saved::format, "has a format number that was never used");
    Run run;
    saved::fields(io, run);
    return run;
  } catch (const Damage& damage) {
    throw std::runtime_error(origin + " is damaged, or is not a Gainsay result: " + damage.what());
  }
}

}  // namespace gainsay
