// Without json.hpp, and without nlohmann/json's own conversion of enums, ours still convert.
#define JSON_DISABLE_ENUM_SERIALIZATION 1
#include <nlohmann/json.hpp>

#include <tictactoe/tictactoe.hpp>

namespace {

template <typename Enum>
bool isStoredAs(Enum value, const nlohmann::json& stored) {
    return nlohmann::json(value) == stored && stored.get<Enum>() == value;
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
