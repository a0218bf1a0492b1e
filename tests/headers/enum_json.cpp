// Without json.hpp, the enums convert as they do with it.
#include <nlohmann/json.hpp>

#include <tictactoe/tictactoe.hpp>

int main() try {
    using namespace tictactoe;
    return nlohmann::json{Outcome::Draw, Value::Win}.dump() == R"(["draw","win"])" ? 0 : 1;
} catch (const std::exception&) {
    return 1;
}
