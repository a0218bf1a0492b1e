// The line of JSON that each game gets in the results, and each file's row in the gradebook.
#include <algorithm>
#include <iomanip>
#include <sstream>
#include <unordered_map>

#include <tictactoe/json.hpp>

#include "runner.hpp"

namespace runner {

using namespace tictactoe;
using Json = nlohmann::ordered_json;

namespace {

Json namesOf(const auto& cells) {
    Json names = Json::array();
    for (const Cell cell : cells) names.push_back(toString(cell, notation));
    return names;
}

Json refusedOf(const Refusals& refusals) {
    Json list = Json::array();
    for (const TranscriptEvent& refusal : refusals.listed) {
        list.push_back({{"line", refusal.line},
                        {"player", refusal.player ? Json(number(*refusal.player)) : Json()},
                        {"reason", name(refusal.reason)}});
    }
    return list;
}

Json mistakesOf(const Game& game) {
    Json list = Json::array();
    for (const Mistake& mistake : mistakes(game)) {
        list.push_back({{"move", mistake.move},
                        {"player", number(mistake.player)},
                        {"cell", toString(mistake.cell, notation)},
                        {"before", mistake.before},
                        {"after", mistake.after},
                        {"best", namesOf(mistake.best)}});
    }
    return list;
}

// Text that a spreadsheet would take for a formula, a number or a date gets an apostrophe in front.
// So does text that starts with an apostrophe, so that two names never give the same field.
std::string csvField(std::string text) {
    const bool numeric = text.find_first_of("0123456789") == 0 &&
                         text.find_first_not_of("0123456789+-./:eE") == std::string::npos;
    const std::array starts{"=", "+", "-", "@", " ", "'", "＝", "＋", "－", "＠"};
    if (numeric || std::any_of(starts.begin(), starts.end(),
                               [&](const char* start) { return text.starts_with(start); })) {
        text = '\'' + text;
    }
    if (text.find_first_of(",;\"") == std::string::npos) return text;
    std::ostringstream field;
    field << std::quoted(text, '"', '"');
    return field.str();
}

// A file's name in full. Only control characters, and the bytes of a name that is not UTF-8, are
// written as escapes.
std::string wholeName(const std::string& path) {
    const auto asJson = [&](auto onError) { return Json(path).dump(-1, ' ', false, onError); };
    const bool isUtf8 =
        asJson(Json::error_handler_t::ignore) == asJson(Json::error_handler_t::replace);
    std::string name;
    for (std::string_view rest = path; !rest.empty();) {
        const auto byteAt = [&](std::size_t at) { return static_cast<unsigned char>(rest[at]); };
        // In UTF-8, the controls U+0080 to U+009F are these pairs of bytes.
        const bool isWideControl = isUtf8 && byteAt(0) == 0xC2 && byteAt(1) < 0xA0;
        const bool isKept = isUtf8 && byteAt(0) >= 0x80 && !isWideControl;
        const std::string_view part = rest.substr(0, isWideControl ? 2 : 1);
        name += isKept ? std::string{part} : printable(part);
        rest.remove_prefix(part.size());
    }
    return name;
}

// Such as `README.md | src/ | and 3 more`.
std::string listOf(const Paths& names) {
    constexpr std::size_t maxListed = 200;
    std::string list;
    const auto add = [&](const std::string& item) {
        list.append(list.empty() ? "" : nameSeparator).append(item);
    };
    for (std::size_t index = 0; index < std::min(names.size(), maxListed); ++index)
        add(wholeName(names[index]));
    if (names.size() > maxListed) add("and " + std::to_string(names.size() - maxListed) + " more");
    return list;
}

}  // namespace

std::string reportLine(const std::string& file, const TranscriptEvent& gameEnd,
                       const Refusals& refusals) {
    const Game& game = gameEnd.game;
    const Json report{
        {"file", file},
        {"game", gameEnd.gameNumber},
        {"board", game.position().board()},
        {"result", game.position().outcome()},
        {"first", game.moves().empty() ? Json() : Json(number(game.start().toMove()))},
        {"moves", namesOf(game.moves())},
        {"refused_count", refusals.count},
        {"refused", refusedOf(refusals)},
        {"mistakes", mistakesOf(game)},
    };
    // A file's name can be any bytes. As ASCII, it is valid JSON and safe on a terminal.
    return report.dump(-1, ' ', true, Json::error_handler_t::replace) + '\n';
}

// Making JSON costs more than refereeing, so each position's line is made once.
const std::string& boardLine(Position position) {
    static std::unordered_map<std::int32_t, std::string> lines(16'384);  // Few will share a bucket.
    std::string& line = lines[position.packed()];
    if (line.empty()) line = Json(position.board()).dump() + '\n';
    return line;
}

// Without the byte order mark, Excel would not read it as UTF-8.
std::string summaryHeader() {
    return "\uFEFF" + std::string{gradebookColumns} + ",passed_over\r\n";
}

std::string summaryRow(const Input& input, const Totals& totals) {
    const std::string file = input.name == "-" ? shown(input.name) : wholeName(input.name);
    const auto& [unfinished, playerOne, playerTwo, drawn] = totals.outcomes;
    std::string row = csvField(file);
    for (const std::uint64_t count : {totals.games, playerOne, playerTwo, drawn, unfinished,
                                      totals.refused, totals.warnings, totals.mistakes}) {
        row += ',' + std::to_string(count);
    }
    return row + ',' + csvField(totals.failure.about(file)) + ',' +
           csvField(listOf(input.passedOver)) + "\r\n";
}

}  // namespace runner
