// The version, the words for statuses, and the generator.
#include <tictactoe/random.hpp>

#include "boundary.hpp"

using namespace tictactoe;

namespace {

template <typename Draw>
uint32_t drawFrom(uint64_t* state, Draw draw) noexcept {
    if (state == nullptr) return 0;
    Random random{*state};
    const uint32_t result = draw(random);
    *state = random.state();
    return result;
}

}  // namespace

const char* ttt_version(void) {
    return TTT_VERSION;
}

const char* ttt_status_message(int32_t status) {
    return message(static_cast<Status>(status));
}

const char* ttt_status_name(int32_t status) {
    return name(static_cast<Status>(status));
}

uint32_t ttt_random_next(uint64_t* state) {
    return drawFrom(state, [](Random& random) { return random.next(); });
}

uint32_t ttt_random_below(uint64_t* state, uint32_t bound) {
    return drawFrom(state, [&](Random& random) { return random.below(bound); });
}
