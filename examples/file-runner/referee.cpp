// Referees one file: feeds it to the library's reader, and counts and records what that finds.
#include <system_error>

#include "common/prompt.hpp"
#include "narrator.hpp"

namespace runner {

using namespace tictactoe;

namespace {

// Calls `onEvent` for each of the file's events, and `onPause` before it waits for more bytes. It
// stops at a failed read, and gives the cause.
std::error_code readEvents(std::FILE* file, auto onEvent, auto onPause) {
    TranscriptReader reader;
    std::vector<char> buffer(65'536);
    for (std::ptrdiff_t size = 1; size > 0; onPause()) {
        size = platform::readSome(file, buffer);
        if (size < 0) return platform::lastError();
        reader.feed({buffer.data(), static_cast<std::size_t>(size)});
        if (size == 0) reader.finish();
        while (const TranscriptEvent* event = reader.next()) onEvent(*event, reader);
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

Totals referee(std::FILE* file, const std::string& path, const Options& options,
               OutputFile& results) {
    Totals totals;
    Refusals refusals;
    Narrator narrator{path, options};
    const auto onEvent = [&](const TranscriptEvent& event, const TranscriptReader& reader) {
        if (event.kind == Kind::Move && options.quiet) return;  // Most events end here.
        count(event, options, totals, refusals);
        if (!options.quiet || event.kind == Kind::Warning) narrator.tell(event, reader, refusals);
        if (event.kind == Kind::Failure) totals.failure.cause = reader.message();
        if (event.kind == Kind::GameEnd && options.report)
            results.write(reportLine(path, event, refusals));
        if (event.kind == Kind::GameEnd && !options.report)
            results.write(boardLine(event.game.position()));
        if (event.kind == Kind::GameEnd || event.kind == Kind::TextEnd) refusals = {};
    };
    const bool isPipe = !platform::identify(file);
    const std::error_code error = readEvents(file, onEvent, [&] {
        // Whoever sends the next bytes may be waiting for the answer to these.
        examples::flushOutput();
        if (isPipe) results.flush();
    });
    if (error) {
        const Failure failure{"cannot read ", error.message()};
        if (!results.takeBack()) throw std::runtime_error{failure.about(shown(path))};
        return {failure};
    }
    results.keep();
    if (!totals.failure) narrator.tellTotals(totals);
    return totals;
}

}  // namespace

Totals refereeFile(const std::string& path, const Options& options, OutputFile& results) {
    const platform::File file =
        path == "-" ? platform::File{stdin} : platform::openToRead(platform::pathOf(path));
    if (file) return referee(file.get(), path, options, results);
    return {{"cannot open ", platform::describeFailure(platform::lastError(), path)}};
}

bool holds(const platform::Path& path, Kind kind) {
    const platform::File file = platform::identify(path) ? platform::openToRead(path) : nullptr;
    bool found = false;
    const auto note = [&](const TranscriptEvent& event, auto& /*reader*/) {
        found = found || event.kind == kind;
    };
    if (file) readEvents(file.get(), note, [] {});
    return found;
}

}  // namespace runner
