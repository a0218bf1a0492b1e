/// @file
/// How the enums convert to and from nlohmann/json, without including it.
///
/// Every file must see these, not only those that include json.hpp. By default nlohmann/json reads
/// any enum as an unchecked integer. If one file compiled that default and another compiled ours,
/// the linker could keep either.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <type_traits>

#include <tictactoe/constants.h>
#include <tictactoe/detail/compiler.hpp>

/// @cond

namespace tictactoe {

enum class Level : std::int32_t;
enum class Notation : std::int32_t;
enum class Outcome : std::int32_t;
enum class Player : std::uint8_t;
enum class Status : std::int32_t;
enum class Symmetry : std::int32_t;
enum class Value : std::int32_t;

namespace detail {

// In the order of the pinned numbers.
inline constexpr std::array outcomeNames{"unfinished", "player1", "player2", "draw"};
inline constexpr std::array valueNames{"loss", "draw", "win"};

inline constexpr int lastStatus = TTT_UNSOLVED;

// Any nlohmann::basic_json. Other libraries and users have functions named to_json too.
template <typename Type>
concept NlohmannJson = requires {
    typename Type::json_pointer;
};

// No type satisfies this, so a parameter pack that it constrains is always empty.
template <typename>
concept Absent = false;

// Compared as a double, since get<int>() would wrap 2^32 to 0.
template <typename Json>
bool isIntegerIn(const Json& json, int least, int most) {
    return json.is_number_integer() && json.template get<double>() >= least &&
           json.template get<double>() <= most;
}

template <typename Enum, typename Json>
Enum numbered(const Json& json, int least, int most, const char* reason) {
    if (!isIntegerIn(json, least, most)) refuse(reason);
    return static_cast<Enum>(json.template get<int>());
}

// Reads a name, or its pinned number.
template <typename Enum, typename Json, typename Names>
Enum named(const Json& json, const Names& names, const char* reason) {
    for (std::size_t number = 0; number < names.size(); ++number) {
        if (json == names[number]) return static_cast<Enum>(number);
    }
    return numbered<Enum>(json, 0, static_cast<int>(names.size()) - 1, reason);
}

}  // namespace detail

// Writes an enum's number, as nlohmann's default does. The empty parameter pack makes overload
// resolution prefer that default or a user's writer, so this one serves only if there is neither,
// as under JSON_DISABLE_ENUM_SERIALIZATION.
template <detail::NlohmannJson Json, typename Enum, detail::Absent... Nothing>
void to_json(Json& json, Enum value, Nothing... /*nothing*/) requires(std::is_enum_v<Enum>) {
    json = static_cast<int>(value);
}

// Overload resolution prefers the rest to nlohmann's defaults because each names its enum, so
// they cannot be one template. The empty parameter pack makes it prefer, in turn, the overloads
// that a user's NLOHMANN_JSON_SERIALIZE_ENUM defines. Without the pack, those would be
// redefinitions.

template <detail::NlohmannJson Json, detail::Absent... Nothing>
void to_json(Json& json, Outcome outcome, Nothing... /*nothing*/) {
    json = detail::outcomeNames.at(static_cast<std::size_t>(outcome));
}

template <detail::NlohmannJson Json, detail::Absent... Nothing>
void to_json(Json& json, Value value, Nothing... /*nothing*/) {
    json = detail::valueNames.at(static_cast<std::size_t>(value));
}

template <detail::NlohmannJson Json, detail::Absent... Nothing>
void from_json(const Json& json, Outcome& outcome, Nothing... /*nothing*/) {
    outcome = detail::named<Outcome>(json, detail::outcomeNames,
                                     "an outcome is unfinished, player1, player2 or draw");
}

template <detail::NlohmannJson Json, detail::Absent... Nothing>
void from_json(const Json& json, Value& value, Nothing... /*nothing*/) {
    value = detail::named<Value>(json, detail::valueNames, "a value is loss, draw or win");
}

template <detail::NlohmannJson Json, detail::Absent... Nothing>
void from_json(const Json& json, Level& level, Nothing... /*nothing*/) {
    level = detail::numbered<Level>(json, 0, TTT_LEVEL_PERFECT, "a level is 0 to 3");
}

template <detail::NlohmannJson Json, detail::Absent... Nothing>
void from_json(const Json& json, Notation& notation, Nothing... /*nothing*/) {
    notation =
        detail::numbered<Notation>(json, 0, TTT_NOTATION_LETTER_DIGIT, "a notation is 0 to 2");
}

template <detail::NlohmannJson Json, detail::Absent... Nothing>
void from_json(const Json& json, Player& player, Nothing... /*nothing*/) {
    player = detail::numbered<Player>(json, 1, 2, "a player is 1 or 2");
}

template <detail::NlohmannJson Json, detail::Absent... Nothing>
void from_json(const Json& json, Status& status, Nothing... /*nothing*/) {
    status = detail::numbered<Status>(json, detail::lastStatus, TTT_OK, "there is no such status");
}

template <detail::NlohmannJson Json, detail::Absent... Nothing>
void from_json(const Json& json, Symmetry& symmetry, Nothing... /*nothing*/) {
    symmetry =
        detail::numbered<Symmetry>(json, 0, TTT_SYMMETRY_ANTI_TRANSPOSE, "a symmetry is 0 to 7");
}

}  // namespace tictactoe

/// @endcond
