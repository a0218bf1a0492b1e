// Without json.hpp, and without nlohmann/json's own conversion of enums, ours still convert.
#define JSON_DISABLE_ENUM_SERIALIZATION 1
#include <string>

#include <nlohmann/json.hpp>

#include <tictactoe/tictactoe.hpp>

namespace {

// Functions of a user's that have the same name. The library's must not get in their way.
struct Log {
    bool isWritten = false;
};

template <typename Any>
void to_json(Log& log, const Any& /*any*/) {
    log.isWritten = true;
}

template <typename Json, typename Any>
void to_json(Json& json, const Any& any, const std::string& key) {
    json[key] = any;
}

template <typename Enum>
bool isStoredAs(Enum value, const nlohmann::json& stored) {
    Log log;
    to_json(log, value);
    nlohmann::json object;
    to_json(object, value, "key");
    return log.isWritten && object.at("key") == stored && stored.get<Enum>() == value;
}

}  // namespace

int main() try {
    using namespace tictactoe;
    const bool passed = isStoredAs(Outcome::Draw, "draw") && isStoredAs(Value::Win, "win") &&
                        isStoredAs(Level::Perfect, 3) && isStoredAs(Notation::LetterDigit, 2) &&
                        isStoredAs(Player::Two, 2) && isStoredAs(Status::BadCell, -1) &&
                        isStoredAs(Symmetry::AntiTranspose, 7) &&
                        isStoredAs(TranscriptEvent::Kind::Refusal, 2);
    return passed ? 0 : 1;
} catch (const std::exception&) {
    return 1;
}
