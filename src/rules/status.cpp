#include <tictactoe/status.hpp>

namespace tictactoe {
namespace {

struct Wording {
    const char* name;
    const char* message;
};

// A switch without a default, so that the compiler reports a status that has no wording.
constexpr Wording wordingOf(Status status) noexcept {
    switch (status) {
    case Status::Ok: return {"ok", "no error"};
    case Status::BadCell: return {"bad_cell", "there is no such cell"};
    case Status::BadPlayer: return {"bad_player", "the player must be 1 or 2"};
    case Status::Occupied: return {"occupied", "that cell is already taken"};
    case Status::GameOver: return {"game_over", "the game is already over"};
    case Status::OutOfTurn: return {"out_of_turn", "it is the other player's turn"};
    case Status::NothingToUndo: return {"nothing_to_undo", "there is no move to take back"};
    case Status::LocationLength: return {"location_length", "a location has two characters"};
    case Status::LocationRow: return {"location_row", "a location starts with 1, 2 or 3"};
    case Status::LocationColumn: return {"location_column", "a location ends with A, B or C"};
    case Status::BadPosition: return {"bad_position", "that number is not a packed position"};
    case Status::MarkCounts:
        return {"mark_counts", "the players' mark counts differ by more than one"};
    case Status::TwoWinners: return {"two_winners", "both players have a line"};
    case Status::PlayAfterWin: return {"play_after_win", "play went on after a win"};
    case Status::WrongSide: return {"wrong_side", "the wrong side is to move on that board"};
    case Status::BadPositionText:
        return {"bad_position_text",
                "a position is nine cells (X, O or .) and then who moves, as in 'XO./.X./... O'"};
    case Status::TextTooLong:
        return {"text_too_long",
                "the text is too long: over 256 bytes, or 2,048 for a bigger board's game"};
    case Status::BadLevel:
        return {"bad_level", "the level must be 0 (random), 1 (easy), 2 (medium) or 3 (perfect)"};
    case Status::LineTooLong: return {"line_too_long", "the line is longer than 4,096 bytes"};
    case Status::Malformed:
        return {"malformed", "expected a move such as 'P1: A0', or the end line '0000000000'"};
    case Status::NotATranscript: return {"not_a_transcript", "this is not a transcript"};
    case Status::NoGame:
        return {"no_game", "it holds no game; a transcript has one move a line, such as 'P1: A0'"};
    case Status::InputEnded: return {"input_ended", "the reader's input has already ended"};
    case Status::LengthMismatch: return {"length_mismatch", "the arrays' lengths do not match"};
    case Status::OutOfRange:
        return {"out_of_range", "a notation, symmetry or index is out of range"};
    case Status::NullPointer: return {"null_pointer", "a pointer is NULL"};
    case Status::OutOfMemory: return {"out_of_memory", "out of memory"};
    case Status::BadWeights:
        return {
            "bad_weights",
            "each legal cell's weight must be finite and not negative, and one must be above zero"};
    case Status::BadRules:
        return {"bad_rules",
                "rows and columns must be 1 to 19; give the length of a winning line as a number "
                "from 1 to the longer side"};
    case Status::BadGameText:
        return {"bad_game_text",
                "a saved game is its size, line, variant, first player and moves, as in '15x15 5 "
                "normal X H7 I8'"};
    case Status::Unsolved: return {"unsolved", "the solver ran out of nodes before it had a proof"};
    }
    return {"unknown", "unknown status"};
}

}  // namespace

const char* message(Status status) noexcept {
    return wordingOf(status).message;
}

const char* name(Status status) noexcept {
    return wordingOf(status).name;
}

}  // namespace tictactoe
