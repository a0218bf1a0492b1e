// Any bytes give the same events in any chunks, and only messages that are safe to show.
#include <string>

#include <tictactoe/printable.hpp>
#include <tictactoe/random.hpp>

#include "require.hpp"
#include "support/events.hpp"

extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
    const Reading whole = readTranscript({data, size});
    tictactoe::Random random{size};
    require(readTranscript({data, size}, [&] { return random.next() % (2 + size % 64); }) == whole);
    require(!whole.events.empty());
    for (const std::string& message : whole.messages) {
        require(tictactoe::printable(message, 400) == message);
    }
    return 0;
}
