#pragma once

#include <string>

#include "core/storage/save_records.h"

namespace lonestar {

/// A record of format 2 other than a picture, made from those of a format 1 save. It knows both formats by their JSON
/// alone, and so stays as it is whatever becomes of the structs and the rules. Throws as codec::decode does.
std::string upgradeFormat1(const RecordReader& old, SaveTable table, int number);

}  // namespace lonestar
