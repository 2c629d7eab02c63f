#include <gainsay/cli/arguments.hpp>

#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>

#include <gainsay/cli/quantities.hpp>
#include <gainsay/properties/language/language.hpp>
#include <gainsay/properties/replay.hpp>

namespace gainsay::cli {
namespace {

constexpr const char* overview = R"text(Examples:
  gainsay check                          run the catalogue of conjectures
  gainsay init && gainsay check first.claim
  gainsay eval 'value(dawson(4, 3, 1))'
  gainsay hunt gainsay/dawson.claim:kernel_deletion_to_12 --time 10m
  gainsay check --help                   each command has its own help

Exit status: 0, every result is as expected; 1, some result is not; 2, bad input or usage;
3, a limit left something undecided; 4, the two solvers disagree; 130, interrupted.)text";

class Grammar {
 public:
  explicit Grammar(Arguments& arguments) : arguments_(arguments), settings_(arguments.settings) {
    app_.footer(overview);
    app_.set_version_flag("--version", "gainsay " GAINSAY_VERSION);
    app_.require_subcommand(0, 1);
    app_.get_formatter()->column_width(24);
    add_check();
    add_hunt();
    add_eval();
    add_others();
  }

  CLI::App& app() { return app_; }

  std::vector<std::string> command_names() {
    std::vector<std::string> names;
    for (const CLI::App* command : app_.get_subcommands({})) names.push_back(command->get_name());
    return names;
  }

 private:
  void add_check() {
    command(Verb::check, "check", "Run claims and censuses, each within its own range",
            "  gainsay check conjectures\n"
            "  gainsay check conjectures/push.claim:room_count --up-to 12\n"
            "  gainsay check mine.claim --strict -o report.html -o junit.xml");
    operands("PATH",
             "Files, folders, FILE:NAME, or - for standard input; the catalogue by default");
    search_options("Replace the `up to` bound of every `for`", "Random cases for each claim (100)");
    flag("--all", settings_.all,
         "List every counterexample in range, and suggest a mending assumption");
    flag("--strict", settings_.strict, "Fail on a warning that the claim does not expect");
    current_->add_flag_callback(
        "--no-audit", [this] { settings_.audit = false; }, "Do not audit the evidence");
    repeated(
        "--case", "NAME=EXPR", "Try only this case; once for each variable",
        [this](const std::string& text) { settings_.only_case.push_back(parse_binding(text)); });
    option("--examples", "DIR", "Keep counterexamples here, and replay them first",
           [this](const std::string& text) { settings_.examples = text; });
    tag_options();
    solver_options();
    output_options();
  }

  void add_hunt() {
    command(Verb::hunt, "hunt", "Lift a claim's bounds and go on until a counterexample or a limit",
            "  gainsay hunt conjectures/dawson.claim:kernel_deletion_to_12\n"
            "  gainsay hunt mine.claim:my_claim --time 8h --memory 4G --state hunt\n"
            "  gainsay hunt mine.claim:my_claim --state hunt --shard 3/8");
    operands("FILE:NAME", "The claim or census");
    search_options("The last size", "Stop after about this many random cases");
    option("--state", "DIR", "Keep progress here, and go on from it",
           [this](const std::string& text) { arguments_.state = text; });
    option("--shard", "I/N", "Take share I (from 0) of N",
           [this](const std::string& text) { arguments_.shard = parse_shard(text); });
    solver_options();
    output_options();
  }

  void add_eval() {
    command(Verb::eval, "eval", "Print an expression's result; with none, read one a line",
            "  gainsay eval 'value(push(\".LL.R\"))'\n"
            "  gainsay eval --file conjectures/push.claim < questions.txt\n"
            "  gainsay eval --svg 'dawson(4, 3, 1)' -o board.svg");
    operands("EXPR", "The expression");
    option("--file", "FILE", "Bring in a claim file's definitions",
           [this](const std::string& text) { arguments_.definitions = text; });
    flag("--svg", arguments_.svg, "Draw a position, or another game's tree and thermograph");
    flag("--thermograph", arguments_.thermograph, "Draw only the thermograph, as SVG");
    option("-o,--output", "FILE", "Write the drawing to this file",
           [this](const std::string& text) { arguments_.outputs = {text}; });
    solver_options();
  }

