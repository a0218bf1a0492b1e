// Referees one file: feeds it to the library's reader, and counts and records what that finds.
#include <system_error>

#include "common/prompt.hpp"
#include "narrator.hpp"

namespace runner {

using namespace tictactoe;

namespace {

// Calls `onEvent` for each of the file's events, and `onPause` before it waits for more bytes.
void readEvents(std::FILE* file, const std::string& name, auto onEvent, auto onPause) {
    TranscriptReader reader;
    std::vector<char> buffer(65'536);
    for (std::ptrdiff_t size = 1; size > 0; onPause()) {
        size = platform::readSome(file, buffer);
        if (size < 0) throw std::system_error{platform::lastError(), "cannot read " + name};
        reader.feed({buffer.data(), static_cast<std::size_t>(size)});
        if (size == 0) reader.finish();
        while (const TranscriptEvent* event = reader.next()) onEvent(*event, reader);
    }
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
        if (event.kind == Kind::Failure) totals.failure = reader.message();
        if (event.kind == Kind::GameEnd && options.report)
            results.write(reportLine(path, event, refusals));
        if (event.kind == Kind::GameEnd && !options.report)
            results.write(boardLine(event.game.position()));
        if (event.kind == Kind::GameEnd || event.kind == Kind::TextEnd) refusals.clear();
    };
    readEvents(file, shown(path), onEvent, [&] {
        // Whoever sends the next bytes may be waiting for the answer to these.
        examples::flushOutput();
        results.flush();
    });
    if (totals.failure.empty()) narrator.tellTotals(totals);
    return totals;
}

}  // namespace

Totals refereeFile(const std::string& path, const Options& options, OutputFile& results) {
    Totals unusable;
    if (std::error_code absent; path != "-" && is_directory(platform::pathOf(path), absent)) {
        unusable.failure = "this is a folder with no files that can be listed";
        return unusable;
    }
    const platform::File file =
        path == "-" ? platform::File{stdin} : platform::openToRead(platform::pathOf(path));
    if (file) return referee(file.get(), path, options, results);
    unusable.failure = platform::describeFailure(platform::lastError(), path);
    unusable.opened = false;
    return unusable;
}

bool holds(const platform::Path& path, Kind kind) {
    const platform::File file = platform::identify(path) ? platform::openToRead(path) : nullptr;
    bool found = false;
    const auto note = [&](const TranscriptEvent& event, auto& /*reader*/) {
        found = found || event.kind == kind;
    };
    if (file) readEvents(file.get(), shown(platform::textOf(path)), note, [] {});
    return found;
}

}  // namespace runner
