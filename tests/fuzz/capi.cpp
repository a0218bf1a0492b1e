// Any sequence of C calls keeps the conventions: nothing crashes, and a refusal changes nothing.
#include <algorithm>
#include <array>
#include <cstdint>
#include <string>
#include <vector>

#include <fuzzer/FuzzedDataProvider.h>

#include <tictactoe/tictactoe.h>

#include "require.hpp"

namespace {

class Caller {
public:
    Caller(const std::uint8_t* data, std::size_t size) : input_{data, size} {}
    ~Caller() {
        ttt_tictactoe_free(board_);
        ttt_game_free(game_);
        ttt_transcript_free(reader_);
    }

    void run() {
        while (input_.remaining_bytes() > 0) {
            (this->*input_.PickValueInArray({&Caller::changeGame, &Caller::askPosition,
                                             &Caller::useBoard, &Caller::useReader,
                                             &Caller::useBatch}))();
        }
    }

private:
    // Mostly small, since most of the valid values are.
    std::int32_t number() {
        return input_.ConsumeIntegralInRange(0, 7) == 0 ? input_.ConsumeIntegral<std::int32_t>()
                                                        : input_.ConsumeIntegralInRange(-1, 9);
    }
    std::int32_t position() { return input_.ConsumeBool() ? ttt_game_position(game_) : number(); }
    std::string text() { return input_.ConsumeRandomLengthString(300); }

    template <typename Pointer>
    Pointer* orNull(Pointer* pointer) {
        return input_.ConsumeIntegralInRange(0, 15) == 15 ? nullptr : pointer;
    }

    template <typename Function, typename... Arguments>
    void write(Function function, Arguments... arguments) {
        std::vector<char> buffer(input_.ConsumeIntegralInRange<std::size_t>(1, 40), '?');
        const std::int32_t length = function(arguments..., buffer.data(), buffer.size());
        if (length < 0) return require(buffer.front() == '?');
        require(buffer[std::min(static_cast<std::size_t>(length), buffer.size() - 1)] == '\0');
    }

    std::array<char, 32> saved() {
        std::array<char, 32> text{};
        require(ttt_game_save(game_, text.data(), text.size()) < 32);
        return text;
    }

    std::int32_t callOnGame(ttt_game* game) {
        switch (input_.ConsumeIntegralInRange(0, 5)) {
        case 0: return ttt_game_play(game, number());
        case 1: return ttt_game_play_as(game, number(), number());
        case 2: return ttt_game_undo(game);
        case 3: return ttt_game_reset(game);
        case 4: return ttt_game_load(game, orNull(text().c_str()));
        default: return ttt_transcript_copy_game(orNull(reader_), game);
        }
    }

    void changeGame() {
        const auto before = saved();
        if (callOnGame(orNull(game_)) < 0) require(saved() == before);
        const std::int32_t count = ttt_game_move_count(game_);
        require(ttt_game_position_after(game_, count) == ttt_game_position(game_));
        require(ttt_position_check(ttt_game_position(game_)) == TTT_OK);
        require(ttt_game_mistakes(game_) >> count == 0);
        require(ttt_game_move(game_, number()) < 9);
        write(ttt_game_save, game_);
    }

    void askPosition() {
        const std::int32_t at = position();
        for (const std::int32_t next :
             {ttt_position_play(at, number()), ttt_position_transform(at, number()),
              ttt_position_canonical(at), ttt_position_parse(text().c_str())}) {
            require(next < 0 || ttt_position_check(next) == TTT_OK);
        }
        const std::int32_t cell = ttt_position_choose_move(at, number(), 1);
        require(cell < 0 || (ttt_position_legal_moves(at) >> cell & 1) == 1);
        if (cell >= 0) require(ttt_position_move_value(at, cell) <= ttt_position_value(at));
        write(ttt_position_draw, at, number());
        write(ttt_cell_text, number(), number());
    }

    void useBoard() {
        const std::string location = text();
        const std::int32_t playable = ttt_tictactoe_is_location_playable(board_, location.c_str());
        require(ttt_tictactoe_take_turn(orNull(board_), number(), location.c_str()) <= playable);
        const std::int32_t at = ttt_tictactoe_position(board_, number());
        require(at < 0 || ttt_position_check(at) == TTT_OK);
        write(ttt_tictactoe_draw, orNull(board_));
    }

    void useReader() {
        const int call = input_.ConsumeIntegralInRange(0, 15);
        if (call == 0) ttt_transcript_finish(orNull(reader_));
        if (call >= 8) {
            const std::string bytes = text();
            ttt_transcript_feed(orNull(reader_), orNull(bytes.data()), bytes.size());
        } else {
            require(ttt_transcript_next(orNull(reader_)) <= TTT_EVENT_FAILURE);
        }
        write(ttt_transcript_message, orNull(reader_));
    }

    void useBatch() {
        const std::array before{position(), position()};
        const std::array cells{number(), number()};
        std::array positions = before;
        std::array<std::int32_t, 2> statuses{};
        ttt_batch_play(positions.data(), cells.data(), statuses.data(), 2);
        for (std::size_t slot = 0; slot < 2; ++slot) {
            require(ttt_position_play(before[slot], cells[slot]) ==
                    (statuses[slot] < 0 ? statuses[slot] : positions[slot]));
        }
        std::array<std::uint8_t, 36> planes{};
        ttt_batch_planes(orNull(positions.data()), orNull(planes.data()), 2);
    }

    FuzzedDataProvider input_;
    ttt_tictactoe* board_ = ttt_tictactoe_new('X', 'O');
    ttt_game* game_ = ttt_game_new(0);
    ttt_transcript* reader_ = ttt_transcript_new();
};

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    Caller{data, size}.run();
    return 0;
}
