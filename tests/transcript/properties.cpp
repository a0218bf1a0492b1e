// Random dirty games, saved in random ways and cut into random chunks, against a naive referee.
#include <algorithm>
#include <random>

#include "reading.hpp"

namespace {

// What a line means, before it is written down.
struct Entry {
    enum Kind { Move, Blank, Junk, Long, End, ShortEnd } kind;
    int player;  // 3 is a bad one.
    int cell;    // 9 is a bad one.
};

class NaiveReferee {
public:
    Lines judge(const std::vector<Entry>& entries) {
        int number = 0;
        for (const Entry& entry : entries) {
            const std::string line = std::to_string(++number) + ' ';
            const bool isText =
                entry.kind == Entry::Move || entry.kind == Entry::Junk || entry.kind == Entry::Long;
            if (isText && moveLines_ + junkLines_ == 0) start_ = line;
            if (entry.kind == Entry::Move) events_.push_back(line + move(entry));
            if (entry.kind == Entry::Junk) events_.push_back(line + "malformed");
            if (entry.kind == Entry::Long) events_.push_back(line + "line_too_long");
            if (entry.kind == Entry::Junk || entry.kind == Entry::Long) ++junkLines_;
            if (entry.kind == Entry::ShortEnd && ++shortEnds_ == 1)
                events_.push_back(line + "warning");
            if (entry.kind == Entry::End || entry.kind == Entry::ShortEnd) close(++endLines_ > 1);
        }
        close(false);
        const auto count = [&](Entry::Kind kind) {
            return std::count_if(entries.begin(), entries.end(),
                                 [&](const Entry& entry) { return entry.kind == kind; });
        };
        const bool isMostlyJunk = count(Entry::Junk) + count(Entry::Long) > count(Entry::Move);
        if (games_ == 0 || (acceptedMoves_ == 0 && isMostlyJunk)) {
            events_.emplace_back("no_game");
        } else if (!emptyGames_.empty()) {
            events_.push_back(emptyGames_.front() + "warning");
        }
        return events_;
    }

private:
    std::string move(const Entry& entry) {
        ++moveLines_;
        if (entry.player == 3) return "bad_player";
        const std::string who = 'P' + std::to_string(entry.player) + ' ';
        if (entry.cell == 9) return who + "bad_cell";
        if (saved_.empty()) {
            state_.toMove = entry.player;
            saved_ = state_.text();
        }
        if (state_.outcome() != 0) return who + "game_over";
        if (state_.toMove != entry.player) return who + "out_of_turn";
        if (state_.at(entry.cell) != 0) return who + "occupied";
        state_ = state_.after(entry.cell);
        ++acceptedMoves_;
        saved_ += ' ' + std::to_string(entry.cell);
        return who + std::to_string(entry.cell);
    }

    void close(bool isBetweenEndLines) {
        if (moveLines_ > 0 || (junkLines_ > 0 && isBetweenEndLines)) {
            events_.push_back("game " + std::to_string(++games_) + ": " +
                              (saved_.empty() ? model::State{}.text() : saved_));
            if (saved_.empty()) emptyGames_.push_back(start_);
        } else if (junkLines_ > 0) {
            events_.emplace_back("text");
        }
        state_ = {};
        saved_.clear();
        moveLines_ = junkLines_ = 0;
    }

    Lines events_;
    Lines emptyGames_;  // The line on which each of them starts.
    std::string start_;
    model::State state_;
    std::string saved_;
    int moveLines_ = 0;
    int junkLines_ = 0;
    int endLines_ = 0;
    int acceptedMoves_ = 0;
    int shortEnds_ = 0;
    int games_ = 0;
};

class Author {
public:
    explicit Author(unsigned seed) : random_{seed} {}

    int below(int bound) { return static_cast<int>(random_() % static_cast<unsigned>(bound)); }

    std::vector<Entry> invent() {
        // From files of whole games to files of hardly anything but end lines and junk.
        const int movesToFourOthers = oneOf({0, 1, 4, 40, 120});
        const bool hasOnlyBadCells = below(4) == 0;
        std::vector<Entry> entries(static_cast<std::size_t>(1 + below(120)));
        for (Entry& entry : entries) {
            entry.kind =
                oneOf({Entry::Blank, Entry::Blank, Entry::Junk, Entry::End, Entry::ShortEnd});
            if (below(100) == 0) entry.kind = Entry::Long;
            if (below(movesToFourOthers + 4) > 3) entry.kind = Entry::Move;
            entry.player = below(30) == 0 ? 3 : 1 + below(2);
            entry.cell = hasOnlyBadCells ? 9 : below(10);
        }
        return entries;
    }

    std::string save(const std::vector<Entry>& entries) {
        const std::u16string lineBreak = oneOf({u"\n", u"\r\n", u"\r", u"\f", u"\u2028"});
        std::u16string text;
        for (const Entry& entry : entries) {
            text += gap() + write(entry) + gap() + oneOf({u"", u"", u"# P1: A0 ü"}) + lineBreak;
        }
        if (below(2) == 0) text.replace(text.size() - lineBreak.size(), lineBreak.size(), u" ");
        if (below(2) == 0) return asUtf16(text, below(2) == 0);
        return oneOf({"", "\xEF\xBB\xBF"}) + asUtf8(text);
    }

private:
    template <typename T>
    T oneOf(std::initializer_list<T> choices) {
        return choices.begin()[random_() % choices.size()];
    }

    std::u16string gap() {
        return oneOf({u"", u"", u" ", u"\t", u",", u";;", u"\"", u"\",\"", u"\u00A0", u"\uFEFF"});
    }

    std::u16string write(const Entry& entry) {
        switch (entry.kind) {
        case Entry::Blank: return u"";
        case Entry::Junk: return oneOf({u"Round 1", u"A0", u"Runde fünf", u"Player,Move"});
        case Entry::Long: return std::u16string(5000, u'x') + u'!';
        case Entry::End: return u"0000000000";
        case Entry::ShortEnd: return oneOf({u"0", u"000000000", u"000000000000"});
        case Entry::Move: break;
        }
        std::u16string text = oneOf({u"P", u"p", u"Player ", u"player", u"PLAYER "});
        text += u"0123"[entry.player];
        text.insert(0, oneOf({u"", u"", u"- ", u"12. "}));
        text += gap();
        text += oneOf({u":", u"", u"->", u"|"});
        text += oneOf({u"ABCD", u"abcd"})[entry.cell / 3];
        return text + u"012"[entry.cell % 3];
    }

    static std::string asUtf8(const std::u16string& text) {
        std::string bytes;
        for (const char16_t unit : text) {
            if (unit < 0x80) bytes += static_cast<char>(unit);
            if (unit == u'ü') bytes += "ü";
            if (unit == u'\u00A0') bytes += "\u00A0";
            if (unit == u'\u2028') bytes += "\u2028";
            if (unit == u'\uFEFF') bytes += "\uFEFF";
        }
        return bytes;
    }

    std::mt19937 random_;
};

}  // namespace

TEST_CASE("how a file is saved and cut never changes its games") {
    for (unsigned seed = 0; seed < 500; ++seed) {
        CAPTURE(seed);
        Author author{seed};
        const auto entries = author.invent();
        const Lines expected = NaiveReferee{}.judge(entries);
        for (const int largestChunk : {1, 3, 20, 10'000}) {
            const auto chunkSize = [&] {
                return static_cast<std::size_t>(author.below(largestChunk + 1));
            };
            REQUIRE(readTranscript(author.save(entries), chunkSize).events == expected);
        }
    }
}
