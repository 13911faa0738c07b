#pragma once

#include <span>

namespace hipify::ast::worker {

class RepairContext;

// To add one, write repairs/my_repair.cpp with `void repairMyRepair(RepairContext&)`.
struct RepairKind {
  const char* name;
  void (*run)(RepairContext&);
};

// Generated from the files in repairs/.
std::span<const RepairKind> repairKinds();

}  // namespace hipify::ast::worker
