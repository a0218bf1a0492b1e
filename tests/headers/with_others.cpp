// The types, as users of GoogleTest and nlohmann/json write them. diagnostics.sh runs this.
#include <vector>

#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include <tictactoe/tictactoe.hpp>

namespace tictactoe {

// NOLINTBEGIN(modernize-avoid-c-arrays)
NLOHMANN_JSON_SERIALIZE_ENUM(Level, {{Level::Easy, "mine"}})
NLOHMANN_JSON_SERIALIZE_ENUM(Notation, {{Notation::Index, "mine"}})
NLOHMANN_JSON_SERIALIZE_ENUM(Outcome, {{Outcome::Draw, "mine"}})
NLOHMANN_JSON_SERIALIZE_ENUM(Player, {{Player::Two, "mine"}})
NLOHMANN_JSON_SERIALIZE_ENUM(Status, {{Status::Occupied, "mine"}})
NLOHMANN_JSON_SERIALIZE_ENUM(Symmetry, {{Symmetry::Transpose, "mine"}})
NLOHMANN_JSON_SERIALIZE_ENUM(TranscriptEvent::Kind, {{TranscriptEvent::Kind::Move, "mine"}})
NLOHMANN_JSON_SERIALIZE_ENUM(Value, {{Value::Win, "mine"}})
// NOLINTEND(modernize-avoid-c-arrays)

namespace {

template <typename... Enums>
void expectNamedByTheUser(Enums... values) {
    EXPECT_THAT(nlohmann::json::array({values...}), testing::Each("mine"));
    EXPECT_TRUE(((nlohmann::json("mine").get<Enums>() == values) && ...));
}

TEST(Json, TheUsersNamesServeForEveryEnum) {
    expectNamedByTheUser(Level::Easy, Notation::Index, Outcome::Draw, Player::Two, Status::Occupied,
                         Symmetry::Transpose, TranscriptEvent::Kind::Move, Value::Win);
}

template <typename Range>
void expectCornerAndCentre(const Range& cells) {
    using namespace testing;
    const Cell corner = Cell::of<0>();
    const Cell centre = Cell::of<4>();
    EXPECT_THAT(cells, ElementsAre(corner, centre));
    EXPECT_THAT(cells, UnorderedElementsAre(centre, corner));
    EXPECT_THAT(cells, AllOf(Contains(centre), Each(Le(centre)), SizeIs(2), Not(IsEmpty())));
    EXPECT_THAT((std::vector{corner, centre}), ElementsAreArray(cells));
}

TEST(Matchers, TakeAResultAsAnOptional) {
    EXPECT_THAT(Cell::fromIndex(4), testing::Optional(Cell::of<4>()));
    EXPECT_THAT(Cell::fromIndex(9), testing::Not(testing::Optional(testing::_)));
}

TEST(Matchers, TakeBothRanges) {
    Game game;
    ASSERT_EQ(game.play(Cell::of<0>()), Status::Ok);
    ASSERT_EQ(game.play(Cell::of<4>()), Status::Ok);
    expectCornerAndCentre(Game{game}.moves());
    expectCornerAndCentre(~game.position().legalMoves());
    EXPECT_THAT(game.moves(), testing::ElementsAre(Cell::of<0>(), Cell::of<4>()));
}

}  // namespace
}  // namespace tictactoe
