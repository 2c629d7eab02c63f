#include <gainsay/properties/language/machine.hpp>

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <atomic>
#include <mutex>

#include <gainsay/core/stack.hpp>
#include <gainsay/properties/language/limits.hpp>
#include <gainsay/properties/language/primitives.hpp>
#include <gainsay/properties/language/syntax.hpp>

namespace gainsay::language {
namespace {

/// Whether looking a call up can be quicker than making it.
bool worth_remembering(const Instance& instance) {
  const auto costly = [](const Term& term) {
    return !term.free.empty() && (term.op == Term::Op::loop || term.op == Term::Op::builtin ||
                                  term.op == Term::Op::invoke || term.type.base == Type::game);
  };
  const bool def = instance.declaration->kind == Declaration::Kind::def;
  return def && std::any_of(instance.routine.terms.begin(), instance.routine.terms.end(), costly);
}

}  // namespace

Procedure::Procedure(Machine& machine, const Instance& instance)
    : machine_(machine),
      instance_(instance),
      arity_(instance.arguments.size()),
      code_(machine, instance.routine, {}, instance.recursive),
      body_(code_.compile(*instance.body, std::max(instance.routine.parameters - 1, 0))) {
  const bool shortcuts = machine.solver().method() != Method::referee;
  if (instance.recursive || (shortcuts && worth_remembering(instance))) {
    memo_ = std::make_unique<Memo>(arity_, instance.recursive, machine.solver().budget());
  }
}

Procedure::Call::Call(Procedure& procedure) : procedure_(procedure) {
  if (procedure.open_ == procedure.stack_.size()) {
    procedure.stack_.emplace_back(procedure.code_.slots());
  }
  locals_ = procedure.stack_[procedure.open_++].data();
}

Procedure::Call::~Call() {
  // A sweep reuses a position's storage only if nothing else holds on to it.
  for (std::size_t i = 0; i < procedure_.arity_; ++i) locals_[i].datum = {};
  --procedure_.open_;
}

Datum Procedure::run(Slot* locals) {
  if (!memo_ || memo_->resting()) return evaluate(locals);
  const std::size_t key = memo_->hash_of(locals);
  if (const Datum* known = memo_->find(locals, key)) return *known;
  Datum result = evaluate(locals);
  memo_->insert(locals, key, result, open_ > 1);
  return result;
}

Datum Procedure::evaluate(Slot* locals) {
  if (stack_is_low()) return on_new_stack([&] { return evaluate(locals); });
  if (machine_.depth_ == max_call_depth) {
    const Declaration& def = *instance_.declaration;
    fail(def.name_span,
         fmt::format("{} recurses more deeply than the limit of {} calls", quote(def.name),
                     max_call_depth),
         "does every call come closer to a case that ends it?");
  }
  machine_.solver().budget().spend();
  if (arity_ > 0) locals[arity_ - 1].stamp = machine_.tick();
  struct Deeper {
    int& depth;
    ~Deeper() { --depth; }
  } const deeper{++machine_.depth_};
  return body_.get(locals);
}

Procedure& Machine::procedure(const Instance& instance) {
  std::unique_ptr<Procedure>& known = procedures_[&instance];
  if (!known) known = std::make_unique<Procedure>(*this, instance);
  return *known;
}

DomainPtr Machine::domain(const Datum& description) {
  constexpr std::size_t kept = 16;
  for (const auto& [known, made] : recent_domains_) {
    if (same(known, description)) return made;
  }
  if (recent_domains_.size() == kept) recent_domains_.pop_front();
  return recent_domains_.emplace_back(description, make_domain(description)).second;
}

const Datum& Machine::letter(unsigned char code) {
  if (letters_.empty()) letters_.resize(0x80);
  Datum& known = letters_[code];
  if (!known.cell().boxed()) known = std::string(1, static_cast<char>(code));
  return known;
}

Datum Machine::evaluate(const Routine& routine, const Term& term) {
  Code code(*this, routine);
  const Operand operand = code.compile(term);
  std::vector<Slot> locals(code.slots());
  return operand.get(locals.data());
}

struct Lease::Kept {
  const void* key;
  std::shared_ptr<const void> program;
  Machine machine;
  std::unique_ptr<Kept> next;
};

struct alignas(64) Lease::Shelf {
  std::mutex mutex;
  std::unique_ptr<Kept> first;
};

/// Threads seldom share a shelf. A metered solver has one, so that its work is the same on any.
struct Lease::Pool {
  explicit Pool(Solver& /*solver*/) {}

  Shelf& shelf(bool metered) {
    static std::atomic<std::size_t> threads{0};
    thread_local const std::size_t thread = threads++;
    return shelves[metered ? 0 : thread % shelves.size()];
  }

  std::array<Shelf, 64> shelves;
};

Lease::Lease(Solver& solver, const void* key, const std::weak_ptr<const void>& program)
    : shelf_(&solver.tables<Pool>().shelf(solver.budget().allowance().has_value())) {
  const std::lock_guard lock(shelf_->mutex);
  std::unique_ptr<Kept>* link = &shelf_->first;
  while (*link && (*link)->key != key) link = &(*link)->next;
  if (*link) {
    kept_ = std::move(*link);
    *link = std::move(kept_->next);
  } else {
    kept_ = std::make_unique<Kept>(Kept{key, program.lock(), Machine(solver)});
  }
}

Lease::~Lease() {
  const std::lock_guard lock(shelf_->mutex);
  kept_->next = std::move(shelf_->first);
  shelf_->first = std::move(kept_);
}

Machine& Lease::operator*() const {
  return kept_->machine;
}

}  // namespace gainsay::language
