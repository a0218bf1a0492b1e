/** @file
 * The constants that C and C++ share. None of them ever changes. Valid C99. */
#ifndef TICTACTOE_CONSTANTS_H
#define TICTACTOE_CONSTANTS_H

/** @name Statuses
 * Zero is success and each refusal is negative. Later versions may add refusals.
 * @{ */
#define TTT_OK 0                    /**< Nothing was refused. */
#define TTT_BAD_CELL (-1)           /**< There is no such cell. */
#define TTT_BAD_PLAYER (-2)         /**< The player is neither 1 nor 2. */
#define TTT_OCCUPIED (-3)           /**< The cell is taken. */
#define TTT_GAME_OVER (-4)          /**< The game is won or drawn. */
#define TTT_OUT_OF_TURN (-5)        /**< The other player is to move. */
#define TTT_NOTHING_TO_UNDO (-6)    /**< The game has no moves. */
#define TTT_LOCATION_LENGTH (-7)    /**< A location is not two characters long. */
#define TTT_LOCATION_ROW (-8)       /**< A location does not start with 1, 2 or 3. */
#define TTT_LOCATION_COLUMN (-9)    /**< A location does not end with A, B or C. */
#define TTT_BAD_POSITION (-10)      /**< The bits are out of range, or hold a cell twice. */
#define TTT_MARK_COUNTS (-11)       /**< One player is two or more marks ahead. */
#define TTT_TWO_WINNERS (-12)       /**< Both players hold a line. */
#define TTT_PLAY_AFTER_WIN (-13)    /**< The loser has moved since the win. */
#define TTT_WRONG_SIDE (-14)        /**< The board fits only the other player to move. */
#define TTT_BAD_POSITION_TEXT (-15) /**< The text is not in the form of a position. */
#define TTT_TEXT_TOO_LONG (-16)     /**< Text is over 256 bytes, or 2,048 for a bigger board. */
#define TTT_BAD_LEVEL (-17)         /**< There is no such level. */
#define TTT_LINE_TOO_LONG (-18)     /**< A transcript line is over 4,096 bytes. */
#define TTT_MALFORMED (-19)         /**< A transcript line is neither a move nor an end line. */
#define TTT_NOT_A_TRANSCRIPT (-20)  /**< The bytes are some other kind of file. */
#define TTT_NO_GAME (-21)           /**< The transcript holds no game. */
#define TTT_INPUT_ENDED (-22)       /**< Bytes were fed to a finished reader. */
#define TTT_LENGTH_MISMATCH (-23)   /**< A batch's arrays do not fit each other. */
#define TTT_OUT_OF_RANGE (-24)      /**< There is no such notation, symmetry or move number. */
#define TTT_NULL_POINTER (-25)      /**< A pointer is NULL. */
#define TTT_OUT_OF_MEMORY (-26)     /**< An allocation failed. */
#define TTT_BAD_WEIGHTS (-27)       /**< A weight is negative or not finite, or no move has any. */
#define TTT_BAD_RULES (-28)         /**< A size or a line's length is missing or out of range. */
#define TTT_BAD_GAME_TEXT (-29)     /**< The text is not a bigger board's saved game. */
#define TTT_UNSOLVED (-30)          /**< The solver's budget ran out before it had a proof. */
/** @} */

/** The number of rows, and of columns. */
#define TTT_SIZE 3

/** How many positions play can reach, with either player first. */
#define TTT_POSITION_COUNT 10956

/** @name Outcomes
 * @{ */
#define TTT_OUTCOME_UNFINISHED 0 /**< There are moves left to play. */
#define TTT_OUTCOME_PLAYER_ONE 1 /**< Player 1 has won. */
#define TTT_OUTCOME_PLAYER_TWO 2 /**< Player 2 has won. */
#define TTT_OUTCOME_DRAW 3       /**< The board is full and nobody has won. */
/** @} */

/** @name Values
 * How best play ends for the player to move. Greater is better.
 * @{ */
#define TTT_VALUE_LOSS 0 /**< The opponent can force a win. */
#define TTT_VALUE_DRAW 1 /**< Neither player can force a win. */
#define TTT_VALUE_WIN 2  /**< The player to move can force a win. */
/** @} */

/** @name Levels
 * @{ */
#define TTT_LEVEL_RANDOM 0  /**< Plays any legal move. */
#define TTT_LEVEL_EASY 1    /**< Wins at once if it can. */
#define TTT_LEVEL_MEDIUM 2  /**< Wins at once if it can, or else blocks. */
#define TTT_LEVEL_PERFECT 3 /**< Plays a best move, and sets the most traps. */
/** @} */

/** In place of a level: the opponent that makes a policy lose most often, and then win least. */
#define TTT_OPPONENT_WORST (-1)

/** @name Tactics
 * The bits of what a move does.
 * @{ */
#define TTT_TACTIC_WIN 1    /**< It makes a line. */
#define TTT_TACTIC_BLOCK 2  /**< The opponent would make a line there. */
#define TTT_TACTIC_THREAT 4 /**< The game goes on, and a cell would now make the mover a line. */
#define TTT_TACTIC_FORK 8   /**< Two cells would, so it is a threat too. */
/** @} */

/** @name Notations
 * @{ */
#define TTT_NOTATION_INDEX 0        /**< `0` to `8`. */
#define TTT_NOTATION_DIGIT_LETTER 1 /**< `1A` to `3C`: row digit, column letter. */
#define TTT_NOTATION_LETTER_DIGIT 2 /**< `A0` to `C2`: row letter, column digit. */
/** @} */

/** @name Symmetries
 * @{ */
#define TTT_SYMMETRY_IDENTITY 0        /**< Changes nothing. */
#define TTT_SYMMETRY_ROTATE_90 1       /**< A quarter turn clockwise. */
#define TTT_SYMMETRY_ROTATE_180 2      /**< A half turn. */
#define TTT_SYMMETRY_ROTATE_270 3      /**< A quarter turn anticlockwise. */
#define TTT_SYMMETRY_FLIP_LEFT_RIGHT 4 /**< Swaps the outer columns. */
#define TTT_SYMMETRY_FLIP_TOP_BOTTOM 5 /**< Swaps the outer rows. */
#define TTT_SYMMETRY_TRANSPOSE 6       /**< Reflects in the diagonal 0, 4, 8. */
#define TTT_SYMMETRY_ANTI_TRANSPOSE 7  /**< Reflects in the diagonal 2, 4, 6. */
/** @} */

/** @name Transcript events
 * @{ */
#define TTT_EVENT_MOVE 1     /**< A move was accepted. */
#define TTT_EVENT_REFUSAL 2  /**< A line was refused. */
#define TTT_EVENT_WARNING 3  /**< The file may not mean what it was taken to mean. */
#define TTT_EVENT_GAME_END 4 /**< All of a game's lines have been read. */
#define TTT_EVENT_TEXT_END 5 /**< The lines just refused were a title or footer, not a game. */
#define TTT_EVENT_FAILURE 6  /**< The input is no transcript, or holds no game after all. */
/** @} */

#endif
