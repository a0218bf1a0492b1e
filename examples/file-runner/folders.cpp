// Turns folders into the hand-ins in them.
#include <algorithm>
#include <map>
#include <regex>

#include "common/prompt.hpp"
#include "runner.hpp"

namespace runner {

namespace fs = std::filesystem;
using namespace platform;
using examples::upperCase;

namespace {

// An unpacked archive can hold a link to any file of the teacher's.
constexpr const char* notFollowed = "this is a link, and links in a folder are not followed";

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
    const Path original = pathOf(std::regex_replace(textOf(file), ending, ""));
    return original != file && isOutputOfThisRun(original, options) && !holds(file, Kind::GameEnd);
}

// A folder's entries in order of name. After an error, some may be missing.
std::map<std::string, Path> list(const Path& folder, std::error_code& error) {
    std::map<std::string, Path> entries;
    // Opening "folder/." also fails if the folder may be listed but not entered.
    for (fs::directory_iterator next{folder / ".", error}; next != end(next);
         next.increment(error)) {
        const Path entry = folder / next->path().filename();
        if (!isHidden(entry)) entries.emplace(textOf(entry), entry);
    }
    return entries;
}

bool isFolder(const Path& entry) {
    std::error_code unknown;
    return is_directory(entry, unknown) && !isLink(entry);
}

// Whether to look into this folder, or to give this file or link a row.
bool isWanted(const Path& entry, bool isInClass, const Options& options) {
    if (isFolder(entry)) return !options.flat;
    const bool matches = upperCase(textOf(entry.filename())).ends_with(upperCase(options.only));
    std::error_code unknown;
    // A link or an unreadable entry may be a student's folder, which --only must not hide.
    if (isLink(entry) || !exists(entry, unknown))
        return (matches || isInClass) && !isOutputOfThisRun(entry, options);
    return matches && is_regular_file(entry, unknown) && !isOutputOfThisRun(entry, options) &&
           !isBackupOfOutput(entry, options) && !isGradebook(entry);
}

// The class's folder has the depth 0, and a student's 1. Only those get a row if they are empty.
void addFolder(const Path& folder, int depth, const Options& options, std::vector<Input>& inputs) {
    std::error_code error;
    std::vector<Path> entries;
    for (const auto& [name, entry] : list(folder, error)) {
        if (isWanted(entry, depth == 0, options)) entries.push_back(entry);
    }
    if (error) return inputs.push_back({textOf(folder), {"cannot read ", error.message()}});

    // A folder that is alone in the class's folder only wraps the students.
    const int inner = depth == 0 && entries.size() == 1 ? 0 : depth + 1;
    const std::size_t countBefore = inputs.size();
    for (const Path& entry : entries) {
        if (isFolder(entry)) {
            addFolder(entry, inner, options, inputs);
        } else {
            inputs.push_back({textOf(entry), {"", isLink(entry) ? notFollowed : ""}});
        }
    }
    if (depth > 1 || inputs.size() > countBefore) return;
    const std::string which = options.only.empty()
                                  ? "to referee"
                                  : "whose names end in " + tictactoe::printable(options.only, 300);
    inputs.push_back({textOf(folder), {"", "this is a folder with no files " + which}});
}

}  // namespace

std::vector<Input> findInputs(const Paths& arguments, const Options& options) {
    std::vector<Input> inputs;
    for (const std::string& argument : arguments) {
        for (const std::string& match : expandWildcards(argument)) {
            // macOS unpacks this beside the students' folders, so `*` takes it with them.
            if (arguments.size() > 1 && pathOf(match).filename() == "__MACOSX") continue;
            if (std::error_code absent; match != "-" && is_directory(pathOf(match), absent)) {
                addFolder(pathOf(match), 0, options, inputs);
            } else {
                inputs.push_back({match, {}});
            }
        }
    }
    // A file that is given twice, such as by its name and by its folder, counts once.
    std::set<std::pair<Path, std::string>> seen;
    std::erase_if(inputs, [&](const Input& input) {
        std::error_code absent;
        const Path path = pathOf(input.name);
        const Path place = fs::canonical(path.parent_path() / ".", absent) / path.filename();
        return !seen.emplace(absent ? path : place, input.failure.cause).second;
    });
    return inputs;
}

}  // namespace runner
