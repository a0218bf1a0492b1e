// Tells the runner's own output from any other file.
#include <algorithm>
#include <fstream>
#include <sstream>

#include <nlohmann/json.hpp>

#include "common/prompt.hpp"
#include "runner.hpp"

namespace runner {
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
bool allLinesOf(const platform::Path& path, auto accepts) {
    if (!platform::identify(path)) return false;
    std::ifstream file{path, std::ios::binary};
    std::string buffer(examples::maxResultsLineSize + 1, '\0');
    std::uint64_t lines = 0;
    for (; file.getline(buffer.data(), std::ssize(buffer)) && !file.eof(); ++lines) {
        if (!accepts(buffer.substr(0, static_cast<std::size_t>(file.gcount() - 1)) + '\n'))
            return false;
    }
    return lines > 0 && file.eof() && file.gcount() == 0;
}

}  // namespace

bool isResults(const platform::Path& path) {
    return allLinesOf(path, isResultsLine);
}

bool hasOnlyRowsOf(const platform::Path& path, const Rows& rows) {
    return allLinesOf(path, [&](const std::string& line) { return rows.contains(line); });
}

bool isGradebook(const platform::Path& path) {
    if (!platform::identify(path)) return false;
    std::string start(1024, '\0');
    std::ifstream{path, std::ios::binary}.read(start.data(), std::ssize(start));
    // A spreadsheet may have moved the columns' names, or put anything around them.
    std::istringstream columns{gradebookColumns};
    for (std::string name; std::getline(columns, name, ',');) {
        if (start.find(name) == std::string::npos) return false;
    }
    return !holds(path, Kind::Move);
}

}  // namespace runner
