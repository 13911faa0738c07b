#pragma once

#include <deque>
#include <string>
#include <string_view>
#include <vector>

#include "support/data/node.h"

namespace hipify {

enum class RowKind : char {
  Name,
  Header,
  Namespace,  ///< Meaningful only where it is used as a namespace.
  Function,   ///< Meaningful only where it is called.
};

/// What many rows share. Releases are empty where unknown.
struct RowFacts {
  std::string_view library;
  std::string_view table;
  std::string_view added;
  std::string_view deprecated;
  std::string_view removed;
  std::string_view cudaAdded;
  std::string_view cudaDeprecated;
  std::string_view cudaRemoved;
  std::string_view note;
  std::string_view needs;  ///< A header that declares the target name.
  RowKind kind = RowKind::Name;
  bool experimental = false;
  bool typedefOnly = false;  ///< `struct`, `enum` or `union` cannot stand before the target name.
};

struct Row {
  std::string_view from;
  std::string_view to;  ///< Empty: no counterpart.
  std::string_view roc;
  const RowFacts* facts;
};

/// The rows of one file. They stay valid when the table is moved.
class Table {
 public:
  Table() = default;
  Table(Table&&) noexcept = default;
  Table& operator=(Table&&) noexcept = default;

  /// Reads and validates a document in the format of docs/tables.md.
  static Table fromDocument(const Node& document, std::string_view name);
  /// Refers to `bytes`, which must outlive the table.
  static Table unpack(std::string_view bytes);
  std::string pack() const;

  /// Empty if the table serves any target.
  std::string_view target() const { return target_; }
  const std::vector<Row>& rows() const { return rows_; }

 private:
  friend class TableReader;

  std::string_view target_;
  std::vector<Row> rows_;
  std::deque<RowFacts> facts_;
  std::deque<std::string> texts_;
};

/// Whether a release such as `6.4` comes before another. Missing parts count as 0.
bool releaseBefore(std::string_view first, std::string_view second);
bool isRelease(std::string_view text);

}  // namespace hipify
