// Referees one file: feeds it to the library's reader, and counts and records what that finds.
#include <system_error>

#include "common/prompt.hpp"
#include "narrator.hpp"

namespace runner {

using namespace tictactoe;

namespace {

// Calls `onEvent` for each of the file's events until it returns false, and `onPause` before it
// waits for more bytes. It also stops at a failed read, and gives the cause.
std::error_code readEvents(std::FILE* file, auto onEvent, auto onPause) {
    TranscriptReader reader;
    std::vector<char> buffer(65'536);
    for (std::ptrdiff_t size = 1; size > 0; onPause()) {
        size = platform::readSome(file, buffer);
        if (size < 0) return platform::lastError();
        reader.feed({buffer.data(), static_cast<std::size_t>(size)});
        if (size == 0) reader.finish();
        while (const TranscriptEvent* event = reader.next()) {
            if (!onEvent(*event, reader)) return {};
        }
    }
    return {};
}

void count(const TranscriptEvent& event, const Options& options, Totals& totals,
           Refusals& refusals) {
    if (event.kind == Kind::Warning) ++totals.warnings;
    if (event.kind == Kind::Refusal) {
        ++totals.refused;
        if (++refusals.count <= Refusals::maxListed) refusals.listed.push_back(event);
    }
    if (event.kind == Kind::GameEnd) {
        ++totals.games;
        ++totals.outcomes[static_cast<std::size_t>(event.game.position().outcome())];
        if (options.summary) totals.mistakes += mistakes(event.game).size();
    }
}

// Until the first legal move, the file may yet prove to hold no game. So its games wait in memory,
// since a pipe could not give them back.
void record(const std::string& line, bool hasMove, OutputFile& results) {
    hasMove ? results.write(line) : results.writeTentatively(line);
}

Totals referee(std::FILE* file, const std::string& path, const Options& options,
               OutputFile& results) {
    Totals totals;
    Refusals refusals;
    Narrator narrator{path, options};
    bool hasMove = false;
    const auto onEvent = [&](const TranscriptEvent& event, const TranscriptReader& reader) {
        hasMove = hasMove || event.kind == Kind::Move;
        if (event.kind == Kind::Move && options.quiet) return true;  // Most events end here.
        count(event, options, totals, refusals);
        if (!options.quiet || event.kind == Kind::Warning) narrator.tell(event, reader, refusals);
        if (event.kind == Kind::GameEnd && options.report)
            record(reportLine(path, event, refusals), hasMove, results);
        if (event.kind == Kind::GameEnd && !options.report)
            record(boardLine(event.game.position()), hasMove, results);
        if (event.kind == Kind::GameEnd || event.kind == Kind::TextEnd) refusals = {};
        if (event.kind == Kind::Failure) totals.failure.cause = reader.message();
        return event.kind != Kind::Failure;
    };
    const bool isPipe = !platform::identify(file);
    const std::error_code error = readEvents(file, onEvent, [&] {
        // Whoever sends the next bytes may be waiting for the answer to these.
        examples::flushOutput();
        if (isPipe && hasMove) results.flush();
    });
    if (error) totals = {{"cannot read ", error.message()}};
    if (totals.failure) {
        if (!results.takeBack()) throw std::runtime_error{totals.failure.about(shown(path))};
        return {.failure = totals.failure, .refused = totals.refused, .warnings = totals.warnings};
    }
    results.keep();
    narrator.tellTotals(totals);
    return totals;
}

// The kind of the file's first legal move or failure, or nothing if it ends without either. A file
// that cannot be read counts as a failure.
std::optional<Kind> firstVerdictOn(const platform::Path& path) {
    const platform::File file = platform::identify(path) ? platform::openToRead(path) : nullptr;
    std::optional<Kind> verdict;
    const auto note = [&](const TranscriptEvent& event, auto& /*reader*/) {
        if (event.kind == Kind::Move || event.kind == Kind::Failure) verdict = event.kind;
        return !verdict;
    };
    if (!file || readEvents(file.get(), note, [] {})) return Kind::Failure;
    return verdict;
}

}  // namespace

Totals refereeFile(const std::string& path, const Options& options, OutputFile& results) {
    const platform::File file =
        path == "-" ? platform::File{stdin} : platform::openToRead(platform::pathOf(path));
    if (file) return referee(file.get(), path, options, results);
    return {{"cannot open ", platform::describeFailure(platform::lastError(), path)}};
}

bool holdsLegalMove(const platform::Path& path) {
    return firstVerdictOn(path) == Kind::Move;
}

bool isTranscript(const platform::Path& path) {
    return firstVerdictOn(path) != Kind::Failure;
}

}  // namespace runner
