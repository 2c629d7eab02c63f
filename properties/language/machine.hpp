// One thread's means of running a program on one solver.
#pragma once

#include <cstdint>
#include <deque>
#include <memory>
#include <span>
#include <unordered_map>
#include <utility>
#include <vector>

#include <gainsay/core/solver/solver.hpp>
#include <gainsay/properties/language/code.hpp>
#include <gainsay/properties/language/memo.hpp>

namespace gainsay::language {

/// A def, compiled.
class Procedure {
 public:
  Procedure(Machine& machine, const Instance& instance);

  /// One call's locals. The caller writes the arguments into the first of them.
  class Call {
   public:
    explicit Call(Procedure& procedure);
    ~Call();
    Call(const Call&) = delete;
    Call& operator=(const Call&) = delete;

    Datum& operator[](std::size_t parameter) { return locals_[parameter].datum; }
    Datum run() { return procedure_.run(locals_); }

   private:
    Procedure& procedure_;
    Slot* locals_;
  };

 private:
  Datum run(Slot* locals);
  Datum evaluate(Slot* locals);

  Machine& machine_;
  const Instance& instance_;
  std::size_t arity_;
  Code code_;
  Operand body_;
  std::unique_ptr<Memo> memo_;
  std::vector<std::vector<Slot>> stack_;
  std::size_t open_ = 0;
};

class Machine {
 public:
  explicit Machine(Solver& solver) : solver_(solver) {}

  Solver& solver() const { return solver_; }
  /// A stamp that no slot has had.
  std::uint64_t tick() { return ++clock_; }
  Procedure& procedure(const Instance& instance);
  DomainPtr domain(const Datum& description);
  /// A string of one ASCII character, made once.
  const Datum& letter(unsigned char code);
  Datum evaluate(const Routine& routine, const Term& term);

 private:
  friend class Procedure;

  Solver& solver_;
  std::uint64_t clock_ = 0;
  int depth_ = 0;
  std::unordered_map<const Instance*, std::unique_ptr<Procedure>> procedures_;
  std::deque<std::pair<Datum, DomainPtr>> recent_domains_;
  std::vector<Datum> letters_;
};

/// The use of one of the machines that a solver keeps for a program, with all that it has cached.
/// The solver then keeps the program alive, as its tables may know the program's rulesets.
class Lease {
 public:
  Lease(Solver& solver, const void* key, const std::weak_ptr<const void>& program);
  ~Lease();
  Lease(const Lease&) = delete;
  Lease& operator=(const Lease&) = delete;

  Machine& operator*() const;

 private:
  struct Kept;
  struct Shelf;
  struct Pool;

  Shelf* shelf_;
  std::unique_ptr<Kept> kept_;
};

}  // namespace gainsay::language
