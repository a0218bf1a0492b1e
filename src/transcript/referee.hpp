// The reader's third job: what the lines say to games.
#pragma once

#include <array>
#include <cstdint>
#include <utility>

#include <tictactoe/transcript.hpp>

#include "parser.hpp"

namespace tictactoe::transcript {

// Judges one stretch of lines after another. A stretch runs up to an end line, or to the end.
// Each function that gives an event gives event(), or null if there is nothing to report.
class Referee {
public:
    using Kind = TranscriptEvent::Kind;

    const TranscriptEvent* judge(const ParsedLine& line, std::uint64_t lineNumber) noexcept {
        if (stretch_.over) startStretch();
        event_.line = lineNumber;
        if (line.isBlank()) return nullptr;
        if (line.zeros() == 0) return judgeAttempt(line);

        if (line.zeros() == endLineSize || std::exchange(warned_, true)) return endStretch(true);
        owesEnd_ = true;
        return report(Kind::Warning);
    }

    // An end line can give two events: the warning, and then this one.
    const TranscriptEvent* followUp() noexcept {
        if (!owesEnd_) return nullptr;
        owesEnd_ = false;
        return endStretch(true);
    }

    // The events that the end of the input gives, one a call.
    const TranscriptEvent* finish(Status reasonIfNoGame) noexcept {
        if (const auto* end = stretch_.over ? nullptr : endStretch(false)) return end;
        if (games_ > 0 || event_.kind == Kind::Failure) return nullptr;
        return report(Kind::Failure, reasonIfNoGame);
    }

    [[nodiscard]] const TranscriptEvent& event() const noexcept { return event_; }

    // The player's last line if it was refused, else a later one that named nobody, else 0.
    [[nodiscard]] std::uint64_t lastRefusedLine(Player player) const noexcept {
        return stretch_.lastRefused[slotOf(player)];
    }

private:
    static constexpr std::size_t endLineSize = 10;

    struct Stretch {
        std::array<std::uint64_t, 2> lastRefused{};
        bool hasLines = false;  // Blanks and comments do not count.
        bool hasMoves = false;  // Accepted or not; malformed and overlong lines do not count.
        bool over = false;      // The next starts only with its first line: event() is in use.
    };

    static constexpr std::size_t slotOf(Player player) noexcept {
        return player == Player::One ? 0 : 1;
    }

    const TranscriptEvent* report(Kind kind, Status reason = Status::Ok,
                                  std::optional<Player> player = {}) noexcept {
        event_.kind = kind;
        event_.reason = reason;
        event_.player = player;
        return &event_;
    }

    const TranscriptEvent* judgeAttempt(const ParsedLine& line) noexcept {
        const auto player = line.player();
        const auto move = line.move();
        Game& game = event_.game;
        if (move && game.moves().empty()) game = Game{*player};
        const Status status = move ? game.play(*player, *move) : move.status();

        stretch_.hasLines = true;
        if (status != Status::Malformed && status != Status::LineTooLong) stretch_.hasMoves = true;
        const Kind kind = status == Status::Ok ? Kind::Move : Kind::Refusal;
        if (player) {
            stretch_.lastRefused[slotOf(*player)] = status == Status::Ok ? 0 : event_.line;
            return report(kind, status, *player);
        }
        // It may have been the garbled move of the player whose turn it is.
        std::uint64_t& last = stretch_.lastRefused[slotOf(game.position().toMove())];
        if (last == 0 && !game.moves().empty()) last = event_.line;
        return report(kind, status);
    }

    const TranscriptEvent* endStretch(bool atEndLine) noexcept {
        const bool betweenEndLines = std::exchange(seenEndLine_, true) && atEndLine;
        stretch_.over = true;
        if (!stretch_.hasLines) return nullptr;
        if (!stretch_.hasMoves && !betweenEndLines) return report(Kind::TextEnd);
        ++games_;
        return report(Kind::GameEnd);
    }

    void startStretch() noexcept {
        stretch_ = {};
        event_.game = {};
        event_.gameNumber = games_ + 1;
    }

    TranscriptEvent event_;
    Stretch stretch_;
    std::uint64_t games_ = 0;
    bool seenEndLine_ = false;
    bool warned_ = false;
    bool owesEnd_ = false;
};

}  // namespace tictactoe::transcript