  void add_others() {
    command(Verb::merge, "merge", "Join the shards of a hunt into one result",
            "  gainsay merge hunt -o hunt.html");
    operands("DIR", "The hunt's --state folder");
    output_options();

    command(Verb::report, "report", "Write saved results in another format",
            "  gainsay report results.json -o results.html");
    operands("RESULT.json", "Files from --format json, or - for standard input");
    output_options();

    command(Verb::list, "list", "List claims and censuses without running them",
            "  gainsay list\n  gainsay list --only open");
    operands("PATH", "Files and folders; the catalogue by default");
    tag_options();

    command(Verb::init, "init", "Write a commented first claim", "  gainsay init mine.claim");
    operands("FILE", "Where to write it (first.claim)");

    command(Verb::help, "help", "Explain a builtin or a command; with no name, list the builtins",
            "  gainsay help temperature");
    operands("NAME", "A builtin, a domain, a keyword or a command");
    flag("--markdown", arguments_.markdown, "Write the reference page of all builtins");
  }

  void search_options(const char* up_to, const char* random) {
    option("--up-to", "N", up_to, [this](const std::string& text) {
      settings_.up_to = static_cast<Size>(parse_whole("--up-to", text, 0, 1'000'000'000'000));
    });
    option("--random", "N", random, [this](const std::string& text) {
      settings_.random = parse_whole("--random", text, 0, 1'000'000'000'000);
    });
    option("--seed", "S", "The seed of the random cases (1)", [this](const std::string& text) {
      settings_.seed = parse_whole("--seed", text, 0, ~std::uint64_t{0});
    });
    flag("--random-only", settings_.random_only, "No enumeration: random cases, then shrinking");
    flag("--blind", settings_.blind, "Ignore `maximize`");
    current_->add_flag_callback(
        "--no-confirm", [this] { settings_.confirm = false; },
        "Do not confirm a counterexample with the second solver");
  }

  void solver_options() {
    option("-j,--threads", "N", "Threads (every core that may be used)",
           [this](const std::string& text) {
             arguments_.threads = static_cast<int>(parse_whole("-j", text, 1, 1024));
           });
    option("--time", "TIME", "A limit for the whole command: 90s, 10m, 8h",
           [this](const std::string& text) { arguments_.seconds = parse_duration(text); });
    option("--memory", "SIZE", "A limit: 500M, 4G (what fits the machine)",
           [this](const std::string& text) { arguments_.memory = parse_memory(text); });
    option("--solver", "fast|plain", "plain is the textbook recursion (fast)",
           [this](const std::string& text) {
             if (text != "fast" && text != "plain")
               throw Error("--solver takes fast or plain, not `" + text + "`");
             settings_.method = text == "fast" ? Method::fast : Method::plain;
           });
  }

  void tag_options() {
    repeated("--only", "TAG", "Only those with this tag",
             [this](const std::string& text) { arguments_.only_tags.push_back(text); });
    repeated("--skip", "TAG", "Leave out those with this tag, such as slow",
             [this](const std::string& text) { arguments_.skip_tags.push_back(text); });
  }

  void output_options() {
    option("--format", "FORMAT", "text, json, junit, markdown, html, csv, latex or index",
           [this](const std::string& text) { arguments_.format = text; });
    repeated("-o,--output", "FILE",
             "Write here, in the extension's format; - is standard output; may repeat",
             [this](const std::string& text) { arguments_.outputs.push_back(text); });
  }

  using Take = std::function<void(const std::string&)>;

  void command(Verb verb, const char* name, const char* help, const std::string& examples) {
    current_ = app_.add_subcommand(name, help);
    current_->footer("Examples:\n" + examples);
    current_->callback([this, verb] { arguments_.verb = verb; });
  }

  void operands(const char* name, const char* help) {
    // CLI11 allows few characters in a name, so the usual spelling goes in the description.
    current_->add_option("ARGUMENT", arguments_.operands, std::string(name) + ": " + help)
        ->type_name("");
  }

  void flag(const char* name, bool& target, const char* help) {
    current_->add_flag_callback(name, [&target] { target = true; }, help);
  }

