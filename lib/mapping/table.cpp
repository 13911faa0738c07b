#include "mapping/table.h"

#include <array>

#include <llvm/ADT/DenseMap.h>
#include <llvm/ADT/StringRef.h>
#include <llvm/Support/VersionTuple.h>

#include "support/data/packing.h"

namespace hipify {
namespace {

constexpr std::array kTextFacts = {
    &RowFacts::library,     &RowFacts::table, &RowFacts::added,     &RowFacts::deprecated,
    &RowFacts::removed,     &RowFacts::note,  &RowFacts::cudaAdded, &RowFacts::cudaDeprecated,
    &RowFacts::cudaRemoved, &RowFacts::needs};

llvm::VersionTuple parseRelease(std::string_view text) {
  llvm::VersionTuple release;
  return release.tryParse(text) ? llvm::VersionTuple() : release;
}

}  // namespace

std::string Table::pack() const {
  Packer out;
  out.text(target_).number(facts_.size());
  llvm::DenseMap<const RowFacts*, size_t> positions;
  for (const RowFacts& facts : facts_) {
    positions.try_emplace(&facts, positions.size());
    for (const auto field : kTextFacts) out.text(facts.*field);
    out.number(uint64_t(facts.kind)).number(facts.experimental).number(facts.typedefOnly);
  }
  out.number(rows_.size());
  for (const Row& row : rows_)
    out.text(row.from).text(row.to).text(row.roc).number(positions[row.facts]);
  return out.bytes();
}

Table Table::unpack(std::string_view bytes) {
  Unpacker in(bytes);
  Table table;
  table.target_ = in.text();
  table.facts_.resize(in.number());
  for (RowFacts& facts : table.facts_) {
    for (const auto field : kTextFacts) facts.*field = in.text();
    facts.kind = RowKind(in.number());
    facts.experimental = in.number() != 0;
    facts.typedefOnly = in.number() != 0;
  }
  table.rows_.resize(in.number());
  for (Row& row : table.rows_) row = {in.text(), in.text(), in.text(), &table.facts_[in.number()]};
  return table;
}

bool releaseBefore(std::string_view first, std::string_view second) {
  return parseRelease(first) < parseRelease(second);
}

bool isRelease(std::string_view text) { return !llvm::VersionTuple().tryParse(text); }

}  // namespace hipify
