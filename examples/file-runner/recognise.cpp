// Tells the runner's own output from any other file.
#include <algorithm>
#include <fstream>
#include <regex>
#include <sstream>
#include <utility>

#include <nlohmann/json.hpp>

#include "common/prompt.hpp"
#include "runner.hpp"

namespace runner {

using namespace platform;

namespace {

// A board such as [[1,0,2],[1,1,2],[2,0,1]], or a report with exactly the fields that we write.
bool isResultsLine(std::string line) {
    if (line.starts_with('[')) {
        std::replace_if(
            line.begin(), line.end(), [](char digit) { return digit == '1' || digit == '2'; }, '0');
        return line == "[[0,0,0],[0,0,0],[0,0,0]]\n";
    }
    static const auto model = nlohmann::json::parse(reportLine({}, {}, {}));
    const auto report = nlohmann::json::parse(line, nullptr, /*allow_exceptions=*/false);
    return report.is_object() && report.size() == model.size() &&
           std::all_of(model.items().begin(), model.items().end(),
                       [&](const auto& field) { return report.contains(field.key()); });
}

// Whether the file has lines, and the test accepts each of them with its line feed.
bool allLinesOf(const Path& path, auto accepts) {
    if (!identify(path)) return false;
    std::ifstream file{path, std::ios::binary};
    std::string buffer(examples::maxResultsLineSize + 1, '\0');
    std::uint64_t lines = 0;
    for (; file.getline(buffer.data(), std::ssize(buffer)) && !file.eof(); ++lines) {
        if (!accepts(buffer.substr(0, static_cast<std::size_t>(file.gcount() - 1)) + '\n'))
            return false;
    }
    return lines > 0 && file.eof() && file.gcount() == 0;
}

// A gradebook's line up to its last field, and the names in that field.
std::pair<std::string, std::set<std::string>> splitRow(const std::string& line) {
    std::size_t lastField = 0;
    bool isQuoted = false;
    for (std::size_t at = 0; at < line.size(); ++at) {
        if (line[at] == '"') isQuoted = !isQuoted;
        if (line[at] == ',' && !isQuoted) lastField = at + 1;
    }
    std::string_view list = std::string_view{line}.substr(lastField);
    if (list.ends_with("\r\n")) list.remove_suffix(2);
    // The writer may have put quotes around the field, and an apostrophe in front of it.
    if (list.starts_with('"') && list.ends_with('"')) list = list.substr(1, list.size() - 2);
    if (list.starts_with('\'')) list.remove_prefix(1);
    std::set<std::string> names;
    while (!list.empty()) {
        const std::string_view name = list.substr(0, list.find(nameSeparator));
        names.emplace(name);
        list.remove_prefix(std::min(list.size(), name.size() + nameSeparator.size()));
    }
    return {line.substr(0, lastField), names};
}

// A row is repeated even if more was passed over since, as when the teacher has built a project.
bool isRepeatedIn(const Rows& rows, const std::string& line) {
    const auto [start, names] = splitRow(line);
    const auto row = rows.lower_bound(start);
    if (row == rows.end()) return false;
    const auto [newStart, newNames] = splitRow(*row);
    return newStart == start &&
           std::includes(newNames.begin(), newNames.end(), names.begin(), names.end());
}

bool isOutputOfThisRun(const Path& file, const Options& options) {
    // A file that a stream is redirected to counts only if it is empty or holds earlier output.
    // Any other may be a hand-in, and as an input it is protected from being appended to.
    if ((isSameFile(file, stdout) || isSameFile(file, stderr)) && !isLink(file))
        return is_empty(file) || isResults(file) || isGradebook(file);
    const Paths outputs = options.outputs();
    return std::any_of(outputs.begin(), outputs.end(), [&](const std::string& output) {
        return isSameName(file, pathOf(output)) ||
               (isSameFile(file, pathOf(output)) && !isLink(file));
    });
}

// Whether it is named like grades.csv.bak.2. The runner replaces no transcript, so a file that
// holds a game cannot be its backup.
bool isBackupOfOutput(const Path& file, const Options& options) {
    static const std::regex ending{R"(\.bak(\.\d+)?$)"};
    const Path original = pathOf(std::regex_replace(textOf(file.filename()), ending, ""));
    return original != file.filename() &&
           isOutputOfThisRun(file.parent_path() / original, options) && !isTranscript(file);
}

}  // namespace

bool isOwnOutput(const Path& file, const Options& options) {
    return isOutputOfThisRun(file, options) || (!isLink(file) && isBackupOfOutput(file, options));
}

bool isResults(const Path& path) {
    return allLinesOf(path, isResultsLine);
}

bool hasOnlyRowsOf(const Path& path, const Rows& rows) {
    return allLinesOf(path, [&](const std::string& line) { return isRepeatedIn(rows, line); });
}

bool isGradebook(const Path& path) {
    if (!identify(path)) return false;
    std::string start(1024, '\0');
    std::ifstream{path, std::ios::binary}.read(start.data(), std::ssize(start));
    // A spreadsheet may have moved the columns' names, or put anything around them.
    std::istringstream columns{gradebookColumns};
    for (std::string name; std::getline(columns, name, ',');) {
        if (start.find(name) == std::string::npos) return false;
    }
    return !holdsLegalMove(path);
}

}  // namespace runner
