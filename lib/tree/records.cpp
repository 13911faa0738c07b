#include "tree/records.h"

#include <algorithm>
#include <array>

#include "support/dense_key.h"
#include "support/failure.h"
#include "support/paths.h"
#include "support/text.h"

namespace hipify {
namespace {

constexpr std::array kNumberFields = {
    &Record::scope,       &Record::fingerprint, &Record::sourceStamp, &Record::sourceHash,
    &Record::outputStamp, &Record::outputHash,  &Record::headersHash};
constexpr std::array kListFields = {&Record::headers, &Record::requiredSources,
                                    &Record::supportFiles};

/// A record of format 1 has only the first flag, and ends after the lists.
enum Flag : uint8_t { kChanged = 1, kWasFound = 2, kIsBuildProduct = 4, kIsOfFormat2 = 8 };

void unpackList(Unpacker& in, std::vector<std::string>& list) {
  list.clear();
  for (uint64_t left = in.number(); left > 0; --left) list.emplace_back(in.text());
}

void packList(Packer& out, const std::vector<std::string>& list) {
  out.number(list.size());
  for (const std::string& text : list) out.text(text);
}

uint64_t keyOf(std::string_view output) { return denseKeyOf(hashOf(output)); }

std::string_view outputOf(std::string_view packed) { return Unpacker(packed).text(); }

Record unpacked(std::string_view packed) {
  Unpacker in(packed);
  return Record::unpack(in);
}

/// Fills in a record that may have been used before, whose memory is thus used again.
void unpackInto(Unpacker& in, Record& record) {
  record.output = unpackInsidePath(in);
  record.source = in.text();
  const uint64_t kind = in.number();
  if (kind > uint64_t(Record::Kind::Skipped)) fail("an unknown kind of record");
  record.kind = Record::Kind(kind);
  const uint64_t flags = in.number();
  record.changed = (flags & kChanged) != 0;
  record.wasFound = (flags & kWasFound) != 0;
  record.isBuildProduct = (flags & kIsBuildProduct) != 0;
  for (const auto field : kNumberFields) record.*field = in.number();
  for (const auto field : kListFields) unpackList(in, record.*field);
  if ((flags & kIsOfFormat2) == 0) return;
  record.sourceLocation = in.number();
  record.target = in.text();
  unpackList(in, record.introducedNames);
}

}  // namespace

std::string_view unpackInsidePath(Unpacker& in) {
  const std::string_view path = in.text();
  if (!staysInside(path)) fail("a path leads out of the root");
  return path;
}

std::string Record::packed() const {
  Packer out;
  out.text(output).text(source).number(uint64_t(kind));
  out.number(kIsOfFormat2 | (changed ? kChanged : 0) | (wasFound ? kWasFound : 0) |
             (isBuildProduct ? kIsBuildProduct : 0));
  for (const auto field : kNumberFields) out.number(this->*field);
  for (const auto field : kListFields) packList(out, this->*field);
  packList(out.number(sourceLocation).text(target), introducedNames);
  return std::move(out).bytes();
}

Record Record::unpack(Unpacker& in) {
  Record record;
  unpackInto(in, record);
  return record;
}

std::optional<std::string_view> Records::packedOf(std::string_view output) const {
  const auto found = byOutput_.find(keyOf(output));
  if (found == byOutput_.end() || outputOf(found->second) != output) return std::nullopt;
  return found->second;
}

std::optional<Record> Records::find(std::string_view output) const {
  const auto packed = packedOf(output);
  return packed ? std::optional(unpacked(*packed)) : std::nullopt;
}

std::optional<Record::Kind> Records::kindOf(std::string_view output) const {
  const auto packed = packedOf(output);
  if (!packed) return std::nullopt;
  Unpacker in(*packed);
  in.text();
  in.text();
  return Record::Kind(in.number());
}

std::vector<Record> Records::all(const std::function<bool(std::string_view)>& passes) const {
  std::vector<Record> records;
  for (const auto& [hash, packed] : byOutput_) {
    if (!passes || passes(outputOf(packed))) records.push_back(unpacked(packed));
  }
  std::ranges::sort(records, {}, &Record::output);
  return records;
}

bool Records::put(std::string_view packed) {
  std::string_view& stored = byOutput_[keyOf(outputOf(packed))];
  if (stored == packed) return false;
  stored = added_.keep(packed);
  return true;
}

void Records::erase(std::string_view output) { byOutput_.erase(keyOf(output)); }

void Records::load(Unpacker& in) {
  for (Record record; !in.atEnd();) {
    const std::string_view rest = in.rest();
    unpackInto(in, record);
    byOutput_.try_emplace(keyOf(record.output), rest.substr(0, rest.size() - in.rest().size()));
  }
}

size_t Records::packedSize() const {
  size_t size = 0;
  for (const auto& entry : byOutput_) size += entry.second.size();
  return size;
}

void Records::appendTo(std::string& bytes) const {
  for (const auto& entry : byOutput_) bytes += entry.second;
}

}  // namespace hipify
