// The reader's third job: it plays the parsed lines, and groups them into games.
#pragma once

#include <array>
#include <cstdint>

#include <tictactoe/transcript.hpp>

#include "grammar.hpp"

namespace tictactoe::transcript {

// Judges one stretch of lines after another. A stretch runs up to an end line, or to the end.
// Each function that gives an event gives event(), or null if there is nothing to report.
class Referee {
public:
    using Kind = TranscriptEvent::Kind;

    const TranscriptEvent* judge(const Line& line, std::uint64_t lineNumber) noexcept {
        moveTo(lineNumber);
        if (line.isBlank()) return nullptr;
        return line.isEnd() ? endStretch(line) : judgeAttempt(line);
    }

    const TranscriptEvent* warn(std::uint64_t lineNumber) noexcept {
        moveTo(lineNumber);
        return report(Kind::Warning);
    }

    const TranscriptEvent* fail(Status reason, std::uint64_t lineNumber) noexcept {
        event_.line = lineNumber;
        return report(Kind::Failure, reason);
    }

    [[nodiscard]] const TranscriptEvent& event() const noexcept { return event_; }
    [[nodiscard]] bool hasFailed() const noexcept { return event_.kind == Kind::Failure; }
    // Whether this stretch has an attempt at a move, even a refused one.
    [[nodiscard]] bool hasMoves() const noexcept { return stretch_.attempts > 0; }
    [[nodiscard]] bool fileHasMoves() const noexcept { return hasMoves() || earlier_.attempts > 0; }
    [[nodiscard]] bool fileHasLegalMove() const noexcept { return hasAccepted_; }

    // Whether this end makes the stretch a title or a footer, and not a game.
    [[nodiscard]] bool endsText(const Line& end) const noexcept {
        return !hasMoves() && stretch_.others > 0 &&
               (isFirstStretch_ || end.kind == Line::Kind::EndOfInput);
    }

    // The verdict on the whole file, once it has ended. Prose and source code hold no game, though
    // a line such as `Player1();` looks like an attempt, and `0;` like an end line.
    [[nodiscard]] bool fileHoldsGame() const noexcept {
        return games_ > 0 && (hasAccepted_ || earlier_.others <= earlier_.attempts);
    }

    // The player's last line if it was refused, else a later one that named nobody, else 0.
    [[nodiscard]] std::uint64_t lastRefusedLine(Player player) const noexcept {
        return lastRefused_[slotOf(player)];
    }

private:
    // How many lines were attempts at a move, and how many others were refused.
    struct Counts {
        std::uint64_t attempts = 0;
        std::uint64_t others = 0;
    };

    static constexpr std::array newGames{Game{Player::One}, Game{Player::Two}};

    static constexpr std::size_t slotOf(Player player) noexcept {
        return static_cast<std::size_t>(number(player) - 1);
    }

    // Goes on to this line. If an end line came before it, a new stretch starts now. Starting it at
    // the end line would have wiped the finished game before the caller could read it.
    void moveTo(std::uint64_t lineNumber) noexcept {
        event_.line = lineNumber;
        if (!hasEnded_) return;
        hasEnded_ = false;
        lastRefused_ = {};
        event_.game = newGames[0];
        event_.gameNumber = games_ + 1;
    }

    const TranscriptEvent* report(Kind kind, Status reason = Status::Ok,
                                  std::optional<Player> player = {}) noexcept {
        event_.kind = kind;
        event_.reason = reason;
        event_.player = player;
        return &event_;
    }

    const TranscriptEvent* judgeAttempt(const Line& line) noexcept {
        ++(line.isAttempt() ? stretch_.attempts : stretch_.others);
        Game& game = event_.game;
        if (!line.player) {
            // It may have been the garbled move of the player whose turn it is.
            std::uint64_t& last = lastRefused_[slotOf(game.position().toMove())];
            if (last == 0 && !game.moves().empty()) last = event_.line;
            return report(Kind::Refusal, line.status);
        }

        Status status = line.status;
        if (status == Status::Ok) {
            if (game.moves().empty()) game = newGames[slotOf(*line.player)];
            status = game.play(*line.player, line.cell);
            hasAccepted_ = true;  // If this move was refused, an earlier one was not.
        }
        lastRefused_[slotOf(*line.player)] = status == Status::Ok ? 0 : event_.line;
        return report(status == Status::Ok ? Kind::Move : Kind::Refusal, status, line.player);
    }

    const TranscriptEvent* endStretch(const Line& end) noexcept {
        const TranscriptEvent* event = nullptr;
        if (endsText(end)) {
            event = report(Kind::TextEnd);
        } else if (stretch_.attempts + stretch_.others > 0) {
            event = report(Kind::GameEnd);
            ++games_;
        }
        earlier_ = {earlier_.attempts + stretch_.attempts, earlier_.others + stretch_.others};
        stretch_ = {};
        isFirstStretch_ = false;
        hasEnded_ = true;
        return event;
    }

    TranscriptEvent event_;
    std::uint64_t games_ = 0;
    bool hasAccepted_ = false;  // Whether the file has had a legal move.
    Counts earlier_;            // Of all the stretches that have ended.
    // These describe the current stretch.
    Counts stretch_;
    bool isFirstStretch_ = true;
    std::array<std::uint64_t, 2> lastRefused_{};
    bool hasEnded_ = false;
};

}  // namespace tictactoe::transcript
