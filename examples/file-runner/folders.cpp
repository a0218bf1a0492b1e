// Turns folders into rows, so that no student is left out whatever the layout. docs/programs.md
// has the rules, and examples/web/folders.ts follows them too.
//
// The first pass lists the folders, and finds which of them hold a file that --only asks for. The
// second gives the rows, which depend on what the folders above and below hold.
#include <algorithm>
#include <map>
#include <utility>

#include "runner.hpp"

namespace runner {

namespace fs = std::filesystem;
using namespace platform;

namespace {

struct Entry {
    std::string name;
    bool isFolder = false;
    // Whether the file's name has the ending, or the folder holds such a file at any depth. Without
    // --only, everything matches. So does a folder that cannot be read, since it may hold one.
    bool matches = false;
    std::error_code error{};
    std::vector<Entry> entries{};
};

// The visible names in a folder, in order.
std::set<std::string> list(const Path& folder, std::error_code& error) {
    std::set<std::string> names;
    // Opening "folder/." also fails if the folder may be listed but not entered. After an error,
    // Microsoft's iterator never reaches the end.
    for (fs::directory_iterator next{folder / ".", error}; !error && next != end(next);
         next.increment(error)) {
        const Path name = next->path().filename();
        if (!isHidden(folder / name)) names.insert(textOf(name));
    }
    return names;
}

Entry scanFolder(const std::string& name, const Path& path, const Options& options) {
    Entry folder{name, true, options.only.empty()};
    const std::set<std::string> names = list(path, folder.error);
    if (folder.error) return {name, true, true, folder.error};
    for (const std::string& inner : names) {
        const Path entry = path / pathOf(inner);
        if (std::error_code unknown; is_directory(entry, unknown) && !isLink(entry)) {
            if (options.recursive) folder.entries.push_back(scanFolder(inner, entry, options));
        } else {
            // An output must not count as a match, or a second run could give other rows.
            folder.entries.push_back(
                {inner, false, endsIn(inner, options.only) && !isOwnOutput(entry, options)});
        }
    }
    folder.matches =
        folder.matches || std::any_of(folder.entries.begin(), folder.entries.end(),
                                      [](const Entry& entry) { return entry.matches; });
    if (!folder.matches) folder.entries = std::vector<Entry>{};  // It will have one row as a whole.
    return folder;
}

// Whether two or more of its files match, or two or more of its subfolders.
bool isClass(const std::vector<Entry>& entries) {
    int files = 0;
    int folders = 0;
    for (const Entry& entry : entries) {
        if (entry.matches) ++(entry.isFolder ? folders : files);
    }
    return files >= 2 || folders >= 2;
}

// A path as the user will see it, and as it really is, which is the same however it was given.
struct Place {
    std::string shown;
    std::string real;

    [[nodiscard]] Place operator/(const std::string& name) const {
        return {textOf(pathOf(shown) / pathOf(name)), real + '/' + name};
    }
};

Place placeOfGiven(const std::string& name, bool isFolder) {
    const Path path = pathOf(name);
    std::error_code absent;
    const Path real = isFolder ? fs::canonical(path, absent)
                               : fs::canonical(path.parent_path() / ".", absent) / path.filename();
    return {name, absent ? name : textOf(real.generic_u8string())};
}

class Collector {
public:
    explicit Collector(const Options& options) : options_{options} {}

    void addGiven(const Entry& entry, const Place& place, bool isInClass) {
        if (entry.isFolder) return addFolder(entry, place, isInClass);
        addRow(place, {});
    }

    Found take() { return std::move(found_); }

private:
    void addFolder(const Entry& folder, const Place& place, bool isInClass) {
        if (folder.error) return addRow(place, {"cannot read ", folder.error.message()});
        const std::size_t rowsBefore = rowsGiven_;
        const bool holdsClass = isClass(folder.entries);
        const bool isProject = isInClass && !holdsClass;
        for (const Entry& entry : folder.entries) {
            if (isProject && !entry.matches) continue;
            const Place inner = place / entry.name;
            if (entry.isFolder) {
                addFolder(entry, inner, isInClass || holdsClass);
            } else if (entry.matches || !isOwnOutput(pathOf(inner.shown), options_)) {
                addFile(entry.name, inner);
            }
        }
        if (rowsGiven_ > rowsBefore) return;
        const std::string which =
            options_.only.empty()
                ? "to referee"
                : "whose names end in " + tictactoe::printable(options_.only, 300);
        addRow(place, {"", "this is a folder with no files " + which});
    }

    void addFile(const std::string& name, const Place& place) {
        const Path path = pathOf(place.shown);
        // An unpacked archive can hold a link to any file of the teacher's.
        if (isLink(path))
            return addRow(place, {"", "this is a link, and links in a folder are not followed"});
        const std::string objection = objectionTo(name, options_.only);
        if ((objection.empty() || endsIn(name, ".csv")) && isGradebook(path))
            return found_.gradebooks.push_back(place.shown);
        if (!objection.empty()) return addRow(place, {"", objection});
        if (std::error_code unknown; is_other(path, unknown))
            return addRow(place, {"", "this is a pipe or a device, so it is not read"});
        addRow(place, {});
    }

    // A file that is given twice, such as by its name and by its folder, has one row. It is read if
    // either way would read it.
    void addRow(const Place& place, const Failure& failure) {
        ++rowsGiven_;
        const auto [known, isNew] = rowAt_.emplace(place.real, found_.rows.size());
        if (isNew) found_.rows.push_back({place.shown, failure});
        Input& row = found_.rows[known->second];
        if (row.failure && !failure) row = {place.shown, {}};
    }

    const Options& options_;
    Found found_;
    std::map<std::string, std::size_t> rowAt_;
    std::size_t rowsGiven_ = 0;  // This counts the repeated ones too.
};

}  // namespace

Found findInputs(const Paths& arguments, const Options& options) {
    std::vector<Entry> given;   // They count as the entries of one folder, so each counts once.
    std::vector<Place> places;  // Where each of them is.
    std::set<std::string> seen;
    for (const std::string& argument : arguments) {
        for (const std::string& name : expandWildcards(argument, isHidden)) {
            const Path path = pathOf(name);
            // macOS unpacks this beside the students' folders, so `*` takes it with them.
            if (arguments.size() > 1 && path.filename() == "__MACOSX") continue;
            std::error_code absent;
            const bool isFolder = name != "-" && is_directory(path, absent);
            const Place place = placeOfGiven(name, isFolder);
            if (!seen.insert(place.real).second) continue;
            places.push_back(place);
            given.push_back(isFolder ? scanFolder(name, path, options)
                                     : Entry{name, false, endsIn(name, options.only)});
        }
    }
    Collector collector{options};
    const bool givenAreClass = isClass(given);
    for (std::size_t index = 0; index < given.size(); ++index)
        collector.addGiven(given[index], places[index], givenAreClass);
    return collector.take();
}

}  // namespace runner