  CLI::Option* repeated(const char* name, const char* type, const char* help, Take take) {
    const auto each = [name, take = std::move(take)](const CLI::results_t& texts) {
      // As from a shell variable that was never set.
      if (std::ranges::count(texts, "") > 0)
        throw Error(std::string(name) + " was given an empty value");
      std::ranges::for_each(texts, take);
      return true;
    };
    return current_->add_option(name, CLI::callback_t(each), help)->type_name(type)->take_all();
  }

  void option(const char* name, const char* type, const char* help, Take take) {
    repeated(name, type, help, std::move(take))->take_last();
  }

  Arguments& arguments_;
  Settings& settings_;
  CLI::App app_{"Gainsay tests conjectures about combinatorial games.", "gainsay"};
  CLI::App* current_ = nullptr;
};

// `eval -1/2` is an expression and `eval [1,2]` a list, which CLI11 would take for a flag and for
// two operands. So the expression is taken out first.
std::vector<std::string> take_expression(std::vector<std::string>& words, CLI::App& eval) {
  std::vector<std::string> flags = {words.front()};
  std::vector<std::string> expression;
  bool flags_over = false;
  for (std::size_t i = 1; i < words.size(); ++i) {
    const std::string& word = words[i];
    const CLI::Option* known = word.starts_with('-') ? eval.get_option_no_throw(word) : nullptr;
    const bool long_flag = word.size() > 2 && word.starts_with("--") &&
                           std::islower(static_cast<unsigned char>(word[2])) != 0;
    const bool threads = word.size() > 2 && word.starts_with("-j") &&
                         word.find_first_not_of("0123456789", 2) == std::string::npos;
    if (!flags_over && word == "--") {
      flags_over = true;
    } else if (flags_over || (known == nullptr && !long_flag && !threads)) {
      expression.push_back(word);
    } else {
      flags.push_back(word);
      if (known != nullptr && known->get_items_expected_min() > 0 && i + 1 < words.size())
        flags.push_back(words[++i]);
    }
  }
  words = std::move(flags);
  return expression;
}

std::string hint_for_flag(const std::vector<std::string>& words, CLI::App& command) {
  std::vector<std::string> known;
  for (const CLI::Option* option : command.get_options()) {
    for (const std::string& name : option->get_lnames()) known.push_back("--" + name);
  }
  for (const std::string& word : words) {
    const std::string flag = word.substr(0, word.find('='));
    if (!flag.starts_with("--") || std::ranges::count(known, flag) > 0) continue;
    const std::string close = closest_name(flag, known);
    if (!close.empty()) return "; did you mean " + close + "?";
  }
  return "; see `gainsay " + command.get_name() + " --help`";
}

}  // namespace

std::variant<Arguments, int> parse_arguments(std::vector<std::string> words) {
  Arguments arguments;
  arguments.threads = Limits::usable_cores();
  Grammar grammar(arguments);
  CLI::App& app = grammar.app();
  const std::vector<std::string> commands = grammar.command_names();
  const auto is_command = [&](const std::string& word) {
    return std::ranges::count(commands, word) > 0;
  };
  if (words.empty()) {
    std::cerr << app.help();
    return 2;
  }
  if (words.size() == 2 && words[0] == "help" && is_command(words[1])) words = {words[1], "--help"};
  const std::string first = words.front();
  if (!is_command(first) && first != "-h" && first != "--help" && first != "--version") {
    const std::string close = closest_name(first, commands);
    throw Error("`" + first + "` is not a command; " +
                (close.empty() ? "see `gainsay --help`" : "did you mean `" + close + "`?"));
  }
  std::vector<std::string> expression;
  if (first == "eval") expression = take_expression(words, *app.get_subcommand("eval"));
  try {
    app.parse(std::vector(words.rbegin(), words.rend()));
  } catch (const CLI::Success& asked) {
    return app.exit(asked);
  } catch (const CLI::ParseError& problem) {
    throw Error(problem.what() +
                (is_command(first) ? hint_for_flag(words, *app.get_subcommand(first)) : ""));
  }
  if (first == "eval") arguments.operands = std::move(expression);
  return arguments;
}

}  // namespace gainsay::cli
