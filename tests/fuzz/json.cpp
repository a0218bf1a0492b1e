// Any JSON is refused with std::invalid_argument, or gives a value that survives a round trip.
#include <stdexcept>

#include <tictactoe/json.hpp>

#include "require.hpp"

using nlohmann::json;

namespace {

template <typename T>
void read(const json& input) {
    T value{};
    try {
        input.get_to(value);
    } catch (const std::invalid_argument&) {
        require(value == T{});
    }
    require(json(value).get<T>() == value);
}

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
    const json input = json::parse(data, data + size, nullptr, false);
    if (input.is_discarded()) return 0;
    read<tictactoe::Cell>(input);
    read<tictactoe::Board>(input);
    read<tictactoe::Position>(input);
    read<tictactoe::Game>(input);
    return 0;
}
